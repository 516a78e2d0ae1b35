game: Two-Phase
charts:
  - id: twophase-move-costs
    name: Two-Phase move costs
    aliases: [two-phase move cost, 2 phase move cost, 2 phase move costs]
    source: printed
    notes: ["Move cost 1/4, and nimble EM above move cost 1, are not printed. They follow the same formula (ruling)."]
    see: [twophase-turn-modes, twophase-phases, move-costs]
    move_costs:
      top: 15
      scale: 2
      costs: [1/6, 1/5, 1/4, 1/3, 1/2, 2/3, 3/4, "1", 4/3, 3/2, "2"]
      maneuvers: [{name: HET, hexes: 5}, {name: EM, hexes: 6}, {name: Nimble EM, hexes: 3}]

  - id: twophase-turn-modes
    name: Two-Phase turn modes
    aliases: [two-phase turn mode, 2 phase turn mode, 2 phase turn modes]
    source: printed
    notes: ["The text heads two tables E; the first is D."]
    see: [twophase-move-costs, twophase-phases, turn-modes]
    turn_modes:
      top: 15
      classes:
        - {name: Shuttle, aliases: [fighter], speeds: [1-5, 6-11, 12+]}
        - {name: AA, speeds: [1-4, 5-8, 9-12, 13+]}
        - {name: A, speeds: [1-3, 4-6, 7-9, 10-13, 14+]}
        - {name: B, speeds: [1-2, 3-5, 6-7, 8-10, 11-14, 15]}
        - {name: C, speeds: [1-2, 3-4, 5-7, 8-10, 11-13, 14+]}
        - {name: D, speeds: [1-2, 3-4, 5-6, 7-8, 9-12, 13+]}
        - {name: E, speeds: [1, 2-3, 4-5, 6-7, 8-10, 11-14, 15]}
        - {name: F, speeds: [1, 2, 3-4, 5-6, 7-8, 9-11, 12-14, 15+]}

  - id: twophase-phases
    name: Two-Phase movement
    aliases: [two-phase impulses, 2 phase movement]
    source: printed
    notes: ["At an odd speed, the owner may take the larger half first. Only seeking weapons reach 16."]
    see: [twophase-turn-modes, twophase-move-costs]
    impulses: {steps: 2, called: phase, top: 16}

  - id: twophase-ew
    name: Two-Phase electronic warfare
    aliases: [2 phase ew, two-phase ecm]
    source: printed
    notes: ["Net points are the shift (ruling). A ship takes at most 6 points from outside, and a fighter 3. Halve any other source."]
    tables:
      - columns: [Source, Points, Energy]
        rows:
          - [Ship, 2 ECM or ECCM, 4]
          - [X-ship, 1 ECCM, –]
          - [Fighter, 1 ECCM, –]
          - [PF, "1 ECCM, 1 either way", –]
          - ["Special sensor, lending", 3 ECM or ECCM, 6]
          - ["Special sensor, for itself", 2 ECM, 4]
          - [Wild weasel, 3 ECM, –]
          - [MRS shuttle, "1 ECM, 1 either way", –]
          - [Nebula, 4 ECM, –]
          - ["Carrier, to its fighters", 2 ECM, 4]

  - id: twophase-delays
    name: Two-Phase delays
    aliases: [waterfall, delays, cloak fade]
    source: printed
    notes: ["Halve any other delay, rounding up. Whatever is left of one runs out at the end of the phase."]
    tables:
      - columns: [Base impulses, Two-Phase]
        rows: [[4, 2], [5, 3], [8, 4], [16, a phase]]
      - columns: [Cloak's impulse, Added range]
        rows: [[1, 1], [2, 3], [3, 5], [4, cloaked]]
