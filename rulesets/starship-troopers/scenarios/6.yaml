id: "6"
title: 6. Operation Royalty
summary: Go down the tunnels of two hives and bring back a Brain. Adds nuclear weapons and the war underground.
new: Nuclear weapons and radiation; moving and fighting in tunnels; capturing Brains; the Talent; hidden breaches.
map: starship-troopers-flats
seats: [terran, arachnid]
turn_limit: 15
module: 6
centre: V-17
complexes: 2
queen_spacing: 24

basic:
  forces: # Reconstructed, but for the platoon itself.
    platoon:
      {title: Force A, entry: drop, squads: 6, gear: {he-launcher: 18, nuc-launcher: 2, dap: 12, dar: 6, listener: 4, gas: 6}}
    engineers:
      {title: Force B, entry: boat, units: {combat-engineer: 6, air-car: 6, talent: 1}, gear: {he-demo: 24, nuc-demo: 6}}
  boats:
    boat-1: {title: Landing, lands: engineers, first: 2, last: 13, suggested: 2}
    boat-2: {title: Retrieval, first: 1, last: 13, suggested: 13}
  charges: {he-charge: 4, scale-1: 2} # Reconstructed.
  must_retrieve: true
  worth:
    marauder: {wia: 1, dead: 2}
    scout: {wia: 1, dead: 2}
    command: {wia: 1, dead: 2}
    combat-engineer: {dead: 3}
    talent: {dead: 5}

addenda:
  forces:
    platoon: {gear: {nuc-launcher: 4, listener: 4, gas: 6}}
    engineers: {gear: {nuc-demo: 12}}
  demolition_points: 21

victory:
  rule: victory.6
  text: The Terrans must lift off a Combat Brain or destroy three Brains or Queens, and give up fewer than 40 points.
  goals: {brains_lifted: 1, cells_destroyed: 3}
  points_limit: 40
