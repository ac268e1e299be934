id: standard
title: The invasion
summary: Twelve days to take the planet. Victory points decide, unless a garrison collapses first.
map: cerberus
seats: [human, cetian]
turn_limit: 12
hidden_options: [turn-limit]
