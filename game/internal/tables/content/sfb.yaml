# The base game's figures, from public transcriptions of the Captain's edition.
game: Star Fleet Battles
short: SFB
charts:
  - id: phaser-1
    name: Phaser-1
    aliases: [ph-1, p1, phaser I, ph-I, type 1 phaser, type I phaser, ph-p, plasma phaser, phaser-p]
    source: base
    notes: ["1 energy a shot. The Far Side's phaser-P uses this chart (DW-3.0)."]
    weapon:
      dice: d6
      modes:
        - ranges: [0, 1, 2, 3, 4, 5, 6-8, 9-15, 16-25, 26-50, 51-75]
          rolls:
            - [9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 1]
            - [8, 7, 6, 5, 5, 4, 3, 2, 1, 1, 0]
            - [7, 5, 5, 4, 4, 4, 3, 1, 0, 0, 0]
            - [6, 4, 4, 4, 4, 3, 2, 0, 0, 0, 0]
            - [5, 4, 4, 4, 3, 3, 1, 0, 0, 0, 0]
            - [4, 4, 3, 3, 2, 2, 0, 0, 0, 0, 0]

  - id: phaser-2
    name: Phaser-2
    aliases: [ph-2, p2, phaser II, ph-II, type 2 phaser, type II phaser]
    source: base
    notes: ["1 energy a shot."]
    weapon:
      dice: d6
      modes:
        - ranges: [0, 1, 2, 3, 4-8, 9-15, 16-30, 31-50]
          rolls:
            - [6, 5, 5, 4, 3, 2, 1, 1]
            - [6, 5, 4, 4, 2, 1, 1, 0]
            - [6, 4, 4, 4, 1, 1, 0, 0]
            - [5, 4, 4, 3, 1, 0, 0, 0]
            - [5, 4, 3, 3, 0, 0, 0, 0]
            - [5, 3, 3, 3, 0, 0, 0, 0]

  - id: phaser-3
    name: Phaser-3
    aliases: [ph-3, p3, phaser III, ph-III, type 3 phaser, type III phaser, ph-p3, phaser-p3, phaser-G, ph-G, gatling, gatling phaser]
    source: base
    notes: ["Half a point of energy a shot. The gatling phaser and the Far Side's phaser-P3 use this chart."]
    weapon:
      dice: d6
      modes:
        - ranges: [0, 1, 2, 3, 4-8, 9-15]
          rolls:
            - [4, 4, 4, 3, 1, 1]
            - [4, 4, 4, 2, 1, 0]
            - [4, 4, 4, 1, 0, 0]
            - [4, 4, 3, 0, 0, 0]
            - [4, 3, 2, 0, 0, 0]
            - [3, 3, 1, 0, 0, 0]

  - id: phaser-4
    name: Phaser-4
    aliases: [ph-4, p4, phaser IV, ph-IV, type 4 phaser, type IV phaser]
    source: base
    notes: ["2 energy a shot."]
    weapon:
      dice: d6
      modes:
        - ranges: [0-3, 4-5, 6, 7, 8, 9, 10, 11-13, 14-17, 18-25, 26-40, 41-70, 71-100]
          rolls:
            - [20, 20, 20, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1]
            - [20, 20, 15, 12, 11, 9, 8, 6, 4, 3, 2, 1, 0]
            - [20, 15, 12, 11, 10, 8, 7, 5, 4, 2, 1, 0, 0]
            - [20, 15, 11, 10, 9, 8, 6, 4, 3, 1, 0, 0, 0]
            - [15, 12, 10, 9, 8, 7, 5, 3, 2, 0, 0, 0, 0]
            - [15, 10, 9, 8, 7, 6, 5, 3, 1, 0, 0, 0, 0]

  - id: photon
    name: Photon torpedo
    aliases: [photons, phot, photon torp, photon torpedoes]
    source: base
    notes:
      - Arms with 2 warp energy on each of two turns, and holds for 1.
      - An overload does twice its energy, from 9 to 16; the chart shows a full one. It holds for 2 (house).
      - An overload that hits at range 0–1 feeds back 1 for a warhead of 9–10, 2 for 11–12, 3 for 13–14 and 4 for 15–16.
    weapon:
      dice: d6
      modes:
        - {ranges: [2, 3-4, 5-8, 9-12, 13-30], hit: [5, 4, 3, 2, 1], damage: [8, 8, 8, 8, 8]}
        - {name: proximity, aliases: [prox], ranges: [9-12, 13-30], hit: [4, 3], damage: [4, 4]}
        - {name: overload, aliases: &overload [overloaded, ol], ranges: [0-1, 2, 3-4, 5-8], hit: [6, 5, 4, 3], damage: [16, 16, 16, 16], feedback: {0-1: 4}}

  - id: disruptor
    name: Disruptor
    aliases: [disruptors, disrupter, disr, disruptor bolt]
    source: base
    notes:
      - Costs 2, or 4 overloaded, and cannot be held. A ship's own disruptors stop at the range on its display.
      - An overload that hits at range 0 feeds back 2 (house).
    weapon:
      dice: d6
      modes:
        - {ranges: [1, 2, 3-4, 5-8, 9-15, 16-22, 23-30, 31-40], hit: [5, 5, 4, 4, 4, 3, 2, 2], damage: [5, 4, 4, 3, 3, 2, 2, 1]}
        - {name: overload, aliases: *overload, ranges: [0, 1, 2, 3-4, 5-8], hit: [6, 5, 5, 4, 4], damage: [10, 10, 8, 8, 6]}
        - {name: UIM, aside: true, ranges: [1, 2, 3-4, 5-8, 9-15, 16-22, 23-30, 31-40], hit: [5, 5, 4, 4, 4, 4, 2, 2], damage: [5, 4, 4, 3, 3, 2, 2, 1]}
        - {name: UIM overload, aside: true, aliases: [overload UIM], ranges: [0, 1, 2, 3-4, 5-8], hit: [6, 5, 5, 5, 5], damage: [10, 10, 8, 8, 6]}
        - {name: DERFACS, aside: true, ranges: [1, 2, 3-4, 5-8, 9-15, 16-22, 23-30, 31-40], hit: [5, 5, 4, 4, 4, 3, 3, 2], damage: [5, 4, 4, 3, 3, 2, 2, 1]}

  - id: hellbore
    name: Hellbore
    aliases: [hellbores, hb]
    source: base
    notes:
      - General reinforcement comes off first, and the internals are a volley of their own.
      - Arms 3+3, or 3+6 overloaded (house).
      - Cut the damage into one part for each weakest shield, and one more for all the others to share (house).
    weapon:
      dice: 2d6
      modes:
        - {ranges: [1, 2, 3-4, 5-8, 9-15, 16-22, 23-40], hit: [11, 10, 9, 8, 7, 6, 5], damage: [20, 17, 15, 13, 10, 8, 4]}
        - {name: overload, aliases: *overload, ranges: [0-1, 2, 3-4, 5-8], hit: [11, 10, 9, 8], damage: [30, 25, 22, 19]}

  - id: fusion
    name: Fusion beam
    aliases: [fusions, fusion beams]
    source: base
    notes: ["Costs 2, 4 overloaded or 7 as a suicide overload, holds for 1, and then cools for a turn (house)."]
    weapon:
      dice: d6
      modes:
        - ranges: [0, 1, 2, 3-10, 11-15, 16-24]
          rolls:
            - [13, 8, 6, 4, 3, 2]
            - [11, 8, 5, 3, 2, 1]
            - [10, 7, 4, 2, 1, 0]
            - [9, 6, 3, 1, 1, 0]
            - [8, 5, 3, 1, 0, 0]
            - [8, 4, 2, 0, 0, 0]
        - name: overload
          aliases: *overload
          ranges: [0, 1, 2, 3-8]
          rolls:
            - [19, 12, 9, 6]
            - [16, 12, 7, 4]
            - [15, 10, 6, 3]
            - [13, 9, 4, 1]
            - [12, 7, 4, 1]
            - [12, 6, 3, 0]
        - name: suicide overload
          aliases: [suicide]
          aside: true
          ranges: [0, 1, 2, 3-8]
          rolls:
            - [26, 16, 12, 8]
            - [22, 16, 10, 6]
            - [20, 14, 8, 4]
            - [18, 12, 6, 2]
            - [16, 10, 6, 2]
            - [16, 8, 4, 0]

  - id: add
    name: Anti-drone
    aliases: [adds, anti-drones, anti-drone device]
    source: base
    notes: ["House rules: it fires once an impulse and ignores electronic warfare; a hit kills a drone, or does a die of damage to a shuttle."]
    weapon:
      dice: d6
      ignores_ew: true
      modes:
        - {ranges: [1, 2, 3], hit: [2, 3, 4]}

  - id: plasma
    name: Plasma torpedoes
    aliases: [plasma torpedo, plasma torp]
    source: base
    notes: ["Speed 32. Every 2 points of phaser damage take 1 from the warhead. Enveloping doubles it, to be shared among the six shields."]
    see: [seeker-ew, romulan-plasma]
    tables:
      - key: range
        columns: [Hexes flown, R, S, G, F]
        warheads:
          R: [Plasma-R, plas-R, pl-R, type R plasma, R torp]
          S: [Plasma-S, plas-S, pl-S, type S plasma, S torp]
          G: [Plasma-G, plas-G, pl-G, type G plasma, G torp]
          F: [Plasma-F, plas-F, pl-F, type F plasma, F torp]
        rows:
          - [0-5, 50, 30, 20, 20]
          - [6-10, 50, 30, 20, 15]
          - [11-12, 35, 22, 15, 10]
          - [13-14, 35, 22, 15, 5]
          - [15, 35, 22, 15, 1]
          - [16-18, 25, 15, 10, 0]
          - [19, 25, 15, 5, 0]
          - [20, 25, 15, 1, 0]
          - [21-23, 20, 10, 0, 0]
          - [24, 20, 5, 0, 0]
          - [25, 20, 1, 0, 0]
          - [26-28, 10, 0, 0, 0]
          - [29, 5, 0, 0, 0]
          - [30, 1, 0, 0, 0]
      - columns: [Type, Arming, Holding, Shotgun]
        rows:
          - [R, 2+2+5, –, 5]
          - [S, 2+2+4, 2, 3]
          - [G, 2+2+3, 1, 2]
          - [F, 1+1+3, 0, –]

  - id: drones
    name: Drones
    aliases: [drone, drone types, type I drone, type II drone, type III drone, type IV drone, type V drone, type VI drone]
    source: base
    notes:
      - Upgrades raise the speed to 20 or 32. Heavy weapons face 4 ECM when they fire at drones.
      - A type VI does only 2 to a ship (house).
    see: [seeker-ew, add]
    tables:
      - columns: [Type, Speed, Turns, Warhead, To kill, Spaces]
        rows:
          - [I, 8, 3, 12, 4, 1]
          - [II, 12, 2, 12, 4, 1]
          - [III, 12, 25, 12, 4, 1]
          - [IV, 8, 3, 24, 6, 2]
          - [V, 12, 2, 24, 6, 2]
          - [VI, 12, 1, 8, 3, 1/2]

  - id: esg
    name: Expanding sphere generator
    aliases: [esgs]
    source: base
    notes: ["It is announced 4 impulses ahead, stands for 32, and weakens by each point that it deals."]
    tables:
      - caption: Strength, by energy
        columns: [Radius, 1, 2, 3, 4, 5]
        rows:
          - [0, 4, 8, 12, 16, 20]
          - [1, 4, 7, 11, 15, 18]
          - [2, 3, 7, 10, 13, 17]
          - [3, 3, 6, 9, 12, 15]

  - id: dac
    name: Damage allocation chart
    aliases: [damage allocation, damage, damage chart, internals]
    source: base
    notes:
      - Each hit takes the first entry in its row that the ship still has. A phaser must bear on the attacker.
      - Centre hull takes forward or aft hull hits. Security falls on Flag hits (house).
    see: [sublight-dac]
    allocation:
      dice: 2d6
      rows:
        - [Bridge*, Flag*, Sensor*, DamCon*, A Hull*, L Warp, Trans, Tractor, Shuttle, Lab, F Hull, R Warp, Excess]
        - [Drone*, Phaser*, Impulse, L Warp, R Warp, A Hull, Shuttle, DamCon*, C Warp, Lab, Battery, Phaser, Excess]
        - [Phaser*, Trans*, R Warp, Impulse, F Hull, A Hull, L Warp, APR, Lab, Trans, Probe, C Warp, Excess]
        - [R Warp*, A Hull, Cargo, Battery, Shuttle, Torp*, L Warp, Impulse, R Warp, Tractor, Probe, Any Weapon, Excess]
        - [F Hull, Impulse, Lab, L Warp, Sensor*, Tractor, Shuttle, R Warp, Phaser, Trans, Battery, Any Weapon, Excess]
        - [Cargo, F Hull, Battery, C Warp, Shuttle, APR, Lab, Phaser, Any Warp, Probe, A Hull, Any Weapon, Excess]
        - [A Hull, APR, Shuttle, R Warp, Scanner*, Tractor, Lab, L Warp, Phaser, Trans, Battery, Any Weapon, Excess]
        - [L Warp*, F Hull, Cargo, Battery, Lab, Drone*, R Warp, Impulse, L Warp, Tractor, Probe, Any Weapon, Excess]
        - [Phaser*, Tractor*, L Warp, Impulse, A Hull, F Hull, R Warp, APR, Lab, Trans, Probe, C Warp, Excess]
        - [Torp*, Phaser*, Impulse, R Warp, L Warp, F Hull, Tractor, DamCon*, C Warp, Lab, Battery, Phaser, Excess]
        - [Aux*, Emer*, Scanner*, Probe*, F Hull*, R Warp, Trans, Shuttle, Tractor, Lab, A Hull, L Warp, Excess]

  - id: impulses
    name: Impulse chart
    aliases: [impulse, movement chart, movement, speed chart, 32 impulse chart, proportional movement, who moves]
    source: base
    see: [turn-modes, move-costs, sublight-impulses, twophase-phases]
    impulses: {steps: 32, called: impulse, top: 32}

  - id: turn-modes
    name: Turn modes
    aliases: [turn mode, tm, turn, turning, turn mode chart]
    source: base
    notes: ["At speed 1 the turn mode is 0. Erratic maneuvers add 1."]
    see: [move-costs, impulses, twophase-turn-modes]
    turn_modes:
      top: 32
      classes:
        - {name: Seeker, speeds: [1-32]}
        - {name: Shuttle, aliases: [fighter], speeds: [1-11, 12-23, 24+]}
        - {name: AA, speeds: [2-8, 9-16, 17-24, 25+]}
        - {name: A, speeds: [2-6, 7-12, 13-19, 20-26, 27+]}
        - {name: B, speeds: [2-5, 6-10, 11-15, 16-21, 22-28, 29+]}
        - {name: C, speeds: [2-4, 5-9, 10-14, 15-20, 21-27, 28+]}
        - {name: D, speeds: [2-4, 5-8, 9-12, 13-17, 18-24, 25+]}
        - {name: E, speeds: [2-3, 4-6, 7-10, 11-14, 15-20, 21-29, 30+]}
        - {name: F, speeds: [2-3, 4-5, 6-9, 10-13, 14-17, 18-23, 24-29, 30+]}

  - id: move-costs
    name: Move costs
    aliases: [move cost, movement cost, movement costs, mc, warp cost]
    source: base
    notes: ["The chart rounds up; with fractional accounting, pay exactly. One point from the impulse engines buys one more hex, up to speed 31."]
    see: [turn-modes, impulses, twophase-move-costs]
    move_costs:
      top: 30
      on_impulse: 1
      scale: 1
      fractions: true
      costs: [1/6, 1/5, 1/4, 1/3, 1/2, 2/3, 3/4, "1", 4/3, 3/2, "2"]
      maneuvers: [{name: HET, hexes: 5}, {name: EM, hexes: 6}, {name: Nimble EM, hexes: 3}]

  - id: arcs
    name: Firing arcs
    aliases: [arc, firing arc]
    source: base
    notes: ["A hex on the edge of an arc is in it. Shield #1 is at the bow, and #2 to #6 follow clockwise. /range works both out for you."]
    arcs:
      - {name: LF, about: left forward, from: 300, to: 360}
      - {name: RF, about: right forward, from: 0, to: 60}
      - {name: L, about: left, from: 240, to: 300}
      - {name: R, about: right, from: 60, to: 120}
      - {name: LR, about: left rear, from: 180, to: 240}
      - {name: RR, about: right rear, from: 120, to: 180}
      - {name: FA, about: LF + RF, from: 300, to: 60}
      - {name: RA, about: LR + RR, from: 120, to: 240}
      - {name: FX, about: FA + L + R, from: 240, to: 120}
      - {name: RX, about: RA + L + R, from: 60, to: 300}
      - {name: FH, about: front half, from: 270, to: 90}
      - {name: RH, about: rear half, from: 90, to: 270}
      - {name: LS, about: left side, from: 180, to: 360}
      - {name: RS, about: right side, from: 0, to: 180}
      - {name: FP, about: front plasma, from: 270, to: 90}
      - {name: LP, about: left plasma, from: 210, to: 30}
      - {name: RP, about: right plasma, from: 330, to: 150}
      - {name: AFT, about: dead astern, from: 180, to: 180}
      - {name: "360", about: all round, from: 0, to: 360}

  - id: energy-costs
    name: Energy costs
    aliases: [energy, life support, shield costs, housekeeping]
    source: base
    tables:
      - key: figure
        columns: [Size class, Life support, Minimum shields, Full shields]
        rows:
          - [1, 3, 2, 7]
          - [2, 1.5, 1, 4]
          - [3, 1, 1, 2]
          - [4, 0.5, 0.5, 1]
          - [5, 0, 0.5, 1]
      - columns: [Use, Energy]
        rows:
          - [Fire control, 1]
          - [Low-power fire control, 0.5]
          - [General reinforcement, 2]
          - [Specific reinforcement, 1]
          - [Shield box repair, 2]
          - [Transporter, 0.2]
          - [Tractor at range 1, 1]
          - [Tractor at range 2, 2]
          - [Tractor at range 3, 3]
          - [ECM or ECCM, 1]

  - id: repair-costs
    name: Repair costs
    aliases: [repair, repairs, continuous repair, cdr, annex 9]
    source: base
    notes: ["A ship gets its damage control rating in points each turn, and spends at most 5 a turn on one box."]
    see: [farside-repair, sublight-repair]
    tables:
      - columns: [System, Points]
        rows:
          - ["Hull, Cargo", 1]
          - ["Battery, Phaser-3, Shield box, Armor, Shuttle box", 2]
          - ["Transporter, Tractor, Probe, Drone rack, ADD, Security", 3]
          - ["APR, Phaser-2, Disruptor-10, 12-round ADD", 4]
          - ["Impulse, Lab, Phaser-1, Disruptor-15, Plasma-F", 5]
          - ["Any bridge, Auxiliary control, Phaser-G, Web", 6]
          - ["Disruptor-22", 7]
          - ["Photon, Disruptor-30", 8]
          - ["Warp, Sensor, Scanner, Phaser-4, Disruptor-40, Plasma-G", 10]
          - ["Plasma-S, Cloak", 15]
          - ["Plasma-R", 20]

  - id: ew
    name: Electronic warfare
    aliases: [ecm, eccm, ew shift, shift]
    rule: D6.3
    source: base
    notes: ["The shift is added to the die. On a phaser chart, each step past 6 moves one column outward. So it does for fusion beams (house)."]
    see: [seeker-ew, small-targets, twophase-ew]
    tables:
      - key: figure
        columns: [ECM less ECCM, Shift]
        rows: [[0, 0], [1-3, 1], [4-8, 2], [9-15, 3], [16-24, 4], [25-35, 5]]

  - id: seeker-ew
    name: Seeking weapons against ECM
    aliases: [seeking weapon ew, detonation ew]
    source: base
    notes: ["Roll a d6 on impact, and add the shift."]
    see: [ew]
    tables:
      - key: roll
        dice: d6
        shifted: true
        columns: [Roll, Share of warhead]
        rows: [[1-6, 1], [7-8, 1/2], [9-10, 1/4], [11+, 0]]

  - id: small-targets
    name: Small targets
    aliases: [small target modifiers, nimble]
    source: base
    see: [ew]
    tables:
      - caption: The range at which each begins
        columns: [Target, 2 ECM, 4 ECM]
        rows:
          - [Drone, 10, 20]
          - [Fighter, 10, 20]
          - [Shuttle, 12, 25]
          - [Nimble ship, 15, 30]

  - id: cloak
    name: Cloaking device
    aliases: [cloaking, cloaks, cloak lock-on]
    source: base
    notes:
      - A lock-on is kept on a d6 at or under sensor − EW shift − range factor + speed factor − 4. To regain one, the 4 is 10.
      - The range to a cloaked ship is 5 more, after doubling for a lost lock-on.
    see: [cloak-detection]
    tables:
      - key: roll
        dice: d6
        columns: [Roll, Share of a hit]
        rows: [[1-2, 1], [3-4, 1/2], [5-6, 1/4]]
      - key: range
        columns: [Range, Range factor]
        rows: [[0, -1], [1-4, 0], [5-10, 1], [11-15, 2], [16-20, 3], [21-30, 4], [31-40, 5], [41+, 6]]
      - key: speed
        columns: [Speed, Speed factor]
        rows: [[0, -2], [1-4, 0], [5-8, 1], [9-12, 2], [13-15, 3], [16-17, 4], [18, 5], [19+, 6]]

  - id: weasel-spill
    name: Wild weasel collateral damage
    aliases: [wild weasel, weasel, ww, collateral damage]
    source: base
    tables:
      - key: figure
        columns: [Damage, To others in its hex]
        rows: [[0-2, 0], [3-4, 1], [5-6, 2], [7-10, 3], [11-18, 4], [19-28, 5], [29-40, 6], [41-55, 7], [56-75, 8], [76-95, 9], [96+, 10]]

  - id: victory
    name: Victory
    aliases: [victory levels, victory points, victory conditions, scoring]
    source: base
    tables:
      - caption: Your score, as a percentage of the enemy's
        key: figure
        columns: [Per cent, Level]
        rows:
          - [0-19, devastating defeat]
          - [20-32, crushing defeat]
          - [33-49, brutal defeat]
          - [50-66, tactical defeat]
          - [67-90, marginal defeat]
          - [91-109, draw]
          - [110-149, marginal victory]
          - [150-199, tactical victory]
          - [200-299, substantive victory]
          - [300-499, decisive victory]
          - [500+, astounding victory]
      - caption: What an enemy ship scores; only its best case counts
        columns: [Ship, Per cent of BPV]
        house: [Captured]
        rows: [[Internals, 10], [Driven off, 25], [Crippled, 50], [Destroyed, 100], [Captured, 200]]
