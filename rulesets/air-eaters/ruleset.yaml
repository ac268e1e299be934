id: air-eaters
title: Invasion of the Air-eaters
rules: air-eaters
publisher: Metagaming
summary: >-
  Aliens land to turn Earth's air into their own. The Terrans start almost helpless,
  and must invent the weapons to stop them before the atmosphere is gone.
scenarios: [basic, advanced]

sides:
  aliens: {title: Aliens, color: "#f0a05a", counter: "#e08639", ink: "#2a1405", shape: round}
  terrans: {title: Terrans, color: "#5aa9f0", counter: "#cfe3f7", ink: "#102a47", shape: square}

options:
  politics: {title: Politics, rule: "16.1", text: "Armies have nations, which limit where they go and with whom."}
  antarctica: {title: Antarctica, rule: "17.1", text: "The ice keeps out Army transport and slows Alien Bases."}
  oil: {title: Oil, rule: "18.1", text: "Industry burns oil, and Crawlers can wreck the oilfields."}
  repair: {title: Repair of industry, rule: "19.0", text: "Devastated industry can be rebuilt."}
  nuclear-attacks: {title: Nuclear attacks, rule: "20.1", text: "Strike any Alien on land, at the price of fallout."}
  air-forces: {title: Air forces, rule: "21.0", text: "Armies can attack Landers one hex away."}
  transit-attacks: {title: Submarine transit attacks, rule: "22.0", text: "Submarines ambush Crawlers that wade ashore."}
  landing-spaceships: {title: Landing spaceships, rule: "23.1", text: "Escorts and the Mothership can come down, once."}
  poisoned-air: {title: Poisoned air, rule: "24.0", text: "Armies stop fighting when the air is nearly gone."}
  advanced-victory:
    {title: Advanced victory, rule: "15.0", text: "The Aliens can win without their Mothership: there is no draw."}

# `from_turn: 2` is the first turn's surprise (14.0).
sequence:
  setup:
    - {title: Invasion force, step: choose-force, seat: aliens, rule: "4.3"}
  turn:
    - {title: Conversion, step: conversion, seat: aliens, from_turn: 2, rule: "13.2"}
    - {title: Alien production, step: alien-production, seat: aliens, rule: "6.1"}
    - {title: Deployment, step: deployment, seat: aliens, from_turn: 2, rule: "7.1"}
    - title: Movement
      rule: "8.1"
      phases:
        - {title: Initial beaming, step: beaming, seat: aliens, from_turn: 2, rule: "8.3"}
        - {title: Terran transport, step: transport, seat: terrans, from_turn: 2, rule: "8.4"}
        - {title: Crawlers, step: crawlers, seat: aliens, rule: "8.5"}
        - {title: Terran movement, step: terran-movement, seat: terrans, from_turn: 2, rule: "8.6.1"}
        - {title: Landers, step: landers, seat: aliens, rule: "8.7"}
        - {title: Final beaming, step: beaming, seat: aliens, from_turn: 2, rule: "8.3"}
    - {title: Aliens fire, step: aliens-fire, seat: aliens, rule: "10.1"}
    - {title: Terrans fire, step: terrans-fire, seat: terrans, from_turn: 2, rule: "10.1"}
    - title: Production
      seat: terrans
      phases:
        - {title: Oil, step: oil, option: oil, rule: "18.1"}
        - {title: Production, step: terran-production, from_turn: 2, rule: "11.2"}
    - title: Research
      seat: terrans
      phases:
        - {title: Research, step: research, from_turn: 2, rule: "12.4"}
        - {title: End of turn, step: end-of-turn, rule: "15.0"}

