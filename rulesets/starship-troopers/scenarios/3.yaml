id: "3"
title: 3. Invasion of Skinny-5
summary: A platoon drops on a fortified industrial centre. Adds the drop, Humanoid guns and delayed charges.
new: The drop and its scatter; Humanoid heavy weapons; proximity and remote charges.
map: starship-troopers
seats: [terran, humanoid]
hidden_options: [demolitions]
turn_limit: 12
module: 3
centre: V-17
no_installations_in: [city, spaceport]

basic:
  forces: # Reconstructed, but for the platoon itself.
    platoon: {title: Platoon, entry: drop, squads: 6, gear: {he-launcher: 6, dap: 12, dar: 6}}
    garrison:
      title: Garrison
      entry: placed
      units:
        {strongpoint: 8, power: 3, communications: 2, water: 1, humanoid-warrior: 36, beam: 4, missile: 3,
         humanoid-worker: 12, decoy: 8}

addenda:
  forces:
    platoon: {gear: {nuc-launcher: 2}}
  boats:
    boat-1: {title: Retrieval, first: 1, last: 10, suggested: 10}
  must_retrieve: true

victory:
  rule: victory.3
  text: The Terrans must destroy every installation or clear every city and spaceport hex, with under 25 casualties.
  goals: {installations: true, cities: true}
  casualty_limit: 25
