scenario: standard
seed: 1
lessons:
  - title: The aim
    text: >-
      The Humans invade a planet that the Cetians hold. After twelve turns, points decide: for kills, Resource hexes
      and, above all, continents cleared of the enemy. The Humans need twice the Cetian score. You will play both sides.
    rule: "14.5"
    look: {place: "1021"}
  - title: Set up the garrison
    text: >-
      The Cetians deploy first. Their Spaceport and Bases go on Resource hexes, where they make supplies. Place the
      Spaceport, and let the ready-made set-up do the rest.
    rule: "14.12"
    do: [deploy c-spaceport-1 1021, ready-made, end]
  - title: Load the Fleet
    text: >-
      Twelve Human units sail with the first wave; the others wait on Earth. The ready-made load has a Spaceport, a Base
      and a mixed force.
    rule: "14.13"
    do: [ready-made, end]
  - title: Who rules space
    text: >-
      The Space State sets what each side can land, supply and bombard. The Humans start at +6, which shuts the Cetian
      Fleet out. That lead soon fades, so they must use it now.
    rule: "13.1"
    look: {track: Space}
  - title: Send in Special Forces
    text: >-
      Platoons strike from orbit and return. A raid burns supplies. Disruption grounds a Base's aircraft and shortens
      its supply lines, but needs numbers: two platoons were sent against Base 4 for you. Add a third, and raid Base 1.
    rule: "10.4"
    before: [disrupt c-base-4, disrupt c-base-4]
    do: [disrupt c-base-4, raid c-base-1, end]
  - title: Land the Spaceport
    text: >-
      Both missions worked. Landings cost transport points: 24 this turn, 2 for most units and 6 for a Spaceport. Put it
      on a free Resource hex. It brings supplies, and from next turn makes landings there cheaper.
    rule: "11.12"
    do: [land h-spaceport-1 0611]
  - title: Land an attack stack
    text: >-
      A counter reads attack, defense, movement. A hex holds two fighting units and one Heavy Weapons unit. Two Mobile
      battalions with Heavy Weapons are fast, and attack with 8.
    rule: "6.2"
    do: [land h-mobile-1 0610, land h-mobile-2 0610, land h-heavy-1 0610]
  - title: The beachhead
    text: >-
      The last points were spent for you, on guards, a second stack and a Base in the south. Landing comes last in a
      side's turn, so these troops fight next turn. The tinted hexes are the enemy's zones of control.
    rule: "11.19"
    before:
      - land h-infantry-1 0611
      - land h-transport-1 0611
      - land h-mobile-3 0711
      - land h-mobile-4 0711
      - land h-heavy-2 0711
      - land h-base-1 1307
      - land h-paratroop-1 1307
    do: [end]
  - title: Feed the Cetians
    text: >-
      Every battalion and company eats one supply factor a turn. Without it, a unit cannot move or attack, and defends
      at half strength. The suggested plan feeds as many as can be fed.
    rule: "12.3"
    do: [accept]
  - title: Move
    text: >-
      A hex costs one Movement Point, and a mountain two. Units may cross water but not stop on it, and halt in the enemy's
      tinted zones. Send this Mobile battalion to a free Resource hex, where it scores and can forage.
    rule: "4.2"
    do: [move c-mobile-2 1219, end]
  - title: Slip troops down
    text: >-
      On turn 1 only, a die says how many Cetian units get past the blockade. All four can. Three were landed for you;
      put the Storm battalion on the Resource hex that you just left.
    rule: "14.23"
    before: [insert c-assault-1 1021, insert c-assault-2 0930, insert c-mobile-7 1212]
    do: [insert c-storm-1 0918, end, end]
  - title: Bring up reserves
    text: >-
      As the turn ends, units move one box towards their Fleet, from which landing is cheapest. Four may leave Earth
      each turn. Two were moved for you. Add Heavy Weapons and a Base.
    rule: "3.2"
    before: [forward h-mobile-5, forward h-mobile-6]
    do: [forward h-heavy-3, forward h-base-2, end]
  - title: Cetian reserves
    text: >-
      Cetian units come from Tau Ceti by way of the System. Move the Guards up to the Fleet, ready for when the blockade
      weakens.
    rule: "3.2"
    do: [forward c-guards-mobile-1, end]
  - title: The lead fades
    text: >-
      Turn 2. The Human lead has dropped to +3, and the Fleets' roll left it there. Each side has three Major Efforts,
      each of which shifts the Space State by 3: the Cetians from turn 3, the Humans from turn 4.
    rule: "13.3"
    look: {track: Space}
  - title: Close in
    text: >-
      The platoons were held back and the supply plan accepted for you. A lone Cetian battalion sits at 0808. Mobile
      units and Heavy Weapons can attack from the next hex; infantry must enter it. Bring your stack alongside.
    rule: "7.2"
    before: [end, accept]
    do: [move h-heavy-1 0708, move h-mobile-1 0708, move h-mobile-2 0708, end]
  - title: Attack
    text: >-
      Attack 8 against defense 3 is 2-1. Aircraft and Fleet fire can add up to as much again; four points make it 4-1,
      the best column. You see every chance before you roll.
    rule: "7.6"
    do: [engage 0808, best-support, roll]
  - title: Take the hex
    text: >-
      The defender is destroyed. Attackers may advance into the empty hex, and this one is a Resource.
    rule: "7.9"
    do: [advance h-mobile-1, end]
  - title: Play on
    text: >-
      One stronghold, at 1109, still denies you this continent's 20 points. Keep enough on the planet: from the end of
      turn 4, a side without a minimum garrison loses at once. You can play on from here.
    rule: "14.4"
    look: {panel: Victory}
