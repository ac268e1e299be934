id: sitrep
title: SITREP
rules: sitrep
publisher: A fan-made variant of Axis & Allies
summary: Buy, move and fight with modern armies, air forces and fleets, on a border, across a strait or around the world.

sides:
  opfor: {title: Opfor, team: Opfor, color: "#f0735a", counter: "#f09a7e", shape: cut, article: false}
  allies: {title: Allies, team: Allies, color: "#5aa9f0", counter: "#c9e2f8", shape: square}
  russia: {title: Russia, team: Opfor, color: "#fe6f64", counter: "#ee8f84", shape: cut, article: false}
  united-states: {title: United States, team: Allies, color: "#9ac6ff", counter: "#e6f5ff", shape: square}
  china: {title: China, team: Opfor, color: "#f4c431", counter: "#ffe170", shape: cut, article: false}
  united-kingdom: {title: United Kingdom, team: Allies, color: "#ab82e7", counter: "#d2c1ec", shape: round}
  arab-league: {title: Arab League, team: Opfor, color: "#e48e34", counter: "#f2b877", shape: cut}
  nato: {title: NATO, team: Allies, color: "#37c9c0", counter: "#9ed0c1", shape: square, article: false}

options:
  d12:
    title: Twelve-sided dice
    text: Battles use twelve-sided dice and doubled values. The odds stay the same.
    rule: d12
  single-burst:
    title: Single opening burst
    text: A Machine Gun opens fire with one die that hits on 3 or less, not one die for each target that hits on 1.
    rule: single-burst
  deploy:
    title: Free deployment
    text: Each power may rearrange its starting forces.
    rule: deployment
  ask-defender:
    title: Defender always chooses
    text: When the attacker fights to the end, the defender is still asked for each of his choices.
    rule: casualties
  turn-limit:
    title: Rounds
    text: 0 plays the scenario's own number of rounds.
    type: number
    default: 0
    most: 99
    rule: victory

# The order of a power's turn follows the variant's outline; the steps within each phase are reconstructed.
sequence:
  setup:
    - {title: Deploy, step: deployment, each_seat: true, option: deploy, rule: deployment}
  turn:
    - each_seat: true
      phases:
        - {title: Buy, step: purchase, rule: purchase}
        - {title: Combat move, step: combat-move, rule: combat-move}
        - {title: Combat, step: combat, rule: battle}
        - {title: Noncombat, step: noncombat-move, rule: noncombat-move}
        - {title: Place, step: placement, rule: placement}
        - {title: Income, step: income, rule: income}
    - {title: Victory, step: victory, rule: victory}

scenarios: [border-clash, the-strait, the-day-after]

figures:
  opening_fire: 1
  single_burst: 3
  air_defence: 1
  aimed_drop: 1
  # Infantry's printed twelve-sided values are double the others; doubling the rest is reconstructed.
  d12_factor: 2
  # Reconstructed.
  mine: 1
  base_bonus: 1
  repair_cost: 1
  ditching_range: 1

