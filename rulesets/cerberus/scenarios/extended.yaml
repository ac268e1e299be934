id: extended
title: Extended game
summary: The war goes on, with rebuilt units and tiring Fleets, until a garrison collapses or the agreed turn is reached.
map: cerberus
seats: [human, cetian]
options: {turn-limit: 30}
