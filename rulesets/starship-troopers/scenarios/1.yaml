id: "1"
title: 1. Feint Against the Humanoids
summary: Half a platoon raids a colony's installations. Learn movement and close combat here.
new: Movement, stacking, close combat, strongpoints, face-down counters and installations.
map: starship-troopers
seats: [terran, humanoid]
hidden_options: [demolitions]
turn_limit: 12
module: 1
centre: V-17
set_up_range: 18
no_installations_in: [city, spaceport, rough]

sequence:
  setup:
    - {title: Deploy, step: deployment, seat: humanoid, rule: placement}
    - title: Prepare
      seat: terran
      option: full
      phases:
        - {title: Loads, step: loads, rule: 2.G.1}
        - {title: Boats, step: flight-plan, rule: 5.B.1}
  turn:
    - each_seat: true
      rule: 1.B.1
      phases:
        - title: Move
          phases:
            - {title: Move, step: begin-segment}
            - {title: Special functions, step: special, option: full}
            - {title: Move, step: movement}
        - {title: Fire, step: fire, option: full}
        - title: Combat
          phases:
            - {title: Close combat, step: close-combat}
            - {title: Extended jump, step: jump, option: full, only_for: [terran]}
            - {title: Close combat, step: end-segment}

basic:
  forces: # Reconstructed.
    raiders: {title: Raiders, entry: edge, squads: 3}
    colony:
      title: Colony
      entry: placed
      units: {strongpoint: 4, power: 3, communications: 2, water: 1, humanoid-warrior: 26, humanoid-worker: 12, decoy: 8}
  worth:
    marauder: {hvy: 2, wia: 5, dead: 5}
    scout: {hvy: 1, wia: 3, dead: 3}
    command: {hvy: 7, wia: 12, dead: 12}
    humanoid-warrior: {dead: 1}
    humanoid-worker: {dead: -1}
    power: {dead: 5, surviving: 5}
    communications: {dead: 7, surviving: 7}
    water: {dead: 15, surviving: 15}

addenda:
  forces: # The quantities are printed; which weapon each belongs to is reconstructed.
    raiders: {entry: drop, gear: {nuc-launcher: 2, he-launcher: 3, dap: 6, dar: 3}}
    colony: {units: {beam: 1, missile: 2}}
  boats:
    boat-1: {title: Retrieval, first: 1, last: 10, suggested: 10}
  must_retrieve: true
  must_raze: true

victory:
  rule: victory.1
  text: The Terrans need more points than the Humanoids. Installations score most; dead Workers cost a point each.
  ties: humanoid
