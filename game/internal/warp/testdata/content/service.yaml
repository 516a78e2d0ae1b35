# Ships with so few boxes that a case can destroy them, and one with a great damage control rating.

- id: hulk
  code: HULK
  name: Hulk
  source: house
  points: 20
  size: 4
  turn: D
  move: "1"
  breakdown: 5
  explosion: 10
  crew: 9
  shields: [2, 2, 2, 2, 2, 2]
  boxes: {impulse: 3, bridge: 1, cargo: 1, excess: 1}
  sensor: [6]
  scanner: [0]
  damage control: [0]

- id: skiff
  code: SKIFF
  name: Skiff
  source: house
  points: 20
  size: 4
  turn: D
  move: "1"
  breakdown: 5
  explosion: 9
  crew: 9
  shields: [2, 2, 2, 2, 2, 2]
  boxes: {impulse: 3, bridge: 1, cargo: 1, excess: 1}
  sensor: [6]
  scanner: [0]
  damage control: [0]

- id: yd
  code: YD
  name: Yard tender
  source: house
  points: 50
  size: 4
  turn: D
  move: "1"
  breakdown: 5
  explosion: 9
  crew: 9
  shields: [9, 9, 9, 9, 9, 9]
  boxes: {left warp: 5, right warp: 5, impulse: 3, bridge: 1, excess: 1}
  sensor: [6]
  scanner: [0]
  damage control: [8, 4, 0]
