# The synopsis prints no ship, so these are ours. They keep the figures that it fixes, and were tuned in simulations.

- id: kr
  code: KR
  name: Krebiz duelling cruiser
  aliases: [Krebiz]
  source: house
  empire: krebiz
  points: 150
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 40
  shields: [30, 28, 24, 24, 24, 28]
  armor: [8, 6]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 4, battery: 4, forward hull: 6, aft hull: 6, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: sabot, arc: FA, count: 4}
    - {kind: ph-1, arc: FX, count: 4}
    - {kind: ph-1, arc: LS, count: 2}
    - {kind: ph-1, arc: RS, count: 2}
    - {kind: ph-3, arc: RH, count: 2}

- id: ar
  code: AR
  name: Argonian duelling cruiser
  aliases: [Argonian]
  source: house
  empire: argonian
  points: 150
  size: 3
  turn: C
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 40
  shields: [28, 24, 22, 22, 22, 24]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 4, battery: 4, centre hull: 14, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: flux, arc: FH, count: 2}
    - {kind: strobe, rating: 3}
    - {kind: ph-P, arc: FX, count: 4}
    - {kind: ph-P, arc: LS, count: 2}
    - {kind: ph-P, arc: RS, count: 2}
    - {kind: ph-P3, arc: "360", count: 2}

- id: in
  code: IN
  name: Indirigan duelling cruiser
  aliases: [Indirigan]
  source: house
  empire: indirigan
  points: 150
  size: 3
  turn: C
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 40
  shields: [28, 24, 22, 20, 22, 24]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 4, battery: 4, forward hull: 6, aft hull: 8, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: boomerang, arc: FH, launch: left}
    - {kind: boomerang, arc: FH, launch: right}
    - {kind: boomerang rack, arc: FH, rating: 3, launch: astern}
    - {kind: fuser, count: 2}
    - {kind: ph-MR, arc: FX, count: 3}
    - {kind: ph-MP, arc: LS}
    - {kind: ph-MP, arc: RS}
    - {kind: ph-SR, arc: "360", count: 2}
  ratings: {channels: 6, fuser mechanisms: 3}

- id: vk
  code: VK
  name: Vektrean duelling cruiser
  aliases: [Vektrean]
  source: house
  empire: vektrean
  points: 150
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 40
  shields: [32, 30, 26, 26, 26, 30]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 6, battery: 4, centre hull: 16, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: FA, count: 4, rating: 30}
    - {kind: repulsor, count: 2}
    - {kind: ph-MR, arc: FX, count: 4}
    - {kind: ph-MR, arc: LS, count: 2}
    - {kind: ph-MR, arc: RS, count: 2}
    - {kind: ph-SR, arc: "360", count: 2}

- id: bo
  code: BO
  name: Bolaar duelling cruiser
  aliases: [Bolaar]
  source: house
  empire: bolaar
  points: 150
  size: 3
  turn: B
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 40
  shields: [34, 30, 30, 28, 30, 30]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 5, battery: 4, centre hull: 12, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: photon, arc: FA, count: 4, option: nose}
    - {kind: ph-1, arc: FX, count: 4}
    - {kind: ph-1, arc: LS, count: 2}
    - {kind: ph-1, arc: RS, count: 2}
    - {kind: ph-3, arc: "360", count: 2}
  ratings: {dtd: 3, capacitors: 2}
