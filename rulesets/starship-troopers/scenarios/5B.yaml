id: 5B
title: "5B. Sheol: Retreat and Evacuation"
summary: A battered force gathers twelve wounded and tries to reach its two boats.
new: No new rules. It turns on carrying the wounded and timing two retrievals.
map: starship-troopers-wilds
seats: [arachnid, terran]
turn_limit: 15
module: 5
centre: V-17
complexes: 1
perimeter: {radius: 11, off_centre: 5, wounded_spacing: 4}

basic:
  forces: # Reconstructed, but for the twelve wounded.
    remnants: {title: Remnants, entry: placed, squads: 6, wounded: 12, units: {combat-engineer: 3}, gear: {he-launcher: 3}}
  boats:
    boat-1: {title: First boat, first: 6, last: 10, suggested: 8}
    boat-2: {title: Second boat, first: 11, last: 13, suggested: 13, may_withhold: true}
  charges: {he-charge: 6} # Reconstructed.
  must_retrieve: true
  worth:
    marauder: {dead: 1, retrieved: 1}
    scout: {dead: 1, retrieved: 1}
    command: {dead: 1, retrieved: 1}
    combat-engineer: {dead: 1, retrieved: 1}

addenda:
  demolition_points: 13

victory:
  rule: victory.5B
  text: The Terrans score 1 for each unit lifted off alive; the Arachnids 1 for each killed and 3 for each left behind.
  ties: arachnid
