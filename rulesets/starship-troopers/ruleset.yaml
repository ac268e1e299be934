id: starship-troopers
title: Starship Troopers
rules: starship-troopers
summary: Powered infantry against Humanoid garrisons and an Arachnid hive that fights from secret tunnels.
publisher: Avalon Hill, 1976

sides:
  terran: {title: Terrans, color: "#5fb0f5", counter: "#cfe4f7", shape: square}
  humanoid: {title: Humanoids, color: "#f0c14b", counter: "#f3d36b", shape: cut}
  arachnid: {title: Arachnids, color: "#f2796b", counter: "#e8826f", shape: round}

options:
  full:
    title: All the rules
    text: Play with all seven chapters and the addenda, not only the rules taught so far.
    rule: addenda
  demolitions:
    title: Arachnid charges
    text: How the Arachnid player fires charges while the Terrans move.
    type: choice
    default: orders
    choices:
      orders: By standing orders
      window: Also in a pause after movement
      free: At any hex, watching
    rule: orders
  disorientation:
    title: Defender disorientation
    text: Add 1 to attacks on stunned or disrupted units.
    rule: 7.D.1
  multiple-damage:
    title: Multiple damage
    text: A second heavy hit or wound makes a trooper's state worse.
    rule: 7.D.2

scenarios: ["1", "2", "3", "4", 5A, 5B, "6", "7"]

sequence:
  setup:
    - {title: Complex, step: layout, seat: arachnid, rule: 2.B.3}
    - {title: Deploy, step: deployment, seat: humanoid, rule: placement}
    - title: Prepare
      seat: terran
      phases:
        - {title: Perimeter, step: perimeter, rule: placement}
        - {title: Deploy, step: deployment, rule: placement}
        - {title: Loads, step: loads, rule: 2.G.1}
        - {title: Boats, step: flight-plan, rule: 5.B.1}
  turn:
    - each_seat: true
      rule: 2.E.1
      phases:
        - title: Special
          phases:
            - {title: Special functions, step: begin-segment}
            - {title: Special functions, step: special}
        - {title: Fire, step: fire, only_for: [arachnid], rule: 2.E.2}
        - {title: Move, step: movement}
        - {title: Fire, step: fire, only_for: [terran, humanoid]}
        - title: Combat
          phases:
            - {title: Close combat, step: close-combat}
            - {title: Close combat, step: end-segment, only_for: [humanoid, arachnid]}
        - title: Jump
          only_for: [terran]
          phases:
            - {title: Extended jump, step: jump, rule: 2.H.2}
            - {title: Extended jump, step: end-segment}

