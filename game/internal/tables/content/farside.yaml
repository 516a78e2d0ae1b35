# The synopsis prints no combat table. These are the figures that its text fixes.
game: Far Side
charts:
  - id: sabot
    name: SABOT
    aliases: [sabots]
    rule: DW-1.58
    source: printed
    notes: ["Only these ranges are printed."]
    see: [sabot-volleys]
    weapon:
      dice: d6
      partial: true
      modes:
        - {ranges: [3, 4-5], hit: [5, 4], damage: [16, 12]}

  - id: sabot-volleys
    name: SABOT series
    aliases: [sabot volley, beacon]
    rule: DW-1.52
    source: printed
    notes: ["The marked shield's share is rounded half up (ruling). The rest is spread evenly over the other five."]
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
    notes: ["Shares are of the damage rolled, for each of three shields, with halves rounded up. The damage table is not printed."]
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

  - id: farside-unprinted
    name: Far Side tables not printed
    aliases: [boomerang, boomerangs, phaser-MR, ph-MR, phaser-SR, ph-SR, phaser-MP, ph-MP]
    source: printed
    notes: ["The synopsis leaves these to the ship displays. This is all that its text gives."]
    tables:
      - columns: [Weapon, Known]
        rows:
          - [Boomerang, "lives 35 impulses, and hits hardest on 16–20"]
          - [Direct-fire boomerang, hits on 1–2 at any range]
          - [Phaser-MR, a 6 at range 4 does 2]
          - [Phaser-SR, costs half a point]
          - [Phaser-MP, "one MR shot, or two SR"]
