# The published scenarios are not available, so these are ours. The Intruder comes first, and moves first.

- id: duel
  name: Duel
  source: house
  brief: A fast missile cruiser meets a slower one with armor and screens.
  turns: 20
  sides:
    - {ships: [mc], hex: "0718", facing: B, crew: veteran}
    - {ships: [lc], hex: "3613", facing: E, crew: veteran}

- id: mirror
  name: Mirror
  source: house
  brief: Two missile cruisers, alike in everything but who moves first.
  turns: 20
  sides:
    - {ships: [mc], hex: "0718", facing: B, crew: veteran}
    - {ships: [mc], hex: "3613", facing: E, crew: veteran}

- id: convoy-raid
  name: Convoy raid
  source: house
  brief: Which bogeys are the escorts? The Native wins by landing two of three freighters on the planet.
  turns: 16
  planet: {hex: "3415", climb: 3}
  objective: {side: Native, goal: land}
  sides:
    - {ships: [dr, ps], hex: "4002", facing: E, crew: veteran}
    - {ships: [mv, mv, mv, fr, dr], hex: "1321", facing: B, crew: regular}

- id: blockade
  name: Blockade
  source: house
  brief: The Native starts on the ground, and wins by getting two of three freighters off the map.
  turns: 16
  planet: {hex: "2216", climb: 3}
  objective: {side: Native, goal: withdraw}
  sides:
    - {ships: [fr, fr], hex: "0504", facing: C, crew: regular}
    - {ships: [mv, mv, mv, dr], landed: true, facing: D, crew: veteran}

- id: kafer-assault
  name: Kafer assault
  source: house
  brief: Kafers come in past the star. Their crews are poor until someone shoots at them.
  turns: 20
  star: "2114"
  sides:
    - {ships: [kb, kr, kr], hex: "0519", facing: B}
    - {ships: [lc, dr, ps], hex: "3611", facing: E, crew: veteran}

- id: carrier-strike
  name: Carrier strike
  source: house
  brief: A carrier and its four fighters, against a destroyer, a frigate and a picket.
  turns: 20
  sides:
    - {ships: [cv], hex: "0718", facing: B, crew: veteran}
    - {ships: [dr, fr, ps], hex: "3613", facing: E, crew: regular}
