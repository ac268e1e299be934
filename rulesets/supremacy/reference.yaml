rules:
  - id: setup
    title: Setting up
    status: reconstructed
    text: >-
      Each power starts with its Home Territories, all of its own company cards, and a Capital. It has $7,000M, three
      sets (a set is one Grain, one Oil and one Mineral), an Army in each Home Territory and a Navy in each home sea.
      Every other territory gets a Warlord with one die of Armies and, with Tanks, a one-in-six chance of a Tank.
      Every other light-blue sea gets one die of Pirate Navies, except that a sea on a power's coast stays clear unless
      Warlord ports on it outnumber the powers' ports. Oceans stay clear. Each price starts two dice from the bottom
      of its track. The starting kit is lost from the text; the cash and sets are those of the basic game. The map's
      borders, sites and Capitals are ours, drawn so that every printed tribute comes out right. Any two to eight
      powers may play. In our Duel between the USA and Russia, the USA starts with nine more sets.
  - id: first-turn
    title: The first turn
    text: >-
      Turn 1 has no Attack stage and no Fortuna cards. Prices stay where they are whatever is traded. Special Services
      cards can be gained but not played.
  - id: sequence
    title: The turn
    text: >-
      A turn has nine stages: 0 Diplomacy, 1 Pay, 2 Produce, 3 Sell, 4 Attack, 5 Move, 6 Build, 7 Buy, 8 Prospect.
      Everybody plays the first three. Each of the other six opens with a blind bid, and only those who bid take part.
  - id: three-stages
    title: Three stages a turn
    text: A power joins at most three of Stages 3 to 8 in a turn, each once, however many cubes it has left.
  - id: blind-bid
    title: The blind bid
    text: >-
      Each power has four cubes a turn; unused ones do not carry over. To join a stage, secretly bid one or more. All
      bids are shown together and the cubes are spent. One of them is drawn at random, so more cubes give a better
      chance. Its owner goes first, and the other bidders follow in seating order.
  - id: attack-order
    title: Order and Rounds of attack
    status: ruling
    text: >-
      In the Attack stage the cubes are drawn one by one to set the whole order, and whoever is drawn first picks the
      first place or the last. In his go a player declares as many attacks as he can supply, of any kind, and then
      they are fought in that order, each followed by its counterattack. One trip round the bidders is a Round. A unit,
      silo or satellite attacks or counterattacks once a Round, but defends any number of times. The stage ends when
      every bidder has passed in a row. We let an attack lapse if the earlier battles have taken its force, supplies or
      target, and keep the first Round's order throughout.
  - id: elimination
    title: Elimination
    status: ruling
    text: >-
      A power is out if it cannot or will not replace a lost Capital in the Build stage, or holds no Home Territory
      when a turn ends. We put it out at once when its last Home Territory is captured by a power or laid waste.
      Unless it was conquered, its money and bonds go to the Bank, its cards go back to their decks, its forces become
      Warlords and Pirates with its Tech Levels, and they share its weapons evenly. A power that concedes falls in the
      same way.
  - id: victory
    title: Victory
    status: reconstructed
    text: >-
      The last power standing wins, once any fallen rival's Boomers have ended their last patrol. Otherwise the
      richest wins at the turn limit, and ties share. Worth is cash, bonds, what its resources would fetch if sold, half the list
      price of forces and weapons, $200M a company and $100M a paying site, less debts. The text names only domination;
      the count follows the basic game's Détente.
  - id: spoils
    title: Spoils of war
    status: ruling
    text: >-
      Capturing a Capital takes one die times 10% of its owner's cash, rounded down to a million. Nothing is refunded
      if he retakes it, and a former Capital pays nobody. Capturing a power's last Home Territory takes all it has
      except its Boomers; its debts are void and damage stays. We add its Supply Centre's room to yours, and you
      gain one level in each field where it led you. Taking a Warlord's or Pirate's zone gives every company card
      there, his agent cards and, a level at a time, his technology; his missiles and satellites are lost.
  - id: diplomacy
    title: Diplomacy
    text: >-
      Players may promise each other anything at any time, and nothing enforces it. Agreements that bend the normal
      rules must be written down in Stage 0 (see Treaties). Where one power needs another's leave, the other is asked
      and may refuse.
  - id: treaties
    title: Treaties
    status: reconstructed
    text: >-
      In Stage 0 two or more powers may sign clauses. Coalition forces: each may add the others' neighbouring units to an
      attack, and units that share a zone defend together. Shared zones and ports: each may stay in the other's zones
      and use his ports. Surplus resources: what overflows one Supply Centre goes to the other. Combined covert
      operations: they may pool cards in Black Ops and Envirowar. Payment each turn: made with the tribute; a payer who
      is short breaks the treaty. A clause can have a last turn, and the military ones a single zone or enemy. A secret
      clause comes out when it is first used; to use coalition attacks or shared zones, reveal it first. Any party
      may break a treaty at any moment, and it is then gone for good, for all of them. In a battle the former ally's units
      drop out unless the dice have been rolled. The table sees who meets behind the curtain. The printed list of clauses
      is lost; these are the ones that other rules mention.
  - id: escrow
    title: Escrow
    status: ruling
    text: >-
      A deal signed in Stage 0 may include resources, which move in Stage 3, and arms or technology, which move at the
      Arms Bazaar. The Bank holds the deal's cash until then. We deliver automatically, whoever bid for those stages.
      If a party cannot deliver, or calls the deal off, the cash goes back.
  - id: tribute
    title: Tribute
    status: ruling
    text: >-
      In Stage 1 a power collects $50M for each city and port in the territories it holds. Religious centres and its
      own Capital pay nothing; former Capitals pay as cities. A power without a Capital collects nothing. We rule that
      a damaged site pays nothing until it is repaired.
  - id: salaries
    title: Salaries
    status: reconstructed
    text: >-
      In Stage 1 pay $10M for each Army, Navy and Tank, and $50M for each Boomer and company. An unpaid unit is removed
      with all it carries. An unpaid company in your own zone produces nothing that turn. With Special Services, paying
      every unit earns a free card. The amounts are those of the basic game; the Boomer's is ours.
  - id: company-auction
    title: Unpaid companies in neutral zones
    text: >-
      A company in a Warlord's or Pirate's zone that goes unpaid is put up for sale at once. Bids start at $100M and
      rise by $50M or more. If nobody bids, the neutral runs it and sells its output on the Market every turn; any
      power can reopen the bidding from its ledger.
  - id: loans
    title: Bank loans
    status: reconstructed
    text: >-
      Borrow in steps of $1,000M, up to $10,000M, at any time except during a card search. Interest of 5% falls due in
      Stage 1, and only then, after it, can principal be repaid. While interest is overdue you can neither borrow nor
      buy on the Market, and the proceeds of your sales go to the Bank until it is cleared. The step and rate are those
      of the basic game; the ceiling is ours.
  - id: bonds
    title: Bonds
    status: reconstructed
    text: >-
      A bond is worth $1,000M and pays interest in Stage 1, starting the turn after its sale. Bonds can be traded at any
      time, but are issued and redeemed only in Stage 1. Bank bonds pay 3% and are safe. Neutral Zone bonds pay 10%;
      each Warlord or Pirate issues and redeems one a turn for each power, and voids yours if you attack him. A power
      issues its own bonds in a deal, at any agreed rate. It pays interest to all its holders or none. If it is short,
      each holder may accept something else for that turn; otherwise it defaults and loses the Bank and the Market for the
      turn, and the bonds stand. A holder may tear up a power's bond. Bonds die with their issuer. Powers pay interest
      first, then the Bank, then the neutrals. A bond from an earlier turn is redeemed on the ledger, so it brings its
      principal and that turn's interest. A power may buy back its own; if a holder presents one, it repays or defaults.
      The rates are ours.
  - id: production
    title: Production
    status: reconstructed
    text: >-
      In Stage 2 each paid, working company sends its output to its owner's Supply Centre, also from neutral zones.
      Whatever does not fit is lost. The text gives no size; ours holds 30 of each resource, three turns of a typical
      power's output.
  - id: market-sell
    title: Selling
    status: reconstructed
    text: >-
      Stage 3 has three rounds. In each, a bidder may sell any amount of one resource. Each unit earns the current
      price and then moves it down one space. A neutral who runs a company sells before everybody on a roll of 6, and
      otherwise after them. The track is lost; ours has 18 spaces from $10M to $1,000M, after the basic game's, and
      trade goes on at either end.
  - id: market-buy
    title: Buying
    status: reconstructed
    text: >-
      Stage 7 has three rounds. In each, a bidder may buy any amount of one resource for which he has room. Each unit
      moves the price up one space and costs the new price. The text breaks off before this stage; it mirrors selling.
  - id: player-trade
    title: Deals between powers
    status: ruling
    text: >-
      One power sets out what passes between any number of parties, and nothing moves until every one has accepted. Cash,
      bonds, prisoners, intelligence and companies in neutral zones can change hands in any stage, even while an attack or
      a request awaits its answer; we hold deals back during bids, auctions, card searches, losses and half-made orders.
      Resources move only at the end of Stage 3, and arms only at the Arms Bazaar. We require the power that gives them to
      have bid for that stage, but not the one that takes them.
  - id: prospecting
    title: Prospecting
    status: reconstructed
    text: >-
      In Stage 8 each bidder has three attempts. Name a resource, and turn cards of the shuffled Resource Deck at $200M
      each, in cash, until you find such a company in a zone that no rival holds, or stop. Opening it costs $50M. The
      prices are printed; the number of attempts copies research.
  - id: supremacy-card
    title: The Supremacy card
    text: >-
      Turning the Supremacy card ends a search in failure. It is paid for like the rest and the attempt is used. You may
      still search for something else that turn.
  - id: resource-deck
    title: The Resource Deck
    status: ruling
    text: >-
      The deck holds every company that nobody runs, six Nuke cards, four L-Star cards and the Supremacy card, and is
      shuffled for each search. The text counts 118 companies but lists 119; we keep them all, and go by the resource
      column where a name suggests otherwise.
  - id: blockade
    title: Blockade
    status: ruling
    text: >-
      Declare a blockade on your ledger; it is settled after salaries. Every sea on which the territory has a working
      port must be held by you, by powers who agree to join, or by Pirates, each of whom asks one die times $100M a
      turn. The victim can buy the Pirates off for twice their fee. A blockaded territory ships nothing by sea and
      builds nothing. Its units cannot move, attack, Defend or withdraw, nor its silos fire, though others may move in.
      We end a blockade at the next Stage 1, or as soon as one of its seas is lost. A territory with no working port
      cannot be blockaded.
  - id: siege
    title: Siege
    status: ruling
    text: >-
      A power is under siege while all its Home Territories are blockaded; we leave out those without a working port.
      Nothing reaches it from foreign territories or other powers, it builds nothing overseas, and it cannot use the
      Market.
  - id: overland-transport
    title: Overland transport
    status: ruling
    text: >-
      Output of a territory whose ports are all blockaded, damaged or destroyed can go overland to an open port. Each
      unit pays $50M for each territory entered (we count the port's), and $50M more for each Warlord's. A rival's land
      needs his leave. A blockader can stop a shipment by paying the Warlords $100M more than you would. One Oil sent
      the other way keeps a blockaded territory's Tanks running for the turn.
  - id: fortuna
    title: Fortuna
    status: reconstructed
    text: >-
      From turn 2, a card is drawn at the start of Stages 0, 1 and 2; the deck is reshuffled when it runs out. Its top
      half moves one price by a die roll. With the Fortuna option its bottom half then strikes a zone: an earthquake
      damages a site, a typhoon sinks a Navy, disease kills one die of Armies unless you hold its antidote, a revolt or
      Pirate raid of one die of units fights until one side is gone, or a windfall pays $500M. Zones that no power holds,
      or that have been nuked or irradiated, are spared. The cards are lost; our 36 use the events that the text names.
  - id: acts-of-god
    title: Officers and disasters
    status: reconstructed
    text: >-
      Each Officer, free or captive, in a zone struck by Fortuna rolls a die. Earthquake and disease kill on 5 or 6, the
      other disasters on 6; an antidote protects him. If Warlords take his territory he goes into hiding, leads nobody,
      and dies unless it is retaken that turn. Prisoners are kept in their captor's Capital. The numbers are ours.
  - id: warlords
    title: Warlords
    status: ruling
    text: >-
      Warlords hold the territories that no power does. They always Defend, mine any company they run, fire any
      missiles they have, and aim at the dearest attacker. In the Build stage each one who lost units that turn gains a
      die of Armies, and every empty territory, even a Home Territory, gets a Warlord with a die of Armies. We give them
      endless supplies; they let nobody pass, and never attack or counterattack except through Fortuna.
  - id: pirates
    title: Pirates
    status: ruling
    text: >-
      Pirates are the Warlords of the light-blue seas, with Navies for Armies. A sea that somebody has held or sailed
      through turns Pirate if it is empty in the Build stage. We leave oceans, and seas nobody has yet entered, clear.
  - id: conventional-battle
    title: Conventional battle
    status: reconstructed
    text: >-
      Name a zone, the attackers and a Primary Target. Attackers fight from neighbouring zones, and land and sea may
      attack each other across a coast. After the defender answers, the attacker pays one set. He rolls one die; the
      defender rolls two if he Defends, or one, and one more in his Capital's territory. Having more units adds a die,
      and so does having more L-Stars. Edge Points are added to the roll: the best Officer's rating, any lead in Army or
      Navy Tech, two for each Tank or Boomer, and agents. The printed lists are lost; the dice are the basic game's.
  - id: defender-tactics
    title: The defender's options
    status: ruling
    text: >-
      Take one of four. Defend: pay a set, which covers that zone for the turn. Resist: pay nothing. Withdraw: move any
      units to a neighbouring friendly zone at normal cost; we make the rest Resist. Surrender: outside your Home
      Territories, hand over the zone with its units and companies; the units serve their new owner from the next stage.
      Before that you may add any of four more. Demolition: if the zone falls, each company needs one die times $200M of
      repairs. Scorched Earth: on 1 to 3 you may nuke the territory yourself. Pre-emptive strike: if you bid for this
      stage, strike the attacker anywhere; he may retaliate, and then the battle goes on. Capital flight: pay $1,000M
      and secretly choose another home city, which is announced after the battle.
  - id: kill-points
    title: Kill Points
    status: ruling
    text: >-
      Dice plus Edge are Kill Points. An Army or Navy takes 3, a Tank 8 and a Boomer 10. The Primary Target dies first
      if the points reach; unless you choose otherwise it is the dearest kind, and we take it from the largest stack.
      The owner then picks losses one at a
      time, and any remainder kills one more unit. Both sides roll before either loses anything. Passengers do not
      fight, and sink with their Navy.
  - id: occupation
    title: Occupation
    status: ruling
    text: >-
      When a battle empties a zone, the other side may move in from next door at normal cost; any bidder may do so later
      in his own turn. Until then the zone keeps its owner. The newcomer takes all its company cards (we include those
      still in the deck), and its silos and spaceports are destroyed.
  - id: counterattack
    title: Counterattack
    status: ruling
    text: >-
      After being attacked, a power may make one attack on the attacker, anywhere, whether or not it bid for the stage.
      We allow any kind, at its normal cost. Nobody answers a counterattack or Envirowar, and champions and blockaded
      units cannot counterattack.
  - id: airborne-amphibious
    title: Airborne and amphibious assaults
    text: >-
      Units that fly in, or land from a Navy, fight inside the enemy's territory. If both sides survive, the invader
      must attack there again every Round, and the stage cannot end before one side is gone. If he cannot or will not,
      his force surrenders to the defender.
  - id: tanks
    title: Tanks
    status: reconstructed
    text: >-
      A Tank costs $500M and a set, moves only on Oil, and adds two Edge Points. With no Oil in stock when a battle is
      declared, or under blockade without Oil sent overland, it does nothing: it is captured if invaded alone, and
      destroyed if Armies are with it. Each ally draws on his own Oil. The price is the expansion's; the Edge is ours.
  - id: strategic-battle
    title: Nuclear strikes
    status: ruling
    text: >-
      Give each missile a target: a city, port, religious centre or Capital on land, or a whole sea. Any number may share
      one. The missiles are launched, champions commit, the satellites fire, and what gets through explodes. Each power
      that was aimed at may then counterattack. We charge no supplies, and let one strike hit several powers.
  - id: nuclear-damage
    title: Nuclear damage
    status: reconstructed
    text: >-
      A Nuke destroys its site with any Capital, bases and Officers there. If the territory had n sites standing, one in
      n of its units and companies is lost too, rounded up, the owner choosing. With its last site a territory is laid
      waste: nobody can enter it and its cards leave the game. At sea every unit is sunk, hidden or not. A Space Blast
      destroys one die of a power's satellites, picked at random. The printed effects are lost; these rest on what the
      targeting and winter rules imply.
  - id: silos
    title: Silos
    status: reconstructed
    text: >-
      A silo stands at a site and fires one missile a Round, again and again. A Boomer fires what it carries. A silo
      costs $100M; that price is printed for the first, and we use it for the rest.
  - id: launch-failure
    title: Launch failure
    text: Until its Tech Level is 1 or more, each missile or satellite is lost at launch on a roll of 6.
  - id: satellite-screen
    title: The satellite screen
    status: ruling
    text: >-
      Each of the defender's satellites fires once: an L-Star destroys a missile on 1 to 5, a K-Sat on 1 or 2. We add
      the satellite's Tech Level to that number and subtract the missile's; a 6 always misses. A missile launched next
      to all its targets gives less warning, and every shot at it or its warheads needs one less.
  - id: champions
    title: Champions
    text: >-
      Any other power with satellites of Tech Level 1 or more may help the defender, and cannot change its mind. Its
      L-Stars hit on 1 to 3 and its K-Sats on 1, adjusted like the defender's. The order is the defender's L-Stars,
      champions' L-Stars, the defender's K-Sats, champions' K-Sats.
  - id: warheads
    title: Warheads
    text: >-
      A missile carries as many warheads as its Tech Level, and at least one. Spare warheads may go to other targets in
      the Primary Target's zone or next to it. Each satellite then fires at the warheads once for each of its Tech
      Levels, at its basic number.
  - id: neutrons
    title: Neutron bombs
    status: reconstructed
    text: >-
      A Neutron kills units and Officers as a Nuke does, but only disables the site and companies until they are cleaned
      up. Three hits on a site with no clean-up between count as a Nuke, and only then towards nuclear winter. The text
      implies both effects; the number three is ours.
  - id: nuclear-winter
    title: Nuclear winter
    text: >-
      Twelve territories can be laid waste safely. The thirteenth ends the game on a roll of 6, the fourteenth on 5 or 6,
      and so on; the eighteenth ends it for certain. Then nobody wins.
  - id: warlord-targeting
    title: Neutrals' missiles
    text: >-
      An armed Warlord or Pirate who is attacked fires everything first. His targets, in order, are the neighbouring zone
      with most enemy units, the enemy's Capital, the enemy Home Territory with most units and companies, the enemy's
      next largest concentration, and a Space Blast. Each gets one missile more than the enemy has satellites. Ties are
      settled by lot, and missing targets are skipped. The attacker may retaliate on that zone before the battle.
  - id: space-battle
    title: Space battles
    status: reconstructed
    text: >-
      Assign satellites to enemy satellites, then fight every duel. Each side rolls a die. A K-Sat adds two against an
      L-Star, and the higher Tech Level adds the difference. The loser is destroyed. On a tie the defender is destroyed,
      and an attacking L-Star with him. The defender may counterattack. The list of tactics is lost; we have all duels
      assigned beforehand, at no cost in supplies.
  - id: envirowar
    title: Envirowar
    status: reconstructed
    text: >-
      Play cards of one weapon, each once a turn, on a zone next to any unit of yours, hidden Boomers included. Add their
      points to one die and spend the total twice: on companies at 7 each, and on forces (Navy 4, spaceport 5, Army 6,
      Tank or satellite 7). Cloud Burst hits Grain and Armies; Sun Dust also Tanks; Star Drop and Babbling Brook also
      satellites. Harvest Wind, the only one that works at sea, hits any company, Armies, Navies, Tanks and spaceports.
      There is no counterattack. The card values of 4, 6 and 8 are ours; cards are kept, and remainders are lost.
  - id: biowar
    title: Biowar
    status: reconstructed
    text: >-
      In a battle each side may secretly commit one Biowar card for its Edge Points: Small Pox 1, Yellow Fever 2, Botulin
      A 3, Black Plague 4, Anthrax 5. A card is kept but works once a turn. Its antidote cancels it automatically, any
      number of times. It is also useless against a force of Tanks alone whose Army Tech is at least its points. The
      order of strength is printed; the points and Anthrax are ours.
  - id: chemwar
    title: Chemwar
    status: reconstructed
    text: >-
      Chemwar works like Biowar and may be used with it: Cyanide 1, Mustard Gas 2, Phosgene 3, Prussic Acid 4, Nerve Gas 5.
      The order of strength is printed; the points and Nerve Gas are ours.
  - id: boomers
    title: Boomers
    status: reconstructed
    text: >-
      A power with Nukes can build Boomers, for $1,000M and two sets. Each carries two missiles, loaded in secret while it
      is docked at a friendly port in the Build stage. It moves three seas, free, in its owner's Attack and Move stages.
      It may run silent: it then moves at your desk, through anybody's seas but no canal, holds nothing, and its counter
      stays where it was last known. It cannot make both a conventional and a nuclear attack in one Round, and a launch
      gives its sea away. A fallen power commands its Boomers until the end of the next turn. They then surface; a Navy in
      the same sea can sink one for a set, or board it and on 4 to 6 capture it with its missiles, the secret of Nukes and
      one Tech Level in each field it shows. The price and speed are ours.
  - id: boomer-detection
    title: Detecting Boomers
    status: ruling
    text: >-
      In your Attack or Move stage, roll a die for each of your ships in a sea, add your best Admiral there and your Navy
      Tech, and subtract the quarry's. It takes 10 in a light-blue sea and 20 on an ocean. We allow one search of each sea a
      stage. You may attack what you find at once, with ships or missiles. A Boomer attacked by ships may run: each side
      rolls a die and adds Navy Tech and an Admiral, and on a higher total it slips into a neighbouring sea.
  - id: bottlenecks
    title: Bottlenecks
    text: >-
      When a hidden Boomer enters the North Sea, Baltic, Black Sea, Mediterranean, Red Sea, Sea of Crete or Bering Strait,
      every power with a Navy there is told whose it is, but not how many there are or where they go. That is not detection.
  - id: officers
    title: Officers
    status: reconstructed
    text: >-
      A power has three Generals and two Admirals, each with a secret ID, post and rating (one die at first, always 0 to
      6). At the start of any stage you bid for, post them to any site or sea where you have units, or aboard a Boomer.
      They also follow your last unit out of a zone, and can withdraw with any one unit. The IDs are drawn for you.
      A General adds his rating to Armies and Tanks in his zone, an Admiral
      to ships. After a battle, the Officers of the side that destroyed more units gain a point and the others lose one;
      that list is lost, and ours. To replace one, search the Resource Deck for a Nuke card in the Build stage.
  - id: officer-capture
    title: Captured Officers
    status: reconstructed
    text: >-
      An Officer whose force is wiped out is killed on 1 or 2, captured on 3 or 4, and otherwise escapes. Surrender, or
      being overrun, means capture; neutrals take no prisoners. The captor learns three secrets as they stand, chosen from
      Officers, cards, Boomer loads, Boomer positions and treaties. He may keep, execute or trade the prisoner, whose new
      keeper learns the same old secrets. One who has been replaced never serves again. The roll and the list are ours.
  - id: assassins
    title: Assassins
    status: reconstructed
    text: >-
      One card of each Special Services suit may be played a turn, at the start of a stage you bid for. For an Assassin,
      name an Officer's ID and exact post; nobody can be reached on a Boomer or an ocean. A wrong guess loses the card.
      Otherwise roll a die plus the card, with two more if you have units next to his zone, against his die plus rating. The
      lower total dies, and on a tie both do. A surviving Assassin is kept. The card values are ours.
  - id: spies
    title: Spies
    status: reconstructed
    text: >-
      Name a rival and a secret, and roll a die plus the card against his die. Unless you beat him the Spy is turned and
      seeks the same secret from you. The Spy's master rolls again with the card: Officers need 6, cards or Boomer loads 7,
      treaties 8, Boomer positions 9, and a Tech Level, deployed or not, 10. The card always goes back to the deck. The list is ours, made
      of what the text has players record.
  - id: saboteurs
    title: Saboteurs
    status: reconstructed
    text: >-
      Pick a mission against a rival or a neutral and roll a die plus the card. Damaging a company needs 7 and a port 8;
      destroying a silo or spaceport needs 9 and a Chunnel 10. After a success you keep the card on 4 to 6; otherwise it
      goes back to the deck. The missions are ours.
  - id: black-ops
    title: Black Ops
    status: reconstructed
    text: >-
      Once a turn, as the Attack stage opens, and instead of all other Special Services that turn, pay $1,000M and stake
      cards that include all three suits. Treaty partners may add theirs. If their points and one die reach 30 it succeeds;
      the cards are lost either way. The results are ours: a rival's territory outside his homeland turns Warlord, half his
      missiles vanish, you steal a Tech Level, or his best Officer dies.
  - id: technology
    title: Tech Levels
    status: ruling
    text: >-
      Armies, Navies and each strategic weapon have their own Tech Level, from 0 to 5. With at least one in play, spend a
      research attempt to search for a Nuke or L-Star card; we accept either. The level works once it is deployed, for one
      die times $100M, and blocks further progress until then. A field is researched once a turn, and gains and deploys
      one level a turn by any means. Besides Edge in battle: a Navy sails one more sea per Oil for each level; from level 2
      a Grain buys as many Army moves as the level; airlifts get cheaper from level 3, when Tanks can first fly; and an Oil
      moves Tanks twice at level 4 and three times at 5.
  - id: t3i
    title: Technology transfer to industry
    status: ruling
    text: >-
      Each deployed Tech Level can be used once to raise one industry to that same level, in order, mixing fields freely,
      for one die times $100M. A resource's industry adds its level to each turn's output, if any arrives by sea. The
      industry of a unit or weapon that you can build takes 10% a level off its cash price. We do this in the research
      phase; a price that you turn down is not rolled again that turn.
  - id: movement
    title: Movement
    status: ruling
    text: >-
      An Army pays one Grain or Oil for each territory it enters, a Tank one Oil, and a Navy one Oil a sea. Entering an
      empty zone takes it, with its companies. You may pass through, but not stop in, a rival's zone if he agrees. Armies
      cross between Egypt and the Middle East, or Greece and Turkey, as one move, with the leave of whoever holds the Red
      Sea or the Sea of Crete. The bidders take turns until all have finished. We let moves that were paid for and not
      used expire with the stage.
  - id: airlift
    title: Airlifts
    text: >-
      An Army flies to any friendly or empty territory for two Oil. At Army Tech 3 that is one Oil; at 4 an Oil flies two,
      and at 5 three. A Tank flies for three Oil at Army Tech 3, two at 4 and one at 5.
  - id: convoys
    title: Convoys
    status: ruling
    text: >-
      A Navy carries four Armies, a Tank counting as two. Loading needs a friendly working port and one Oil a Navy at each territory, which
      also pays for unloading. Unload at a friendly port or in an amphibious assault; we let troops wade ashore in any
      empty territory too.
  - id: canals
    title: Canals
    text: >-
      The Suez Canal joins the Mediterranean and the Red Sea, and the Panama Canal the Caribbean and the Gulf of Panama. A
      power that holds both Egypt and the Middle East, or Central America, can refuse passage. Where a Warlord holds a
      bank, each unit pays $10M.
  - id: chunnels
    title: Chunnels
    status: reconstructed
    text: >-
      A Chunnel makes two territories neighbours for Armies and Tanks, whoever holds the sea. Holding both ends in the
      Build stage, roll its price, one die times $1,000M, which then stands all game. Pay it, then roll and pay an overrun
      in the same way, or lose the money. In the Attack stage the holder of either end can destroy it with a Nuke that
      nothing intercepts. The places are lost; ours are the Channel, Gibraltar, the Bering Strait and Japan to Manchuria.
  - id: building
    title: Building
    status: reconstructed
    text: >-
      Armies and Navies cost $100M each, and one set for every three. They appear in any unblockaded zone of yours, without
      limit. Ships need a sea that you hold or have a working port on, with no foreign unit in it; if anybody else occupies a shore,
      you need a Navy there already. Once developed, a Nuke or Neutron costs $500M and a Mineral, and a satellite $1,000M
      and two. A card from each deck in play can be bought once a turn for $500M. The cost list is lost; these are the
      prices of the basic game and its expansions.
  - id: capital
    title: Capitals
    status: ruling
    text: >-
      A power whose Capital is captured or nuked must build another in the next Build stage, for $2,000M, at a city or port
      in a Home Territory that it holds. We ask this whether or not it bid, and before anything else is built.
  - id: clean-up
    title: Clean-up and repair
    status: reconstructed
    text: >-
      In the Build stage, cleaning up an irradiated site or company costs $200M. We charge the same to repair other damage,
      except demolition, whose price is rolled.
  - id: spaceports
    title: Spaceports
    text: >-
      Satellites cannot be stored: each is launched as it is built, and a spaceport launches one a turn. A spaceport costs
      $200M.
  - id: research
    title: Research
    status: ruling
    text: >-
      Each bidder has three attempts, taken in turn, which we share between weapons and Tech Levels. Name a weapon and turn
      cards at $200M each: missiles need a Nuke card, satellites an L-Star card. Then pay for one, with its silo or
      spaceport, or the work is wasted until another turn. No more can be built that turn. Neutrons need Nukes from an earlier
      turn. A satellite's Tech can be researched only from the turn after one has reached orbit.
  - id: arms-bazaar
    title: The Arms Bazaar
    status: reconstructed
    text: >-
      At the end of the Build stage, powers may trade units, weapons, Tech Levels and any cards but Special Services. Arms
      take their buyer's Tech Level, and a strategic weapon teaches him to build it. A neutral makes three deals a turn and
      pays for delivery. He gives twice the list price for arms, $500M times the level for technology he can use, and for an
      agent stronger than his own $500M plus $100M a point (Biowar) or $750M plus $250M a point (Chemwar). He sells anything
      but Armies and Navies at four times the list price. The text breaks off at delivery between powers: we send a unit to
      the buyer's nearest zone, and the deal says who pays the Oil.
  - id: optional-superpower
    title: The eighth power
    status: reconstructed
    text: >-
      Canarctica is poor, so it may start with one or two foreign companies of its choice. Or play the Middle East instead:
      the Middle East, Arabia, Iran, Iraq, Pakistan and the Arabian Sea, ruled from Jerusalem; or with Turkey in place of the
      Middle East, ruled from Riyadh, Baghdad or Teheran. Or play the Non-Aligned League, whose homeland is the zones of
      randomly drawn neutral companies, with its Capital in the first territory drawn. It draws twelve, as most powers have.
