de:
  language: Deutsch
  title: Der Obstgarten
  greeting: >-
    Guten Morgen, [who]%{name}[/who]! Der Wind hat die ganze Nacht an den alten Bäumen gerüttelt, und das Gras liegt
    [i]voller[/i] süßer Früchte. Sammle sie ein, [b]bevor die Gänse aufwachen[/b].
  apples:
    zero: Keine Äpfel
    one: "%{count} Apfel"
    other: "%{count} Äpfel"
  help: "← → Sprache     ↑ ↓ Äpfel"