# Reconstructed: the movement factors, which follow from the movement rules; and the counts of the Alien units,
# ISF, SAF and Corvettes, which come from a published review of the game.
units:
  mothership:
    title: Mothership
    use: "Builds, beams and fights in orbit"
    side: aliens
    abbreviation: MS
    symbol: mothership
    movement: 0
    counters: 1
    can: [land]
  lander:
    title: Lander
    use: "Carries one unit a turn; the only way down at first"
    side: aliens
    abbreviation: LN
    symbol: lander
    movement: U
    counters: 6
    can: [beam, fly]
  crawler:
    title: Crawler
    use: "Fights on Earth and devastates industry"
    side: aliens
    abbreviation: CW
    symbol: crawler
    movement: 1
    counters: 8
    can: [beam, fly, crawl]
  base:
    title: Base
    use: "Once deployed, builds a unit a turn and beams"
    side: aliens
    abbreviation: B
    symbol: base
    movement: 0
    counters: 8
    can: [beam, fly, deploy]
  converter:
    title: Converter
    use: "Once deployed on land, eats a point of air each turn"
    side: aliens
    abbreviation: AC
    symbol: converter
    movement: 0
    counters: 8
    can: [beam, fly, deploy]
  escort:
    title: Escort
    use: "Guards the Mothership in orbit"
    side: aliens
    abbreviation: ESC
    symbol: escort
    movement: 0
    counters: 6
    can: [land]
  army:
    title: Army
    use: "Weak, but cannot be killed"
    side: terrans
    abbreviation: A
    symbol: infantry
    movement: 1
    counters: 14
    cost: 30
    can: [transport, march]
  sf:
    title: Submarine Fleet
    use: "Weak; fights at sea"
    side: terrans
    abbreviation: SF
    symbol: submarine
    movement: U
    counters: 6
    cost: 15
    can: [sail]
  lb:
    title: Laser Battery
    use: "Weak, fragile and cheap"
    side: terrans
    abbreviation: LB
    symbol: laser-battery
    movement: 0
    counters: 12
    cost: 5
    can: [transport]
  lt:
    title: Laser Tanks
    use: "Weak; moves and survives"
    side: terrans
    abbreviation: LT
    symbol: laser-tank
    movement: 1
    counters: 10
    cost: 5
    can: [transport, march]
  db:
    title: Disintegrator Battery
    use: "Strong but fragile"
    side: terrans
    abbreviation: DB
    symbol: disintegrator-battery
    movement: 0
    counters: 10
    cost: 5
    can: [transport]
  dt:
    title: Disintegrator Tanks
    use: "Strong; moves and survives"
    side: terrans
    abbreviation: DT
    symbol: disintegrator-tank
    movement: 1
    counters: 8
    cost: 5
    can: [transport, march]
  # Reconstructed: the next three costs.
  saf:
    title: Space Attack Force
    use: "Fights in orbit"
    side: terrans
    abbreviation: SAF
    symbol: space-fighter
    movement: U
    counters: 6
    cost: 10
    can: [launch]
  corvette:
    title: Corvette
    use: "Strong in orbit"
    side: terrans
    abbreviation: CORV
    symbol: corvette
    movement: U
    counters: 4
    cost: 15
    can: [launch]
  isf:
    title: Improved Submarines
    use: "Strong at sea"
    side: terrans
    abbreviation: ISF
    symbol: submarine-improved
    movement: U
    counters: 6
    cost: 20
    can: [sail]

# In every table, a number is the highest die roll that succeeds.
alien_production: {mothership: 3, underwater: 3, land: 6, antarctica: 3}

# Environment, then firer, then target.
combat:
  land:
    crawler: {lb: 6, db: 6, lt: 3, dt: 3, saf: 6, corvette: 6, sf: 3, isf: 3}
    army: {base: 1, converter: 1, crawler: 1, lander: 6}
    lb: {base: 1, converter: 1, crawler: 1, lander: 3}
    lt: {base: 1, converter: 1, crawler: 1, lander: 3}
    db: {base: 3, converter: 3, crawler: 3, lander: 3}
    dt: {base: 3, converter: 3, crawler: 3, lander: 3}
  underwater:
    crawler: {sf: 3, isf: 3}
    sf: {base: 1, converter: 1, crawler: 1, lander: 3}
    isf: {base: 3, converter: 3, crawler: 3, lander: 6}
  orbital:
    mothership: {saf: 3, corvette: 1}
    escort: {saf: 6, corvette: 3}
    saf: {mothership: 1, escort: 3, lander: 3}
    corvette: {mothership: 1, escort: 6, lander: 6}
devastation: {industry: 3, oil: 6}
air_strike: 3

