- id: kr6
  code: KR6
  name: Krebiz with six SABOTs
  source: house
  empire: krebiz
  points: 150
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 40
  shields: [24, 22, 20, 20, 20, 22]
  armor: [10, 8]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 4, battery: 4, forward hull: 6, aft hull: 6, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: sabot, arc: FA, count: 6}
