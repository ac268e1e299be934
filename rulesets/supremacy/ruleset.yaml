# Money is in millions of dollars. A "set" is one Grain, one Oil and one Mineral.
# Figures marked "reconstructed" are missing from the expanded rules; reference.yaml says what each rests on.
id: supremacy
title: Supremacy
rules: supremacy
publisher: Supremacy Games, 1984
summary: Superpowers trade oil, grain and minerals, arm themselves, and try not to end the world.
scenarios: [duel, basic, full]

sides:
  usa: {title: USA, color: "#76b793", counter: "#76b793", shape: square}
  south-america: {title: South America, article: false, color: "#bae570", counter: "#bae570", shape: round}
  africa: {title: Africa, article: false, color: "#c597f5", counter: "#c597f5", shape: cut}
  europe: {title: Europe, article: false, color: "#eb9645", counter: "#eb9645", shape: round}
  russia: {title: Russia, article: false, color: "#f4717c", counter: "#f4717c", shape: cut}
  china: {title: China, article: false, color: "#f2d84f", counter: "#f2d84f", shape: square}
  australasia: {title: Australasia, article: false, color: "#b3f5ff", counter: "#b3f5ff", shape: round}
  canarctica: {title: Canarctica, article: false, color: "#6088f3", counter: "#6088f3", shape: cut}
  mideast: {title: Middle East, color: "#31b4cc", counter: "#31b4cc", shape: square}
  league: {title: Non-Aligned League, color: "#f5a7f1", counter: "#f5a7f1", shape: square}
  warlords: {title: Warlords, color: "#b4b8bf", counter: "#3a3d44", ink: "#eceef1", shape: square}
  pirates: {title: Pirates, color: "#b4b8bf", counter: "#24262b", ink: "#eceef1", shape: round}

options:
  powers:
    title: Powers
    text: The Middle East and the Non-Aligned League are the alternatives to Canarctica.
    type: seats
    default: [usa, russia]
    least: 2
    most: 8
    rule: setup
    choices:
      usa: USA
      south-america: South America
      africa: Africa
      europe: Europe
      russia: Russia
      china: China
      australasia: Australasia
      canarctica: Canarctica
      mideast: Middle East
      league: Non-Aligned League
  turn-limit: {title: Turn limit, text: The richest power wins after this turn. 0 plays to the last survivor., type: number, default: "10", most: 99, rule: victory}
  blockade: {title: Blockades, text: "Blockade, siege and overland transport.", rule: blockade}
  tanks: {title: Tanks, text: "Strong, dear and thirsty.", rule: tanks}
  technology: {title: Technology, text: "Tech Levels, T3I, warheads and champions.", rule: technology}
  neutrons: {title: Neutrons and K-Sats, text: "Neutron bombs, killer satellites and space battles.", rule: neutrons}
  boomers: {title: Boomers, text: Missile submarines that move unseen., rule: boomers}
  officers: {title: Officers, text: Generals and Admirals with secret ratings and posts., rule: officers}
  special-services: {title: Special Services, text: "Assassins, Spies, Saboteurs and Black Ops. Brings in Officers.", rule: spies}
  unconventional: {title: Unconventional weapons, text: "Biowar, Chemwar and Envirowar.", rule: biowar}
  fortuna: {title: Fortuna, text: "Disasters, revolts and windfalls, besides the price moves.", rule: fortuna}
  bonds: {title: Bonds, text: "Bank, Superpower and Neutral Zone bonds.", rule: bonds}
  treaties: {title: Treaties, text: "Written agreements, open or secret, and escrow.", rule: treaties}
  bazaar: {title: Arms Bazaar, text: "Arms sales to powers, Warlords and Pirates.", rule: arms-bazaar}
  chunnels: {title: Chunnels, text: Tunnels under narrow seas., rule: chunnels}
  canarctica-cards: {title: Extra companies for Canarctica, type: number, default: "0", most: 2, rule: optional-superpower}
  mideast-capital:
    title: Capital of the Middle East
    text: Any but Jerusalem swaps the Middle East territory for Turkey.
    type: choice
    default: jerusalem
    rule: optional-superpower
    choices: {jerusalem: Jerusalem, riyadh: Riyadh, baghdad: Baghdad, teheran: Teheran}

