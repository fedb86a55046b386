pl:
  language: Polski
  title: Sad jabłoniowy
  greeting: >-
    Dzień dobry, [who]%{name}[/who]! Wiatr przez całą noc trząsł starymi drzewami i w trawie leży
    [i]mnóstwo[/i] owoców. Zbierz je, [b]zanim obudzą się gęsi[/b].
  apples:
    zero: Brak jabłek
    one: "%{count} jabłko"
    few: "%{count} jabłka"
    many: "%{count} jabłek"
    other: "%{count} jabłka"
  help: "← → język     ↑ ↓ jabłka"
