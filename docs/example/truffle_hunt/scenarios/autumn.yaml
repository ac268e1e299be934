id: autumn
title: An autumn morning
summary: Three pigs a side, and eight turns until lunch.
map: wood.tmx
seats: [pink, ginger]
turn_limit: 8
pigs:
  pink: [0103, 0104, 0105]
  ginger: [1103, 1104, 1105]