sequence:
  setup:
    - {title: Set-up, step: extra-companies, rule: optional-superpower}
  turn:
    - title: Diplomacy
      rule: diplomacy
      phases:
        - {title: New turn, step: new-turn, rule: sequence}
        - {title: Fortuna, step: fortuna, from_turn: 2, rule: fortuna}
        - {title: Diplomacy, step: diplomacy, option: treaties}
    - title: Pay
      rule: salaries
      phases:
        - {title: Fortuna, step: fortuna, from_turn: 2, rule: fortuna}
        - {title: Tribute, step: tribute, rule: tribute}
        - {title: Bond interest, step: bond-interest, option: bonds, rule: bonds}
        - {title: Salaries and loans, step: salaries}
        - {title: Blockades, step: blockades, option: blockade, rule: blockade}
    - title: Produce
      rule: production
      phases:
        - {title: Fortuna, step: fortuna, from_turn: 2, rule: fortuna}
        - {title: Production, step: production}
    - title: Sell
      rule: market-sell
      phases:
        - {title: Bid to sell, step: bid, rule: blind-bid}
        - {title: Officers and agents, step: briefing, rule: officers}
        - {title: Sell to the Market, step: sell}
        - {title: Trade resources, step: trade, rule: player-trade}
    - title: Attack
      from_turn: 2
      rule: attack-order
      phases:
        - {title: Bid to attack, step: attack-bid}
        - {title: Officers and agents, step: war-briefing, rule: officers}
        - {title: Attacks, step: attack}
    - title: Move
      rule: movement
      phases:
        - {title: Bid to move, step: bid, rule: blind-bid}
        - {title: Officers and agents, step: briefing, rule: officers}
        - {title: Movement, step: move}
    - title: Build
      rule: building
      phases:
        - {title: Bid to build, step: bid, rule: blind-bid}
        - {title: Officers and agents, step: briefing, rule: officers}
        - {title: New Capitals, step: capitals, rule: capital}
        - {title: Build forces, step: build}
        - {title: Warlords and Pirates, step: neutrals, rule: warlords}
        - {title: Build weapons, step: arm}
        - {title: Research, step: research, rule: research}
        - {title: Arms Bazaar, step: bazaar, option: bazaar, rule: arms-bazaar}
    - title: Buy
      rule: market-buy
      phases:
        - {title: Bid to buy, step: bid, rule: blind-bid}
        - {title: Officers and agents, step: briefing, rule: officers}
        - {title: Buy from the Market, step: buy}
    - title: Prospect
      rule: prospecting
      phases:
        - {title: Bid to prospect, step: bid, rule: blind-bid}
        - {title: Officers and agents, step: briefing, rule: officers}
        - {title: Prospecting, step: prospect}
        - {title: End of turn, step: end-turn, rule: elimination}

resources:
  grain: {title: Grain, color: "#e8c95a"}
  oil: {title: Oil, color: "#7fb8f0"}
  mineral: {title: Mineral, color: "#e58a6b"}

# Reconstructed: the Capitals, Tibet, and the sea in which each power starts with a Navy.
homelands:
  usa: {capital: washington, zones: [alaska, western-usa, midwest-usa, eastern-usa, barkley-sound]}
  south-america: {capital: brasilia, zones: [venezuela, peru, brazil, argentina, gulf-of-panama]}
  africa: {capital: kinshasa, zones: [nigeria, zaire, mozambique, south-africa, red-sea]}
  europe: {capital: brussels, zones: [british-isles, iberia, western-europe, eastern-europe, scandinavia, north-sea]}
  russia: {capital: moscow, zones: [kola, western-russia, kazakh, siberia, buryatsk, yakutsk, black-sea]}
  china: {capital: beijing, zones: [manchuria, mongolia, shantung, nanling, tibet, south-china-sea]}
  australasia: {capital: canberra, zones: [indonesia, western-australia, eastern-australia, new-zealand, java-sea, timor-sea]}
  canarctica: {capital: ottawa, zones: [western-canada, northern-canada, eastern-canada, greenland, hudson-strait]}
