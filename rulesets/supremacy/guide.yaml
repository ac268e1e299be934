scenario: duel
seed: 185
lessons:
  - title: The aim
    text: >-
      Be the last Superpower standing, or the richest after ten turns. Cash buys forces, and forces take the cities and
      companies that earn more. You will play both the USA and Russia.
    rule: victory
    look: {panel: Powers}
  - title: Three resources
    text: >-
      Grain, Oil and Minerals feed, move and build your forces. One of each is a set, and every battle uses up a set.
      Their prices are rolled at the start: Grain is dear today, and Oil is cheap.
    rule: market-sell
    look: {track: Grain}
  - title: Pay your way
    text: >-
      Each power has just collected tribute from its cities and ports, and now owes salaries for its units and
      companies. Pay for the USA, then for Russia. The companies then deliver ten sets to each.
    rule: salaries
    do: [pay, pay]
  - title: Three stages of six
    text: >-
      Sell, Attack, Move, Build, Buy and Prospect follow, but a power joins only three of them. To join, secretly bid
      at least one of your four cubes. The USA bids one to sell; Russia sits this stage out.
    rule: blind-bid
    do: [choose 1, choose 0]
  - title: Sell dear
    text: >-
      Six Grain fetch $2,700M. Prices are frozen on turn 1; afterwards each unit sold drops the price a space, so it
      pays to sell first. Keep the rest for building and fighting, and make no deal with Russia.
    rule: market-sell
    do: [lot grain 6, sell grain 6, done, end]
  - title: Bid to go first
    text: >-
      Turn 1 has no attacks, and both powers have been passed through the Move stage for you. Both want to build. One
      of the cubes bid is drawn to say who begins, so the USA improves its chance with two against Russia's one.
    rule: blind-bid
    before: [choose 0, choose 0]
    do: [choose 2, choose 1]
  - title: Build Armies
    text: >-
      An Army costs $100M, and one set covers three. Build them where you mean to attack from: the Midwest borders
      Central America. Click it three times, once for each Army.
    rule: building
    do: [build army midwest-usa, build army midwest-usa, build army midwest-usa]
  - title: The Warlords
    text: >-
      Three more Armies were built for you. Warlords hold all the land that no power does. They never attack in this
      game, but always fight back. This one has three Armies, and three companies lie undiscovered in his territory.
    rule: warlords
    before: [build army midwest-usa, build army midwest-usa, build army midwest-usa]
    look: {place: central-america}
  - title: Guard the Capital
    text: >-
      The USA's building has been ended for you. Russia strengthens Moscow: whoever captures a Capital takes up to 60%
      of its owner's cash, and paratroops can reach any territory.
    rule: spoils
    before: [end]
    do: [build army western-russia, build army western-russia, build army western-russia, end]
  - title: Weapons can wait
    text: >-
      Builders may also research Nukes, and the L-Stars that shoot them down. The search costs $200M a card, and can
      swallow a turn's income. Both powers decline for now.
    rule: research
    do: [done, done]
  - title: Buy cheap
    text: >-
      Russia alone has bid to buy; that was done for you. Oil flies Armies and sails Navies, and at $50M it is worth
      stocking. From turn 2 each unit bought pushes the price up.
    rule: market-buy
    before: [choose 0, choose 1]
    do: [lot oil 6, buy oil 6, done]
  - title: Prospect
    text: >-
      The USA's last cube has been bid on prospecting for you. Name Grain, which is dear, and turn cards at $200M each
      until such a company comes up. Open it for $50M, and it produces for you every turn.
    rule: prospecting
    before: [choose 1, choose 0]
    do: [prospect grain, draw 5, "yes", done]
  - title: Fortune turns
    text: >-
      Turn 2 has begun, and the salaries have been paid for you. From now on three Fortuna cards a turn each move a
      price by one die. Minerals have leapt from $200M to $700M.
    rule: fortuna
    before: [pay, pay]
    look: {track: Mineral}
  - title: Go to war
    text: >-
      Both powers have been passed through the Sell stage for you. Only those who bid may start attacks. The USA bids a
      cube, and Russia none.
    rule: attack-order
    before: [choose 0, choose 0]
    do: [choose 1, choose 0]
  - title: Plan the attack
    text: >-
      Every unit next to the target joins in unless you hold it back. Spare the lone Army in the West: a territory left
      empty falls to a Warlord, even at home.
    rule: conventional-battle
    do: [attack central-america, commit army-2]
  - title: Fight
    text: >-
      You spend a set and roll one die, and a second for having more units. A supplied defender rolls two. Every three
      points kill an Army, and any remainder kills one more. Both sides roll before either takes a loss.
    rule: kill-points
    do: [fight]
  - title: Move in
    text: >-
      Your nine points killed all three defenders, and their five cost you two Armies. The territory is yours only when
      a unit enters it, for one Grain. Its tribute and all its companies come with it.
    rule: occupation
    do: [occupy army-271 central-america, end]
  - title: Play on
    text: >-
      The USA may attack again, Round after Round, while its sets last, and has two stages left this turn. Russia has
      all three. The Ledgers show who is richest. You can play on from here.
    rule: three-stages
    look: {panel: Powers}
