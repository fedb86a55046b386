en:
  language: English
  title: The Orchard
  greeting: >-
    Good morning, [who]%{name}[/who]! The wind shook the old trees all night, and the grass is
    [i]full[/i] of fruit. Gather it [b]before the geese wake up[/b].
  apples:
    zero: No apples
    one: "%{count} apple"
    other: "%{count} apples"
  help: "← → language     ↑ ↓ apples"