# The Middle East's homeland, by its Capital.
mideast_homelands:
  jerusalem: [middle-east, arabia, iran, iraq, pakistan, arabian-sea]
  riyadh: [turkey, arabia, iran, iraq, pakistan, arabian-sea]
  baghdad: [turkey, arabia, iran, iraq, pakistan, arabian-sea]
  teheran: [turkey, arabia, iran, iraq, pakistan, arabian-sea]

start:
  cash: 7000          # reconstructed
  sets: 3             # reconstructed
  units_per_zone: 1   # reconstructed
  capacity: 30        # reconstructed
  league_cards: 12    # reconstructed
  warlord_tank_on: 6

bids: {cubes: 4, stages: 3}

economy:
  tribute: 50
  company_salary: 50  # reconstructed
  company_opening: 50
  takeover: 100
  auction_step: 50
  loan_step: 1000     # reconstructed
  loan_limit: 10000   # reconstructed
  loan_percent: 5     # reconstructed
  deal_step: 10
  card_draw: 200
  attempts: 3
  repair: 200         # printed for Neutron damage, reconstructed for the rest
  demolition_repair: 200
  ransom_percent: 10
  new_capital: 2000
  capital_flight: 1000

market:
  prices: [10, 25, 50, 75, 100, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900, 1000]  # reconstructed
  opening_dice: 2
  rounds: 3
  frozen_turns: 1
  neutrals_first_on: 6

bonds: {face: 1000, bank_percent: 3, neutral_percent: 10, most_percent: 25}  # the rates are reconstructed

blockade: {pirate_fee: 100, lift_factor: 2, overland: 50, warlord_extra: 50, outbid: 100, tank_oil: 1}

# Cash, sets, salaries and edge are reconstructed; Kill Points and berths are printed.
units:
  army: {title: Army, plural: Armies, symbol: infantry, cash: 100, sets: 1, per_set: 3, salary: 10, kill_points: 3, berths: 1}
  navy: {title: Navy, plural: Navies, symbol: destroyer, afloat: true, cash: 100, sets: 1, per_set: 3, salary: 10, kill_points: 3, holds: 4}
  tank: {title: Tank, plural: Tanks, symbol: tank, option: tanks, cash: 500, sets: 1, salary: 10, kill_points: 8, edge: 2, berths: 2}
  boomer: {title: Boomer, plural: Boomers, symbol: submarine, option: boomers, afloat: true, cash: 1000, sets: 2, salary: 50, kill_points: 10, edge: 2}

# Cash and minerals are reconstructed. `screen` and `champion` are the highest rolls that stop a missile.
weapons:
  nuke: {title: Nuke, cash: 500, minerals: 1, card: nuke, base: silo}
  neutron: {title: Neutron, option: neutrons, cash: 500, minerals: 1, card: nuke, base: silo, after: nuke}
  l-star: {title: L-Star, cash: 1000, minerals: 2, card: l-star, base: spaceport, screen: 5, champion: 3}
  k-sat: {title: K-Sat, option: neutrons, cash: 1000, minerals: 2, card: l-star, base: spaceport, screen: 2, champion: 1, duel_edge: 2}

installations: {silo: 100, spaceport: 200}

battle:
  attack_dice: 1      # reconstructed
  defend_dice: 2
  resist_dice: 1
  capital_dice: 1
  numbers_dice: 1     # reconstructed
  l_star_dice: 1      # reconstructed
  scorch_up_to: 3

strike:
  fails_on: 6
  reliable_level: 1
  champion_level: 1
  short_flight_edge: 1
  always_misses: 6    # ruling
  neutrons_per_nuke: 3  # reconstructed
  safe_wastes: 12

# For Tech Levels 0 to 5: [units of the resource paid, moves bought]. [1, 0] cannot move that way.
movement:
  rates:
    army-march: [[1, 1], [1, 1], [1, 2], [1, 3], [1, 4], [1, 5]]
    army-airlift: [[2, 1], [2, 1], [2, 1], [1, 1], [1, 2], [1, 3]]
    tank-march: [[1, 1], [1, 1], [1, 1], [1, 1], [1, 2], [1, 3]]
    tank-airlift: [[1, 0], [1, 0], [1, 0], [3, 1], [2, 1], [1, 1]]
    navy-sail: [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6]]
  loading_oil: 1
  toll: 10
  canals:
    - {title: Suez Canal, ends: [mediterranean-sea, red-sea], through: [egypt, middle-east]}
    - {title: Panama Canal, ends: [caribbean-sea, gulf-of-panama], through: [central-america]}
  crossings:
    - {title: Suez crossing, ends: [egypt, middle-east], through: [red-sea]}
    - {title: Bosporus crossing, ends: [greece, turkey], through: [sea-of-crete]}

