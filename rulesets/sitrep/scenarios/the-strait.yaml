# The map, values and forces are reconstructed.
id: the-strait
title: The Strait
summary: Two coasts, three islands and one road. Fleets and landings decide who holds five of the seven objectives.
map: sitrep-strait
seats: [opfor, allies]
turn_limit: 10
objectives_to_win: 5

territories:
  westhaven: {owner: allies, value: 6, capital: true, objective: true}
  port-ellis: {owner: allies, value: 4}
  chalk-coast: {owner: allies, value: 4, objective: true}
  northgate: {owner: allies, value: 4}
  alder-vale: {owner: allies, value: 4}
  high-fells: {owner: allies, value: 3}
  farwood: {owner: allies, value: 4}
  gull-island: {owner: allies, value: 3, objective: true}
  vostgrad: {owner: opfor, value: 6, capital: true, objective: true}
  port-azov: {owner: opfor, value: 4}
  bereg: {owner: opfor, value: 4, objective: true}
  zastava: {owner: opfor, value: 3}
  orlov: {owner: opfor, value: 3}
  gorny: {owner: opfor, value: 2}
  dubrava: {owner: opfor, value: 2}
  ostrov: {owner: opfor, value: 3, objective: true}
  beacon-island: {value: 2, objective: true}
  isthmus: {value: 1}

forces:
  opfor:
    vostgrad: {major-complex: 1, airbase: 1, silo: 1, infantry: 5, bomber: 1, paratrooper: 1, missile: 1}
    port-azov: {naval-base: 1, infantry: 2, artillery: 1, tank: 1, hovercraft: 1, special-force: 1}
    bereg: {infantry: 3, machine-gun: 1, antiaircraft: 1}
    zastava: {infantry: 4, artillery: 1}
    orlov: {tank: 1, apc: 1, lav: 1, mlrs: 1, helicopter: 1}
    ostrov: {infantry: 4, tank: 1, hovercraft: 1}
    east-sound: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, fighter: 1, assault-ship: 1, mine: 1}
  allies:
    westhaven: {major-complex: 1, airbase: 1, silo: 1, infantry: 5, bomber: 1, paratrooper: 1, missile: 1}
    port-ellis: {naval-base: 1, infantry: 2, artillery: 1, tank: 1, hovercraft: 1, special-force: 1}
    chalk-coast: {infantry: 2, machine-gun: 1, antiaircraft: 1}
    northgate: {infantry: 2, artillery: 1}
    alder-vale: {tank: 1, apc: 1, lav: 1, mlrs: 1, helicopter: 1}
    gull-island: {infantry: 4}
    west-sound: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, fighter: 1, assault-ship: 1, mine: 1}
