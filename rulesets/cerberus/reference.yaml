rules:
  - id: "2.4"
    title: Reading a counter
    status: printed
    text: >-
      The three figures on a counter are its attack, its defense and its Movement Allowance. The label above them gives
      battalion and regiment, and has no effect on play. Infantry takes in Paratroop, Provisional, Assault and Guards
      Infantry battalions; Mobile takes in Storm and Guards Mobile. Heavy Weapons and Transports are companies. Bases,
      Spaceports and E-Fields are called installations here. A badge shows the supplies held.
  - id: "2.5"
    title: The counters
    status: ruling
    text: >-
      Humans: 15 Mobile (2-4-8), 12 Infantry and 3 Paratroop (3-5-1), 5 Heavy Weapons (4-1-6), 5 Transport (0-1-6), 6
      Bases (0-5-0), 2 Spaceports (0-12-0) and 4 Special Forces. Cetians: 8 Infantry and 3 Paratroop (3-4-2), 1
      Provisional (1-4-2), 2 Assault (4-3-2), 2 Guards Infantry (4-5-2), 11 Mobile (3-3-6), 1 Storm (4-2-6), 3 Guards
      Mobile (4-4-6), 1 Guards Heavy Weapons (5-3-6), 4 Transport (0-1-6), 2 E-Fields (0-1-0), 6 Bases (0-4-0), 1
      Spaceport (0-10-0) and 4 Special Forces. Ruling: the printed set-up swaps the two Spaceports' strengths; we follow
      the counter list.
  - id: "2.6"
    title: The boxes
    status: ruling
    text: >-
      Units off the planet wait in boxes: Earth and the Human Fleet; Tau Ceti, the System and the Cetian Fleet. The
      Human Fleet holds 6 units (12 during turn 1) and the Cetian 5, with Special Forces on top of that. The other boxes
      hold any number. With the option Hidden boxes, your opponent sees only how many units are on Earth, on Tau Ceti or
      in the System. Ruling: both Fleets and the destroyed units are always open to view.
  - id: "3.1"
    title: Sequence of play
    status: ruling
    text: >-
      A turn has four phases. A: space superiority. B: the Human player's Special Forces, supply, movement, combat and
      transportation segments. C: the same five for the Cetian player. D: reinforcements, Human strategic movement,
      Cetian strategic movement. A segment that offers no choice passes by itself. Ruling: turn 1 is played at Human +6,
      so it skips phase A, apart from weather.
  - id: "3.2"
    title: Strategic movement
    status: ruling
    text: >-
      In phase D units change boxes for free. The Human player may bring up to 4 from Earth to his Fleet, and send any
      number home. The Cetian player may exchange any number between the System and his Fleet, bring 2 from Tau Ceti to
      the System, and send any number from the System to Tau Ceti. Neither Fleet may be overfilled. Ruling: the Cetian
      moves may be made in any order, but a unit that left Tau Ceti this turn cannot go on to the Fleet, which is all
      that the printed order prevents.
  - id: "4.1"
    title: Movement Allowance
    status: printed
    text: >-
      The last figure on a counter is the number of Movement Points it has in each of its side's Movement Segments.
      Points cannot be saved or passed to another unit. Move as many or as few of your supplied units as you like.
  - id: "4.2"
    title: Moving
    status: ruling
    text: >-
      Units move one at a time, from hex to adjacent hex. Click a destination and the cheapest route is taken; click a
      nearer hex first to choose the route yourself. Ruling: a unit may go on with the points it has left until another
      unit moves.
  - id: "4.3"
    title: Movement costs
    status: printed
    text: >-
      A hex costs 1 point to enter, and a Mountain hex 2. A unit that cannot pay for a hex stays out of it, except under
      4.7.
  - id: "4.4"
    title: Crossing water
    status: printed
    text: >-
      Any unit can cross open water, but none may finish its move there.
  - id: "4.5"
    title: Closing with the enemy
    status: ruling
    text: >-
      Units of both sides may share a hex. A unit that enters an enemy zone of control either halts, or takes one more
      step into the enemy's hex and stays there for the turn. Ruling: that step costs the usual points. A water hex in
      an enemy zone can be entered only if that step follows. Staying means no advance and no sub-orbital flight either.
  - id: "4.6"
    title: No supply, no move
    status: printed
    text: >-
      A unit that is out of supply when movement begins stays where it is.
  - id: "4.7"
    title: The one-hex move
    status: ruling
    text: >-
      A supplied unit with any Movement Allowance can always go one hex, whatever the terrain and the enemy zones.
      Ruling: it still cannot stop on water, nor enter a storm that it cannot pay for.
  - id: "4.8"
    title: Riding
    status: printed
    text: >-
      A passenger of a Transport company spends no points of its own. See 11.3.
  - id: "4.91"
    title: Round the world
    status: printed
    text: >-
      The map's east and west edges are one line. Hex 0901, for instance, touches 0830, 0930 and 1030.
  - id: "4.92"
    title: Double hexes
    status: reconstructed
    text: >-
      A hex drawn at twice the width, such as 0505, is one hex for every purpose. Reconstructed: the text names only
      0505; we give rows 05 and 15 six each, evenly spaced, as the shape of the curvature sections requires.
  - id: "4.93"
    title: The poles
    status: ruling
    text: >-
      The North Pole, 0000, touches the six hexes of row 01, and the South Pole, 2000, the six of row 19. The poles do
      not touch each other. Ruling: the printed list's 1028 is a misprint of 0128.
  - id: "4.94"
    title: Curvature sections
    status: reconstructed
    text: >-
      Rows 01 to 04 and 16 to 19 are drawn as six petals with gaps between them. On the globe the petals close up.
      Reconstructed: the printed map is lost; the petals follow the movement examples, and the south mirrors the north.
  - id: "4.941"
    title: Jumping a gap
    status: printed
    text: >-
      The gaps between petals are not places, and cost nothing. A unit can follow row 03 right round the planet.
  - id: "4.942"
    title: Neighbours across a gap
    status: printed
    text: >-
      A hex on the edge of a petal touches the facing edge hexes in its own row, the row above and the row below. Such
      hexes are adjacent for movement, zones, combat, ranges and supply alike.
  - id: "4.95"
    title: Examples of movement
    status: printed
    text: >-
      0404 touches 0304, 0307, 0403, 0406, 0504 and 0505. 0103 touches 0108, 0128, 0202, 0203, 0207, 0228 and the North
      Pole. A Mobile battalion with 8 points can get from 0217 to 0604 along the petals or over the pole.
  - id: "5.1"
    title: Zones of control
    status: ruling
    text: >-
      Every unit but E-Fields and Special Forces controls the hexes around it, whatever terrain or units are in them; it
      does not control its own hex. On entering such a hex an enemy unit must halt, or step into a hex that controls it
      and halt there. Ruling: a unit that starts in a zone may leave it, even straight into another.
  - id: "5.2"
    title: Entering an enemy hex
    status: printed
    text: >-
      A unit that enters a hex holding enemy units halts at once, even if friends are there already.
  - id: "5.3"
    title: Suppressed zones
    status: printed
    text: >-
      While both sides have units in a hex, nobody in it has a zone of control, however unequal their numbers. The zones
      return the moment one side is gone.
  - id: "5.4"
    title: Leaving a shared hex
    status: printed
    text: >-
      The last unit of a side may leave a hex it shares with the enemy, but the enemy's zone springs back behind it. See
      5.41 to 5.43.
  - id: "5.41"
    title: Leaving into the open
    status: printed
    text: >-
      If it steps into a hex with no other enemy next to it, it halts there. It cannot step back.
  - id: "5.42"
    title: Leaving towards another enemy
    status: printed
    text: >-
      If it steps into a hex next to other enemy units, it may halt, or go on into their hex.
  - id: "5.43"
    title: Leaving into an enemy hex
    status: printed
    text: >-
      If it steps straight into another hex with enemy units, it halts there.
  - id: "5.5"
    title: Leaving a rearguard
    status: printed
    text: >-
      As long as one friendly unit stays in the shared hex, the enemy there has no zone, and the others leave freely.
      The last to go falls under 5.4.
  - id: "5.6"
    title: Zones and landings
    status: printed
    text: >-
      Units do not land from space in an enemy zone that is not suppressed. 11.18 has the exceptions.
  - id: "5.7"
    title: Zones and supply
    status: printed
    text: >-
      An enemy zone cuts a supply path, unless a friendly unit stands in that hex or the zone is suppressed.
  - id: "5.8"
    title: Zones and combat
    status: printed
    text: >-
      Standing in an enemy zone never obliges a unit to attack, and does not change the odds.
  - id: "6.1"
    title: Stacking
    status: printed
    text: >-
      Each side may have 3 units in a hex, whatever the enemy has there. At most one of them is a Spaceport.
  - id: "6.2"
    title: Fighting units in a stack
    status: printed
    text: >-
      At most 2 of the 3 are battalions or Heavy Weapons companies.
  - id: "6.3"
    title: Extra companies
    status: printed
    text: >-
      On top of the 3, a stack may have 1 Heavy Weapons company and 2 Transport companies. So it never has more than 3
      units that can attack.
  - id: "6.4"
    title: Special Forces and stacking
    status: printed
    text: >-
      Special Forces take up no room in a hex.
  - id: "6.5"
    title: Stacks do not bind
    status: printed
    text: >-
      Units that start together may go their own ways or end up together again. Moving a selected stack just moves its
      units one after another.
  - id: "6.6"
    title: No retreats
    status: printed
    text: >-
      Combat never pushes a unit out of its hex, so there is no need to leave room behind the line.
  - id: "6.7"
    title: Examples of stacks
    status: printed
    text: >-
      A Base, 2 Infantry, 1 Heavy Weapons and 2 Transports is legal. So is a Spaceport, 2 Bases, 1 Heavy Weapons and 2
      Transports; a Base, 2 Heavy Weapons, 1 Mobile and 1 Transport; and 5 Transports with 1 Heavy Weapons.
  - id: "6.8"
    title: When stacking counts
    status: ruling
    text: >-
      Hexes may be overfull while you move, but not once movement ends. No landing may overfill a hex. Ruling: the text
      gives no penalty. You are warned before movement ends; if you go on, you eliminate units of your choice until
      every stack is legal.
  - id: "7.1"
    title: Attacking is a choice
    status: printed
    text: >-
      You attack only in your own Ground Combat Segment, and only if you wish.
  - id: "7.2"
    title: Who can attack
    status: printed
    text: >-
      A unit needs an attack factor above 0. Infantry attacks only enemy units in its own hex. Mobile battalions and
      Heavy Weapons can also attack an adjacent hex, unless enemy units share their own. Attackers from several hexes
      can join in one attack; only the units in the target hex defend.
  - id: "7.3"
    title: Once each
    status: printed
    text: >-
      In one segment a unit attacks once at most, with its whole factor, and is attacked once at most.
  - id: "7.4"
    title: The whole hex defends
    status: printed
    text: >-
      All the enemy units in the hex add up their defense factors. Neither player can leave any out.
  - id: "7.5"
    title: Splitting a stack's attacks
    status: printed
    text: >-
      The units of a stack need not act together: one may attack here, another there, and a third not at all.
  - id: "7.6"
    title: Making an attack
    status: ruling
    text: >-
      Add the attackers' factors and their fire support, and compare the sum with the defense. Take the best column that
      this ratio reaches, apply any shifts, and roll one die. The result is applied before the next attack. Ruling: 3-2
      and 2-3 count as columns, although the printed advice to drop fractions would skip them.
  - id: "7.61"
    title: Combat Results Table
    status: reconstructed
    text: >-
      The columns run 1-4, 1-3, 1-2, 2-3, 1-1, 3-2, 2-1, 3-1, 4-1; the table below shows the cells. A result
      such as 1/2 costs the attacker 1 unit and the defender 2. Odds over 4-1 count as 4-1, before shifts and after;
      odds under 1-4, before shifts or after, are forbidden. A Spaceport pays for 2 losses. One loss falls on it only if
      it is alone, and turns it into a Base with at most 8 supplies, which still scores as a Spaceport when destroyed.
      Reconstructed: only rows 1 and 2 and the first cell of row 3 survive. The rest is ours, built on the designer's
      remarks that nobody retreats, that 2 losses are the most, and that 2-1 is worth trying.
  - id: "7.7"
    title: Taking losses
    status: ruling
    text: >-
      Each player picks which of his own units are lost. The defender may give up any unit in the hex; the attacker
      never one without an attack factor. Ruling: the attacker picks first, from the units that attacked, adjacent ones
      too. Losses beyond the units present are ignored.
  - id: "7.8"
    title: Attacking into mountains
    status: printed
    text: >-
      If the defender's hex is Mountain, the odds move one column left. The attackers' own terrain does not matter.
  - id: "7.9"
    title: Advancing
    status: ruling
    text: >-
      If an attack clears the hex, any units that attacked it from next door may move in at once, as far as stacking
      allows. Ruling: this ignores terrain costs and zones of control.
  - id: "8.1"
    title: Fire support
    status: printed
    text: >-
      Air wings, missiles and the Fleet add attack factors to your attacks. All the support in one attack together may
      not be more than the ground units' own attack factors.
  - id: "8.2"
    title: Support never acts alone
    status: printed
    text: >-
      Fire support needs an attack by ground units to add to. It never helps a defender.
  - id: "8.3"
    title: Air wings
    status: printed
    text: >-
      Every Base and Spaceport has a wing with 4 points for each of its side's Combat Segments. They can be split among
      any attacks up to 6 hexes away, counted like movement but ignoring terrain.
  - id: "8.31"
    title: Wings are not units
    status: printed
    text: >-
      A wing takes no losses, and space superiority does not affect it. It is lost only with its installation.
  - id: "8.32"
    title: Wings are always ready
    status: printed
    text: >-
      A wing attacks and defends as usual even if its Base has just been carried or landed.
  - id: "8.4"
    title: Air defense zones
    status: ruling
    text: >-
      A wing guards its own hex and those around it. Enemy aircraft cannot support an attack in that zone unless it is
      suppressed. Ruling: a face-down installation is turned up when enemy aircraft are assigned to a hex that it
      guards; they turn back, with their points unspent.
  - id: "8.41"
    title: Suppressing air defense
    status: ruling
    text: >-
      4 air points, from any of your wings, shrink an enemy zone to the installation's own hex. 4 more remove it
      altogether. Points so used support no attack. Ruling: they are spent 4 at a time, at any moment of the segment, by
      wings within range of the installation itself.
  - id: "8.42"
    title: Suppression wears off
    status: printed
    text: >-
      Suppression lasts until the end of that Combat Segment, and does the wing no harm.
  - id: "8.43"
    title: Overlapping zones
    status: printed
    text: >-
      Aircraft can attack a hex only when every zone that covers it has been suppressed or destroyed.
  - id: "8.5"
    title: Missiles
    status: printed
    text: >-
      Each Cetian Base and Spaceport fires 1 point of missiles in every Cetian Combat Segment. Several can join one
      attack, within the limit of 8.1. The Humans have none.
  - id: "8.51"
    title: Missile range
    status: printed
    text: >-
      Missiles reach any hex on the planet.
  - id: "8.52"
    title: Missiles and air defense
    status: printed
    text: >-
      Air defense zones do not stop missiles.
  - id: "8.6"
    title: Fleet fire
    status: printed
    text: >-
      Your Space State gives you points of Fleet fire for each of your Combat Segments. See 13.7.
  - id: "8.61"
    title: Range of Fleet fire
    status: printed
    text: >-
      The Fleet can fire on any hex.
  - id: "8.62"
    title: Splitting Fleet fire
    status: printed
    text: >-
      The points can be shared among any number of attacks.
  - id: "8.63"
    title: Massing Fleet fire
    status: printed
    text: >-
      Any number of the points can go into one attack, within the limit of 8.1.
  - id: "8.64"
    title: Fleet fire and air defense
    status: ruling
    text: >-
      Air defense zones do not stop Fleet fire. Ruling: the printed rule repeats the one on missiles, but stands in the
      section on the Fleet.
  - id: "9.21"
    title: Water
    status: ruling
    text: >-
      It costs 1 point, and no unit may stop on it. Ruling: nothing sets up, lands or unloads there either.
  - id: "9.22"
    title: Clear
    status: printed
    text: >-
      It costs 1 point, and does not affect combat.
  - id: "9.23"
    title: Coast
    status: printed
    text: >-
      A hex that is partly water counts as the land in it.
  - id: "9.24"
    title: Ice
    status: printed
    text: >-
      It is the same as Clear.
  - id: "9.25"
    title: Mountain
    status: printed
    text: >-
      It costs 2 points, and moves attacks against it one column left.
  - id: "9.26"
    title: Resource hexes
    status: printed
    text: >-
      The numbered gold hexes give supplies (12.7, 12.71) and victory points (14.5). They do not change movement or
      combat.
  - id: "9.27"
    title: Storm hexes
    status: printed
    text: >-
      With the weather option, storms are born in six numbered hexes (15.91). Otherwise these are ordinary hexes.
  - id: "9.28"
    title: The map
    status: reconstructed
    text: >-
      Water, Clear, Ice and Mountain are the only terrain; there are no cities. Reconstructed: the printed map is lost.
      Ours keeps every hex that the text mentions, and its six named continents.
  - id: "10.1"
    title: Special Forces
    status: printed
    text: >-
      The Humans start with 4 platoons. The Cetians start with 1 and get 3 more. Between missions they stay with the
      Fleet, where they take up no room.
  - id: "10.2"
    title: Never on the ground for long
    status: printed
    text: >-
      Special Forces are on the map only during a mission. They cannot be landed like other units, and ignore terrain
      and stacking.
  - id: "10.3"
    title: Replacing Special Forces
    status: ruling
    text: >-
      A lost platoon comes back to the Fleet two turns later. Only one platoon a side arrives in a turn; others wait.
      Ruling: they arrive in phase D, and scheduled Cetian platoons share the same queue.
  - id: "10.4"
    title: Missions
    status: ruling
    text: >-
      In each of your Player Phases a platoon can do one of three things: disrupt an installation, raid a stockpile, or
      support an attack. Your Space State limits how many you use. Ruling: any face-down counter can be the target. It
      is turned up, and if it is the wrong kind of unit the mission is wasted.
  - id: "10.41"
    title: Disrupting
    status: reconstructed
    text: >-
      All the platoons sent to disrupt one Spaceport, Base or E-Field make a single roll. For 1, 2, 3 and 4 platoons, a
      1 gives D1, D1, D2, D3; a 2 gives nothing, D, D1, D2; a 3 gives nothing, nothing, D, D1; a 4 or 5 gives D with
      four platoons only; a 6 gives 1, 1, 2, 2. D disrupts, and a number is platoons lost. Reconstructed: row 6 is blank
      in the text, whose legend allows for losses without success.
  - id: "10.411"
    title: How long disruption lasts
    status: printed
    text: >-
      It ends when the raider's next Special Forces Segment begins.
  - id: "10.412"
    title: Effects of disruption
    status: printed
    text: >-
      A disrupted installation fires no missiles, flies no air attacks, produces no supplies and gives no help to
      landings. It issues supplies only to its own hex and the next, unless a Transport ferries them. Its air defense
      zone still works.
  - id: "10.42"
    title: Raiding supplies
    status: ruling
    text: >-
      Any number of platoons may raid the stockpile of a Base or Spaceport, each on its own. Ruling: all missions of
      both kinds are declared before any is rolled.
  - id: "10.421"
    title: The raid table
    status: printed
    text: >-
      Each raider rolls a die. 1 destroys 3 factors; 2 destroys 5; 3 destroys 7; 4 loses the platoon; 5 does nothing; 6
      destroys 2 and loses the platoon.
  - id: "10.43"
    title: Holding platoons back
    status: ruling
    text: >-
      A platoon that supports an attack can have no other mission that turn. Ruling: every platoon without a mission
      counts as held back, and counts against your limit only once it is placed.
  - id: "10.431"
    title: Using held platoons
    status: ruling
    text: >-
      Held platoons may support ground attacks in that Player Phase's Combat Segment, if you wish. Ruling: if they are
      placed but no attack follows, they go home without a roll.
  - id: "10.432"
    title: Placing a team
    status: printed
    text: >-
      Before the segment's first attack is rolled, put exactly 2 platoons on each hex where you want their help.
  - id: "10.433"
    title: What a team does
    status: printed
    text: >-
      It moves the attack one column right.
  - id: "10.434"
    title: Getting out
    status: printed
    text: >-
      Combat results never touch the team. Afterwards each platoon rolls a die, and is lost on 1 to 3. Survivors go back
      to the Fleet and are done for the turn.
  - id: "11.1"
    title: Space transportation
    status: printed
    text: >-
      In your Transportation Segment you spend transport points to bring units from your boxes down to the planet.
  - id: "11.11"
    title: Transport points
    status: printed
    text: >-
      Your Space State sets your points for the turn (13.7), and it may give none. They cannot be saved. A side with
      nothing on the planet is offered a ready-made landing of the units with its Fleet.
  - id: "11.12"
    title: Landing costs
    status: ruling
    text: >-
      A landing costs 2 from the Fleet, 3 from the System, and 5 from Earth or Tau Ceti. Take off 1 for Paratroops or a
      Transport, 2 for an E-Field, and 1 for landing at a Spaceport. Ruling: where the printed example differs from this
      chart, the chart is right.
  - id: "11.13"
    title: Landing a Spaceport
    status: ruling
    text: >-
      A Spaceport costs three times the chart's figure to land. Ruling: shuttling and evacuation are not on that chart,
      so it pays for them like any other unit.
  - id: "11.14"
    title: Discounts
    status: ruling
    text: >-
      Discounts add up. Ruling: no cost goes below 0, and several installations in one hex give a unit just one
      discount.
  - id: "11.141"
    title: Landing at a Spaceport
    status: printed
    text: >-
      Every unit landing at your Spaceport pays 1 less. No installation gives a discount in the turn of its own landing.
  - id: "11.142"
    title: Landing at a Base
    status: ruling
    text: >-
      Each Base gives the Spaceport discount to the first unit that lands there in a turn. Ruling: any landing from
      space in its hex uses that up.
  - id: "11.143"
    title: Landing a Spaceport
    status: printed
    text: >-
      A Spaceport gets no discounts, and cannot land where either side has one.
  - id: "11.144"
    title: E-Fields
    status: ruling
    text: >-
      A Cetian E-Field counts as a Spaceport for landings and nothing else: it has no stockpile, wing or missiles. It
      lands for 2 less, even for 0, but gets no Spaceport discount, and cannot land at Space State -4 or worse. Ruling:
      counting as a Spaceport includes landings among the enemy (11.18).
  - id: "11.145"
    title: Light units
    status: printed
    text: >-
      Paratroops and Transports land for 1 less, so from the Fleet to a Base or Spaceport for 0. Even then they cannot
      land at Space State -4 or worse.
  - id: "11.15"
    title: Evacuation
    status: ruling
    text: >-
      For 1 point a unit goes from the planet to the Fleet, if there is room. At Space State -4 or worse, one unit a
      turn may go for nothing. Ruling: it keeps any supplies it holds. Lack of supply and disruption last their usual
      time, even if it lands again.
  - id: "11.16"
    title: Shuttles
    status: ruling
    text: >-
      For 2 points a unit is lifted and set down elsewhere on the planet. Ruling: no discount applies.
  - id: "11.17"
    title: Picking up
    status: printed
    text: >-
      A unit can be evacuated or shuttled out of any hex, even one it shares with the enemy. A shuttled unit comes down
      under 11.18.
  - id: "11.18"
    title: Where units may land
    status: ruling
    text: >-
      Not in a hex with enemy units, nor in an unsuppressed enemy zone. But anything may land at your own Spaceport, and
      Paratroops may land anywhere except on an enemy Spaceport; dropping into an enemy hex suppresses its zone at once.
      Ruling: your Spaceport must be undisrupted, and not have landed this turn. A drop on a face-down Spaceport turns
      up that counter alone, and is called off at no cost.
  - id: "11.19"
    title: Limits on lifts
    status: ruling
    text: >-
      A unit that moved in this Player Phase cannot be picked up. One that lands neither moves nor attacks that turn,
      and must fit the stacking limits. Ruling: passengers and units just landed cannot be picked up either; units that
      attacked can.
  - id: "11.2"
    title: Sub-orbital transport
    status: printed
    text: >-
      Only the Cetians have it. It costs no transport points.
  - id: "11.21"
    title: One flight a turn
    status: ruling
    text: >-
      In his Transportation Segment the Cetian player may fly one battalion or company from one undisrupted installation
      to another. Installations cannot be flown. Ruling: neither end, nor the unit, may have landed this turn.
  - id: "11.22"
    title: Ends of a flight
    status: printed
    text: >-
      At least one end is a Spaceport or E-Field. There are no flights from Base to Base.
  - id: "11.23"
    title: Clear fields
    status: printed
    text: >-
      Neither hex may hold an enemy unit. Enemy zones do not matter.
  - id: "11.24"
    title: Any distance
    status: printed
    text: >-
      A flight has unlimited range. Units in between, air wings and the Space State do not affect it.
  - id: "11.25"
    title: Flying supplies
    status: ruling
    text: >-
      In place of a unit, the flight can take up to 6 factors from one end's stockpile to the other's. Ruling: so
      E-Fields cannot take part, and the receiver must have room.
  - id: "11.3"
    title: Transport companies
    status: printed
    text: >-
      They carry slow units and supplies over the ground at their own speed of 6.
  - id: "11.31"
    title: Transports are units
    status: printed
    text: >-
      A Transport moves, stacks, needs supply, has a zone of control and defends like any other unit.
  - id: "11.32"
    title: One load
    status: ruling
    text: >-
      During movement a Transport can carry one Base, one Infantry battalion of any kind, or up to 6 supply factors.
      Ruling: a passenger must be in supply, and a Base keeps its stock.
  - id: "11.33"
    title: Loading and unloading
    status: ruling
    text: >-
      It can pick up a passenger in any hex of its move and drop it in any later land hex. Passengers get off when
      movement ends. Ruling: it may carry several, one after another. Supplies stay aboard.
  - id: "11.34"
    title: Moving as one
    status: ruling
    text: >-
      Transport and passenger move as a single unit on the Transport's points. Ruling: a passenger rides one Transport a
      turn, and does not also move by itself.
  - id: "11.35"
    title: Loading is free
    status: printed
    text: >-
      Loading and unloading cost no Movement Points.
  - id: "12.1"
    title: Who needs supply
    status: printed
    text: >-
      Every battalion and company on the planet does. Installations and Special Forces do not.
  - id: "12.11"
    title: Supply factors
    status: printed
    text: >-
      One factor feeds one unit for one turn.
  - id: "12.12"
    title: Out of supply
    status: ruling
    text: >-
      An unsupplied unit cannot move or attack, and defends at half strength, rounded up. It recovers when it is
      supplied in a later Supply Segment. Ruling: it can still be evacuated, shuttled or flown sub-orbital.
  - id: "12.13"
    title: Polar starvation
    status: printed
    text: >-
      A unit left unsupplied in rows 00 to 03 or 17 to 20 is destroyed.
  - id: "12.2"
    title: Stockpiles
    status: ruling
    text: >-
      A Base holds up to 8 factors and a Spaceport 40. Ruling: production and deliveries may exceed that during the
      Supply Segment; what is still over at its end is lost.
  - id: "12.21"
    title: Supplies on landing
    status: ruling
    text: >-
      A Base lands with 8 factors and a Spaceport with 20. Ruling: only the first time; after that it carries what it
      has.
  - id: "12.3"
    title: The Supply Segment
    status: ruling
    text: >-
      First installations produce, then the Fleet delivers, then units draw. You are shown a plan that feeds as many
      units as it can, those in the polar rows first; accept it or change it. Ruling: you may withhold supply. Fleet
      supplies not delivered are lost. A unit that arrives counts as supplied until its next Supply Segment.
  - id: "12.4"
    title: Supply paths
    status: ruling
    text: >-
      A unit can draw on a Base or Spaceport if a unit of its speed could move from there to it without passing through
      an enemy zone (5.7). A Transport at the installation can give up its move to ferry, which stretches the range to 6
      points. Ruling: a path may cross water, and may start or end in a hex with enemy units but not pass through one.
      As in 4.7, the next hex is always in range, storms aside. A ferry serves any number of units of any kind, and must
      be supplied itself.
  - id: "12.5"
    title: Supplies on a Transport
    status: ruling
    text: >-
      During movement a Transport can load up to 6 factors at a Base or Spaceport. It can feed itself and units in its
      hex with them, unload them at another, or destroy them. The Fleet cannot add to its cargo. Ruling: it must be in
      supply to load or unload, and the receiver must have room. Cargo cannot be raided, and is lost with its carrier.
  - id: "12.6"
    title: Stockpiles under attack
    status: printed
    text: >-
      Special Forces can destroy the supplies in a Base or Spaceport. See 10.42.
  - id: "12.7"
    title: Production
    status: printed
    text: >-
      Each Base and Spaceport in a Resource hex adds 2 factors to its stock every turn.
  - id: "12.71"
    title: Foraging
    status: ruling
    text: >-
      One unit of each side in a Resource hex can feed itself there, whatever enemies are near, unless its side has a
      Base in the hex. The factor cannot be stored. Ruling: a Spaceport prevents foraging too.
  - id: "12.8"
    title: Supply from space
    status: printed
    text: >-
      The Fleet's supplies can always go to Bases and Spaceports. At parity or better they can also go straight to units
      anywhere.
  - id: "13.1"
    title: The Space State
    status: printed
    text: >-
      It runs from Human +6 through parity to Cetian +6. One side's plus is the other's minus.
  - id: "13.2"
    title: The space phase
    status: printed
    text: >-
      Each turn the lead first fades (13.3), then Major Efforts are made (13.4), then the Fleets roll (13.5).
  - id: "13.3"
    title: Deterioration
    status: printed
    text: >-
      A lead of 5 or 6 falls to 3, a lead of 4 to 2, a lead of 2 or 3 to 1, and a lead of 1 to parity.
  - id: "13.4"
    title: Major Efforts
    status: ruling
    text: >-
      If only one side is able to make a Major Effort, it says openly whether it does. If both are able, they choose in
      secret and reveal together; two efforts cancel out. Ruling: cancelled efforts are used up, and both sides start
      their wait.
  - id: "13.41"
    title: How many, and when
    status: printed
    text: >-
      Each side has 3. The Cetians can start on turn 3 and the Humans on turn 4. After one on turn 3, say, the next can
      come on turn 6.
  - id: "13.42"
    title: Effect of a Major Effort
    status: printed
    text: >-
      The Space State moves 3 boxes towards the side that made it, as far as the track goes.
  - id: "13.43"
    title: Cancelling the roll
    status: printed
    text: >-
      A side that alone made a Major Effort may cancel that turn's roll, before it is made.
  - id: "13.5"
    title: The Fleets' roll
    status: printed
    text: >-
      Unless it was cancelled, two dice are rolled on the chart of 13.6.
  - id: "13.6"
    title: Space resolution chart
    status: printed
    text: >-
      2 moves the state two boxes towards the Humans, and 3 to 5 one box. 6 to 8 leave it. 9 to 11 move it one box
      towards the Cetians, and 12 two.
  - id: "13.7"
    title: Space effects chart
    status: reconstructed
    text: >-
      Each side reads its own state for its transport points, usable Special Forces, supply factors and Fleet fire; the
      table below shows the chart. Reconstructed: it was on the lost map. The text gives 10 transport points at
      +3, 1 at -3 and none below that, and 30 supplies at +2 and 5 at -2; an example needs at least 18 points at +6. The
      other figures are ours.
  - id: "13.71"
    title: Reading the chart
    status: printed
    text: >-
      All four figures are limits for the current turn. At Human +2, for instance, the Humans get 30 supply factors and
      the Cetians 5.
  - id: "14.11"
    title: Opening state
    status: printed
    text: >-
      The game begins at Human +6.
  - id: "14.12"
    title: Cetian set-up
    status: ruling
    text: >-
      The Cetians place their Spaceport, 4 Bases, 6 Infantry, 6 Mobile and 1 Transport on land. The five installations
      go in five different Resource hexes and share 40 supply factors. The Fleet has 2 Assault, 1 Storm, 1 Mobile and 1
      Special Forces; the System 1 Guards Mobile, 2 Guards Infantry, 2 Transports, a Base and an E-Field; Tau Ceti 2
      Infantry, 2 Mobile, a Base and an E-Field. With the option Face-down set-up, the Cetian player chooses which units
      on the planet lie face down. Each stays hidden until it moves, is attacked, or has a Human unit come next to it,
      or until turn 3 ends. Ruling: the Cetians set up first. A counter is also turned up by a raid, by loading, and by
      using its wing, missiles or landing field.
  - id: "14.13"
    title: Human set-up
    status: ruling
    text: >-
      The Fleet starts with the 4 Special Forces and up to 12 other units of the Human player's choice. The rest are on
      Earth. By the end of turn 1 the Fleet must be down to 6. Ruling: the surplus is sent home in that turn's strategic
      movement.
  - id: "14.21"
    title: Human reinforcements
    status: printed
    text: >-
      There are none, apart from replaced Special Forces.
  - id: "14.22"
    title: Cetian reinforcements
    status: ruling
    text: >-
      Turn 1: the Provisional battalion, at the Spaceport. It waits while the Spaceport is disrupted, and is destroyed
      if the Spaceport is lost first. Turns 2, 4 and 6: a Special Forces platoon. On Tau Ceti, turn 3: 2 Mobile; turn 5:
      3 Paratroop and a Transport; turn 7: a Guards Mobile; turn 8: a Guards Mobile and the Guards Heavy Weapons.
      Ruling: all come in phase D. The Provisional battalion also waits for room in the hex, and still comes to a
      Spaceport that is reduced to a Base. It comes face up, so it shows which hex holds a face-down Spaceport.
  - id: "14.23"
    title: Cetian insertion
    status: printed
    text: >-
      In his first Transportation Segment, and never again, the Cetian player rolls a die. He may land that many units
      from his Fleet for nothing, on land clear of enemy units and their unsuppressed zones.
  - id: "14.3"
    title: Length of the game
    status: ruling
    text: >-
      The standard game lasts 12 turns. The extended game goes on until a side fails 14.4. Ruling: so that it can be
      finished, players may agree on a last turn (30 unless changed; 0 for none), after which points decide.
  - id: "14.4"
    title: Minimum garrison
    status: ruling
    text: >-
      After turn 4, a side loses at once unless it has on the planet: a Spaceport, a Base and 3 battalions; a Spaceport
      and 5; 2 Bases and 4; a Base and 6; or 8 battalions. If both sides fail together, the rule rests until the end of
      the second turn after. Ruling: it is checked as turn 4 ends, and then after every combat, other loss or
      evacuation. A Spaceport can stand in for a Base.
  - id: "14.5"
    title: Victory points
    status: ruling
    text: >-
      Enemy destroyed: Spaceport 10, Base 5, Guards or Paratroop battalion 4, other battalion or Heavy Weapons 3,
      E-Field 2, Transport 1. Your units on the planet: Spaceport 3, Base 2, battalion or Heavy Weapons 1. Continents
      where only you have units: Alpha 25, Beta 20, North Polar 20, Gamma 15, Delta 10, Epsilon 10. Each Resource hex
      where only you have units: 1, or 2 with a Base or Spaceport. Divide Human points by Cetian: from 4 is a Human
      decisive victory, from 3 substantive, from 2 marginal; from 1 a draw; from one half a Cetian substantive victory,
      and below that decisive. Ruling: starved and rebuilt units count as destroyed; an empty continent scores for
      nobody; 0 to 0 is a draw.
  - id: "15.1"
    title: Weather (optional)
    status: printed
    text: >-
      There are two kinds of storm: arctic cold fronts and tropical storms. They have the same effects, but different
      shapes and ways of moving.
  - id: "15.11"
    title: Intensity
    status: printed
    text: >-
      A storm has an intensity from 1 to 3. Only tropical storms change theirs, and one that falls to 0 is gone.
  - id: "15.2"
    title: Storm markers
    status: printed
    text: >-
      A marker shows the centre of each storm. There are never more than 5.
  - id: "15.3"
    title: When storms move
    status: ruling
    text: >-
      Each storm moves once a turn, after the Fleets' roll. For all its life it keeps the heading of the arrow in the
      hex where it formed. Ruling: storms move even if that roll is cancelled.
  - id: "15.4"
    title: New storms come last
    status: printed
    text: >-
      Old storms move before a new one is rolled for, so a new storm stays put in its first turn.
  - id: "15.5"
    title: Cold fronts
    status: printed
    text: >-
      Storm hexes 1, 2 and 6 breed cold fronts, and nothing else.
  - id: "15.51"
    title: Shape of a front
    status: reconstructed
    text: >-
      A front is 5 hexes along a row at full intensity, with 4 hexes behind it at one less. The rear row has no effect
      in the turn the front forms. Reconstructed: the diagram is lost. A row of 4 has no middle, so we put the marker in
      the middle of the 5; the rear is the 4 hexes nearest it in longitude, ties going west.
  - id: "15.52"
    title: End of a front
    status: printed
    text: >-
      A front is removed when its marker gets to a row next to the equator, 09 or 11.
  - id: "15.53"
    title: A front keeps its strength
    status: printed
    text: >-
      Its intensity is set when it forms, and terrain never changes it.
  - id: "15.6"
    title: Tropical storms
    status: printed
    text: >-
      Storm hexes 3, 4 and 5 breed tropical storms, and nothing else.
  - id: "15.61"
    title: A young storm
    status: printed
    text: >-
      Every tropical storm starts at intensity 1.
  - id: "15.62"
    title: Size of a tropical storm
    status: printed
    text: >-
      The hexes next to the marker have its full intensity, and each ring farther out has one less.
  - id: "15.63"
    title: End of a tropical storm
    status: printed
    text: >-
      It is removed at intensity 0, or when it gets more than 5 rows from the equator.
  - id: "15.64"
    title: Growing and fading
    status: printed
    text: >-
      A tropical storm's intensity can change as it moves. See 15.8.
  - id: "15.65"
    title: The eye
    status: ruling
    text: >-
      The marker's own hex always has intensity 1. Ruling: other storms still add to that.
  - id: "15.7"
    title: Effects of storms
    status: ruling
    text: >-
      A hex costs its intensity in extra Movement Points. An attack on a hex with any storm moves one column right.
      Ruling: that shift helps the attacker, as printed, and the extra cost applies to supply paths too.
  - id: "15.71"
    title: Too rough to enter
    status: printed
    text: >-
      A unit that cannot pay the extra points cannot enter the hex.
  - id: "15.72"
    title: The worst weather
    status: ruling
    text: >-
      In a hex of intensity 3, no Special Forces work and no unit lands from space or by sub-orbital flight. No aircraft
      fly into, out of or through it; no zone of control and no attack from an adjacent hex reaches into or out of it.
      Ruling: aircraft may go round, within their range, and a wing grounded by the storm has no air defense zone.
      Supplies are not units, and still arrive.
  - id: "15.73"
    title: Overlapping storms
    status: printed
    text: >-
      Where storms overlap their intensities add up, to 3 at most.
  - id: "15.74"
    title: Merging fronts
    status: ruling
    text: >-
      Two fronts whose markers meet become one, with their intensities added, up to 3. Ruling: this is checked when all
      storms have moved, and the older front's heading is kept.
  - id: "15.8"
    title: Storm movement
    status: reconstructed
    text: >-
      Roll a die for each storm. A front goes ahead and west on 1 or 2, stays on 3 or 4, and goes ahead and east on 5 or
      6. A tropical storm goes west on 1, ahead and west on 2 or 3, ahead and east on 4 or 5, and east on 6. On 3 and 4
      the hex it enters also changes its intensity: Mountain by -2, other land of a continent by -1, water or an island
      by +1. Reconstructed: the diagram of directions is lost; we fan them out around the storm's arrow.
  - id: "15.9"
    title: Seasons
    status: ruling
    text: >-
      The Human player picks the northern season before the game. The south has the opposite one. Ruling: so fronts from
      storm hex 6 use the opposite season.
  - id: "15.91"
    title: New storms
    status: ruling
    text: >-
      If a marker is free, a storm forms on a roll of 1 to 3, and a second die names its storm hex. Nothing forms if
      another storm is within 2 hexes of it. A front starts at intensity 3 in winter, 2 in spring or fall, and 1 in
      summer. Ruling: the 2 hexes are measured to the other storm's marker.
  - id: "16.1"
    title: More Major Efforts
    status: printed
    text: >-
      In the extended game each side earns another Major Effort on turn 15 and every 5th turn after, and may save them.
      Once a side has made 3, it waits 4 turns between efforts, and each moves the state only 2 boxes.
  - id: "16.2"
    title: Tired Fleets
    status: printed
    text: >-
      From turn 16 on, neither side's Space State can be above 3.
  - id: "16.3"
    title: Rebuilding
    status: ruling
    text: >-
      From turn 13, destroyed units can be rebuilt in the Reinforcement Segment. Each turn to 20, Earth earns 2
      replacements, the System 1 and Tau Ceti 1. From turn 21, Earth and Tau Ceti earn 1 each; from turn 31, one half
      each. They can be saved. A unit costs 1 and a Spaceport 3, and appears in the box that paid. Guards and Paratroops
      cannot be rebuilt. Ruling: that includes the Guards Heavy Weapons, and each box keeps its own account.
  - id: "16.4"
    title: Fewer Special Forces
    status: printed
    text: >-
      A side can use at most 3 platoons a turn after turn 15, 2 after turn 20, and 1 after turn 40.
  - id: "concede"
    title: Conceding
    status: ruling
    text: >-
      Ruling: the printed game has no rule for giving up. Either player may do so at any time, and the other wins.
