# The classic fleets, from public transcriptions of the Captain's edition, and house ships for the equipment that those lack.
# The base station's boxes are the base game's, but its points, crew and explosion are ours.

- id: ca
  code: CA
  name: Federation heavy cruiser
  aliases: [Fed CA]
  source: base
  empire: federation
  points: 125
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 18
  crew: 43
  shields: [30, 24, 20, 20, 20, 24]
  boxes: {left warp: 15, right warp: 15, impulse: 4, battery: 4, forward hull: 12, aft hull: 4, bridge: 2, emergency: 2, auxiliary: 2, lab: 8, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: photon, arc: FA, count: 4}
    - {kind: ph-1, arc: FH, count: 2}
    - {kind: ph-1, arc: LF+L, count: 2}
    - {kind: ph-1, arc: RF+R, count: 2}
  ratings: {channels: 3}

- id: cl
  code: CL
  name: Federation light cruiser
  aliases: [Fed CL]
  source: base
  empire: federation
  points: 98
  size: 3
  turn: C
  move: "3/4"
  breakdown: 4
  explosion: 14
  crew: 37
  shields: [16, 12, 10, 12, 10, 12]
  armor: [6]
  boxes: {left warp: 12, right warp: 12, impulse: 4, apr: 2, battery: 4, forward hull: 6, aft hull: 6, bridge: 2, emergency: 1, auxiliary: 2, lab: 6, transporter: 2, tractor: 2, shuttle: 2, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: photon, arc: FA, count: 2}
    - {kind: ph-1, arc: FX, count: 2}
    - {kind: ph-1, arc: LS, count: 2}
    - {kind: ph-1, arc: RS, count: 2}
  ratings: {channels: 3}

- id: d6
  code: D6
  name: Klingon D6 battlecruiser
  source: base
  empire: klingon
  points: 113
  size: 3
  turn: B
  move: "1"
  breakdown: 5
  explosion: 18
  crew: 44
  shields: [30, 22, 15, 13, 15, 22]
  boxes: {left warp: 15, right warp: 15, impulse: 5, apr: 2, battery: 3, forward hull: 4, aft hull: 7, bridge: 2, emergency: 1, auxiliary: 2, security: 2, lab: 4, transporter: 5, tractor: 3, shuttle: 2, probe: 1, excess: 4}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: FA, count: 4, rating: 22}
    - {kind: ph-2, arc: FX+AFT, count: 3}
    - {kind: ph-2, arc: L+LR, count: 2}
    - {kind: ph-2, arc: R+RR, count: 2}
    - {kind: drone rack, count: 2, rating: 4}

- id: d7
  code: D7
  name: Klingon D7 battlecruiser
  source: base
  empire: klingon
  points: 121
  size: 3
  turn: B
  move: "1"
  breakdown: 5
  explosion: 19
  crew: 45
  shields: [30, 22, 15, 13, 15, 22]
  boxes: {left warp: 15, right warp: 15, impulse: 5, apr: 4, battery: 3, forward hull: 4, aft hull: 7, bridge: 2, emergency: 1, auxiliary: 2, security: 2, lab: 4, transporter: 5, tractor: 3, shuttle: 2, probe: 1, excess: 4}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: FA, count: 4, rating: 30}
    - {kind: ph-2, arc: FX+AFT, count: 3}
    - {kind: ph-2, arc: L+LR, count: 2}
    - {kind: ph-2, arc: R+RR, count: 2}
    - {kind: ph-2, arc: LF+L+RR}
    - {kind: ph-2, arc: RF+R+LR}
    - {kind: drone rack, count: 2, rating: 4}

- id: f5
  code: F5
  name: Klingon F5 frigate
  source: base
  empire: klingon
  points: 71
  size: 4
  turn: A
  move: "1/2"
  breakdown: 4
  explosion: 10
  crew: 22
  shields: [21, 16, 9, 9, 9, 16]
  boxes: {left warp: 8, right warp: 8, impulse: 3, apr: 1, battery: 2, forward hull: 2, aft hull: 5, bridge: 1, emergency: 1, auxiliary: 1, security: 2, lab: 2, transporter: 2, tractor: 1, shuttle: 1, probe: 1, excess: 4}
  sensor: [6, 5, 3, 0]
  scanner: [0, 1, 3, 9]
  damage control: [2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: FA, count: 2, rating: 15}
    - {kind: ph-2, arc: FA+L+AFT}
    - {kind: ph-2, arc: FA+R+AFT}
    - {kind: ph-2, arc: RX, count: 3}
    - {kind: drone rack, rating: 4}

