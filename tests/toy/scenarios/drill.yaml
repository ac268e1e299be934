id: drill
title: Drill
map: toy.tmx
seats: [red, blue]
options: {bets: yes}
turn_limit: 2
soldiers: {red: [0101], blue: [0302]}