# Reconstructed, but for these printed figures: Marauder 4-6-6; the defence of the Scout, Talent, boat, prisoner,
# strongpoint and Humanoid Warrior and Worker; the Talent's attack; the Worker's move; every gun's attack and range.
# The Arachnid Warrior's 6-3-1 is from published reviews.
units:
  marauder: {title: Marauder, race: terran, role: trooper, symbol: marauder, attack: 4, defence: 6, move: 6}
  scout: {title: Scout, race: terran, role: trooper, symbol: scout, attack: 2, defence: 3, move: 8}
  command: {title: Command, race: terran, role: trooper, symbol: command, attack: 3, defence: 6, move: 8}
  combat-engineer:
    {title: Combat Engineers, race: terran, role: combat-engineer, symbol: engineer, attack: 2, defence: 3, move: 3,
     fatal: [WIA, KIA]}
  air-car:
    {title: Air Car, race: terran, role: air-car, symbol: air-car, attack: 1, defence: 4, move: 12,
     ignores: [STUN], fatal: [LGHT, HVY, WIA, KIA]}
  talent:
    {title: Special Talent, race: terran, role: talent, symbol: talent, defence: 1, move: 2,
     fatal: [STUN, LGHT, HVY, WIA, KIA]}
  boat:
    {title: Retrieval Boat, race: terran, role: boat, symbol: boat, defence: 18,
     ignores: [STUN, LGHT, HVY], fatal: [WIA, KIA]}
  beacon: {title: Rocket Beacon, race: terran, role: beacon, symbol: beacon}
  prisoner: {title: Prisoners, race: terran, role: prisoner, symbol: prisoner, defence: 1, move: 2, fatal: [ELIM]}
  shaft: {title: Breach works, race: terran, role: munition, symbol: breach}
  humanoid-warrior:
    {title: Humanoid Warrior, race: humanoid, role: warrior, symbol: humanoid-warrior, attack: 3, defence: 3, move: 4,
     fatal: [ELIM]}
  humanoid-worker:
    {title: Humanoid Worker, race: humanoid, role: worker, symbol: humanoid-worker, defence: 1, move: 2, fatal: [ELIM]}
  beam: {title: Beam Weapon, race: humanoid, role: gun, symbol: beam, attack: 9, defence: 3, move: 4, range: 6, fatal: [ELIM]}
  missile:
    {title: Missile Weapon, race: humanoid, role: gun, symbol: missile, attack: 12, defence: 3, move: 3, range: 10,
     fatal: [ELIM]}
  decoy: {title: Decoy, race: humanoid, role: decoy, symbol: decoy, move: 4, fatal: [ELIM]}
  strongpoint: {title: Strongpoint, race: humanoid, role: strongpoint, symbol: strongpoint, defence: 9, fatal: [ELIM]}
  power: {title: Power Source, race: humanoid, role: installation, symbol: power}
  communications: {title: Communications Centre, race: humanoid, role: installation, symbol: communications}
  water: {title: Water Supply, race: humanoid, role: installation, symbol: water}
  warrior:
    {title: Warrior, race: arachnid, role: warrior, symbol: arachnid-warrior, attack: 6, defence: 3, move: 1, fatal: [ELIM]}
  worker: {title: Worker, race: arachnid, role: worker, symbol: arachnid-worker, defence: 1, move: 1, fatal: [ELIM]}
  heavy-weapon:
    {title: Heavy Weapon, race: arachnid, role: gun, symbol: arachnid-weapon, attack: 18, defence: 6, move: 1, range: 6,
     fatal: [ELIM]}
  engineer: {title: Engineer, race: arachnid, role: engineer, symbol: arachnid-engineer}
  brain: {title: Combat Brain, race: arachnid, role: brain, symbol: brain}
  master: {title: Master Brain, race: arachnid, role: royal, symbol: brain}
  queen: {title: Queen, race: arachnid, role: royal, symbol: queen}

# Reconstructed: the loads (but the listening device's), the costs, and every ring but the Scale 6 charge's second.
weapons:
  he-launcher:
    {title: HE launcher, short: HE, race: terran, role: munition, symbol: rocket-launcher, carrier: trooper, load: 1,
     attack: 9, range: 6}
  nuc-launcher:
    {title: Nuclear rocket, short: NUC, race: terran, role: munition, symbol: nuke, carrier: trooper, load: 1, range: 6,
     nuclear: true, destroys: [surface], rings: [12], radiation: 0}
  dap:
    {title: Proximity charge, short: DAP, race: terran, role: munition, symbol: mine, carrier: trooper, load: 4,
     attack: 12, spares_friends: true}
  dar:
    {title: Remote charge, short: DAR, race: terran, role: munition, symbol: charge, carrier: trooper, load: 4,
     attack: 18, range: 10, spares_friends: true}
  gas: {title: Nerve gas bomb, short: HNG, race: terran, role: munition, symbol: gas, carrier: trooper, load: 4}
  listener:
    {title: Listening device, short: LD, race: terran, role: munition, symbol: listening, carrier: trooper, load: 1,
     range: 4}
  he-demo:
    {title: HE demolition, short: HE, race: terran, role: munition, symbol: charge, carrier: combat-engineer, load: 4,
     destroys: [below]}
  nuc-demo:
    {title: Nuclear demolition, short: NUC, race: terran, role: munition, symbol: nuke, carrier: combat-engineer, load: 4,
     nuclear: true, destroys: [below], rings: [12], ring_level: below}
  he-charge:
    {title: HE charge, short: HE, race: arachnid, role: charge, symbol: charge, cost: 1, attack: 24, destroys: [below]}
  scale-1:
    {title: Scale 1 charge, short: N1, race: arachnid, role: charge, symbol: nuke, cost: 2, nuclear: true,
     destroys: [surface, below], rings: [12], radiation: 0}
  scale-3:
    {title: Scale 3 charge, short: N3, race: arachnid, role: charge, symbol: nuke, cost: 4, nuclear: true,
     destroys: [surface, below], rings: [24, 12], radiation: 0}
  scale-6:
    {title: Scale 6 charge, short: N6, race: arachnid, role: charge, symbol: nuke, cost: 6, nuclear: true,
     destroys: [surface, below], rings: [48, 24, 12], radiation: 1}

