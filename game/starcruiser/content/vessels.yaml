# The published ship sheets are not available, so every class here is ours.
# Pairs are radial then lateral; radiated is masked then unmasked. Hull is minor breach, major breach, destroyed;
# plant is stopped, beyond repair. Arcs run clockwise over the aspects B, SB, S, SQ, A, PQ, P, PB.

- id: mc
  name: Missile cruiser
  kind: ship
  source: house
  silhouette: warship
  points: 120
  move: 9
  radiated: [4, 7]
  reflected: [4, 6]
  profile: [-1, 1]
  computer: 2
  hull: [6, 12, 24]
  plant: [6, 30]
  engineers: 12
  bridge: 6
  spares: 2
  active: [13]
  passive: [10, 10]
  ttas: 3
  links: 5
  mounts:
    - {count: 2, damage: 1, double: true, arc: P-S}
    - {count: 2, damage: 1, double: true, arc: A-B}
    - {count: 2, damage: 1, double: true, arc: B-A}
  magazines:
    - {kind: missile bay, load: {heavy: 10}}
    - {kind: missile bay, load: {heavy: 10, drone: 2}}

- id: lc
  name: Line cruiser
  kind: ship
  source: house
  silhouette: warship
  points: 120
  move: 6
  radiated: [4, 7]
  reflected: [6, 7]
  profile: [0, 1]
  computer: 2
  armor: 3
  screens: 2
  hull: [7, 14, 28]
  plant: [8, 40]
  engineers: 15
  bridge: 8
  spares: 3
  active: [13]
  passive: [10]
  ttas: 3
  links: 5
  mounts:
    - {count: 2, damage: 2, arc: PB-SB, jack: true}
    - {count: 2, damage: 1, double: true, arc: A-B}
    - {count: 2, damage: 1, double: true, arc: B-A}
  magazines:
    - {kind: missile bay, load: {heavy: 20, drone: 1}}

- id: dr
  name: Gun destroyer
  aliases: [destroyer]
  kind: ship
  source: house
  silhouette: warship
  points: 70
  move: 8
  radiated: [3, 6]
  reflected: [4, 5]
  profile: [-2, 0]
  computer: 1
  armor: 4
  hull: [5, 10, 20]
  plant: [5, 25]
  engineers: 8
  bridge: 4
  spares: 1
  active: [10]
  passive: [8]
  mounts:
    - {count: 2, damage: 2, targeting: 1, arc: all, utes: true}
    - {count: 1, damage: 3, targeting: -1, arc: PB-SB, jack: true}
    - {count: 1, damage: 2, strikes: 4, rounds: 4, arc: all}

- id: fr
  name: Frigate
  kind: ship
  source: house
  silhouette: warship
  points: 50
  move: 6
  radiated: [2, 4]
  reflected: [4, 5]
  profile: [-2, 0]
  computer: 1
  armor: 2
  hull: [3, 6, 12]
  plant: [3, 15]
  engineers: 6
  bridge: 4
  spares: 1
  active: [10]
  passive: [7]
  ttas: 2
  links: 3
  mounts:
    - {count: 2, damage: 1, targeting: 1, arc: PQ-SQ}
    - {count: 2, damage: 1, targeting: 1, arc: SB-PB}
  magazines:
    - {kind: missile pack, load: {light: 4}}
    - {kind: missile pack, load: {light: 4}}
    - {kind: missile pack, load: {gun: 1}}

- id: ps
  name: Picket
  aliases: [scout, stealth picket]
  kind: ship
  source: house
  silhouette: warship
  points: 40
  move: 7
  radiated: [-3, 3]
  reflected: [1, 2]
  profile: [-3, -1]
  computer: 1
  hull: [2, 4, 8]
  plant: [2, 10]
  engineers: 3
  bridge: 3
  active: [13]
  passive: [12, 12]
  ttas: 1
  links: 2
  mounts:
    - {count: 1, damage: 1, targeting: 1, arc: all}
  magazines:
    - {kind: missile bay, load: {heavy: 4, drone: 1}}

- id: cv
  name: Carrier
  kind: ship
  source: house
  silhouette: warship
  points: 70
  move: 5
  radiated: [5]
  reflected: [7, 9]
  profile: [1, 2]
  computer: 1
  armor: 1
  screens: 3
  hull: [8, 16, 32]
  plant: [8, 40]
  engineers: 15
  bridge: 8
  spares: 3
  active: [13, 13]
  passive: [12, 12]
  ttas: 3
  links: 2
  mounts:
    - {count: 3, damage: 1, double: true, arc: A-B}
    - {count: 3, damage: 1, double: true, arc: B-A}
  magazines:
    - {kind: hangar deck, load: {sf: 2}}
    - {kind: hangar deck, load: {sf: 2}}
    - {kind: missile bay, load: {drone: 3}}

