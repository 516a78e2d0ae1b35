# FASA's base figures are second-hand, from two unrelated fan programs. The variant's own are printed.
game: BATTLESTATIONS! (FASA)
short: FASA
charts:
  - id: firing-charts
    name: Firing charts
    aliases: [firing chart, fasa firing chart, chart]
    source: base
    notes: ["A d10 at or under the figure hits."]
    see: [beams, missiles, romulan-plasma]
    firing:
      - {name: A, source: house, hit: [8, 6, 4, 2]}
      - {name: B, source: house, hit: [5, 5, 4, 4, 3, 3, 2, 2, 1, 1]}
      - {name: C, source: house, hit: [8, 7, 6, 4, 3, 2]}
      - {name: D, hit: [10, 9, 7, 5, 3, 1]}
      - {name: E, hit: [9, 7, 6, 5, 4, 3, 2, 1]}
      - {name: F, hit: [10, 9, 7, 6, 4, 3, 2, 1]}
      - {name: G, source: house, hit: [8, 8, 7, 6, 5, 4, 4, 3, 2, 1]}
      - {name: H, hit: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
      - {name: I, source: house, hit: [10, 10, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
      - {name: J, hit: [10, 10, 9, 9, 8, 8, 6, 4, 2, 1]}
      - {name: K, hit: [8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1]}
      - {name: L, source: house, hit: [10, 10, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
      - {name: M, hit: [10, 9, 8, 7, 7, 7, 6, 6, 5, 5, 4, 3, 2, 1]}
      - {name: N, hit: [10, 10, 9, 9, 8, 8, 7, 6, 5, 4, 3, 2, 1]}
      - {name: O, hit: [10, 10, 9, 9, 8, 8, 7, 6, 5, 5, 4, 3, 2, 1]}
      - {name: P, hit: [8, 8, 8, 7, 7, 7, 6, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1]}
      - {name: Q, hit: [10, 10, 10, 9, 9, 8, 8, 7, 6, 5, 4, 3, 2, 1]}
      - {name: R, hit: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 3, 2, 1]}
      - {name: S, hit: [10, 10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 4, 3, 2, 1]}
      - {name: T, hit: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 1]}
      - {name: U, source: house, hit: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]}
      - {name: V, hit: [9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1]}
      - {name: W, hit: [10, 10, 10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 1]}
      - {name: X, hit: [10, 10, 10, 9, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]}
      - {name: Y, hit: [10, 10, 10, 9, 9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]}

  - id: beams
    name: Beam weapons
    aliases: [beam, fasa phasers, fasa disruptors]
    source: base
    notes: ["A beam does the power put into it, plus its bonus for the range. Damage is shown at full power."]
    see: [firing-charts]
    armoury:
      - {name: FL-2, power: 2, chart: F}
      - {name: FL-6, power: 3, chart: H, bonus: {1-4: 2, 5-7: 1}}
      - {name: FH-3, power: 5, chart: W, bonus: {1-10: 3, 11-17: 2, 18-20: 1}}
      - {name: FH-4, power: 3, chart: Q, bonus: {1-8: 2, 9-14: 1}}
      - {name: FH-5, power: 4, chart: R, bonus: {1-8: 2, 9-16: 1}}
      - {name: FH-7, power: 4, chart: Q, bonus: {1-8: 2, 9-14: 1}}
      - {name: FH-8, power: 5, chart: T, bonus: {1-10: 2, 11-18: 1}}
      - {name: FH-9, power: 6, chart: X, bonus: {1-12: 2, 13-22: 1}}
      - {name: FH-10, power: 7, chart: W, bonus: {1-10: 3, 11-17: 2, 18-20: 1}}
      - {name: FH-11, power: 10, chart: Y, bonus: {1-10: 3, 11-17: 2, 18-24: 1}}
      - {name: FH-13, power: 8, chart: T, bonus: {1-5: 3, 6-12: 2, 13-18: 1}}
      - {name: KD-3, power: 5, chart: I, bonus: {1-12: 1}}
      - {name: KD-4, power: 4, chart: J, bonus: {1-10: 1}}
      - {name: KD-5, power: 4, chart: P, bonus: {1-10: 2, 11-18: 1}}
      - {name: KD-6, power: 6, chart: T, bonus: {1-18: 2}}
      - {name: KD-8, power: 7, chart: U, bonus: {1-7: 3, 8-15: 2, 16-20: 1}}
      - {name: KD-9, power: 5, chart: W, bonus: {1-7: 3, 8-15: 2, 16-20: 1}}
      - {name: KD-13, power: 5, chart: X, bonus: {1-7: 3, 8-15: 2, 16-22: 1}}
      - {name: KD-14, power: 8, chart: D, bonus: {1-6: 1}}
      - {name: RB-4, power: 6, chart: J, bonus: {1-2: 3, 3-6: 2, 7-10: 1}}
      - {name: RB-5, power: 5, chart: V, bonus: {1-10: 3, 11-16: 2, 17-21: 1}}
      - {name: RB-6, power: 6, chart: T, bonus: {1-18: 2}}
      - {name: RB-8, power: 6, chart: N, bonus: {1-4: 3, 5-9: 2, 10-13: 1}}
      - {name: RB-9, power: 6, chart: W, bonus: {1-8: 3, 9-16: 2, 17-20: 1}}
      - {name: RB-10, power: 8, chart: U, bonus: {1-8: 3, 9-16: 2, 17-20: 1}}
      - {name: RB-11, power: 9, chart: V, bonus: {1-10: 3, 11-16: 2, 17-21: 1}}

  - id: missiles
    name: Missile weapons
    aliases: [fasa torpedoes, fasa photons, fasa missiles]
    source: base
    see: [firing-charts]
    armoury:
      - {name: FAC-1, power: 3, chart: F, damage: {1+: 8}}
      - {name: FAC-3, power: 4, chart: H, damage: {1+: 12}}
      - {name: FP-1, power: 1, chart: L, damage: {1+: 10}}
      - {name: FP-2, power: 1, chart: H, damage: {1+: 6}}
      - {name: FP-3, power: 1, chart: D, damage: {1+: 6}}
      - {name: FP-4, power: 1, chart: S, damage: {1+: 20}}
      - {name: FP-5, power: 1, chart: R, damage: {1+: 16}}
      - {name: FP-6, power: 1, chart: O, damage: {1+: 12}}
      - {name: FP-7, power: 1, chart: R, damage: {1+: 8}}
      - {name: KP-1, power: 1, chart: F, damage: {1+: 6}}
      - {name: KP-2, power: 1, chart: H, damage: {1+: 10}}
      - {name: KP-3, power: 2, chart: R, damage: {1+: 15}}
      - {name: KP-4, power: 2, chart: Q, damage: {1+: 18}}
      - {name: KP-5, power: 1, chart: Q, damage: {1+: 10}}
      - {name: KP-6, power: 2, chart: R, damage: {1+: 20}}
      - {name: RP-2, power: 1, chart: H, damage: {1+: 8}}
      - {name: RP-3, power: 1, chart: Q, damage: {1+: 10}}

  - id: romulan-plasma
    name: Romulan plasma weapons
    aliases: [fasa plasma, rpl]
    source: base
    see: [firing-charts]
    armoury:
      - {name: RPL-1, power: 10, chart: E, damage: {1: 24, 2-3: 20, 4-5: 16, 6: 12, 7: 8, 8: 4}}
      - {name: RPL-2, power: 15, chart: M, damage: {1-3: 32, 4-6: 24, 7-8: 20, 9-10: 16, 11-12: 12, 13-14: 8}}
      - {name: RPL-3, power: 8, chart: T, damage: {1-4: 28, 5-7: 24, 8-11: 20, 12-13: 16, 14-15: 12, 16-18: 8}}

  - id: movement-phases
    name: Movement points by phase
    aliases: [movement points, mp, mp per phase]
    source: house
    see: [maneuver-costs]
    tables:
      - key: speed
        columns: [Points, Phase 1, Phase 2, Phase 3]
        rows:
          - [1, 0, 1, 0]
          - [2, 1, 0, 1]
          - [3, 1, 1, 1]
          - [4, 1, 2, 1]
          - [5, 2, 1, 2]
          - [6, 2, 2, 2]
          - [7, 2, 3, 2]
          - [8, 3, 2, 3]
          - [9, 3, 3, 3]
          - [10, 3, 4, 3]
          - [11, 4, 3, 4]
          - [12, 4, 4, 4]
          - [13, 4, 5, 4]
          - [14, 5, 4, 5]
          - [15, 5, 5, 5]
          - [16, 5, 6, 5]
          - [17, 6, 5, 6]
          - [18, 6, 6, 6]
          - [19, 6, 7, 6]
          - [20, 7, 6, 7]
          - [21, 7, 7, 7]

  - id: maneuver-costs
    name: Movement point costs
    aliases: [fasa movement, mp costs]
    source: base
    notes: ["A heading change for no points costs 1 from each warp engine and 1 of superstructure. An emergency one costs 1 more of each at 7 or more points a turn (house)."]
    see: [movement-phases]
    tables:
      - columns: [Move, Points]
        house: [Ahead and turn, Sideslip, Reverse one hex]
        rows:
          - [Ahead, 1]
          - [Ahead and turn, 1]
          - [Rotate in place, 1]
          - [Hold station, 1]
          - [Sideslip, 2]
          - [Reverse one hex, 1]

  - id: damage-location
    name: Damage location
    aliases: [fasa damage, basic damage location]
    source: base
    see: [detailed-damage, system-repair]
    tables:
      - key: roll
        dice: d10
        columns: [Roll, Hit]
        rows: [[1, shield generator], [2, beam weapon], [3, missile weapon], [4-6, engine], [7-9, superstructure], [10, sensors]]

  - id: detailed-damage
    name: Damage location, by shield struck
    aliases: [detailed damage location]
    source: house
    notes: ["A fan program's stand-in for FASA's charts A, B and C."]
    see: [damage-location, bridge-shaken]
    tables:
      - key: roll
        dice: d10
        columns: [Roll, Shield 2, "1, 3, 4, 6", Shield 5]
        rows:
          - [1, shield generator, shield generator, shield generator]
          - [2, beam, beam, superstructure]
          - [3, missile weapon, warp, warp]
          - [4-5, superstructure, warp, warp]
          - [6, superstructure, impulse, warp]
          - [7, superstructure, superstructure, impulse]
          - [8, sensors, superstructure, superstructure]
          - [9, bridge, sensors, roll again]
          - [10, bridge, bridge, roll again]

  - id: bridge-shaken
    name: Bridge station shaken
    aliases: [systems shaken, bridge hit]
    source: house
    tables:
      - key: roll
        dice: d10
        columns: [Roll, Next round]
        rows: [[1-3, no turns], [4-6, no fire], [7-8, lock lost], [9-10, no effect]]

  - id: system-repair
    name: System repair
    aliases: [fasa repair]
    source: house
    notes: ["For shield generators and sensors. For a weapon, roll 1–8; a second hit wrecks it for good."]
    tables:
      - key: figure
        columns: [Box, Mended on d10]
        rows: [[1, 1–8], [2, 1–6], [3, 1–4], [4, 1–2], [5, never]]

  - id: explosion
    name: Ship explosion
    aliases: [self-destruct, blast]
    source: house
    notes: ["One fan program's figures for self-destruction. P is the power that the ship had left. Locate the damage 5 points at a time."]
    tables:
      - key: range
        columns: [Range, Damage]
        rows: [[0, 2P], [1, P], [2, P/2], [3, P/4], [4, P/8], [5-10, 1], [11+, 0]]

  - id: cloak-detection
    name: Detecting a cloaked ship
    aliases: [cloak scan]
    source: house
    notes: ["A d10 at or under the figure finds it. The base game adds 3 for a contact that is already held."]
    see: [cloak-costs]
    tables:
      - key: range
        columns: [Range, Moving, Still]
        rows: [[1-10, 5, 3], [11-20, 3, 2], [21-30, 2, 1], [31+, –, –]]

  - id: cloak-costs
    name: Cloaking device power
    aliases: [fasa cloak]
    source: base
    see: [cloak-detection]
    tables:
      - columns: [Device, Power a turn]
        rows: [[RCB, 10], [RCC, 15], [RCD, 22], [RCE, 38], [KCC, 32], [KCD, 48]]

  - id: fasa-arcs
    name: Weapon arcs
    source: house
    notes: ["Shield 2 is at the bow, with 1 to its left; 3 to 6 follow clockwise."]
    arcs:
      - {name: f, about: forward, from: 330, to: 30}
      - {name: p, about: port, from: 210, to: 330}
      - {name: s, about: starboard, from: 30, to: 150}
      - {name: a, about: aft, from: 150, to: 210}

  - id: gravity-wells
    name: Gravity wells
    aliases: [gravity well, gravity]
    rule: 01C
    source: printed
    notes: ["Beams are not affected."]
    tables:
      - columns: [Missiles and plasma, To hit, Reach]
        rows: [[Firing out, −1, −4], [Firing in, −3, −2]]
      - columns: [Sensor lock, On d10]
        rows:
          - [From open space, 1–6]
          - ["From a well, to outside", 1–4]
          - ["Same well, in sight", 1–4]
          - ["Same well, hidden", 1–3]

  - id: sensor-questions
    name: Sensor questions
    aliases: [sensor lock questions]
    rule: 01B
    source: printed
    tables:
      - columns: [Question, The target tells]
        rows:
          - [1, Its total power]
          - [2, "How it ranked weapons, shields, movement and cloak"]
          - [3, "Shields up, their total points and its ratio"]
          - [4, The points in one named shield]
          - [5, "Beams or missiles armed, and their power"]
          - [6, The power in one named weapon]
          - [7, Roughly how damaged it is]
          - [8, "Its surviving crew, if the facing shield is down"]
          - [9, Whether transporters are powered]