- id: we
  code: WE
  name: Romulan War Eagle
  aliases: [War Eagle]
  source: base
  empire: romulan
  points: 100
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 13
  crew: 20
  shields: [25, 25, 25, 25, 25, 25]
  armor: [5]
  boxes: {left warp: 10, right warp: 10, impulse: 6, battery: 6, centre hull: 6, bridge: 2, lab: 2, transporter: 1, tractor: 1, shuttle: 2, probe: 1, excess: 6}
  sensor: [6, 6, 5, 4, 2, 0]
  scanner: [0, 0, 0, 3, 6, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: plasma-R, arc: FA}
    - {kind: ph-1, arc: FA+L, count: 2}
    - {kind: ph-1, arc: FA+R, count: 2}
  ratings: {cloak: 6}

- id: wb
  code: WB
  name: Romulan Warbird+
  aliases: [Warbird]
  source: base
  empire: romulan
  points: 60
  size: 3
  breakdown: 5
  explosion: 7
  crew: 15
  shields: [25, 25, 25, 25, 25, 25]
  armor: [5]
  boxes: {impulse: 8, apr: 3, battery: 6, centre hull: 6, bridge: 2, lab: 2, transporter: 1, tractor: 1, shuttle: 2, probe: 1, excess: 6}
  sensor: [6, 6, 5, 4, 2, 0]
  scanner: [0, 0, 0, 3, 6, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: plasma-R, arc: FA}
    - {kind: ph-1, arc: FA+L, count: 2}
    - {kind: ph-1, arc: FA+R, count: 2}
  ratings: {cloak: 1}

- id: cs
  code: CS
  name: Kzinti strike cruiser
  source: base
  empire: kzinti
  points: 116
  size: 3
  turn: C
  move: "1"
  breakdown: 5
  explosion: 19
  crew: 40
  shields: [24, 22, 22, 22, 22, 22]
  boxes: {left warp: 9, centre warp: 9, right warp: 9, impulse: 3, apr: 3, battery: 5, forward hull: 5, aft hull: 12, bridge: 3, emergency: 1, auxiliary: 3, lab: 6, transporter: 5, tractor: 2, shuttle: 2, probe: 1, excess: 6}
  sensor: [6, 6, 6, 4, 1, 0]
  scanner: [0, 1, 2, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: LF+L, rating: 30}
    - {kind: disruptor, arc: RF+R, rating: 30}
    - {kind: ph-1, arc: LF+L}
    - {kind: ph-1, arc: RF+R}
    - {kind: ph-3, arc: LS, count: 2}
    - {kind: ph-3, arc: RS, count: 2}
    - {kind: ph-3, arc: "360", count: 2}
    - {kind: ph-3, arc: L+LR, count: 2}
    - {kind: ph-3, arc: R+RR, count: 2}
    - {kind: drone rack, count: 4, rating: 4}

- id: kff
  code: KFF
  name: Kzinti frigate
  source: base
  empire: kzinti
  points: 62
  size: 4
  turn: A
  move: "1/3"
  breakdown: 5
  explosion: 9
  crew: 20
  shields: [15, 12, 10, 9, 10, 12]
  boxes: {left warp: 4, centre warp: 4, right warp: 4, impulse: 2, apr: 1, battery: 3, forward hull: 3, aft hull: 6, bridge: 1, emergency: 1, auxiliary: 1, lab: 2, transporter: 3, tractor: 1, shuttle: 1, probe: 1, excess: 4}
  sensor: [6, 6, 3, 0]
  scanner: [0, 1, 4, 9]
  damage control: [2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: FA, rating: 15}
    - {kind: ph-1, arc: FA}
    - {kind: ph-1, arc: "360"}
    - {kind: ph-3, arc: LS}
    - {kind: ph-3, arc: RS}
    - {kind: drone rack, count: 2, rating: 4}

- id: gca
  code: GCA
  name: Gorn heavy cruiser
  aliases: [Gorn CA]
  source: base
  empire: gorn
  points: 120
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 19
  crew: 48
  shields: [30, 24, 24, 24, 24, 24]
  boxes: {left warp: 16, right warp: 16, impulse: 4, apr: 2, battery: 4, forward hull: 4, centre hull: 8, aft hull: 4, bridge: 2, emergency: 2, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 6, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 2, 0]
  scanner: [0, 0, 1, 2, 4, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: plasma-G, arc: LF+L}
    - {kind: plasma-G, arc: RF+R}
    - {kind: ph-1, arc: FA+L}
    - {kind: ph-1, arc: FA+R}
    - {kind: ph-1, arc: LS, count: 2}
    - {kind: ph-1, arc: RS, count: 2}
    - {kind: ph-1, arc: RA+L}
    - {kind: ph-1, arc: RA+R}

