id: skirmish
title: Skirmish
map: toy.tmx
seats: [red, blue]
turn_limit: 8
soldiers: {red: [0101, 0102], blue: [0301, 0302]}
