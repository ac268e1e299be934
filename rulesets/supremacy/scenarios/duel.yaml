id: duel
title: Duel
summary: The basic game for two. The USA faces Russia across a world of Warlords.
map: supremacy
seats: [usa, russia]
