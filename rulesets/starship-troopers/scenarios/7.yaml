id: "7"
title: "7. Klendathu: The Last Battle"
summary: Two platoons storm a prison hive on the Arachnid home world, with every rule in play.
new: Straight complexes; charges bought with points; prisoner cells; breaches made by Combat Engineers.
map: starship-troopers-plain
seats: [terran, arachnid]
hidden_options: [full]
turn_limit: 20
module: 7
centre: V-17
complexes: 2
prisons: 7

basic:
  forces: # Reconstructed, but for the two platoons themselves.
    first:
      {title: Force A, entry: drop, squads: 6, drop_west_of: V-17,
       gear: {he-launcher: 6, nuc-launcher: 2, dap: 12, dar: 6, listener: 4, gas: 6}}
    second:
      {title: Force B, entry: drop, squads: 6, gear: {he-launcher: 6, nuc-launcher: 2, dap: 12, dar: 6, listener: 4, gas: 6}}
    engineers:
      {title: Force C, entry: boat, units: {combat-engineer: 6, air-car: 6, talent: 1}, gear: {he-demo: 24, nuc-demo: 6}}
  boats:
    boat-1: {title: First landing, lands: engineers, first: 2, last: 18, suggested: 2}
    boat-2: {title: Second landing, lands: engineers, first: 2, last: 18, suggested: 4}
    boat-3: {title: Retrieval, first: 10, last: 18, suggested: 18, on_call: true}
  demolition_points: 40 # Reconstructed.

victory:
  rule: victory.7
  text: The Terrans must lift off the prisoners of four cells, or neutralise all ten Combat Brains.
  goals: {prisoners_lifted: 4, all_neutralised: true}
