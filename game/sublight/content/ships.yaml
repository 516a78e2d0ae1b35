# Points, crew and turn modes are from the master ship chart. "base" classes are base-game displays,
# converted as their paragraph says. Each launcher holds 4 missiles, with 8 reloads unless stated.

- id: ca
  code: CA
  name: Federation heavy cruiser
  aliases: [Fed CA, Federation CA]
  rule: QR2.2
  source: base
  kind: ship
  faction: federation
  points: 100
  crew: 20
  turn_mode: 2
  lasers: [FH, FH, LF+L, LF+L, RF+R, RF+R]
  launchers: 4
  shields: 5
  boxes: {hull: 12, impulse: 4, apr: 4, battery: 4, lab: 8, control: 4, shuttle: 2, excess: 6}
  tracks: &cruiser {sensor: [6, 6, 5, 3, 1, 0], scanner: [0, 0, 1, 3, 5, 9], damage control: [4, 4, 2, 2, 2, 0]}
  carries: {shuttle: 2}

- id: cl
  code: CL
  name: Federation light cruiser
  aliases: [Fed CL, Federation CL]
  rule: QR2.1
  source: base
  kind: ship
  faction: federation
  points: 80
  crew: 14
  turn_mode: 2
  lasers: [FX, FX, LS, LS, RS, RS]
  launchers: 2
  boxes: {armor: 6, hull: 12, impulse: 4, apr: 4, battery: 4, lab: 6, control: 5, shuttle: 2, excess: 6}
  tracks: *cruiser
  carries: {shuttle: 2}

- id: d6
  code: D6
  name: Klingon early D6
  aliases: [Klingon D6, Klin D6]
  rule: QR3.1
  source: base
  kind: ship
  faction: klingon
  points: 100
  crew: 18
  turn_mode: 2
  lasers: [FX+AFT, FX+AFT, FX+AFT, L+LR, L+LR, R+RR, R+RR]
  launchers: 4
  shields: 5
  boxes: {hull: 11, impulse: 5, apr: 6, battery: 3, lab: 4, control: 5, security: 2, shuttle: 2, excess: 4}
  tracks: *cruiser
  carries: {shuttle: 2}
  boom: d6-boom

- id: f5
  code: F5
  name: Klingon early frigate
  aliases: [Klingon FF, Klin FF, Klingon F5, Klingon frigate, FF]
  rule: QR3.2
  source: base
  kind: ship
  faction: klingon
  points: 80
  crew: 10
  turn_mode: 1
  lasers: [FA+L+AFT, FA+R+AFT, RX, RX, RX]
  launchers: 2
  boxes: {armor: 5, hull: 7, impulse: 3, apr: 3, battery: 2, lab: 2, control: 3, security: 2, shuttle: 1, excess: 4}
  tracks: {sensor: [6, 5, 3, 0], scanner: [0, 1, 3, 9], damage control: [2, 2, 2, 0]}
  carries: {shuttle: 1}
  boom: f5-boom

- id: wb
  code: WB
  name: Romulan Warbird
  aliases: [Warbird, Rom WB]
  rule: QR4.1
  source: base
  kind: ship
  faction: romulan
  points: 80
  crew: 15
  turn_mode: 1
  lasers: [FA+L, FA+L, FA+R, FA+R]
  launchers: 2
  boxes: {armor: 5, hull: 6, impulse: 8, apr: 3, battery: 6, lab: 2, control: 2, shuttle: 2, excess: 6}
  tracks: &eagle {sensor: [6, 6, 5, 4, 2, 0], scanner: [0, 0, 0, 3, 6, 9], damage control: [4, 4, 2, 2, 2, 0]}
  carries: {shuttle: 2}

- id: wh
  code: WH
  name: Romulan Warhawk
  aliases: [Warhawk, Rom WH]
  rule: QR4.2
  source: base
  kind: ship
  faction: romulan
  points: 90
  crew: 17
  turn_mode: 1
  lasers: [FA+L+AFT, FA+L+AFT, FA+R+AFT, FA+R+AFT]
  launchers: 2
  boxes: {armor: 5, hull: 6, impulse: 6, battery: 2, lab: 2, control: 2, shuttle: 6, excess: 6}
  tracks: *eagle
  carries: {shuttle: 1, fighter: 5}
  fighter_missiles: 15
  deck_crews: 5

