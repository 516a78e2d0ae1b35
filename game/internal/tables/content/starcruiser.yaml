# The text names each result, but its tables' die ranges and its aspect diagram are lost.
game: Star Cruiser
charts:
  - id: general-hits
    name: General hit table
    aliases: [general hit, hit location, general hit location]
    source: house
    notes: ["A hit on something that the vessel lacks is a hull hit."]
    see: [surface-hits, critical-hits]
    tables:
      - key: roll
        dice: d10
        columns: [Roll, Hit]
        then: {surface fixture: surface-hits, critical: critical-hits}
        rows: [[1-4, hull], [5-6, power plant], [7, crew], [8-9, surface fixture], [10, critical]]

  - id: surface-hits
    name: Surface fixture hit table
    aliases: [surface fixture, surface fixtures, surface hit]
    source: house
    see: [general-hits, critical-hits]
    tables:
      - key: roll
        dice: d10
        columns: [Roll, Hit]
        rows: [[1, active sensor], [2, passive sensor], [3-6, weapon mount], [7-8, TTA], [9, communicator], [10, screen generator]]

  - id: critical-hits
    name: Critical hit table
    aliases: [critical, criticals, critical hit, crit, crits]
    source: house
    see: [general-hits, surface-hits]
    tables:
      - key: roll
        dice: d10
        columns: [Roll, Hit]
        rows: [[1, computer], [2-3, TAC], [4, bridge], [5, life support], [6, drive], [7, hangar deck], [8, missile bay], [9-10, continuing damage]]

  - id: to-hit
    name: To-hit modifiers
    aliases: [star cruiser to-hit, hit modifiers]
    source: printed
    notes: ["A d10 and these must come to 7. Weapons reach only their own hex and the next."]
    see: [crew-quality, aspects]
    tables:
      - columns: [For, Add]
        rows:
          - [Range 1, −2]
          - [Double mount, +1]
          - [Crew quality, unless a missile fires]
          - [Target's profile, radial or lateral]
          - [Weapon's targeting, as rated]
          - [Targeting computer, as rated]

  - id: aspects
    name: Aspects
    aliases: [aspect, target aspect]
    source: house
    notes: ["The lines at 60° and 120° to either side belong to both aspects for weapons, and show the lateral signature and profile."]
    arcs:
      - {name: bow, about: radial, from: 330, to: 30, open: true}
      - {name: starboard bow, about: radial, from: 30, to: 60}
      - {name: starboard broadside, about: lateral, from: 60, to: 120}
      - {name: starboard quarter, about: radial, from: 120, to: 150}
      - {name: stern, about: radial, from: 150, to: 210, open: true}
      - {name: port quarter, about: radial, from: 210, to: 240}
      - {name: port broadside, about: lateral, from: 240, to: 300}
      - {name: port bow, about: radial, from: 300, to: 330}

  - id: crew-quality
    name: Crew quality
    aliases: [crew, kafer crew]
    source: house
    notes: ["An aroused Kafer crew gains 3. Damaged life support takes 2."]
    tables:
      - columns: [Crew, Modifier]
        rows: [[kafer, -3], [green, -1], [regular, 0], [veteran, +1], [elite, +2]]