- id: gdd
  code: GDD
  name: Gorn destroyer
  aliases: [Gorn DD]
  source: base
  empire: gorn
  points: 68
  size: 4
  turn: C
  move: "1/2"
  breakdown: 4
  explosion: 10
  crew: 20
  shields: [14, 10, 8, 7, 8, 10]
  boxes: {left warp: 8, right warp: 8, impulse: 2, apr: 1, battery: 1, forward hull: 2, aft hull: 6, bridge: 1, emergency: 1, lab: 2, transporter: 2, tractor: 1, shuttle: 4, probe: 1, excess: 4}
  sensor: [6, 6, 4, 1, 0]
  scanner: [0, 0, 1, 5, 9]
  damage control: [2, 2, 2, 0]
  mounts:
    - {kind: plasma-G, arc: FA}
    - {kind: ph-1, arc: FX}
    - {kind: ph-1, arc: LS}
    - {kind: ph-1, arc: RS}

- id: hbc
  code: HBC
  name: Hydran hellbore cruiser
  source: house
  empire: hydran
  points: 130
  size: 3
  turn: C
  move: "1"
  breakdown: 5
  explosion: 18
  crew: 38
  shields: [30, 24, 20, 20, 20, 24]
  boxes: {left warp: 10, centre warp: 10, right warp: 10, impulse: 4, apr: 3, battery: 3, centre hull: 18, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 3, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: hellbore, arc: FA, count: 2}
    - {kind: fusion, arc: LF+L}
    - {kind: fusion, arc: RF+R}
    - {kind: ph-1, arc: FX, count: 2}
    - {kind: ph-2, arc: LS, count: 2}
    - {kind: ph-2, arc: RS, count: 2}
    - {kind: ph-3, arc: "360", count: 2}

- id: lsc
  code: LSC
  name: Lyran sphere cruiser
  source: house
  empire: lyran
  points: 130
  size: 3
  turn: C
  move: "1"
  breakdown: 5
  explosion: 18
  crew: 42
  shields: [30, 24, 20, 20, 20, 24]
  boxes: {left warp: 15, right warp: 15, impulse: 4, apr: 4, battery: 4, forward hull: 6, aft hull: 8, bridge: 2, emergency: 1, auxiliary: 2, lab: 4, transporter: 4, tractor: 4, shuttle: 2, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: disruptor, arc: FA, count: 4, rating: 30}
    - {kind: esg, count: 2}
    - {kind: ph-1, arc: FA, count: 4}
    - {kind: ph-2, arc: LS}
    - {kind: ph-2, arc: RS}
    - {kind: ph-3, arc: LS}
    - {kind: ph-3, arc: RS}

- id: pc
  code: PC
  name: Gorn plasma cruiser
  source: house
  empire: gorn
  points: 160
  size: 3
  turn: D
  move: "1"
  breakdown: 5
  explosion: 20
  crew: 50
  shields: [30, 30, 24, 24, 24, 30]
  boxes: {left warp: 16, right warp: 16, impulse: 4, apr: 2, battery: 4, forward hull: 4, centre hull: 8, aft hull: 4, bridge: 2, emergency: 2, auxiliary: 2, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: plasma-S, arc: LP}
    - {kind: plasma-S, arc: RP}
    - {kind: plasma-F, arc: LP}
    - {kind: plasma-F, arc: RP}
    - {kind: ph-1, arc: FX, count: 2}
    - {kind: ph-1, arc: LS, count: 2}
    - {kind: ph-1, arc: RS, count: 2}
    - {kind: ph-3, arc: "360", count: 2}

- id: de
  code: DE
  name: Klingon drone escort
  source: house
  empire: klingon
  points: 85
  size: 4
  turn: A
  move: "1/2"
  breakdown: 4
  explosion: 10
  crew: 22
  shields: [21, 16, 16, 16, 16, 16]
  boxes: {left warp: 8, right warp: 8, impulse: 3, apr: 1, battery: 2, forward hull: 2, aft hull: 5, bridge: 1, emergency: 1, auxiliary: 1, security: 2, lab: 2, transporter: 2, tractor: 1, shuttle: 1, probe: 1, excess: 4}
  sensor: [6, 5, 3, 0]
  scanner: [0, 1, 3, 9]
  damage control: [2, 2, 2, 0]
  mounts:
    - {kind: ph-2, arc: FX, count: 2}
    - {kind: ph-2, arc: RX, count: 3}
    - {kind: drone rack, count: 2, rating: 4}
    - {kind: add, count: 2, rating: 6}

- id: bs
  code: BS
  name: Base station
  source: house
  kind: base
  points: 140
  size: 3
  explosion: 20
  crew: 60
  shields: [21, 21, 21, 21, 21, 21]
  armor: [5]
  boxes: {apr: 22, battery: 2, centre hull: 10, bridge: 2, emergency: 1, auxiliary: 2, lab: 2, transporter: 2, tractor: 3, shuttle: 2, probe: 1, cargo: 10, excess: 6}
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 2, 0]
  mounts:
    - {kind: ph-4, arc: FX, count: 2}
    - {kind: ph-4, arc: RS+LR, count: 2}
    - {kind: ph-4, arc: LS+RR, count: 2}
    - {kind: ph-3, arc: FX}
    - {kind: ph-3, arc: RS+LR}
    - {kind: ph-3, arc: LS+RR}
