id: full
title: The full game
summary: Eight Superpowers and every module.
map: supremacy
seats: [usa, south-america, africa, europe, russia, china, australasia, canarctica]
options:
  powers: [usa, south-america, africa, europe, russia, china, australasia, canarctica]
  blockade: "true"
  tanks: "true"
  technology: "true"
  neutrons: "true"
  boomers: "true"
  officers: "true"
  special-services: "true"
  unconventional: "true"
  fortuna: "true"
  bonds: "true"
  treaties: "true"
  bazaar: "true"
  chunnels: "true"
  canarctica-cards: "2"
