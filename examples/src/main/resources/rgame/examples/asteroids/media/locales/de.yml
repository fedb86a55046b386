de:
  title: Sternendrift
  tagline: Vier Wellen aus Fels und kaum eine Bremse
  thrust: Schub
  reverse: Gegenschub
  fire: Feuer
  wave: "Welle %{number} von %{all}"
  won: Die Bahn ist frei
  lost: Zwischen den Felsen verschollen
  result: "Punkte: %{score}\nRekord: %{best}"
