id: "2"
title: 2. Operation Bughouse
summary: A platoon holds a perimeter over a hive that it cannot see. Adds tunnels, ranged fire and the jump.
new: Arachnid complexes, tunnels and breaches; ranged fire; equipment; the extended jump.
map: starship-troopers-wilds
seats: [arachnid, terran]
turn_limit: 10
module: 2
centre: V-17
complexes: 1
perimeter: {radius: 11, off_centre: 5, clear: 10, breached: 5}

basic:
  forces: # The launchers are reconstructed.
    platoon: {title: Platoon, entry: edge, squads: 6, gear: {he-launcher: 6}}
  worth:
    scout: {hvy: 1, wia: 2, dead: 2}
    marauder: {hvy: 2, wia: 4, dead: 4}
    command: {hvy: 3, wia: 7, dead: 7}
    warrior: {dead: 1}
    heavy-weapon: {dead: 3}

addenda:
  forces: # The platoon's added equipment is reconstructed.
    platoon: {entry: drop, gear: {nuc-launcher: 2, he-launcher: 3, dap: 6, dar: 3}}
    engineers:
      title: Engineers
      entry: boat
      units: {combat-engineer: 3, air-car: 3, talent: 1}
      gear: {he-demo: 12, nuc-demo: 6}
  boats:
    boat-1: {title: Landing, lands: engineers, first: 1, last: 8, suggested: 1}
    boat-2: {title: Retrieval, first: 1, last: 8, suggested: 8}
  demolition_points: 23
  must_retrieve: true
  worth:
    brain: {dead: 12}
    master: {dead: 12}
    queen: {dead: 12}
    combat-engineer: {dead: 7}
    talent: {dead: 5}

victory:
  rule: victory.2
  text: Each turn the Terrans score 10 for a clear perimeter, or the Arachnids 5 for being inside it. Losses score too.
  ties: terran
