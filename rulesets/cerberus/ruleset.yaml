id: cerberus
title: Cerberus
rules: cerberus
summary: Humans invade a whole planet from orbit. The Cetian garrison must hold on until its Fleet wins back space.
publisher: Task Force Games

sides:
  human: {title: Humans, color: "#5aa9f0", counter: "#cfe3f7", ink: "#12304f", shape: square}
  cetian: {title: Cetians, color: "#f0786a", counter: "#ec8f72", ink: "#33110a", shape: cut}

options:
  weather: {title: Weather, text: Cold fronts and tropical storms cross the planet., rule: "15.1"}
  season:
    title: Northern season
    text: With weather, it sets the strength of cold fronts. The Human player chooses.
    type: choice
    default: spring
    choices: {spring: Spring, summer: Summer, fall: Fall, winter: Winter}
    rule: "15.9"
  face-down: {title: Face-down set-up, text: The Cetian garrison starts face down., rule: "14.12"}
  hidden-boxes: {title: Hidden boxes, text: "Units on Earth, on Tau Ceti and in the System lie face down.", rule: "2.6"}
  turn-limit:
    title: Turn limit
    text: Victory points decide after this turn. With 0, the extended game has no limit.
    type: number
    default: 0
    rule: "14.3"

scenarios: [standard, extended]

sequence:
  setup:
    - {title: Cetian set-up, step: deployment, seat: cetian, rule: "14.12"}
    - {title: Human set-up, step: fleet-loading, seat: human, rule: "14.13"}
  turn:
    - title: Space
      rule: "13.2"
      phases:
        - {title: Deterioration, step: deterioration, from_turn: 2}
        - {title: Major Efforts, step: major-efforts, from_turn: 2}
        - {title: Space control, step: space-resolution, from_turn: 2}
        - {title: Weather, step: weather, option: weather, rule: "15.3"}
    - each_seat: true
      phases:
        - {title: Raids, step: special-forces, rule: "10.4"}
        - {title: Supply, step: supply, rule: "12.3"}
        - {title: Movement, step: movement, rule: "4.2"}
        - {title: Combat, step: combat, rule: "7.1"}
        - {title: Transport, step: transportation, rule: "11.11"}
    - title: Strategic
      rule: "3.2"
      phases:
        - {title: Reinforcements, step: reinforcements, rule: "14.22"}
        - {title: Human transfers, step: strategic-movement, seat: human}
        - {title: Cetian transfers, step: strategic-movement, seat: cetian}
        - {title: Counters turned up, step: turn-up, from_turn: 3, rule: "14.12"}
        - {title: Garrison check, step: garrison, rule: "14.4"}

