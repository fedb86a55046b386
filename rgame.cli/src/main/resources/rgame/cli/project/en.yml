en:
  score: "Coins: %{coins}"