- id: sf
  name: Strike fighter
  kind: fighter
  source: house
  silhouette: fighter
  points: 15
  move: 8
  radiated: [1, 3]
  reflected: [2, 3]
  profile: [-3, -2]
  computer: 1
  armor: 4
  hull: [1, 2, 4]
  plant: [1, 5]
  bridge: 1
  active: [7]
  passive: [3]
  ttas: 1
  mounts:
    - {count: 1, damage: 1, arc: PB-SB}
    - {count: 1, damage: 2, strikes: 3, rounds: 3, arc: all}

- id: mv
  name: Freighter
  aliases: [merchant]
  kind: freighter
  source: house
  silhouette: freighter
  points: 20
  move: 4
  radiated: [4]
  reflected: [8, 10]
  profile: [1, 2]
  hull: [4, 8, 16]
  plant: [3, 15]
  engineers: 3
  bridge: 3
  active: [5]
  passive: [1]

- id: kb
  name: Kafer battlecruiser
  kind: ship
  source: house
  silhouette: kafer
  kafer: true
  points: 200
  move: 5
  radiated: [7]
  reflected: [9, 11]
  profile: [1, 2]
  computer: 1
  armor: 6
  screens: 4
  hull: [12, 24, 48]
  plant: [10, 50]
  engineers: 18
  bridge: 8
  spares: 2
  active: [13]
  passive: [8]
  ttas: 2
  links: 4
  mounts:
    - {count: 4, damage: 2, targeting: 1, double: true, arc: P-S, jack: true}
    - {count: 2, damage: 2, targeting: 1, double: true, arc: A-B}
    - {count: 2, damage: 2, targeting: 1, double: true, arc: B-A}
  magazines:
    - {kind: missile bay, load: {spike: 20}}

- id: kr
  name: Kafer raider
  kind: ship
  source: house
  silhouette: kafer
  kafer: true
  points: 80
  move: 7
  radiated: [6]
  reflected: [6, 8]
  profile: [0, 1]
  computer: 1
  armor: 5
  screens: 2
  hull: [5, 10, 20]
  plant: [5, 25]
  engineers: 9
  bridge: 4
  spares: 1
  active: [10]
  passive: [7]
  ttas: 1
  links: 2
  mounts:
    - {count: 4, damage: 2, targeting: 1, double: true, arc: PQ-SQ}
  magazines:
    - {kind: missile bay, load: {spike: 6}}

- id: heavy
  name: Heavy missile
  kind: remote
  source: house
  silhouette: missile
  move: 8
  radiated: [1]
  reflected: [1, 1]
  profile: [-4, -4]
  computer: 1
  hull: [1, 1, 1]
  mounts:
    - {count: 1, damage: 2, strikes: 8, warhead: true, arc: all}

- id: light
  name: Light missile
  kind: remote
  source: house
  silhouette: missile
  move: 9
  radiated: [1]
  reflected: [1, 1]
  profile: [-4, -4]
  computer: 1
  hull: [1, 1, 1]
  mounts:
    - {count: 1, damage: 1, strikes: 8, warhead: true, arc: all}

- id: spike
  name: Kafer missile
  kind: remote
  source: house
  silhouette: missile
  move: 7
  radiated: [2]
  reflected: [2, 2]
  profile: [-3, -3]
  computer: 1
  hull: [2, 2, 2]
  mounts:
    - {count: 1, damage: 2, strikes: 6, warhead: true, arc: all}

- id: gun
  name: Laser missile
  kind: remote
  source: house
  silhouette: missile
  move: 7
  radiated: [1]
  reflected: [1, 2]
  profile: [-3, -2]
  computer: 1
  hull: [2, 2, 2]
  mounts:
    - {count: 1, damage: 1, targeting: 1, arc: PB-SB}

- id: drone
  name: Sensor drone
  kind: remote
  source: house
  silhouette: drone
  move: 6
  radiated: [-1]
  reflected: [1, 1]
  profile: [-4, -3]
  hull: [1, 1, 1]
  active: [10]
  passive: [8]