# Among units of equal cost, the one listed first is the suggested loss.
units:
  infantry:
    title: Infantry
    symbol: infantry
    rule: infantry
    text: Attacks better with Artillery or a Rocket Launcher beside it.
    domain: land
    cost: 3
    attack: 1
    defence: 2
    move: 1
    supported_attack: 2
    captures: true
  paratrooper:
    title: Paratrooper
    symbol: paratrooper
    rule: paratrooper
    text: Drops from a Bomber; otherwise it is infantry.
    domain: land
    cost: 3
    attack: 1
    defence: 2
    move: 1
    supported_attack: 2
    drop_attack: 2
    captures: true
    limit: 4  # Reconstructed.
  special-force:
    title: Special Force
    symbol: special-forces
    rule: special-force
    text: Strikes one target from a Helicopter or Submarine.
    domain: land
    cost: 3
    attack: 1
    defence: 2
    move: 1
    supported_attack: 2
    strike_attack: 3
    captures: true
    limit: 3  # Reconstructed.
  machine-gun:
    title: Machine Gun
    symbol: machine-gun
    rule: machine-gun
    text: Fires first at attacking vehicles or aircraft. Cannot capture.
    domain: land
    cost: 4
    attack: 2
    defence: 2
    move: 1
    opening_fire: true
  artillery:
    title: Artillery
    symbol: artillery
    rule: artillery
    text: Supports one attacking Infantry.
    domain: land
    cost: {Allies: 5, Opfor: 4}
    attack: 2
    defence: 2
    move: 1
    supports: true
    captures: true
  lav:
    title: LAV
    symbol: lav
    rule: lav
    text: Fast. Blitzes with a Tank.
    domain: land
    cost: {Allies: 5, Opfor: 4}
    attack: 2
    defence: 2
    move: 3
    blitz: escorted
    gun_target: vehicles
    captures: true
  apc:
    title: APC
    symbol: apc
    rule: apc
    text: Carries an Infantry and an Artillery. Blitzes with a Tank.
    domain: land
    cost: {Allies: 8, Opfor: 5}
    attack: 2
    defence: 2
    move: 2
    blitz: escorted
    gun_target: vehicles
    captures: true
    holds:
      - {types: [infantry, paratrooper, special-force]}
      - {types: [artillery]}
    carrying_rule: apc-carry
  tank:
    title: Tank
    symbol: tank
    rule: tank
    text: Blitzes. Stronger in the first round with air support.
    domain: land
    cost: {Allies: 10, Opfor: 6}
    attack: 3
    defence: 3
    move: 2
    blitz: alone
    air_support_bonus: 1
    gun_target: vehicles
    captures: true
  mlrs:
    title: Rocket Launcher
    symbol: rocket-launcher
    rule: mlrs
    text: Supports one Infantry and fires a missile. Cannot capture.
    domain: land
    cost: {Allies: 5, Opfor: 6}
    attack: 4
    defence: 1
    move: 2
    supports: true
    launches: true
    gun_target: vehicles
    holds:
      - {types: [missile]}
    carrying_rule: mlrs
  antiaircraft:
    title: AA Gun
    symbol: antiaircraft
    rule: antiaircraft
    text: Fires once at each Fighter, Bomber and missile.
    domain: land
    cost: {Allies: 5, Opfor: 4}
    defence: 1
    move: 1
    air_defence: true
    noncombat_only: true
  hovercraft:
    title: Hovercraft
    symbol: hovercraft
    rule: hovercraft
    text: Ferries one unit over a sea, twice a turn. Clears mines.
    domain: land
    cost: {Allies: 8, Opfor: 6}
    defence: 1
    trips: 2
    gun_target: vehicles
    captures: true
    holds:
      - types: [infantry, paratrooper, special-force, machine-gun, artillery, lav, apc, tank, mlrs, antiaircraft, missile]
    carrying_rule: hovercraft-cargo

  # Every figure from here on is reconstructed, except the carrier's and the complexes' output and damage.
  missile:
    title: Cruise Missile
    symbol: cruise-missile
    rule: cruise-missile
    text: One shot at a chosen target, from a silo or Rocket Launcher.
    domain: land
    cost: 3
    attack: 4
    move: 1
    missile_range: 3
    noncombat_only: true
  helicopter:
    title: Helicopter
    symbol: helicopter
    rule: air-units
    text: Supports a Tank or carries a Special Force. Safe from AA Guns.
    domain: air
    cost: 8
    attack: 2
    defence: 2
    move: 4
    gives_air_support: true
    gun_target: aircraft
    lands_on_deck: true
    holds:
      - {types: [special-force]}
    carrying_rule: special-force
  fighter:
    title: Fighter
    symbol: fighter
    rule: air-units
    text: Supports a Tank.
    domain: air
    cost: 10
    attack: 3
    defence: 4
    move: 4
    gives_air_support: true
    gun_target: aircraft
    antiaircraft_target: true
    lands_on_deck: true
  bomber:
    title: Bomber
    symbol: bomber
    rule: air-units
    text: Fights, bombs a structure or drops a Paratrooper.
    domain: air
    cost: 12
    attack: 4
    defence: 1
    move: 6
    raids: true
    antiaircraft_target: true
    holds:
      - {types: [paratrooper]}
    carrying_rule: paratrooper
  submarine:
    title: Submarine
    symbol: submarine
    rule: submarines
    text: Passes enemy ships, may submerge, carries a Special Force.
    domain: sea
    cost: 6
    attack: 2
    defence: 1
    move: 2
    submerges: true
    holds:
      - {types: [special-force]}
    carrying_rule: special-force
  frigate:
    title: Frigate
    symbol: frigate
    rule: sea-units
    text: Stops Submarines from passing or submerging.
    domain: sea
    cost: 8
    attack: 2
    defence: 2
    move: 2
    hunts_submarines: true
  destroyer:
    title: Destroyer
    symbol: destroyer
    rule: sea-units
    text: A plain warship.
    domain: sea
    cost: 10
    attack: 3
    defence: 2
    move: 2
  cruiser:
    title: Cruiser
    symbol: cruiser
    rule: sea-units
    text: Sinks on the second hit.
    domain: sea
    cost: 16
    attack: 3
    defence: 3
    move: 2
    hits: two
  carrier:
    title: Carrier
    symbol: carrier
    rule: carriers
    text: Holds two Fighters or Helicopters. Sinks on the second hit.
    domain: sea
    cost: {Allies: 30, Opfor: 12}
    attack: 1
    defence: 4
    move: 2
    hits: two
    deck: 2
  assault-ship:
    title: Assault Ship
    symbol: assault-ship
    rule: sea-transport
    text: Carries two land units.
    domain: sea
    cost: 8
    defence: 1
    move: 2
    holds:
      - room: 2
        types: [infantry, paratrooper, special-force, machine-gun, artillery, lav, apc, tank, mlrs, antiaircraft,
                missile, hovercraft]
    carries_friends: true
    carrying_rule: sea-transport
  mine:
    title: Mine
    symbol: mine
    rule: mines
    text: May hit an enemy land unit or ship that enters.
    domain: mine
    cost: 2
  minor-complex:
    title: Minor Complex
    symbol: factory
    rule: facilities
    text: Places 3 units a turn, less its damage.
    domain: structure
    cost: 12
    output: 3
    least_value: 2
    disabled_at: 3
    most_damage: 6
    air_defence: true
  major-complex:
    title: Major Complex
    symbol: factory-major
    rule: facilities
    text: Places 10 units a turn, less its damage.
    domain: structure
    cost: 30
    output: 10
    least_value: 3
    disabled_at: 10
    most_damage: 20
    air_defence: true
  airbase:
    title: Airbase
    symbol: airbase
    rule: facilities
    text: Aircraft that start here fly one zone farther.
    domain: structure
    cost: 12
    extends: air
    disabled_at: 3
    most_damage: 6
    air_defence: true
  naval-base:
    title: Naval Base
    symbol: naval-base
    rule: facilities
    text: Ships that start beside it are repaired and sail farther.
    domain: structure
    cost: 12
    extends: sea
    disabled_at: 3
    most_damage: 6
    air_defence: true
  silo:
    title: Missile Silo
    symbol: silo
    rule: facilities
    text: Launches one missile a turn.
    domain: structure
    cost: 6
    launches: true
    disabled_at: 3
    most_damage: 6
  bunker:
    title: Bunker
    symbol: bunker
    rule: facilities
    text: Cancels the first hit on the defenders in each battle.
    domain: structure
    cost: 6
    absorbs_hit: true
    disabled_at: 3
    most_damage: 6
