en:
  title: Player %{number}
  join: Press Return, or A on a pad, to join
  choose: Choose
  next_tab: Next tab
  tabs:
    hero: Hero
    gear: Gear
    controls: Controls
  hero:
    name: Name
    calling: Calling
    knight: Knight
    ranger: Ranger
    mage: Mage
    courage: Courage
    rumble: Rumble
    quest: No quest to continue
  gear:
    rope: Rope
    torch: Torch
    map: Map
    bread: Bread
    flask: Flask
    lute: Lute
    pick: Pick
    tent: Tent
  controls:
    jump: Jump
    interact: Interact
    left: Walk left
    right: Walk right
    up: Walk up
    down: Walk down
    reset: Reset to defaults