# 2.5, with the figures of 8.3, 8.5, 11.12, 12.2, 14.5 and 16.3.
units:
  h-mobile:
    {title: Mobile, side: human, arm: mobile, symbol: mobile, count: 15, attack: 2, defense: 4, movement: 8,
     kill_points: 3, map_points: 1}
  h-infantry:
    {title: Infantry, side: human, arm: infantry, symbol: infantry, count: 12, attack: 3, defense: 5, movement: 1,
     kill_points: 3, map_points: 1}
  h-paratroop:
    {title: Paratroops, side: human, arm: infantry, symbol: paratroops, count: 3, attack: 3, defense: 5, movement: 1,
     paratroop: true, landing_discount: 1, kill_points: 4, map_points: 1, irreplaceable: true}
  h-heavy:
    {title: Heavy Weapons, side: human, arm: heavy-weapons, symbol: heavy-weapons, count: 5, attack: 4, defense: 1,
     movement: 6, kill_points: 3, map_points: 1}
  h-transport:
    {title: Transport, side: human, arm: transport, symbol: transport, count: 5, defense: 1, movement: 6, capacity: 6,
     landing_discount: 1, kill_points: 1}
  h-base:
    {title: Base, side: human, arm: base, symbol: base, count: 6, defense: 5, capacity: 8, lands_with: 8, air: 4,
     kill_points: 5, map_points: 2}
  h-spaceport:
    {title: Spaceport, side: human, arm: spaceport, symbol: spaceport, count: 2, defense: 12, capacity: 40,
     lands_with: 20, air: 4, bulk: 3, losses: 2, reduced_to: h-base, kill_points: 10, map_points: 3}
  h-sf: {title: Special Forces, side: human, arm: special-forces, symbol: special-forces, count: 4}
  c-infantry:
    {title: Infantry, side: cetian, arm: infantry, symbol: infantry, count: 8, attack: 3, defense: 4, movement: 2,
     kill_points: 3, map_points: 1}
  c-paratroop:
    {title: Paratroops, side: cetian, arm: infantry, symbol: paratroops, count: 3, attack: 3, defense: 4, movement: 2,
     paratroop: true, landing_discount: 1, kill_points: 4, map_points: 1, irreplaceable: true}
  c-provisional:
    {title: Provisional Infantry, side: cetian, arm: infantry, symbol: infantry, count: 1, attack: 1, defense: 4,
     movement: 2, kill_points: 3, map_points: 1}
  c-assault:
    {title: Assault Infantry, side: cetian, arm: infantry, symbol: assault, count: 2, attack: 4, defense: 3,
     movement: 2, kill_points: 3, map_points: 1}
  c-guards-infantry:
    {title: Guards Infantry, side: cetian, arm: infantry, symbol: infantry, count: 2, attack: 4, defense: 5,
     movement: 2, kill_points: 4, map_points: 1, irreplaceable: true}
  c-mobile:
    {title: Mobile, side: cetian, arm: mobile, symbol: mobile, count: 11, attack: 3, defense: 3, movement: 6,
     kill_points: 3, map_points: 1}
  c-storm:
    {title: Storm Mobile, side: cetian, arm: mobile, symbol: storm-troops, count: 1, attack: 4, defense: 2,
     movement: 6, kill_points: 3, map_points: 1}
  c-guards-mobile:
    {title: Guards Mobile, side: cetian, arm: mobile, symbol: mobile, count: 3, attack: 4, defense: 4, movement: 6,
     kill_points: 4, map_points: 1, irreplaceable: true}
  c-heavy:
    {title: Guards Heavy Weapons, side: cetian, arm: heavy-weapons, symbol: heavy-weapons, count: 1, attack: 5,
     defense: 3, movement: 6, kill_points: 3, map_points: 1, irreplaceable: true}
  c-transport:
    {title: Transport, side: cetian, arm: transport, symbol: transport, count: 4, defense: 1, movement: 6, capacity: 6,
     landing_discount: 1, kill_points: 1}
  c-efield:
    {title: E-Field, side: cetian, arm: e-field, symbol: e-field, count: 2, defense: 1, landing_discount: 2,
     kill_points: 2}
  c-base:
    {title: Base, side: cetian, arm: base, symbol: base, count: 6, defense: 4, capacity: 8, lands_with: 8, air: 4,
     missiles: 1, kill_points: 5, map_points: 2}
  c-spaceport:
    {title: Spaceport, side: cetian, arm: spaceport, symbol: spaceport, count: 1, defense: 10, capacity: 40,
     lands_with: 20, air: 4, missiles: 1, bulk: 3, losses: 2, reduced_to: c-base, kill_points: 10, map_points: 3}
  c-sf: {title: Special Forces, side: cetian, arm: special-forces, symbol: special-forces, count: 4}

