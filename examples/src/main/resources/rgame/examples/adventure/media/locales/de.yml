de:
  title: Glutwald
  tagline: Ein nächtlicher Botengang für eine bis vier Personen
  keeper: Hüter Osric
  swing: Schwert schwingen
  skip: Überspringen
  join: Mitspielen? Drücke A auf einem Gamepad
  goal:
    embers: Finde die Funken
    beacon: Entzünde das Feuer
    gate: Betritt die Höhle
  village:
    opening: >-
      Der Wind hat unser Leuchtfeuer ausgeblasen, und seine drei Funken sind in den Wald entwischt! Holt sie heim.
      Folgt dem Pfeil und haltet das Schwert bereit. Die Schleime mögen alles Warme.
    lit: Da brennt es wieder! Aber auch das alte Feuer unter dem Hügel ist erloschen. Ich öffne euch das Tor.
  cave:
    opening: Hört ihr mich da unten? Drei weitere Funken verstecken sich hier. Hütet euch vor den Schemen, sie sind flink.
    lit: Ich spüre es bis in die Stiefel. Beide Feuer brennen, die Nacht ist wieder mild. Kommt herauf, die Suppe ist heiß!
  won: Die Feuer brennen wieder
  result: "Ihr habt alle Funken in %{minutes} min %{seconds} s heimgebracht."
