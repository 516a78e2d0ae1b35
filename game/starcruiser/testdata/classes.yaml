# Classes for the rule cases. Every modifier is 0, so that a case shows all that bears on it.
- {id: ship, name: Ship, kind: ship, points: 100, move: 6, radiated: [1], reflected: [1, 1], hull: [10, 20, 40], plant: [4, 8], bridge: 2,
   active: [5], passive: [10], ttas: 1, links: 2, mounts: [{count: 1, damage: 1, arc: all}]}
- {id: carrier, name: Carrier, kind: ship, points: 100, move: 6, radiated: [1], reflected: [1, 1], hull: [10, 20, 40], plant: [4, 8], bridge: 2,
   active: [5], passive: [10], ttas: 1, links: 2, mounts: [{count: 1, damage: 1, arc: all}],
   magazines: [{kind: missile bay, load: {bomb: 4, drone: 1}}, {kind: hangar deck, load: {fighter: 1}}]}
- {id: freighter, name: Freighter, kind: freighter, points: 20, move: 4, radiated: [1], reflected: [1, 1], hull: [2, 4, 8], plant: [2, 4], bridge: 1, passive: [10]}
- {id: fighter, name: Fighter, kind: fighter, points: 10, move: 8, radiated: [1], reflected: [1, 1], hull: [1, 2, 4], plant: [1, 2], bridge: 1,
   ttas: 1, mounts: [{count: 1, damage: 1, arc: all}]}
- {id: bomb, name: Bomb, kind: remote, move: 7, radiated: [1], reflected: [1, 1], hull: [1, 1, 1], mounts: [{count: 1, damage: 1, strikes: 2, warhead: true, arc: all}]}
- {id: drone, name: Drone, kind: remote, move: 5, radiated: [1], reflected: [1, 1], hull: [1, 1, 1], active: [5], passive: [5]}