- id: cs
  code: CS
  name: Kzinti early cruiser
  aliases: [Kzinti CS, Kzn CS, Kzinti cruiser]
  rule: QR5.1
  source: base
  kind: ship
  faction: kzinti
  points: 110
  crew: 20
  turn_mode: 2
  lasers: ["360", "360", LF+L, RF+R, LS, RS, L+LR, R+RR]
  launchers: 4
  boxes: {armor: 10, hull: 17, impulse: 3, apr: 6, battery: 5, lab: 6, control: 7, shuttle: 2, excess: 6}
  tracks: {sensor: [6, 6, 6, 4, 1, 0], scanner: [0, 1, 2, 3, 5, 9], damage control: [4, 4, 2, 2, 2, 0]}
  carries: {shuttle: 2}

- id: kff
  code: KFF
  name: Kzinti early frigate
  aliases: [Kzinti FF, Kzn FF, Kzinti frigate, FF]
  rule: QR5.2
  source: base
  kind: ship
  faction: kzinti
  points: 80
  crew: 10
  turn_mode: 1
  lasers: [FA, "360", LS, RS]
  launchers: 2
  boxes: {armor: 5, hull: 9, impulse: 2, apr: 2, battery: 3, lab: 2, control: 3, shuttle: 1, excess: 4}
  tracks: {sensor: [6, 6, 3, 0], scanner: [0, 1, 4, 9], damage control: [2, 2, 2, 0]}
  carries: {shuttle: 1}

# The battleship's own display is not in the rules. This design keeps its points, crew and turn mode.
- id: bb
  code: BB
  name: Gorn Bastion
  aliases: [Gorn BB, Grn BB, Gorn battleship, battleship]
  rule: QR6.1
  source: house
  kind: ship
  faction: gorn
  points: 110
  crew: 30
  turn_mode: 2
  lasers: [FA+L, FA+R, LS, LS, RS, RS, RA+L, RA+R]
  launchers: 4
  boxes: {armor: 10, hull: 16, impulse: 4, apr: 5, battery: 4, lab: 4, control: 6, shuttle: 3, excess: 6}
  tracks: {sensor: [6, 6, 5, 3, 2, 0], scanner: [0, 0, 1, 2, 4, 9], damage control: [4, 4, 2, 2, 2, 0]}
  carries: {shuttle: 3}

- id: dd
  code: DD
  name: Gorn destroyer
  aliases: [Gorn DD, Grn DD]
  rule: QR6.2
  source: base
  kind: ship
  faction: gorn
  points: 75
  crew: 12
  turn_mode: 1
  lasers: [FX, LS, RS]
  launchers: 2
  boxes: {armor: 5, hull: 8, impulse: 2, apr: 2, battery: 1, lab: 2, control: 2, shuttle: 4, excess: 4}
  tracks: {sensor: [6, 6, 4, 1, 0], scanner: [0, 0, 1, 5, 9], damage control: [2, 2, 2, 0]}
  carries: {shuttle: 4}

- id: bs
  code: BS
  name: Base station
  aliases: [base, station]
  rule: QR1.2
  source: base
  kind: base
  points: 100
  crew: 30
  lasers: [FX, FX, FX, RS+LR, RS+LR, RS+LR, LS+RR, LS+RR, LS+RR]
  launchers: 4
  reloads: 48
  boxes: {armor: 25, hull: 10, cargo: 10, repair: 30, apr: 22, battery: 2, lab: 2, control: 5, shuttle: 2, excess: 6}
  tracks: *cruiser
  carries: {shuttle: 2}

- id: shuttle
  code: S
  name: Shuttle
  aliases: [Shtl, shuttlecraft]
  rule: QR1.1
  source: printed
  kind: shuttle
  points: 2
  speed: 3
  turn_mode: 1
  lasers: ["360"]
  boxes: {hull: 2}

- id: fighter
  code: G
  name: Romulan Gladiator fighter
  aliases: [Ftr, Gladiator, Rom Ftr]
  rule: QR4.3
  source: printed
  kind: fighter
  points: 5
  speed: 9
  turn_mode: 1
  lasers: [FA]
  launchers: 1
  boxes: {hull: 2}

# A boom keeps the first of its ship's lasers. Its points come out of the ship's.
- id: d6-boom
  code: B
  name: D6 boom
  rule: QR3.0
  source: house
  kind: boom
  points: 20
  crew: 3
  turn_mode: 1
  lasers: [FX+AFT, FX+AFT, FX+AFT]
  boxes: {hull: 2, impulse: 1, control: 1, excess: 1}
  tracks: &boom {sensor: [6, 0], scanner: [0, 9], damage control: [0]}

- id: f5-boom
  code: B
  name: F5 boom
  rule: QR3.0
  source: house
  kind: boom
  points: 15
  crew: 2
  turn_mode: 1
  lasers: [FA+L+AFT, FA+R+AFT]
  boxes: {hull: 1, impulse: 1, control: 1, excess: 1}
  tracks: *boom
