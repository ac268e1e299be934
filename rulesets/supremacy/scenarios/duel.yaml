id: duel
title: Duel
summary: The basic game for two. The USA, with fuller stores, faces a richer Russia across a world of Warlords.
map: supremacy
seats: [usa, russia]
extra_sets: {usa: 9}  # reconstructed: the rules give no two-player start