# 14.12, 14.13 and 14.22. `at` is a box, `planet` (deployed by its owner) or `spaceport` (a reinforcement).
forces:
  - {type: c-spaceport, at: planet, names: [""]}
  - {type: c-base, at: planet, names: [1, 2, 3, 4]}
  - {type: c-infantry, at: planet, names: [2/3, 3/3, 2/9, 3/9, 1/8, 1/5]}
  - {type: c-mobile, at: planet, names: [1/3, 1/15, 2/11, 3/11, 1/9, 3/5]}
  - {type: c-transport, at: planet, names: [T/3]}
  - {type: c-assault, at: cetian-fleet, names: [3/A, 5/A]}
  - {type: c-storm, at: cetian-fleet, names: [2/S]}
  - {type: c-mobile, at: cetian-fleet, names: [1/M]}
  - {type: c-sf, at: cetian-fleet, names: [1]}
  - {type: c-guards-mobile, at: system, names: [2/G]}
  - {type: c-guards-infantry, at: system, names: [4/G, 7/G]}
  - {type: c-transport, at: system, names: [T/G, T/9]}
  - {type: c-base, at: system, names: [5]}
  - {type: c-efield, at: system, names: [1]}
  - {type: c-infantry, at: tau-ceti, names: [2/5, 1/4]}
  - {type: c-mobile, at: tau-ceti, names: [2/17, 1/16]}
  - {type: c-base, at: tau-ceti, names: [6]}
  - {type: c-efield, at: tau-ceti, names: [2]}
  - {type: c-provisional, at: spaceport, turn: 1, names: [1/P]}
  - {type: c-sf, at: cetian-fleet, turn: 2, names: [2]}
  - {type: c-mobile, at: tau-ceti, turn: 3, names: [2/4, 2/8]}
  - {type: c-sf, at: cetian-fleet, turn: 4, names: [3]}
  - {type: c-paratroop, at: tau-ceti, turn: 5, names: [2/16, 3/16, 4/16]}
  - {type: c-transport, at: tau-ceti, turn: 5, names: [T/16]}
  - {type: c-sf, at: cetian-fleet, turn: 6, names: [4]}
  - {type: c-guards-mobile, at: tau-ceti, turn: 7, names: [1/G]}
  - {type: c-guards-mobile, at: tau-ceti, turn: 8, names: [3/G]}
  - {type: c-heavy, at: tau-ceti, turn: 8, names: [H/G]}
  - {type: h-mobile, at: earth, names: [1/2, 2/2, 3/2, 1/3, 2/3, 3/3, 1/5, 2/5, 3/5, 1/8, 2/8, 3/8, 1/R, 2/R, 3/R]}
  - {type: h-heavy, at: earth, names: [H/2, H/3, H/5, H/8, H/R]}
  - {type: h-infantry, at: earth, names: [1/1, 2/1, 3/1, 1/4, 2/4, 3/4, 1/6, 2/6, 3/6, 1/7, 2/7, 3/7]}
  - {type: h-paratroop, at: earth, names: [1/X, 2/X, 3/X]}
  - {type: h-transport, at: earth, names: [T/1, T/4, T/6, T/7, T/X]}
  - {type: h-spaceport, at: earth, names: [1, 2]}
  - {type: h-base, at: earth, names: [1, 2, 3, 4, 5, 6]}
  - {type: h-sf, at: human-fleet, names: [1, 2, 3, 4]}

powers:
  human:
    route: [earth, human-fleet]
    fleet_holds: 6
    fleet_starts_with: 12
    leave_home: 4
    first_effort: 4
    # Our suggestion: all but one of these can land with the first turn's 24 points.
    ready_made_fleet:
      [h-spaceport, h-base, h-mobile, h-mobile, h-mobile, h-mobile, h-heavy, h-heavy, h-infantry, h-infantry,
       h-paratroop, h-transport]
  cetian:
    route: [tau-ceti, system, cetian-fleet]
    fleet_holds: 5
    fleet_starts_with: 5
    leave_home: 2
    first_effort: 3
    suborbital_flights: 1
    insertion_turn: 1
    starting_supplies: 40

terrain:
  clear: {title: Clear}
  ice: {title: Ice}
  mountain: {title: Mountain, cost: 2, shift: -1, storm_change: -2}
  water: {title: Water, land: false}

equator: 10

stacking: {units: 3, spaceports: 1, fighters: 2, extra_heavy_weapons: 1, extra_transports: 2}

combat:
  columns: [1-4, 1-3, 1-2, 2-3, 1-1, 3-2, 2-1, 3-1, 4-1]
  results:
    1: [-/-, -/-, -/-, -/-, -/-, -/-, -/-, -/-, -/-]
    2: [1/1, -/1, -/1, -/1, -/1, -/1, -/1, -/2, -/2]
    # Reconstructed, all but the first cell of row 3.
    3: [1/-, 1/-, 1/-, 1/1, -/1, -/1, -/1, -/1, -/2]
    4: [1/-, 1/-, 1/-, 1/-, 1/1, -/1, -/1, -/1, -/2]
    5: [2/-, 1/-, 1/-, 1/-, 1/-, 1/-, 1/1, 1/2, 1/2]
    6: [2/-, 2/-, 1/-, 1/-, 1/-, 1/-, 1/-, 1/1, -/1]
  air_range: 6
  suppression_block: 4

special_forces:
  # By die, for one to four units. D disrupts; a number is units lost.
  disruption:
    1: [D1, D1, D2, D3]
    2: ["-", D, D1, D2]
    3: ["-", "-", D, D1]
    4: ["-", "-", "-", D]
    5: ["-", "-", "-", D]
    6: [1, 1, 2, 2] # Reconstructed.
  supplies:
    1: {supplies: 3}
    2: {supplies: 5}
    3: {supplies: 7}
    4: {lost: true}
    5: {supplies: 0}
    6: {supplies: 2, lost: true}
  team: 2
  shift: 1
  lost_on: 3
  return_after: 2
  arrivals_a_turn: 1
  usable_after_turn: {15: 3, 20: 2, 40: 1}

