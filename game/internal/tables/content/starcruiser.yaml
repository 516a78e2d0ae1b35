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
    name: Chance to hit
    aliases: [star cruiser to-hit, hit modifiers, to-hit odds]
    source: printed
    notes:
      - "The modifier is the sum of: crew quality (not for a missile), the target's profile, the weapon's targeting, the targeting computer, and 1 for a double mount."
      - The text gives no sign for the 2 at range 1; it is taken off (ruling).
    see: [crew-quality, aspects, general-hits]
    gunnery: {dice: d10, need: 7, ranges: [0, -2], double: 1}

  - id: detection
    name: Detection range
    aliases: [sensors, sensor range, autospot, signature, signatures]
    source: printed
    notes:
      - A negative signature is found only within the sensor's rating, on a d10 over its size.
      - A planet, a hex next to a star, debris and an illuminating vessel each make a hex count as two.
    see: [aspects]
    detection: {ratings: 0-16, signatures: 1-12}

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
    notes: ["As printed: an aroused Kafer crew gains 3, and damaged life support takes 2."]
    tables:
      - columns: [Crew, Modifier]
        rows: [[kafer, -3], [green, -1], [regular, 0], [veteran, +1], [elite, +2]]
