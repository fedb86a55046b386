version: 1
root:
  components:
    - {type: Sprite, image: coin.png, scale: 1.5}
    - {type: CircleCollider, radius: 12}
    - {type: Collectable, by: hero}
