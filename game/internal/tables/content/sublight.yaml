game: Sub-Light
charts:
  - id: laser
    name: Laser
    aliases: [lasers, sub-light laser]
    rule: Q3.1
    source: printed
    notes: ["A point of energy fires four. A shuttle's or fighter's laser stops at range 5."]
    weapon:
      dice: d6
      modes:
        - {ranges: [0-1, 2-4, 5-7, 8-10, 11-15], hit: [5, 4, 3, 2, 1], damage: [1, 1, 1, 1, 1]}

  - id: sublight-dac
    name: Sub-Light damage allocation
    aliases: [sldac, sub-light damage, sub-light damage allocation chart]
    rule: Q3.5
    source: printed
    notes: ["Each hit takes the first entry in its row that the ship still has. An impulse box takes two hits."]
    see: [dac]
    allocation:
      dice: d6
      rows:
        - [Armor, Hull, Sensor, Control, Any Weapon, Excess]
        - [Armor, Hull, APR, Impulse, Any Hit, Excess]
        - [Armor, Hull, Shuttle, Laser, Control, Excess]
        - [Armor, Hull, Lab, Launcher, Control, Excess]
        - [Armor, Hull, Battery, Impulse, Any Hit, Excess]
        - [Armor, Hull, Scanner, Control, Any Weapon, Excess]

  - id: sublight-impulses
    name: Sub-Light movement chart
    aliases: [sub-light movement, sub-light impulse chart]
    rule: Q2.1
    source: printed
    notes: ["Speeds 1–3 cost 1 impulse power, and 4–6 cost 2. Fighters fly at 9, and missiles at 12."]
    see: [impulses]
    impulses: {steps: 6, called: impulse, top: 12, shown: [12, 9, 6, 5, 4, 3, 2, 1]}

  - id: sublight-repair
    name: Sub-Light repair costs
    aliases: [sub-light repairs, sub-light damage repair]
    rule: Q4.21
    source: printed
    notes: ["Control is any bridge. Hull and armor cannot be repaired in battle."]
    tables:
      - columns: [System, Points]
        house: [Security]
        rows:
          - [Shuttle or fighter damage, 1]
          - [Shield box, 2]
          - [Launcher, 5]
          - [Battery, 6]
          - [Lab, 6]
          - [Laser, 10]
          - [Half-destroyed impulse engine, 15]
          - [APR, 20]
          - [Control, 20]
          - [Security, 20]
          - [Sensor, 20]
          - [Scanner, 20]
          - [Impulse engine, 30]

  - id: sublight-ships
    name: Sub-Light master ship chart
    aliases: [master ship chart, msc, bpv]
    rule: QR0.0
    source: printed
    notes: ["The printed chart swaps the rules of the CA and CL. /ship class: shows any of their displays."]
    tables:
      - columns: [Class, Crew, BPV, Turn, Rule]
        rows:
          - [CA, 20, 100, 2, QR2.2]
          - [CL, 14, 80, 2, QR2.1]
          - [D6, 18, 100, 2, QR3.1]
          - [F5, 10, 80, 1, QR3.2]
          - [WB, 15, 80, 1, QR4.1]
          - [WH, 17, 90, 1, QR4.2]
          - [Fighter, –, 5, 1, QR4.3]
          - [CS, 20, 110, 2, QR5.1]
          - [KFF, 10, 80, 1, QR5.2]
          - [BB, 30, 110, 2, QR6.1]
          - [DD, 12, 75, 1, QR6.2]
          - [Shuttle, –, 2, 1, QR1.1]
          - [BS, 30, 100, –, QR1.2]

  - id: asteroids
    name: Asteroids
    aliases: [asteroid, asteroid damage]
    source: house
    tables:
      - caption: Damage on entering a hex, by die
        key: speed
        dice: d6
        columns: [Speed, 1, 2, 3, 4, 5, 6]
        rows:
          - [0-2, 0, 0, 0, 0, 0, 0]
          - [3-4, 0, 0, 0, 0, 1, 1]
          - [5-12, 0, 0, 1, 1, 2, 2]
