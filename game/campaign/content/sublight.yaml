- id: romulan-war
  name: The Romulan War
  source: house
  brief: Earth and the Romulans, with lasers and atomic missiles, contest the stars that lie between them.
  map: {columns: 11, rows: 9}
  turns: 12
  battle-turns: 12
  victory: 70
  base-cost: 60
  sides:
    - name: Earth
      home: Sol
      treasury: 100
      builds: [ca, cl, bs]
      fleets:
        - {ships: [ca, cl]}
        - {at: Procyon, ships: [cl]}
      ship-names: [Resolute, Meridian, Valiant, Halcyon, Endeavour, Concord, Magellan, Tereshkova, Amundsen, Zheng He, Sojourner, Fortitude]
    - name: Romulan
      home: Romulus
      treasury: 100
      builds: [wb, wh, bs]
      fleets:
        - {ships: [wh, wb, wb]}
        - {at: Achernar, ships: [wb]}
      ship-names: [Kestrel, Nightfall, Black Talon, Shrike, Harrier, Ashwing, Goshawk, Condor, Red Kite, Merlin, Osprey, Stormcrow]
      captains: [Varro, Decima, Tullan, Severa, Cassar, Livia, Marcon, Octa, Quintan, Rufa, Sabin, Tacita]
  systems:
    - {name: Sol, hex: "0205", worth: 30, terrain: [planet]}
    - {name: Procyon, hex: "0303", worth: 10, owner: Earth}
    - {name: Tau Ceti, hex: "0308", worth: 10, owner: Earth, terrain: [planet]}
    - {name: Romulus, hex: "1005", worth: 40, terrain: [planet]}
    - {name: Achernar, hex: "0908", worth: 10, owner: Romulan}
    - {name: Zaurak, hex: "0903", worth: 10, owner: Romulan, terrain: [planet]}
    - {name: Pollux, hex: "0502", worth: 10, terrain: [asteroids]}
    - {name: Regulus, hex: "0702", worth: 10}
    - {name: Denebola, hex: "0605", worth: 25, terrain: [planet]}
    - {name: Diphda, hex: "0509", worth: 10}
    - {name: Ankaa, hex: "0709", worth: 10, terrain: [asteroids]}