armies: {transported: 2, firing_per_hex: 2}
atmosphere: {full: 20, reconversion_cost: 15, politics_end_at: 10, poisoned_at: 5}
repair_cost: 10
nuclear: {destroys_on: 3, fallout: 3, most_for_full_victory: 5}
quiet_turns: {to_win: 2, from_turn: 2}

research: {cost: 10, succeeds_on: 2, with_bonus: 3}

# Kinds of attack that open a project or help it. Any one attack of the turn that fits will do.
feats:
  land-combat: {title: land combat, environment: land}
  underwater-combat: {title: underwater combat, environment: underwater}
  orbital-combat: {title: orbital combat, environment: orbital}
  crawler-attacked: {title: a Crawler attacked, targets: [crawler]}
  converter-attacked: {title: a Converter attacked, targets: [converter]}
  base-destroyed: {title: a Base destroyed, targets: [base], destroyed: true}
  crawler-destroyed: {title: a Crawler destroyed, targets: [crawler], destroyed: true}
  lander-destroyed: {title: a Lander destroyed, targets: [lander], destroyed: true}
  converter-destroyed: {title: a Converter destroyed, targets: [converter], destroyed: true}
  spaceship-attacked: {title: SAF fire at the Mothership or an Escort, firer: saf, targets: [mothership, escort]}
  underwater-kill:
    title: an Alien destroyed underwater
    environment: underwater
    targets: [base, converter, crawler, lander]
    destroyed: true

projects:
  lb: {needs: land-combat, bonus: base-destroyed}
  lt: {after: [lb], needs: land-combat, bonus: base-destroyed}
  db: {after: [lb], needs: land-combat, bonus: crawler-destroyed}
  dt: {after: [lt, db], needs: crawler-attacked, bonus: crawler-destroyed}
  saf: {bonus: lander-destroyed}
  corvette: {after: [saf], needs: orbital-combat, bonus: spaceship-attacked}
  isf: {needs: underwater-combat, bonus: underwater-kill} # Reconstructed: the bonus.
  reconversion: {needs: converter-attacked, bonus: converter-destroyed} # Reconstructed: the whole row.

# The values of the map's `area` property.
areas:
  us: USA
  western: the West
  japan: Japan
  soviet: USSR
  eastern-europe: Eastern Europe
  china: China
  india: India
  egypt-israel: Egypt, Israel and Arabia
  iran-iraq-syria: Iran, Iraq and Syria

blocs:
  western: {title: Western, color: "#5aa9f0", transported: 2, shuns: [soviet, chinese]}
  soviet: {title: Soviet Bloc, color: "#e5534b", transported: 1, shuns: [western, chinese]}
  chinese: {title: Chinese, color: "#f2cc60", shuns: [western, soviet]}
  neutral: {title: Neutral, color: "#9aa5b4"}

# With politics, these counters replace the Army's count above.
nations:
  us: {abbreviation: US, bloc: western, counters: 2, home: us}
  nato: {abbreviation: NATO, bloc: western, counters: 2, home: western}
  sov: {abbreviation: SOV, bloc: soviet, counters: 5, home: soviet}
  jap: {abbreviation: JAP, bloc: western, counters: 1, home: japan}
  ee: {abbreviation: EE, bloc: soviet, counters: 1, home: eastern-europe}
  ch: {abbreviation: CH, bloc: chinese, counters: 1, home: china, stays_home: true}
  ind: {abbreviation: IND, bloc: neutral, counters: 1, home: india, stays_in: ["1813", "1914"]}
  ei: {abbreviation: EI, bloc: neutral, counters: 1, home: egypt-israel, stays_in: ["1614", "1714"]}
  iis: {abbreviation: IIS, bloc: neutral, counters: 1, home: iran-iraq-syria, stays_in: ["1613"]}

# Hexes that only one bloc's Armies may enter.
reserved:
  - {rule: "16.4.1", bloc: soviet, industry_in: [soviet, eastern-europe]}
  - {rule: "16.4.2", bloc: chinese, hexes: ["1710", "1811"]}
  - {rule: "16.4.3", bloc: western, industry_outside: [soviet, eastern-europe, china]}