chunnel_price: 1000
chunnels:  # reconstructed
  channel: [british-isles, western-europe]
  gibraltar: [iberia, sahara]
  bering: [alaska, yakutsk]
  tsushima: [japan, manchuria]

technology: {top: 5, deployment: 100, t3i: 100, t3i_percent: 10}

boomers:
  speed: 3            # reconstructed
  tubes: 2
  detection: {sea: 10, ocean: 20}
  scuttled_up_to: 3
  last_patrol: 1

officers:
  staff: {general: 3, admiral: 2}
  top_rating: 6
  secrets_told: 3
  killed_up_to: 2     # reconstructed
  captured_up_to: 4   # reconstructed
  acts_of_god: {earthquake: 5, disease: 5, typhoon: 6, revolt: 6, raid: 6}  # reconstructed: dies on this or more
  names: [ASH, BIRCH, CEDAR, DELTA, EMBER, FLINT, GALE, HAWK, IRON, JADE, KITE, LYNX, MOTH, NOVA, ONYX, PIKE, QUILL, ROOK, SABLE, THORN]

services:
  first_turn: 2
  border_bonus: 2     # reconstructed
  saboteur_survives: 4
  black_op_cost: 1000
  black_op_needs: 30
  secrets: {officers: 6, cards: 7, boomer-loads: 7, treaties: 8, boomer-positions: 9, technology: 10}  # reconstructed
  sabotage: {company: 7, port: 8, silo: 9, spaceport: 9, chunnel: 10}  # reconstructed

card_price: 500
# Reconstructed: the points and number of all these cards, and the two strongest agents.
suits:
  assassin: {title: Assassin, deck: services, points: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]}
  spy: {title: Spy, deck: services, points: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]}
  saboteur: {title: Saboteur, deck: services, points: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]}
  small-pox: {title: Small Pox, deck: biowar, points: [1, 1], antidotes: 1, tanks_immune_at: 1}
  yellow-fever: {title: Yellow Fever, deck: biowar, points: [2, 2], antidotes: 1, tanks_immune_at: 2}
  botulin-a: {title: Botulin A, deck: biowar, points: [3, 3], antidotes: 1, tanks_immune_at: 3}
  black-plague: {title: Black Plague, deck: biowar, points: [4, 4], antidotes: 1, tanks_immune_at: 4}
  anthrax: {title: Anthrax, deck: biowar, points: [5, 5], antidotes: 1, tanks_immune_at: 5}
  cyanide: {title: Cyanide, deck: chemwar, points: [1, 1], antidotes: 1, tanks_immune_at: 1}
  mustard-gas: {title: Mustard Gas, deck: chemwar, points: [2, 2], antidotes: 1, tanks_immune_at: 2}
  phosgene: {title: Phosgene, deck: chemwar, points: [3, 3], antidotes: 1, tanks_immune_at: 3}
  prussic-acid: {title: Prussic Acid, deck: chemwar, points: [4, 4], antidotes: 1, tanks_immune_at: 4}
  nerve-gas: {title: Nerve Gas, deck: chemwar, points: [5, 5], antidotes: 1, tanks_immune_at: 5}
  cloud-burst: {title: Cloud Burst, deck: envirowar, points: [4, 6, 8], ruins: [grain], kills: [army]}
  harvest-wind: {title: Harvest Wind, deck: envirowar, points: [4, 6, 8], at_sea: true, ruins: [grain, oil, mineral], kills: [army, navy, tank, spaceport]}
  sun-dust: {title: Sun Dust, deck: envirowar, points: [4, 6, 8], ruins: [grain], kills: [army, tank]}
  star-drop: {title: Star Drop, deck: envirowar, points: [4, 6, 8], ruins: [grain], kills: [army, tank, l-star, k-sat]}
  babbling-brook: {title: Babbling Brook, deck: envirowar, points: [4, 6, 8], ruins: [grain], kills: [army, tank, l-star, k-sat]}

