laser:
  rule: Q3.1
  source: printed
  bands: # out to this range, a die at or under the figure hits
    - {range: 1, hit: 5}
    - {range: 4, hit: 4}
    - {range: 7, hit: 3}
    - {range: 10, hit: 2}
    - {range: 15, hit: 1}

damage:
  rule: Q3.5
  source: printed
  rows: # by die roll
    - [armor, hull, sensor, control, any weapon, excess]
    - [armor, hull, apr, impulse, any hit, excess]
    - [armor, hull, shuttle, laser, control, excess]
    - [armor, hull, lab, launcher, control, excess]
    - [armor, hull, battery, impulse, any hit, excess]
    - [armor, hull, scanner, control, any weapon, excess]

repair:
  rule: Q4.21
  source: printed
  costs:
    craft: 1
    shield: 2
    launcher: 5
    battery: 6
    lab: 6
    laser: 10
    half impulse: 15
    apr: 20
    control: 20
    security: 20 # priced as a bridge, by ruling
    sensor: 20
    scanner: 20
    impulse: 30

asteroids:
  source: house
  speeds: # up to this speed, the damage by die roll on entering a hex
    - {speed: 2, damage: [0, 0, 0, 0, 0, 0]}
    - {speed: 4, damage: [0, 0, 0, 0, 1, 1]}
    - {speed: 12, damage: [0, 0, 1, 1, 2, 2]}
