# The map, values and forces are reconstructed. The Allies earn more because their vehicles cost more.
id: border-clash
title: Border Clash
summary: A short land and air war for two. Hold four of the five starred territories, or the most after eight rounds.
map: sitrep-border
seats: [opfor, allies]
turn_limit: 8
objectives_to_win: 4

territories:
  westhaven: {owner: allies, value: 6, capital: true, objective: true}
  alder-vale: {owner: allies, value: 4}
  millbrook: {owner: allies, value: 4}
  northmark: {owner: allies, value: 3}
  stonebridge: {owner: allies, value: 4, objective: true}
  southmoor: {owner: allies, value: 3}
  vostgrad: {owner: opfor, value: 6, capital: true, objective: true}
  orlov: {owner: opfor, value: 3}
  topol: {owner: opfor, value: 3}
  karsk: {owner: opfor, value: 2}
  zelen-pass: {owner: opfor, value: 4, objective: true}
  dubrava: {owner: opfor, value: 2}
  cape-iron: {value: 2, objective: true}
  saltmarsh: {value: 1}

forces:
  opfor:
    vostgrad: {major-complex: 1, airbase: 1, silo: 1, infantry: 1, bomber: 1, paratrooper: 1, missile: 1,
               tank: 1, apc: 1, mlrs: 1}
    orlov: {tank: 1, lav: 1, fighter: 1}
    topol: {infantry: 1, helicopter: 1, special-force: 1}
    karsk: {infantry: 3, artillery: 1, mine: 1}
    zelen-pass: {bunker: 1, infantry: 6, artillery: 1, machine-gun: 1, antiaircraft: 1}
  allies:
    westhaven: {major-complex: 1, airbase: 1, silo: 1, infantry: 1, bomber: 1, paratrooper: 1, missile: 1,
                tank: 1, apc: 1, mlrs: 1}
    alder-vale: {tank: 1, lav: 1, fighter: 1}
    millbrook: {infantry: 1, helicopter: 1, special-force: 1}
    northmark: {infantry: 4, artillery: 1, mine: 1}
    stonebridge: {bunker: 1, infantry: 7, artillery: 1, machine-gun: 1, antiaircraft: 1}
