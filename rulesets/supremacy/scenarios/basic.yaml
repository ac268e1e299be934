id: basic
title: Six powers
summary: The basic game with the six classic Superpowers.
map: supremacy
seats: [usa, south-america, africa, europe, russia, china]
options:
  powers: [usa, south-america, africa, europe, russia, china]