envirowar: {company: 7, navy: 4, army: 6, tank: 7, spaceport: 5, l-star: 7, k-sat: 7}

bazaar:
  neutrals_pay: 2
  neutrals_ask: 4
  per_level: 500
  per_turn: 3
  agents: {biowar: [500, 100], chemwar: [750, 250]}  # a base price, and so much for each Edge Point

worth: {company: 200, site: 100, forces_percent: 50}  # reconstructed

windfall: 500
# Reconstructed. Each card moves one price by a die roll, and with the Fortuna option strikes one zone.
fortuna:
  - {resource: grain, rises: true, event: earthquake, zone: western-usa}
  - {resource: oil, rises: true, event: earthquake, zone: peru}
  - {resource: mineral, rises: true, event: earthquake, zone: japan}
  - {resource: grain, rises: true, event: earthquake, zone: nanling}
  - {resource: oil, rises: true, event: earthquake, zone: iberia}
  - {resource: mineral, rises: true, event: earthquake, zone: indonesia}
  - {resource: grain, rises: true, event: typhoon, zone: south-china-sea}
  - {resource: oil, rises: true, event: typhoon, zone: gulf-of-panama}
  - {resource: mineral, rises: true, event: typhoon, zone: java-sea}
  - {resource: grain, rises: false, event: typhoon, zone: barkley-sound}
  - {resource: oil, rises: false, event: typhoon, zone: north-sea}
  - {resource: mineral, rises: false, event: typhoon, zone: red-sea}
  - {resource: grain, rises: false, event: disease, zone: zaire, agent: small-pox}
  - {resource: oil, rises: false, event: disease, zone: brazil, agent: yellow-fever}
  - {resource: mineral, rises: false, event: disease, zone: shantung, agent: botulin-a}
  - {resource: grain, rises: true, event: disease, zone: western-russia, agent: black-plague}
  - {resource: oil, rises: true, event: disease, zone: eastern-usa, agent: anthrax}
  - {resource: mineral, rises: true, event: disease, zone: western-europe, agent: small-pox}
  - {resource: grain, rises: true, event: revolt, zone: kazakh}
  - {resource: oil, rises: true, event: revolt, zone: tibet}
  - {resource: mineral, rises: true, event: revolt, zone: nigeria}
  - {resource: grain, rises: true, event: revolt, zone: venezuela}
  - {resource: oil, rises: true, event: revolt, zone: eastern-europe}
  - {resource: mineral, rises: true, event: revolt, zone: alaska}
  - {resource: grain, rises: true, event: raid, zone: red-sea}
  - {resource: oil, rises: true, event: raid, zone: south-china-sea}
  - {resource: mineral, rises: true, event: raid, zone: black-sea}
  - {resource: grain, rises: false, event: raid, zone: timor-sea}
  - {resource: oil, rises: false, event: raid, zone: caribbean-sea}
  - {resource: mineral, rises: false, event: raid, zone: hudson-strait}
  - {resource: grain, rises: false, event: windfall, zone: midwest-usa}
  - {resource: oil, rises: false, event: windfall, zone: argentina}
  - {resource: mineral, rises: false, event: windfall, zone: south-africa}
  - {resource: grain, rises: true, event: windfall, zone: scandinavia}
  - {resource: oil, rises: true, event: windfall, zone: siberia}
  - {resource: mineral, rises: true, event: windfall, zone: eastern-australia}

