version: 1
root:
  name: level
  components:
    - CollisionWorld
    - {type: World, width: 640, height: 480}
  children:
    - {type: TextLabel, name: hint, x: 20, y: 20, text: "Arrows move. The gate wants three coins."}
    - {type: TextLabel, name: praise, x: 20, y: 20, text: The gate is open., color: "#F5C542", visible: false}
    - {scene: coin.yml, name: coin1, x: 200, y: 240}
    - {scene: coin.yml, name: coin2, x: 280, y: 240}
    - {scene: coin.yml, name: coin3, x: 360, y: 240}
    - type: Gate
      name: gate
      x: 480
      y: 240
      price: 3
      components:
        - {type: BoxCollider, width: 32, height: 480, layer: wall}
    - name: hero
      x: 100
      y: 240
      components:
        - {type: Sprite, image: hero.png, scale: 2}
        - {type: BoxCollider, width: 32, height: 32, layer: hero}
        - {type: CharacterBody, speed: 200, blockedBy: [wall, bounds]}
        - PlayerController
connections:
  - {from: coin1, signal: collected, to: gate, listener: pay}
  - {from: coin2, signal: collected, to: gate, listener: pay}
  - {from: coin3, signal: collected, to: gate, listener: pay}
  - {from: gate, signal: opened, to: hint, listener: hide}
  - {from: gate, signal: opened, to: praise, listener: show}
  - {from: gate, signal: opened, to: gate, listener: queueFree}