# Reconstructed: the costs of barren and rough, and the die modifiers.
terrain:
  savanna: {cost: 1, by_road: 1}
  barren: {cost: 1, by_road: 1}
  rough: {cost: 2, by_road: 1, modifier: -1, blocks: true}
  city: {cost: 3, by_road: 3, modifier: -1, blocks: true, urban: true}
  spaceport: {cost: 3, by_road: 3, modifier: -1, blocks: true, urban: true}

# Each column gives the results of a 1 to a 6. Reconstructed round three printed cells:
# terran 4-1 on a 3, terran 1-2 on a 5, and alien 2-1 on a 5.
tables:
  terran:
    1-3: [none, none, none, none, none, DISR]
    1-2: [none, none, none, none, DISR, DISR]
    1-1: [none, none, none, DISR, DISR, ELIM]
    2-1: [none, none, DISR, DISR, ELIM, ELIM]
    3-1: [none, DISR, DISR, ELIM, ELIM, ELIM]
    4-1: [DISR, DISR, ELIM, ELIM, ELIM, ELIM]
    5-1: [DISR, ELIM, ELIM, ELIM, ELIM, ELIM]
    6-1: [ELIM, ELIM, ELIM, ELIM, ELIM, ELIM]
  alien:
    1-3: [none, none, none, none, STUN, STUN]
    1-2: [none, none, none, STUN, STUN, LGHT]
    1-1: [none, none, STUN, STUN, LGHT, HVY]
    2-1: [none, STUN, STUN, LGHT, HVY, WIA]
    3-1: [STUN, STUN, LGHT, HVY, WIA, WIA]
    4-1: [STUN, LGHT, HVY, WIA, WIA, KIA]
    5-1: [LGHT, HVY, WIA, WIA, KIA, KIA]
    6-1: [HVY, WIA, WIA, KIA, KIA, KIA]

# The mix of suits in a squad is reconstructed. One leader goes with each squad, which makes a stick of nine.
platoon:
  leader: command
  squad: {marauder: 7, scout: 1}
  posts: [PL, SL1, ASL1, PS, SL2, ASL2]
  squads_in_section: 3

hive:
  brood: {warrior: 5, worker: 5, heavy-weapon: 1}
  primary: 10
  secondaries: [5, 3, 3]
  longest_dig: 2
  prison_clearance: 2

figures:
  stacking: {humanoid: 6, arachnid: 4}
  strongpoint_capacity: 4
  tunnel_stacking: 8
  tunnel_cost: 2
  prisoner_tunnel_cost: 1
  air_cost: 1
  talent_radius: 10
  radiation_odds: 1-1
  disorientation: 1
  abandoned_factor: 3
  equipment_loss: {LGHT: 6, HVY: 5, KIA: 3} # Reconstructed.
  multiple_damage:
    HVY: {HVY: WIA, WIA: KIA}
    WIA: {HVY: KIA, WIA: KIA}
  drift: [3, 2, 4, 1, 5, 0] # The bearings for a 2, 3 and 4 are reconstructed.
