# The synopsis prints no scenarios, so all of these are ours.

- id: duel
  name: Duel
  source: house
  brief: A Krebiz and an Indirigan cruiser meet inside the tournament barrier.
  turns: 20
  sides:
    - {ships: [kr], hex: "1701", facing: D}
    - {ships: [in], hex: "2530", facing: A}

- id: mirror
  name: Mirror match
  source: house
  brief: Two Krebiz cruisers, so that only the captains differ.
  turns: 20
  sides:
    - {ships: [kr], hex: "1701", facing: D}
    - {ships: [kr], hex: "2530", facing: A}

- id: classic
  name: Classic duel
  source: house
  brief: A Federation heavy cruiser against a Klingon D7, with no Far Side equipment.
  turns: 20
  sides:
    - {ships: [ca], hex: "1701", facing: D}
    - {ships: [d7], hex: "2530", facing: A}

- id: plasma
  name: Plasma duel
  source: house
  brief: A Gorn cruiser hunts a cloaking War Eagle.
  turns: 20
  sides:
    - {ships: [gca], hex: "1701", facing: D}
    - {ships: [we], hex: "2530", facing: A}

- id: squadrons
  name: Squadrons
  source: house
  brief: Three Klingons and three Kzintis fight for a planet, in open space.
  turns: 20
  options: [open-map]
  planets: ["2115"]
  sides:
    - {ships: [d6, f5, f5], hex: "0922", facing: B}
    - {ships: [cs, kff, kff], hex: "3408", facing: E}

- id: far-side-melee
  name: Far Side melee
  source: house
  brief: An Argonian, a Vektrean and a Bolaar, with no allies.
  turns: 20
  sides:
    - {ships: [ar], hex: "0824", facing: B}
    - {ships: [vk], hex: "3424", facing: F}
    - {ships: [bo], hex: "2103", facing: D}
