en:
  title: Stardrift
  tagline: Four waves of rock, and no brakes to speak of
  thrust: Thrust
  reverse: Reverse
  fire: Fire
  wave: "Wave %{number} of %{all}"
  won: The lane is clear
  lost: Lost among the rocks
  result: "Score: %{score}\nBest: %{best}"
