en:
  title: Emberwood
  tagline: A night's errand for one to four players
  keeper: Keeper Osric
  swing: Swing the sword
  skip: Skip
  join: Friends join with A on a gamepad
  goal:
    embers: Find the embers
    beacon: Light the beacon
    gate: Enter the cave
  village:
    opening: >-
      The wind blew our beacon out, and its three embers ran off into the wood! Bring them home, would you?
      Follow the arrow, and keep your sword handy. The slimes are fond of anything warm.
    lit: There she burns! But the old fire under the hill has gone cold too. I will open the gate for you.
  cave:
    opening: Can you hear me down there? Three more embers hide in these halls. Mind the glooms, they are quick.
    lit: I can feel it through my boots. Both fires burn, and the night is kind again. Come up, the soup is hot!
  won: The fires burn again
  result: "You brought every ember home in %{minutes} min %{seconds} s."
