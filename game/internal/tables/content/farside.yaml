# The synopsis prints no combat table. The house ones here keep every figure that its text fixes.
game: Far Side
charts:
  - id: sabot
    name: SABOT
    aliases: [sabots]
    rule: DW-1.58
    source: house
    notes: ["Ranges 3 to 5 are printed, and the rest are house values."]
    see: [sabot-overload, sabot-volleys]
    weapon:
      dice: d6
      modes:
        - {ranges: [2, 3, 4-5, 6-8, 9-15, 16-22], hit: [5, 5, 4, 4, 3, 2], damage: [16, 16, 12, 8, 8, 4]}

  - id: sabot-overload
    name: Overloaded SABOT
    rule: DW-1.7
    source: house
    notes: ["Each hit at range 0–1 feeds back 2 on the facing shield and 1 on each beside it (DW-1.73)."]
    see: [sabot, sabot-volleys]
    weapon:
      dice: d6
      modes:
        - {ranges: [0-1, 2-3, 4-5, 6-8], hit: [6, 5, 4, 4], damage: [24, 24, 18, 12], feedback: {0-1: 4}}

  - id: sabot-volleys
    name: SABOT series
    aliases: [sabot volley, beacon]
    rule: DW-1.52
    source: printed
    notes: ["The marked shield's share is rounded half up (ruling). The rest is spread evenly over the other five.", "For one hit's spread, give its range, and its volley number as the count."]
    see: [sabot]
    tables:
      - key: figure
        columns: [Volley, Marked shield]
        rows: [[1, 1/4], [2, 1/2], [3, 3/4], [4+, 1]]

  - id: energy-flux
    name: Energy flux modes
    aliases: [flux, ef]
    rule: DW-2.4
    source: printed
    notes: ["Shares are of the damage rolled, for each of three shields, with halves rounded up."]
    see: [flux-damage]
    tables:
      - key: figure
        columns: [Mode, Hits on, Near, Far]
        rows: [[1, 1–5, 1, 0], [2, 1–4, 1, 1/2], [3, 1–3, 1, 1]]

  - id: strobe-feedback
    name: Strobe feedback
    aliases: [strobe]
    rule: ER-2.39
    source: printed
    notes: ["This much of the strobe's strength, rounded up, affects its own ship's fire at that target."]
    tables:
      - key: range
        columns: [Range, Share]
        rows: [[0, 1], [1, 1/2], [2+, 0]]

  - id: repulsion
    name: Repulsion beam costs
    aliases: [repulsion beam, rb]
    rule: ER-4.632
    source: printed
    notes: ["Each hex blocked or pushed costs the target's move cost, and at least 1/5. The chart is for units that have none."]
    tables:
      - key: figure
        columns: [Size class, Energy]
        rows: [[1, 3], [2, 3/2], [3, 1], [4, 1/2], [5-7, 1/5]]

  - id: farside-arming
    name: Far Side arming
    aliases: [far side energy]
    source: printed
    tables:
      - columns: [System, Energy, Turns, Holding]
        rows:
          - [SABOT, 4, 2, 1]
          - [SABOT overload, 7, 2, –]
          - [Energy flux, 10 warp, 3, 2]
          - [Flux fast load, 6 warp, 2, –]
          - [Strobe, 2 + 2 + strength, 3, 2]
          - [Strobe overload, 2 more, 3, 3]
          - [Boomerang, 2 + 4, 2, 2]
          - [Boomerang in a rack, 3, 1, 3]
          - [Fuser mechanism, 1/2, 1, free for 5 turns]
          - [DTD, its strength each turn, 2, half its strength]

  - id: farside-repair
    name: Far Side repair costs
    source: printed
    see: [repair-costs]
    tables:
      - columns: [System, Points]
        rows:
          - [Krebiz armor, 2]
          - [Phaser-SR, 2]
          - [Strobe, 4]
          - [Fuser box, 4]
          - [Boomerang rack, 6]
          - [Repulsion beam, 6]
          - [Phaser-MR, 6]
          - [Phaser-MP, 8]
          - [Boomerang tube, 8]
          - [SABOT, 12]
          - [Energy flux, 12]
          - [Plasma phaser, 2 more]
          - [DTD, 4 + 4 × strength]

  - id: flux-damage
    name: Energy flux damage
    rule: DW-2.33
    source: house
    notes: ["It is rolled 8 impulses after the hit, at the range then recorded, and falls on each shield that the mode affects."]
    see: [energy-flux]
    weapon:
      dice: d6
      ignores_ew: true
      modes:
        - ranges: [0-2, 3-5, 6-8, 9-15, 16-22]
          rolls:
            - [16, 14, 12, 9, 6]
            - [15, 13, 11, 8, 5]
            - [14, 12, 10, 7, 4]
            - [13, 11, 9, 6, 4]
            - [12, 10, 8, 5, 3]
            - [11, 9, 7, 4, 2]

  - id: boomerang
    name: Bi-tritium boomerang
    aliases: [boomerangs]
    rule: SW-1.511
    source: house
    notes: ["A fused one does double. Direct fire hits on 1–2, and reads the range as the duration (SW-2.8234)."]
    tables:
      - key: figure
        columns: [Duration, Speed, Turn mode, Damage]
        rows:
          - [1-5, 32, 2, 4]
          - [6-10, 32, 2, 6]
          - [11-15, 24, 1, 9]
          - [16-20, 16, 1, 12]
          - [21-25, 24, 1, 9]
          - [26-30, 32, 2, 6]
          - [31-35, 32, 2, 3]

  - id: phaser-mr
    name: Phaser-MR
    aliases: [ph-MR, mid-range phaser, phaser-MP, ph-MP]
    rule: DW-4.0
    source: house
    notes: ["1 energy a shot. A shift or a range adjustment goes whichever way is worse (DW-4.25, DW-4.26). A phaser-MP fires once as this, or twice as a phaser-SR."]
    see: [phaser-sr]
    weapon:
      dice: d6
      modes:
        - ranges: [0-1, 2, 3, 4, 5, 6-8, 9-12, 13-18, 19-30]
          rolls:
            - [4, 4, 5, 6, 6, 6, 4, 3, 2]
            - [3, 4, 4, 5, 6, 5, 3, 2, 1]
            - [3, 3, 4, 4, 5, 4, 3, 1, 0]
            - [2, 3, 3, 4, 4, 4, 2, 1, 0]
            - [2, 2, 3, 3, 4, 3, 1, 0, 0]
            - [1, 2, 2, 2, 3, 2, 0, 0, 0]

  - id: phaser-sr
    name: Phaser-SR
    aliases: [ph-SR, short-range phaser]
    rule: DW-5.0
    source: house
    notes: ["Half a point of energy a shot. It shifts as a phaser-MR does."]
    see: [phaser-mr]
    weapon:
      dice: d6
      modes:
        - ranges: [0, 1, 2, 3, 4-5, 6-10]
          rolls:
            - [4, 5, 4, 4, 2, 1]
            - [4, 4, 4, 3, 2, 1]
            - [3, 4, 4, 3, 1, 0]
            - [3, 4, 3, 2, 1, 0]
            - [2, 3, 3, 1, 0, 0]
            - [2, 3, 2, 1, 0, 0]

  - id: farside-unprinted
    name: Far Side tables not printed
    source: printed
    notes: ["The synopsis leaves these to the ship displays. This is all that its text gives, and the house charts keep to it."]
    see: [boomerang, phaser-mr, phaser-sr]
    tables:
      - columns: [Weapon, Known]
        rows:
          - [Boomerang, "lives 35 impulses, and hits hardest on 16–20"]
          - [Direct-fire boomerang, hits on 1–2 at any range]
          - [Phaser-MR, a 6 at range 4 does 2]
          - [Phaser-SR, costs half a point]
          - [Phaser-MP, "one MR shot, or two SR"]
