id: "4"
title: 4. Revolt!
summary: Humanoid rebels hold their city until Terran help arrives. Adds engineers, Air Cars and demolitions.
new: Combat Engineers and Air Cars; Arachnid charges; tunnel damage and repair. The Terran player leads the Humanoids too.
map: starship-troopers
seats: [terran, arachnid]
turn_limit: 15
module: 4
centre: V-17
complexes: 1
charge_clearance: 2
reinforcement: {from_turn: 5, needs: 2}

basic:
  forces: # Reconstructed.
    rebels: {title: Rebels, entry: placed, units: {strongpoint: 4, humanoid-warrior: 18, beam: 2, missile: 2}}
    troopers:
      {title: Troopers, entry: drop, squads: 3, gear: {he-launcher: 6, dap: 12, dar: 6}, rolls_to_enter: true,
       drop_on: barren}
    engineers:
      {title: Engineers, entry: edge, units: {combat-engineer: 3, air-car: 3}, gear: {he-demo: 12}, rolls_to_enter: true}
  charges: {he-charge: 8} # Reconstructed.
  worth:
    humanoid-warrior: {dead: 1, in_city: 1}
    beam: {dead: 2, in_city: 2}
    missile: {dead: 2, in_city: 2}
    marauder: {wia: 2, dead: 2, in_city: 2}
    scout: {wia: 2, dead: 2, in_city: 2}
    command: {wia: 2, dead: 2, in_city: 2}
    combat-engineer: {dead: 2, in_city: 2}

addenda:
  forces:
    troopers: {gear: {nuc-launcher: 2}}
    engineers: {entry: boat, gear: {nuc-demo: 6}}
  boats:
    boat-1: {title: Landing, lands: engineers, first: 5, last: 13, suggested: 5}
  demolition_points: 25

victory:
  rule: victory.4
  text: The allies score for units that end the game in the city or spaceport, the Arachnids for casualties.
  ties: arachnid
