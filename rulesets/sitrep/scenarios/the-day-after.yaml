# The six powers and their teams are the variant's own. The map, values, forces and order of play are reconstructed.
id: the-day-after
title: The Day After
summary: The world in 2001. Six powers in two teams, for two to six players, fight for seven of ten objectives.
map: sitrep-world
seats: [russia, united-states, china, united-kingdom, arab-league, nato]
turn_limit: 12
objectives_to_win: 7

territories:
  moscow: {owner: russia, value: 6, capital: true, objective: true}
  ukraine: {owner: russia, value: 3, objective: true}
  karelia: {owner: russia, value: 2}
  belarus: {owner: russia, value: 1}
  caucasus: {owner: russia, value: 2}
  urals: {owner: russia, value: 2}
  kazakhstan: {owner: russia, value: 2}
  siberia: {owner: russia, value: 2}
  amur: {owner: russia, value: 1}
  yakutia: {owner: russia, value: 1}

  eastern-us: {owner: united-states, value: 6, capital: true, objective: true}
  central-us: {owner: united-states, value: 4}
  western-us: {owner: united-states, value: 4}
  alaska: {owner: united-states, value: 1}
  hawaii: {owner: united-states, value: 1}
  mexico: {owner: united-states, value: 2}
  panama: {owner: united-states, value: 1}
  japan: {owner: united-states, value: 4, objective: true}
  south-korea: {owner: united-states, value: 2}
  philippines: {owner: united-states, value: 1}

  beijing: {owner: china, value: 6, capital: true, objective: true}
  manchuria: {owner: china, value: 3}
  canton: {owner: china, value: 4}
  sichuan: {owner: china, value: 2}
  xinjiang: {owner: china, value: 1}
  tibet: {owner: china, value: 1}
  mongolia: {owner: china, value: 1}
  north-korea: {owner: china, value: 1}
  indochina: {owner: china, value: 2}
  burma: {owner: china, value: 1}

  britain: {owner: united-kingdom, value: 6, capital: true, objective: true}
  india: {owner: united-kingdom, value: 4, objective: true}
  eastern-canada: {owner: united-kingdom, value: 3}
  western-canada: {owner: united-kingdom, value: 2}
  eastern-australia: {owner: united-kingdom, value: 3}
  western-australia: {owner: united-kingdom, value: 2}
  new-zealand: {owner: united-kingdom, value: 1}
  south-africa: {owner: united-kingdom, value: 2}
  east-africa: {owner: united-kingdom, value: 1}
  west-africa: {owner: united-kingdom, value: 2}

  egypt: {owner: arab-league, value: 6, capital: true, objective: true}
  iraq: {owner: arab-league, value: 3, objective: true}
  arabia: {owner: arab-league, value: 4}
  levant: {owner: arab-league, value: 2}
  libya: {owner: arab-league, value: 2}
  algeria: {owner: arab-league, value: 2}
  morocco: {owner: arab-league, value: 1}
  sudan: {owner: arab-league, value: 1}
  horn: {owner: arab-league, value: 1}

  france: {owner: nato, value: 6, capital: true, objective: true}
  germany: {owner: nato, value: 4}
  italy: {owner: nato, value: 3}
  iberia: {owner: nato, value: 3}
  scandinavia: {owner: nato, value: 3}
  poland: {owner: nato, value: 2}
  balkans: {owner: nato, value: 2}
  turkey: {owner: nato, value: 2}
  greenland: {owner: nato, value: 1}

  iran: {value: 2}
  pakistan: {value: 2}
  indonesia: {value: 2}
  sahel: {value: 1}
  congo: {value: 1}
  brazil: {value: 2}
  andes: {value: 1}
  argentina: {value: 1}

