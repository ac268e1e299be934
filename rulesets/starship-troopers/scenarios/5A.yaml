id: 5A
title: "5A. Sheol: Operation Corkscrew"
summary: Troopers and engineers wreck a hive's tunnels, then lift off. Adds boats, listening, gas and digging.
new: Beacons, boats and soft landings; carrying and capturing casualties; digging; listening devices; nerve gas.
map: starship-troopers-wilds
seats: [arachnid, terran]
turn_limit: 15
module: 5
centre: V-17
complexes: 1

basic:
  forces: # Reconstructed, but for the platoon itself.
    platoon: {title: Force A, entry: drop, squads: 6, gear: {he-launcher: 6, dap: 12, dar: 6, listener: 6, gas: 6}}
    engineers: {title: Force B, entry: boat, units: {combat-engineer: 6, air-car: 6}, gear: {he-demo: 24}}
  boats:
    boat-1: {title: Landing, lands: engineers, first: 5, last: 13, suggested: 5}
    boat-2: {title: Retrieval, first: 1, last: 13, suggested: 13}
  charges: {he-charge: 10} # Reconstructed.
  must_retrieve: true
  worth:
    warrior: {dead: 1}
    heavy-weapon: {dead: 1}
    engineer: {dead: 5}
    marauder: {wia: 2, dead: 3}
    scout: {wia: 2, dead: 3}
    command: {wia: 2, dead: 3}
    combat-engineer: {dead: 3}

addenda:
  forces:
    platoon: {gear: {nuc-launcher: 2, he-launcher: 3, dap: 6, dar: 3}}
    engineers: {units: {combat-engineer: 3, air-car: 3, talent: 1}, gear: {he-demo: 12, nuc-demo: 6}}
  demolition_points: 25
  worth:
    talent: {dead: 3}

victory:
  rule: victory.5A
  text: The Terrans score for kills and for tunnel hexes wrecked or cut off. Anyone they leave behind costs 9.
  ties: arachnid
  tunnel_hex: 1
