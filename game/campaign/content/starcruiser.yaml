- id: kafer-invasion
  name: Kafer Invasion
  source: house
  brief: The Kafers start with the fleet and the humans with the colonies. The invader must win before the yards tell.
  map: {columns: 12, rows: 8}
  turns: 12
  battle-turns: 12
  victory: 80
  base-cost: 50
  sides:
    - name: Human
      home: Sol
      treasury: 120
      builds: [mc, lc, cv, dr, fr, ps]
      fleets:
        - {ships: [lc, dr]}
        - {at: Beta Canum, ships: [mc, fr]}
        - {at: Eta Bootis, ships: [ps]}
      ship-names: [Vigilant, Bayard, Kestrel, Aurore, Tirailleur, Drachen, Osiris, Wakashio, Kiev, Montcalm, Condor, Sirocco]
    - name: Kafer
      home: Gamma Serpentis
      treasury: 80
      builds: [kb, kr]
      fleets:
        - {at: Arcturus, ships: [kb, kb, kr, kr]}
        - {at: Arcturus, ships: [kr, kr]}
        - {ships: [kb, kr]}
      ship-names: [Hammer, Cleaver, Gouger, Flail, Mandible, Skewer, Breaker, Ripper, Cudgel, Thresher]
      captains: [One-Eye, Long Scar, Red Hand, Thrice-Struck, Iron Jaw, Old Burn, Split Shell, Grey Crest, Quick Wrath, Sleepless]
  systems:
    - {name: Sol, hex: "0205", worth: 25, terrain: [planet]}
    - {name: Lalande, hex: "0302", worth: 5, owner: Human}
    - {name: Xi Ursae, hex: "0407", worth: 10, owner: Human, terrain: [planet]}
    - {name: Beta Canum, hex: "0504", worth: 15, owner: Human, base: true, terrain: [planet]}
    - {name: Beta Comae, hex: "0702", worth: 10, owner: Human, terrain: [planet]}
    - {name: Zavijava, hex: "0707", worth: 10, owner: Human}
    - {name: Eta Bootis, hex: "0804", worth: 10, owner: Human, terrain: [planet]}
    - {name: Arcturus, hex: "1004", worth: 15, owner: Kafer, base: true, terrain: [star]}
    - {name: Xi Bootis, hex: "1002", worth: 10}
    - {name: Gamma Serpentis, hex: "1207", worth: 30, terrain: [planet]}