forces:
  russia:
    moscow: {major-complex: 1, airbase: 1, silo: 1, bomber: 1, paratrooper: 1, missile: 1, tank: 1, mlrs: 1,
             fighter: 1, infantry: 3}
    ukraine: {bunker: 1, infantry: 7, artillery: 1, machine-gun: 1, antiaircraft: 1}
    belarus: {infantry: 2, artillery: 1, mine: 1}
    karelia: {naval-base: 1, infantry: 1, apc: 1, hovercraft: 1}
    caucasus: {infantry: 1, tank: 1, lav: 1}
    urals: {helicopter: 1, special-force: 1}
    amur: {infantry: 1}
    barents-sea: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, assault-ship: 1, mine: 1}
  united-states:
    eastern-us: {major-complex: 1, airbase: 1, silo: 1, infantry: 3, bomber: 1, paratrooper: 1, missile: 1, tank: 1}
    central-us: {apc: 1, lav: 1, mlrs: 1}
    western-us: {infantry: 1, artillery: 1}
    alaska: {infantry: 1}
    japan: {minor-complex: 1, naval-base: 1, infantry: 5, tank: 1, antiaircraft: 1, hovercraft: 1, helicopter: 1,
            special-force: 1}
    south-korea: {bunker: 1, infantry: 5, artillery: 1, machine-gun: 1, mine: 1}
    west-pacific: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, fighter: 1, assault-ship: 1, mine: 1}
  china:
    beijing: {major-complex: 1, airbase: 1, silo: 1, infantry: 5, bomber: 1, paratrooper: 1, missile: 1,
              antiaircraft: 1}
    canton: {naval-base: 1, infantry: 1, hovercraft: 1, fighter: 1}
    manchuria: {tank: 1, mlrs: 1, helicopter: 1, special-force: 1}
    north-korea: {bunker: 1, infantry: 3, artillery: 1, machine-gun: 1, mine: 1}
    mongolia: {tank: 1, apc: 1}
    xinjiang: {infantry: 1, lav: 1}
    burma: {infantry: 2, artillery: 1}
    yellow-sea: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, assault-ship: 1, mine: 1}
  united-kingdom:
    britain: {major-complex: 1, airbase: 1, silo: 1, naval-base: 1, infantry: 5, bomber: 1, paratrooper: 1, missile: 1,
              tank: 1, hovercraft: 1}
    india: {minor-complex: 1, bunker: 1, infantry: 10, artillery: 1, machine-gun: 1, antiaircraft: 1, tank: 1, mine: 1}
    east-africa: {infantry: 1, artillery: 1, helicopter: 1, special-force: 1}
    south-africa: {infantry: 1, apc: 1}
    west-africa: {infantry: 1, lav: 1}
    eastern-canada: {mlrs: 1}
    north-atlantic: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, fighter: 1, assault-ship: 1,
                     mine: 1}
  arab-league:
    egypt: {major-complex: 1, airbase: 1, silo: 1, infantry: 5, bomber: 1, paratrooper: 1, missile: 1, hovercraft: 1}
    iraq: {bunker: 1, infantry: 6, artillery: 1, machine-gun: 1, antiaircraft: 1}
    levant: {infantry: 2, artillery: 1, mine: 1}
    arabia: {naval-base: 1, tank: 1, mlrs: 1, fighter: 1, helicopter: 1, special-force: 1, infantry: 2}
    libya: {tank: 1, apc: 1}
    algeria: {infantry: 1}
    sudan: {infantry: 1, lav: 1}
    arabian-sea: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, assault-ship: 1, mine: 1}
  nato:
    france: {major-complex: 1, airbase: 1, silo: 1, bomber: 1, paratrooper: 1, missile: 1, lav: 1, infantry: 7}
    germany: {tank: 1, apc: 1, mlrs: 1, fighter: 1, infantry: 5}
    italy: {naval-base: 1, hovercraft: 1, helicopter: 1, special-force: 1}
    poland: {infantry: 7, artillery: 1, antiaircraft: 1, mine: 1}
    balkans: {infantry: 2, tank: 1}
    turkey: {bunker: 1, infantry: 8, artillery: 1, machine-gun: 1}
    scandinavia: {infantry: 1}
    western-med: {submarine: 1, frigate: 1, destroyer: 1, cruiser: 1, carrier: 1, assault-ship: 1, mine: 1}