transportation:
  landing: {human-fleet: 2, cetian-fleet: 2, system: 3, earth: 5, tau-ceti: 5}
  port_discount: 1
  evacuation: 1
  shuttle: 2
  blockade_state: -4
  blockade_evacuations: 1
  suborbital_supplies: 6

supply: {production: 2, direct_from_state: 0, polar_from: 7}

space:
  start: 6
  most: 6
  most_after_turn: {15: 3}
  deterioration: {0: 0, 1: 0, 2: 1, 3: 1, 4: 2, 5: 3, 6: 3}
  # Two dice; a shift above 0 favours the Humans.
  resolution: {2: 2, 3: 1, 4: 1, 5: 1, 6: 0, 7: 0, 8: 0, 9: -1, 10: -1, 11: -1, 12: -2}
  # Reconstructed, except transport at +3 and from -3 down, and supply at +2 and -2.
  effects:
    6: {transport: 24, special_forces: 4, supply: 50, fire: 15}
    5: {transport: 18, special_forces: 4, supply: 45, fire: 12}
    4: {transport: 14, special_forces: 4, supply: 40, fire: 10}
    3: {transport: 10, special_forces: 4, supply: 35, fire: 8}
    2: {transport: 8, special_forces: 3, supply: 30, fire: 6}
    1: {transport: 6, special_forces: 3, supply: 20, fire: 4}
    0: {transport: 4, special_forces: 2, supply: 15, fire: 2}
    -1: {transport: 3, special_forces: 2, supply: 10, fire: 1}
    -2: {transport: 2, special_forces: 1, supply: 5, fire: 0}
    -3: {transport: 1, special_forces: 1, supply: 2, fire: 0}
    -4: {transport: 0, special_forces: 0, supply: 0, fire: 0}
    -5: {transport: 0, special_forces: 0, supply: 0, fire: 0}
    -6: {transport: 0, special_forces: 0, supply: 0, fire: 0}
  efforts: {allowed: 3, shift: 3, wait: 3, later_shift: 2, later_wait: 4, earned_from: 15, earned_every: 5}

victory:
  garrison_after_turn: 4
  garrison_reprieve: 2
  garrisons:
    - {spaceports: 1, bases: 1, battalions: 3}
    - {spaceports: 1, battalions: 5}
    - {bases: 2, battalions: 4}
    - {bases: 1, battalions: 6}
    - {battalions: 8}
  continents:
    alpha: {title: Alpha, points: 25}
    beta: {title: Beta, points: 20}
    north-polar: {title: North Polar, points: 20}
    gamma: {title: Gamma, points: 15}
    delta: {title: Delta, points: 10}
    epsilon: {title: Epsilon, points: 10}
  resource: 1
  developed_resource: 2
  levels:
    - {ratio: 4, title: Human decisive victory, winner: human}
    - {ratio: 3, title: Human substantive victory, winner: human}
    - {ratio: 2, title: Human marginal victory, winner: human}
    - {ratio: 1, title: Draw}
    - {ratio: 0.5, title: Cetian substantive victory, winner: cetian}
    - {ratio: 0, title: Cetian decisive victory, winner: cetian}

# The intensity of a new storm.
seasons:
  spring: {front: 2, tropical: 1, opposite: fall}
  summer: {front: 1, tropical: 1, opposite: winter}
  fall: {front: 2, tropical: 1, opposite: spring}
  winter: {front: 3, tropical: 1, opposite: summer}

weather:
  markers: 5
  most: 3
  forms_on: 3
  clearance: 2
  front_hexes: [1, 2, 6]
  front_wing: 2 # Reconstructed: the marker is in the middle of the front row.
  front_rear: 4
  front_ends_within: 1
  tropical_ends_beyond: 5
  eye: 1
  shift: 1
  over_continent: -1
  over_sea: 1
  # Reconstructed: which hex each of the printed letters A, B and W to Z stands for.
  front_moves:
    1: {to: ahead-west}
    2: {to: ahead-west}
    3: {to: stay}
    4: {to: stay}
    5: {to: ahead-east}
    6: {to: ahead-east}
  tropical_moves:
    1: {to: west}
    2: {to: ahead-west}
    3: {to: ahead-west, varies: true}
    4: {to: ahead-east, varies: true}
    5: {to: ahead-east}
    6: {to: east}

# 16.3: from each turn on, the units a turn that each box may rebuild.
replacements:
  13: {earth: 2, system: 1, tau-ceti: 1}
  16: {earth: 2, system: 1, tau-ceti: 1}
  21: {earth: 1, system: 0, tau-ceti: 1}
  31: {earth: 0.5, system: 0, tau-ceti: 0.5}
