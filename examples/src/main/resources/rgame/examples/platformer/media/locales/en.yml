en:
  title: Acorn Hills
  tagline: It is a long way home, and winter is hungry
  jump: Jump
  hint: Jump. Hold it to go higher.
  won: Home at last
  result:
    one: "You brought one acorn home in %{seconds} seconds."
    other: "You brought %{count} acorns home in %{seconds} seconds."
