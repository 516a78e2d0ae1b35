# Figures here are in hundredths of the points of the ruleset's first warship, which is what `standard` means.
# The map is the same from each home, so any two sides, or all three, start level.

- id: border-war
  name: Border War
  source: house
  brief: Two or three young powers race for the unclaimed stars between them.
  map: {columns: 11, rows: 9}
  turns: 10
  battle-turns: 12
  victory: 65
  base-cost: 60
  sides:
    - {name: Alliance, home: Altair, treasury: 100, fleets: [{ships: [standard, standard]}]}
    - {name: Hegemony, home: Hadar, treasury: 100, fleets: [{ships: [standard, standard]}]}
    - {name: Union, home: Unukalhai, optional: true, treasury: 100, fleets: [{ships: [standard, standard]}]}
  systems:
    - {name: Altair, hex: "0203", worth: 20, terrain: [planet]}
    - {name: Hadar, hex: "1003", worth: 20, terrain: [planet]}
    - {name: Unukalhai, hex: "0609", worth: 20, terrain: [planet]}
    - {name: Alcor, hex: "0205", worth: 5}
    - {name: Mizar, hex: "0402", worth: 5}
    - {name: Kochab, hex: "0802", worth: 5}
    - {name: Merak, hex: "1005", worth: 5}
    - {name: Sabik, hex: "0808", worth: 5}
    - {name: Tarazed, hex: "0408", worth: 5}
    - {name: Electra, hex: "0602", worth: 15, terrain: [asteroids]}
    - {name: Maia, hex: "0307", worth: 15, terrain: [asteroids]}
    - {name: Merope, hex: "0907", worth: 15, terrain: [asteroids]}
    - {name: Canopus, hex: "0605", worth: 30, terrain: [planet, star]}