# The Resource Deck is these cards and every company that nobody runs.
special_cards: {nuke: 6, l-star: 4, supremacy: 1}
companies:
  adams-grain: {title: Adams Grain Co, zone: mozambique, resource: grain, units: 2, power: africa}
  maputo-oil: {title: Maputo Oil, zone: mozambique, resource: oil, units: 3, power: africa}
  mcmorland-mines: {title: McMorland Mines, zone: mozambique, resource: mineral, units: 2, power: africa}
  idah-oil: {title: Idah Oil, zone: nigeria, resource: oil, units: 3, power: africa}
  bukuru-mining: {title: Bukuru Mining Co, zone: nigeria, resource: mineral, units: 3, power: africa}
  dahlak-grains: {title: Dahlak Grains, zone: red-sea, resource: grain, units: 2, power: africa}
  b-w-reed: {title: B W Reed Co, zone: south-africa, resource: grain, units: 2, power: africa}
  statham-oil: {title: Statham Oil Co, zone: south-africa, resource: oil, units: 2, power: africa}
  watt-warren: {title: Watt & Warren, zone: south-africa, resource: mineral, units: 3, power: africa}
  ngungu-grain: {title: Ngungu Grain Co, zone: zaire, resource: grain, units: 3, power: africa}
  allen-oil: {title: Allen Oil Co, zone: zaire, resource: oil, units: 2, power: africa}
  boko-mines: {title: Boko Mines, zone: zaire, resource: mineral, units: 2, power: africa}
  mceachern-gordon: {title: McEachern & Gordon, zone: eastern-australia, resource: grain, units: 3, power: australasia}
  toowoomba-mines: {title: Toowoomba Mines, zone: eastern-australia, resource: mineral, units: 5, power: australasia}
  sumba-oil: {title: Sumba Oil, zone: indonesia, resource: oil, units: 3, power: australasia}
  taytay-mines: {title: Taytay Mines, zone: indonesia, resource: mineral, units: 3, power: australasia}
  thitu-mining: {title: Thitu Mining Co, zone: java-sea, resource: mineral, units: 2, power: australasia}
  r-p-webb: {title: R P Webb Co, zone: new-zealand, resource: grain, units: 1, power: australasia}
  taranaki-oil: {title: Taranaki Oil, zone: new-zealand, resource: oil, units: 5, power: australasia}
  nichol-grain: {title: Nichol Grain Co, zone: timor-sea, resource: grain, units: 2, power: australasia}
  roti-oil: {title: Roti Oil Co, zone: timor-sea, resource: oil, units: 3, power: australasia}
  goomalling-grain: {title: Goomalling Grain Co, zone: western-australia, resource: grain, units: 2, power: australasia}
  conn-oil: {title: Conn Oil, zone: western-australia, resource: oil, units: 2, power: australasia}
  darley-mines: {title: Darley Mines, zone: western-australia, resource: mineral, units: 3, power: australasia}
  christy-grains: {title: Christy Grains, zone: eastern-canada, resource: grain, units: 3, power: canarctica}
  simpson-mining: {title: Simpson Mining Co, zone: eastern-canada, resource: mineral, units: 4, power: canarctica}
  umanak-mining: {title: Umanak Mining Co, zone: greenland, resource: mineral, units: 3, power: canarctica}
  inuvik-oil: {title: Inuvik Oil, zone: northern-canada, resource: oil, units: 3, power: canarctica}
  great-slave-mines: {title: Great Slave Mines, zone: northern-canada, resource: mineral, units: 2, power: canarctica}
  mcdougall-grains: {title: McDougall Grains, zone: western-canada, resource: grain, units: 5, power: canarctica}
  ashby-mines: {title: Ashby Mines, zone: western-canada, resource: mineral, units: 2, power: canarctica}
  fuyu-grain: {title: Fuyu Grain Co, zone: manchuria, resource: grain, units: 2, power: china}
  min-shan-mines: {title: Min-Shan Mines, zone: manchuria, resource: mineral, units: 2, power: china}
  ula-oil: {title: Ula Oil, zone: mongolia, resource: oil, units: 3, power: china}
  lop-nor-mines: {title: Lop Nor Mines, zone: mongolia, resource: mineral, units: 2, power: china}
  obo-mines: {title: Obo Mines, zone: mongolia, resource: mineral, units: 3, power: china}
  ku-chan-li: {title: Ku-Chan-Li, zone: nanling, resource: grain, units: 3, power: china}
  hoppo-oil: {title: Hoppo Oil Co, zone: nanling, resource: oil, units: 2, power: china}
  modung-mining: {title: Modung Mining Co, zone: nanling, resource: mineral, units: 3, power: china}
  pak-hoi-grains: {title: Pak-Hoi Grains, zone: shantung, resource: grain, units: 2, power: china}
  kom-jug-yuen: {title: Kom Jug Yuen, zone: shantung, resource: grain, units: 3, power: china}
  chin-oil: {title: Chin Oil, zone: shantung, resource: oil, units: 3, power: china}
  tin-tow-oil: {title: Tin Tow Oil, zone: south-china-sea, resource: oil, units: 2, power: china}
  prescott-oil: {title: Prescott Oil Co, zone: british-isles, resource: oil, units: 3, power: europe}
  nicholson-pope: {title: Nicholson & Pope, zone: british-isles, resource: mineral, units: 3, power: europe}
  huber-grain: {title: Huber Grain Co, zone: eastern-europe, resource: grain, units: 2, power: europe}
  landau-rott: {title: Landau-Rott, zone: eastern-europe, resource: grain, units: 3, power: europe}
  bayer-mines: {title: Bayer Mines, zone: eastern-europe, resource: mineral, units: 3, power: europe}
  moura-oil: {title: Moura Oil, zone: iberia, resource: oil, units: 2, power: europe}
  cordoba-mining: {title: Cordoba Mining Co, zone: iberia, resource: mineral, units: 2, power: europe}
  musselburgh-mines: {title: Musselburgh Mines, zone: north-sea, resource: mineral, units: 2, power: europe}
  vardo-oil: {title: Vardo Oil, zone: scandinavia, resource: oil, units: 2, power: europe}
  kalmar-oil: {title: Kalmar Oil Co, zone: scandinavia, resource: oil, units: 3, power: europe}
  gauthier-grains: {title: Gauthier Grains, zone: western-europe, resource: grain, units: 3, power: europe}
  smit-la-roche: {title: Smit & La Roche, zone: western-europe, resource: grain, units: 2, power: europe}
  azov-oil: {title: Azov Oil Co, zone: black-sea, resource: oil, units: 2, power: russia}
  tavda-omsk: {title: Tavda-Omsk, zone: buryatsk, resource: grain, units: 2, power: russia}
  kyzyl-mines: {title: Kyzyl Mines, zone: buryatsk, resource: mineral, units: 2, power: russia}
  haliskie-bean: {title: Haliskie & Bean, zone: kazakh, resource: grain, units: 2, power: russia}
  gluck-grain: {title: Gluck Grain Co, zone: kazakh, resource: grain, units: 3, power: russia}
  baku-oil: {title: Baku Oil, zone: kola, resource: oil, units: 3, power: russia}
  ozero-mining: {title: Ozero Mining Co, zone: kola, resource: mineral, units: 3, power: russia}
  rovno-grains: {title: Rovno Grains, zone: western-russia, resource: grain, units: 3, power: russia}
  zapadno-oil: {title: Zapadno Oil, zone: siberia, resource: oil, units: 3, power: russia}
  tomsk-mining: {title: Tomsk Mining Co, zone: siberia, resource: mineral, units: 3, power: russia}
  tiksi-zaliv: {title: Tiksi & Zaliv, zone: yakutsk, resource: oil, units: 2, power: russia}
  kroma-mines: {title: Kroma Mines, zone: yakutsk, resource: mineral, units: 2, power: russia}
  buchardo-young: {title: Buchardo & Young, zone: argentina, resource: grain, units: 3, power: south-america}
  del-fuego-oil: {title: Del Fuego Oil, zone: argentina, resource: oil, units: 3, power: south-america}
  ipora-oil: {title: Ipora Oil Co, zone: brazil, resource: oil, units: 2, power: south-america}
  sammy-mining: {title: Sammy Mining Co, zone: brazil, resource: mineral, units: 3, power: south-america}
  lobos-mines: {title: Lobos Mines, zone: brazil, resource: mineral, units: 2, power: south-america}
  azul-annand: {title: Azul & Annand, zone: gulf-of-panama, resource: grain, units: 2, power: south-america}
  cocama-grain: {title: Cocama Grain Co, zone: peru, resource: grain, units: 3, power: south-america}
  sapra-oil: {title: Sapra Oil Co, zone: peru, resource: oil, units: 2, power: south-america}
  pachacuti-mines: {title: Pachacuti Mines, zone: peru, resource: mineral, units: 2, power: south-america}
  popayan-mines: {title: Popayan Mines, zone: venezuela, resource: grain, units: 2, power: south-america}
  inca-oil: {title: Inca Oil, zone: venezuela, resource: oil, units: 3, power: south-america}
  merida-mining: {title: Merida Mining Co, zone: venezuela, resource: mineral, units: 3, power: south-america}
  hurren-oil: {title: Hurren Oil, zone: alaska, resource: oil, units: 2, power: usa}
  kodiak-oil: {title: Kodiak Oil, zone: alaska, resource: oil, units: 3, power: usa}
  sitka-mining: {title: Sitka Mining Co, zone: barkley-sound, resource: mineral, units: 2, power: usa}
  kain-grain: {title: Kain Grain Co, zone: eastern-usa, resource: grain, units: 2, power: usa}
  farnsworth-grains: {title: Farnsworth Grains, zone: eastern-usa, resource: grain, units: 3, power: usa}
  reimers-mining: {title: Reimers Mining Co, zone: eastern-usa, resource: mineral, units: 2, power: usa}
  bainbridge-grains: {title: Bainbridge Grains, zone: midwest-usa, resource: grain, units: 3, power: usa}
  cooper-brown: {title: Cooper & Brown, zone: midwest-usa, resource: grain, units: 2, power: usa}
  moorhead-mines: {title: Moorhead Mines, zone: midwest-usa, resource: mineral, units: 3, power: usa}
  clark-oil: {title: Clark Oil Co, zone: western-usa, resource: oil, units: 3, power: usa}
  hadley-oil: {title: Hadley Oil, zone: western-usa, resource: oil, units: 2, power: usa}
  roach-shearer: {title: Roach & Shearer, zone: western-usa, resource: mineral, units: 3, power: usa}
  baqa-oil: {title: Baqa Oil, zone: arabia, resource: oil, units: 5}
  socotra-mines: {title: Socotra Mines, zone: arabian-sea, resource: mineral, units: 3}
  toungoo-grain: {title: Toungoo Grain Co, zone: burma, resource: grain, units: 2}
  phet-buri-oil: {title: Phet Buri Oil, zone: burma, resource: oil, units: 4}
  quita-cay-oil: {title: Quita Cay Oil, zone: caribbean-sea, resource: oil, units: 2}
  tampico-oil: {title: Tampico Oil, zone: central-america, resource: oil, units: 1}
  durango-mines: {title: Durango Mines, zone: central-america, resource: mineral, units: 3}
  uxmal-mines: {title: Uxmal Mines, zone: central-america, resource: mineral, units: 5}
  buqbuq-oil: {title: Buqbuq Oil Co, zone: egypt, resource: oil, units: 2}
  panou-kalpakis: {title: Panou & Kalpakis, zone: greece, resource: oil, units: 3}
  vartan-read: {title: Vartan & Read, zone: greece, resource: mineral, units: 2}
  los-mochis-grains: {title: Los Mochis Grains, zone: gulf-of-panama, resource: grain, units: 3}
  mahadeo-grains: {title: Mahadeo Grains, zone: india, resource: grain, units: 3}
  mahabir-grains: {title: Mahabir Grains, zone: india, resource: mineral, units: 3}
  sugrim-sanmat: {title: Sugrim & Sanmat, zone: india, resource: mineral, units: 4}
  bandar-grains: {title: Bandar Grains, zone: iran, resource: grain, units: 1}
  bashi-oil: {title: Bashi Oil, zone: iran, resource: oil, units: 4}
  basra-oil: {title: Basra Oil, zone: iraq, resource: oil, units: 3}
  oshima-oil: {title: Oshima Oil Co, zone: japan, resource: oil, units: 3}
  ha-on-grain: {title: Ha On Grain Co, zone: middle-east, resource: grain, units: 4}
  tatta-grain: {title: Tatta Grain Co, zone: pakistan, resource: grain, units: 2}
  lotz-lodz: {title: Lotz & Lodz, zone: poland, resource: grain, units: 3}
  corak-grain: {title: Corak Grain Co, zone: romania, resource: grain, units: 4}
  varna-oil: {title: Varna Oil Co, zone: romania, resource: oil, units: 1}
  kiffa-grains: {title: Kiffa Grains, zone: sahara, resource: grain, units: 5}
  zillah-oil: {title: Zillah Oil Co, zone: sahara, resource: oil, units: 2}
  tiznit-mines: {title: Tiznit Mines, zone: sahara, resource: mineral, units: 1}
  zara-grain: {title: Zara Grain Co, zone: turkey, resource: grain, units: 3}
