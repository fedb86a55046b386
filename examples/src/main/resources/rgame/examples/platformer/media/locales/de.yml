de:
  title: Eichelberge
  tagline: Der Heimweg ist weit und der Winter hungrig
  jump: Springen
  hint: Springen. Halten, um höher zu kommen.
  won: Endlich daheim
  result:
    one: "Du hast in %{seconds} Sekunden eine Eichel heimgebracht."
    other: "Du hast in %{seconds} Sekunden %{count} Eicheln heimgebracht."
