rules:
  # Scenario One
  - id: 1.B.1
    title: The Terran segment
    text: In the first scenario the Terrans move any of their units, and then make any close attacks they wish.
  - id: 1.B.2
    title: The Humanoid segment
    text: The Humanoids follow with a movement phase and a close combat phase of their own.
  - id: 1.B.3
    title: Turns
    text: The two segments make one turn of twelve minutes. Turns repeat until the scenario's last has been played.
  - id: 1.C.1
    title: Moving
    text: >-
      A unit travels hex by hex. Click its destination and it takes the cheapest route; to choose the route yourself,
      move it in several legs.
  - id: 1.C.2
    title: Movement points
    text: The last figure on a counter is its movement points for the phase. Entering an ordinary hex uses one.
  - id: 1.C.3
    title: Moving is optional
    text: You may move all of your units, a few, or none.
  - id: 1.C.4
    title: Unused points
    text: A unit may change direction freely and stop early. Points that it leaves unspent are gone, and help no other unit.
  - id: 1.C.5
    title: One unit at a time
    status: ruling
    text: >-
      Once you start another unit, the one before has finished its move. As a ruling, troopers who wait at a tunnel
      junction may go on later in the phase, so that a squad can explore together.
  - id: 1.C.6
    title: No combat while moving
    text: Nobody attacks during a movement phase, and the other side's units stand still.
  - id: 1.C.7
    title: Sharing hexes
    text: On the surface, friends and enemies never hinder a mover. It may cross their hexes or stop in them.
  - id: 1.C.8
    title: Terrain
    status: reconstructed
    text: >-
      Savanna and barren cost 1, rough 2, city and spaceport 3. Following a road costs 1, except into a city or spaceport.
      Attacks on units in rough, city or spaceport take 1 off the die. The chart is missing from the text: the costs
      of savanna, road and city rest on its example, and the rest is ours. So is the map, whose middle is V-17.
  - id: 1.C.9
    title: Paying in full
    text: A unit needs the whole cost of a hex to enter it. With 1 point left, a Marauder cannot go on into a city.
  - id: 1.D.1
    title: Humanoid stacking
    text: A hex holds six Humanoid Warriors, Workers and Heavy Weapons in all.
  - id: 1.D.2
    title: Arachnid stacking
    status: ruling
    text: A hex holds four Arachnid units. We apply the same limit to a tunnel hex, and none to a cell.
  - id: 1.D.3
    title: Terran stacking
    text: Any number of Terran units may share a hex on the surface.
  - id: 1.D.4
    title: When stacking counts
    status: ruling
    text: >-
      The limits are checked as movement ends. No penalty is printed: we refuse a move into a hex that is full of units
      which will stay, the phase cannot end while a unit could still leave an overfull hex, and the owner gives up any
      excess that cannot move.
  - id: 1.D.5
    title: Enemies and stacking
    text: Enemy units in a hex do not count toward your limit there.
  - id: 1.E.1
    title: Close combat
    text: After moving, your units may attack enemies in their own hex, and no others.
  - id: 1.E.2
    title: Who may attack
    status: ruling
    text: >-
      Of the Aliens, only Warriors start close combat. Any Terran unit may, though we leave out those with no attack
      strength.
  - id: 1.E.3
    title: Attacking is optional
    text: On the surface no unit ever has to attack.
  - id: 1.E.4
    title: Once a phase
    text: In one close combat phase a unit makes at most one attack, and suffers at most one.
  - id: 1.E.5
    title: Dividing a fight
    text: The attacker groups the units in a hex into attacks as he likes, with one or several units on either side.
  - id: 1.E.6
    title: Lowest odds
    text: Units on either side may be left out of the fighting, but each attack made must reach 1-3.
  - id: 1.E.7
    title: Resolving an attack
    text: >-
      Add up the attack strengths and the defence strengths, and round the ratio down to a column: 4 against 3 is 1-1,
      8 against 3 is 2-1. Roll one die; the result strikes every defender in that attack. Attacks on Terrans use the
      Alien table, and attacks on Aliens the Terran table.
  - id: 1.E.8
    title: An example
    text: >-
      Four Marauders meet four Humanoid Warriors. Three attack one at 4-1, and a 3 eliminates it. The last attacks two
      at 1-2, and a 5 disrupts both. The fourth Warrior is left alone.
  - id: 1.F.1
    title: Placing strongpoints
    text: Strongpoints are set up before play, at most one to a hex, and outside the city and spaceport.
  - id: 1.F.2
    title: Inside a strongpoint
    status: ruling
    text: >-
      Up to four Humanoid counters shelter in one, going in or out for nothing during their movement phase. A unit that
      stops there goes in by itself if there is room. We count a decoy as an occupant, or it would give itself away.
  - id: 1.F.3
    title: Strongpoints and stacking
    text: A strongpoint is no unit for stacking. With four inside, two more may stand outside.
  - id: 1.F.4
    title: Defending a strongpoint
    text: Those inside are one target with a defence of 9, whatever their own strengths. None can be singled out.
  - id: 1.F.5
    title: Attacking from a strongpoint
    text: Occupants attack at their usual strength.
  - id: 1.F.6
    title: Losing a strongpoint
    status: ruling
    text: >-
      It goes when its occupants are eliminated. An empty one goes if a functional Terran stands there as the Terran
      segment ends; in Scenario 4 we let the Arachnids do the same.
  - id: 1.F.7
    title: Strongpoints and terrain
    text: The terrain of its hex still changes the die, and still costs the same to enter.
  - id: 1.G.1
    title: Face-down counters
    text: Alien units, decoys and installations start face-down, and Arachnids come to the surface face-down.
  - id: 1.G.2
    title: Found by the enemy
    status: ruling
    text: >-
      When a side's movement ends, counters that share a hex with its functional units are turned up. We do the same
      after a jump, and for any counter that is fired on or caught in a blast.
  - id: 1.G.3
    title: Walking into the enemy
    text: A face-down counter turns up the moment it enters a hex with a functional enemy, even in passing.
  - id: 1.G.4
    title: Functional units
    text: A unit is functional unless it is disrupted, stunned, wounded or dead.
  - id: 1.G.5
    title: Turning down again
    status: ruling
    text: >-
      As its segment starts, a face-up Alien counter with no functional enemy in its hex may be hidden again. That never
      hurts its owner, so we always do it.
  - id: 1.G.6
    title: Hidden occupants
    text: The enemy cannot look at the counters in a strongpoint. Each is shown when it attacks or fires.
  - id: 1.G.7
    title: Decoys
    text: A decoy moves like a face-down unit, and is free of stacking. It cannot fight, and vanishes once turned up.
  - id: 1.H.1
    title: The platoon
    status: reconstructed
    text: >-
      Its 54 men are two sections of three eight-man squads, four section leaders and assistants, a lieutenant and a
      sergeant. The six leaders wear Command suits; seven Marauders and a Scout to a squad is our reading of the counters.
  - id: 1.H.2
    title: The control sheet
    text: The Control sheet panel lists every trooper by section and squad, with his state and, for his owner, his load.
  - id: 1.I
    title: Humanoid forces
    text: Humanoids have no fixed formations, only Workers, Warriors and Heavy Weapons.
  - id: 1.J.1
    title: Installations
    text: The Humanoid player sets up power sources, communications centres and a water supply. They never move.
  - id: 1.J.2
    title: Where installations go
    text: Not in a city, spaceport or rough hex, nor with a strongpoint. Scenario 3 allows rough.
  - id: 1.J.3
    title: Destroying an installation
    status: ruling
    text: >-
      The same functional trooper must be in its hex at both the start and the end of a Terran segment, and no enemy unit
      there at the end. From a distance, only a nuclear rocket harms it.
  - id: 1.J.4
    title: Hidden installations
    text: Installations start face-down, and are found like any other counter.

  # Scenario Two
  - id: 2.A
    title: The Arachnids
    text: Their cities and roads are underground, and the Terran player sees none of them until he finds them out.
  - id: 2.B.1
    title: A complex
    text: Seven hexes make a complex. The Queen is in the middle, ringed by a Master Brain and five Combat Brains.
  - id: 2.B.2
    title: A Brain's units
    text: Each Combat Brain has five Warriors, five Workers, a Heavy Weapon and an Engineer.
  - id: 2.B.3
    title: Drawing tunnels
    status: ruling
    text: >-
      One primary tunnel of 10 hexes leaves each Combat Brain's cell. To it the Brain may add one segment of 5 hexes and
      two of 3, each joining or crossing its tunnels anywhere. Every segment is a straight row. No other segment touches
      a cell, and two Brains' tunnels never share a hex. We count a segment's length beyond its first hex, and keep it
      all on the map.
  - id: 2.C.1
    title: Brains stay put
    text: Queens and Brains never leave their cells of their own accord.
  - id: 2.C.2
    title: From cell to surface
    text: >-
      Warriors, Workers and Heavy Weapons go from their cell to a breach in one go, however far it is, and do not stop on
      the way. They still have their whole move on the surface.
  - id: 2.C.3
    title: Engineers' movement
    text: In the movement phase an Engineer goes any distance along its Brain's intact tunnels. It never surfaces or enters a cell.
  - id: 2.C.4
    title: Engineers' places
    text: Each Engineer starts in a tunnel hex of your choice. Only you see where it is, and the log keeps its moves.
  - id: 2.D.1
    title: Breaches
    text: A breach is a shaft from an intact tunnel hex up to the surface.
  - id: 2.D.2
    title: Making a breach
    text: During the Arachnid special function phase, an Engineer may breach the hex that it is in.
  - id: 2.D.3
    title: Breach markers
    text: A new breach is marked for both players to see, until hidden breaches come into play.
  - id: 2.D.4
    title: Coming up
    text: >-
      In that special function phase or a later one, any of the Brain's units may come up through any of its breaches at
      no cost, and then fire, move and fight.
  - id: 2.D.5
    title: Going home
    text: >-
      A unit standing on a breach, even one just made, may return to its cell in the special function phase. No unit goes
      both up and down in a single turn.
  - id: 2.D.6
    title: Own tunnels only
    text: A unit never uses another Brain's tunnels.
  - id: 2.E.1
    title: The full Terran segment
    text: Special functions, movement, ranged fire, close combat, and last the extended jump.
  - id: 2.E.2
    title: The Arachnid segment
    text: Special functions, ranged fire, movement, close combat. A gun can thus come up and shoot at once.
  - id: 2.E.3
    title: Order of the sides
    text: Every turn has one segment for each side. The scenario says who goes first.
  - id: 2.E.4
    title: The full Humanoid segment
    text: It follows the Terran order, without the jump.
  - id: 2.F.1
    title: Ranged weapons
    text: An Arachnid Heavy Weapon fires with 18 out to six hexes, and a trooper's HE launcher with 9 out to six.
  - id: 2.F.2
    title: Targets
    text: >-
      A weapon fires at any hex in range but its own. Terrans hold fire on a hex with a living Terran in it. Aliens may
      fire on their friends, who are hit like the enemy.
  - id: 2.F.3
    title: Line of fire
    status: ruling
    text: >-
      Rough, city and spaceport hexes between the two ends block a shot if the line from centre to centre crosses them or
      follows one of their sides. Neighbours can always be hit. We let a line that just touches a corner pass. The ruler
      shows what blocks a shot.
  - id: 2.F.4
    title: Each unit is hit
    status: ruling
    text: >-
      The whole strength aimed at a hex attacks each unit there in turn, with its own odds and die. Where those odds are
      below 1-3, we rule that nothing happens.
  - id: 2.F.5
    title: Combining fire
    text: A weapon fires once a turn. All those aimed at one hex add their strengths.
  - id: 2.F.6
    title: One volley to a hex
    text: A hex that has been fired on is safe for the rest of that phase.
  - id: 2.F.7
    title: Heavy Weapons
    text: They attack by ranged fire only, never in close combat.
  - id: 2.F.8
    title: Firing and fighting
    text: A trooper who fires a launcher can still join close combat in that segment.
  - id: 2.G.1
    title: Loads
    status: reconstructed
    text: >-
      Before play the Terran shares out his equipment. A trooper carries at most one of each launcher, one listening
      device, and four each of proximity charges, remote charges and gas bombs; engineers carry four of each demolition.
      These limits rest on the hints in the text. We keep loads secret from the Alien player.
  - id: 2.G.2
    title: Losing and using equipment
    status: reconstructed
    text: >-
      A trooper with equipment rolls after light damage, heavy damage or death, and loses it all on a 6, a 5 or more, or a
      3 or more. Those rolls are ours. Whatever is dropped or spent comes off his load.
  - id: 2.G.3
    title: Handing over
    text: >-
      In the special function phase equipment may pass between troopers in one hex, and be used that turn. The taker must
      be functional; the giver may be wounded or dead.
  - id: 2.G.4
    title: Correcting the sheet
    text: The sheet keeps itself. Undo takes back an entry until a die is rolled or a secret shown.
  - id: 2.H.1
    title: Damaged suits
    text: Heavy damage ends a trooper's jumping for good.
  - id: 2.H.2
    title: The extended jump
    status: ruling
    text: After close combat, troopers may move again with half their points, on top of their normal move. We round down.

  # Scenario Three
  - id: 3.B.1
    title: The drop pattern
    status: ruling
    text: >-
      In the special function phase of their turn of entry, troopers are laid out in sticks: straight rows of nine, one to
      a hex. No stick touches another. A stick is a squad and a leader, unless you swap men about. Where the map has
      no room for every stick, we let the suggested pattern hold the rest back for a turn.
  - id: 3.B.2
    title: Direction of launch
    status: reconstructed
    text: One die sets the direction for a whole platoon. A 1 is north, as printed; we number the rest clockwise.
  - id: 3.B.3
    title: Drift
    status: reconstructed
    text: >-
      Each trooper rolls, and drifts that many hexes: ahead on a 6, ahead and left on a 5, ahead and right on a 4, back and
      left on a 3, back and right on a 2, straight back on a 1. The example gives 1, 5 and 6. Anything that would come down
      in radiation lands in one of the nearest clear hexes, by lot, or where it is if there is none.
  - id: 3.B.4
    title: After landing
    text: Troopers neither move nor attack in the turn of their drop.
  - id: 3.B.5
    title: Off the map
    text: A trooper who drifts past the edge is lost, and scores as killed.
  - id: 3.C.1
    title: Humanoid guns
    text: A Beam Weapon fires with 9 out to six hexes, and a Missile Weapon with 12 out to ten.
  - id: 3.C.2
    title: Delayed charges
    status: ruling
    text: >-
      While moving or jumping, a trooper may drop charges face-down in any hex he is in; they stay there. A proximity
      charge (12) goes off once its hex has an enemy and no Terran, living or dead. A remote charge (18) is fired by the
      functional trooper who dropped it, from another hex within ten, and takes all remote charges there with it. Charges
      that go off together add up, hit each enemy as ranged fire does, and are gone. We fire remote charges in the ranged
      phase, let decoys and surfacing units trip proximity charges, and spare allies.
  - id: 3.C.3
    title: Weapon figures
    status: reconstructed
    text: >-
      The weapons chart is missing. HE launchers fire every turn; all else is used once. A nuclear rocket reaches six hexes
      and attacks the ring round its target with 12; a nuclear demolition does so underground. See also 7.C.3.

  # Scenario Four
  - id: 4.B.1
    title: Combat Engineers
    text: >-
      They move and fight like troopers, but never jump, and the two never carry each other's equipment. Light or heavy
      damage stuns them, and heavy damage costs all they carry and any charge half laid. A wound or kill removes them.
  - id: 4.B.2
    title: Demolitions
    text: >-
      In one special function phase engineers emplace a charge, face-down, in their hex. In a later one the same unit, there
      and not stunned, finishes it, and may detonate it then or afterwards. Each such turn it neither moves nor attacks.
      It starts one charge a turn, and a charge is never moved.
  - id: 4.B.3
    title: What an HE demolition does
    status: ruling
    text: >-
      It wrecks the tunnel and any breach in its hex, and kills the Arachnids in that tunnel. Cells and the surface are
      unharmed. We bury Terrans in the tunnel too, and do not tell the Terran player whether he hit anything.
  - id: 4.C.1
    title: Air Cars
    text: An Air Car lifts one unit of Combat Engineers with its equipment.
  - id: 4.C.2
    title: Loading
    text: Car and passenger start the segment in one hex, and load in the special function phase.
  - id: 4.C.3
    title: Passengers
    text: A unit does nothing else in a turn in which it boards, rides or gets out.
  - id: 4.C.4
    title: Loading and flying
    text: A car keeps its whole move after loading or unloading, but does only one of the two in a phase.
  - id: 4.C.5
    title: Flying
    text: Every hex costs an Air Car one point, and cars stack freely.
  - id: 4.C.6
    title: Air Cars under attack
    status: ruling
    text: >-
      Car and passengers are one target, with the car's defence. Arachnid charges miss it during Terran movement, and we add
      the jump. In the Arachnid special function phase they hit it only if it loaded or unloaded in the segment before.
  - id: 4.C.7
    title: Results on Air Cars
    text: A stun does nothing. Anything worse destroys the car and all aboard.
  - id: 4.D.1
    title: Arachnid charges
    text: The Arachnid player lays the scenario's charges in secret before play.
  - id: 4.D.2
    title: Where charges go
    text: Next to a tunnel hex, but not in a cell or in a tunnel drawn at set-up.
  - id: 4.D.3
    title: One to a hex
    text: No hex may have two Arachnid charges.
  - id: 4.D.4
    title: Firing a charge
    text: >-
      Charges fire in the Arachnid special function phase, or while the enemy moves or jumps (see Standing orders), and
      strike at once. Those beside the tunnels of a lost Combat Brain can no longer be fired.
  - id: 4.D.5
    title: One use
    text: A charge that has gone off is gone.
  - id: 4.D.6
    title: Charges on the map
    text: The Arachnid player sees his unfired charges as counters, and the log records each blast.
  - id: 4.D.7
    title: What an HE charge does
    text: >-
      Every unit on the surface of its hex is attacked with 24. A tunnel or breach there is wrecked, and units in that tunnel
      die.
  - id: 4.D.8
    title: Premature detonation
    text: A Terran demolition and an Arachnid charge in one hex set each other off, with full effect.
  - id: 4.E.1
    title: Wrecked tunnels
    text: No unit enters or passes a wrecked hex, whether coming up, going home or moving as an Engineer.
  - id: 4.E.2
    title: Repairs
    status: ruling
    text: >-
      In the special function phase an Engineer may mend one wrecked hex that joins its own. It makes no breach that turn,
      but can move. The text gives two timings; we open the tunnel at once.
  - id: 4.E.3
    title: Wrecks on the map
    text: The Arachnid player's underground view marks each wrecked hex with a cross until it is mended.

  # Scenario Five
  - id: 5.B.1
    title: Planning a beacon
    status: ruling
    text: >-
      Before play the Terran secretly picks a hex and a turn for each beacon. We give every landing and retrieval its own
      boat, read a scenario's turns as the beacon's, and offer only turns that leave time to lift off.
  - id: 5.B.2
    title: The beacon falls
    status: ruling
    text: As Terran movement ends on its turn, the beacon scatters like a dropping trooper. We stop it at the map's edge.
  - id: 5.B.3
    title: The boat lands
    text: One turn later, as Terran movement ends, the boat comes down on the beacon.
  - id: 5.B.4
    title: Lift-off
    text: >-
      In the following turn, Terrans who are in its hex or reach it are aboard, whatever their state. It leaves with them as
      movement ends.
  - id: 5.B.5
    title: Room aboard
    text: A boat takes any number of Terran units, of any kind.
  - id: 5.C.1
    title: Attacking a boat
    text: A boat is a target like any other, with a defence of 18.
  - id: 5.C.2
    title: Results on boats
    status: ruling
    text: A wound or kill destroys it, and nothing less has any effect. We rule that its passengers die with it.
  - id: 5.C.3
    title: Loading a landing boat
    text: A boat that brings units also takes away any others that stand in its hex when it leaves.
  - id: 5.C.4
    title: The boat does not wait
    text: It always leaves at the end of the movement phase in which it loads or unloads.
  - id: 5.D.1
    title: Soft landings
    text: A force that lands by boat is announced by a beacon, just as a retrieval is.
  - id: 5.D.2
    title: Getting out
    text: The turn after the boat lands, all its passengers get out, and have their normal move.
  - id: 5.E.1
    title: Left behind
    text: Where retrieval is required, each living Terran not lifted off gives the enemy triple its points for being killed.
  - id: 5.E.2
    title: Carrying casualties
    status: ruling
    text: >-
      Troopers who start the movement phase with an immobile trooper may pick him up. One bearer moves normally from the next
      turn, and any result on him kills the casualty. Two bearers move at once and together, at half the slower one's rate,
      and the casualty is a target as usual; if one is stopped, the other must pick up anew or be relieved. Bearers neither
      attack nor use equipment. We let the stunned be carried too, and let bearers jump.
  - id: 5.F.1
    title: Who can be seized
    text: Any undisrupted Arachnid unit can seize a wounded trooper.
  - id: 5.F.2
    title: Seizing
    text: It starts its movement phase in his hex, and may carry him off at once at full speed. He keeps his own defence.
  - id: 5.F.3
    title: Taken below
    status: ruling
    text: He is captured on reaching a breach. We rule that one seized on a breach, or in a tunnel, is captured at once.
  - id: 5.F.4
    title: Rescue
    status: ruling
    text: Destroying his captor first sets him free. We do the same when the captor is disrupted.
  - id: 5.F.5
    title: Points for captives
    text: A captured trooper is worth triple his points for being killed.
  - id: 5.G.1
    title: Digging
    text: Once in each special function phase, an Engineer may dig one or two hexes of new tunnel.
  - id: 5.G.2
    title: Where digging starts
    text: The new stretch begins in the Engineer's own intact tunnel hex.
  - id: 5.G.3
    title: Limits on digging
    text: It runs straight, and keeps clear of cells and of other Brains' tunnels.
  - id: 5.G.4
    title: Digging and moving
    text: An Engineer that digs can still move that turn.
  - id: 5.G.5
    title: New tunnels
    text: A new tunnel is open at once.
  - id: 5.G.6
    title: Dig or repair
    text: An Engineer does one or the other in a phase, not both.
  - id: 5.G.7
    title: Digging under charges
    text: A new tunnel may pass through a hex with an unfired charge.
  - id: 5.H.1
    title: Listening devices
    text: Only troopers carry them, one each at most.
  - id: 5.H.2
    title: Showing the device
    text: They are shared out with the other equipment. A trooper who is using one is marked LD for both players.
  - id: 5.H.3
    title: Passing on and losing it
    text: A device is handed over, and lost to hits, like any other equipment.
  - id: 5.H.4
    title: Listening
    text: A trooper listens in the special function phase, and does not move, attack or use other equipment that turn.
  - id: 5.H.5
    title: What he hears
    text: >-
      He learns the distance to the nearest intact tunnel hex within four, and nothing more. Cells and wrecked tunnels are
      silent. The underground view keeps each answer with its turn.
  - id: 5.H.6
    title: Overhearing work
    status: ruling
    text: >-
      A working device also reports the distance of any digging or repair within four hexes, as it happens. We keep it
      working through the Arachnid segment that follows.
  - id: 5.H.7
    title: Who can listen
    text: The trooper must be functional.
  - id: 5.I.1
    title: Gas bombs
    text: Troopers carry and drop them like proximity charges, but they need no enemy to go off.
  - id: 5.I.2
    title: Gas stays below
    text: It harms only Arachnids underground.
  - id: 5.I.3
    title: Getting gas down
    status: ruling
    text: >-
      Drop it into a breach, or leave it with an HE demolition. That blast drives it into the wrecked tunnel, which then cannot
      be mended; but if an Arachnid charge goes off there too, the gas is wasted. Over a cell or rock it does nothing, though we
      mark it all the same. We let the bomb be left before the demolition is.
  - id: 5.I.4
    title: What gas does
    status: ruling
    text: >-
      Warriors, Workers and Engineers die in a gassed tunnel hex, even in passing. It lasts until an Arachnid charge explodes
      there. In the first hex of a primary tunnel it kills the Combat Brain and all its units; we include those on the surface.

  # Scenario Six
  - id: 6.B.1
    title: Nuclear weapons
    text: There are the troopers' rockets, the engineers' demolitions and the Arachnids' charges.
  - id: 6.B.2
    title: Nuclear blasts
    status: ruling
    text: >-
      Each is used like its HE kind, destroys all targets in its hex, and attacks the hexes around. An engineers' demolition
      works underground only, and leaves no radiation. We keep rockets and the rings of Arachnid charges to the surface, and
      let rings hit friends, whatever the line of fire.
  - id: 6.B.3
    title: Radiation
    status: ruling
    text: >-
      Rockets and Arachnid nuclear charges poison their hex for good. Terrans and Humanoids cannot enter it, though Air Cars
      may fly over. An Arachnid is attacked at 1-1 on entering or surfacing there, and in each turn it stays; only an
      undisrupted one goes on. We let Terrans caught in a new area walk out.
  - id: 6.B.4
    title: Overlapping blasts
    text: A unit reached by several charges at once suffers one attack with their summed strength. Link charges to fire them together.
  - id: 6.B.5
    title: Setting off other weapons
    text: A nuclear blast detonates every other weapon in its hex, laid or carried.
  - id: 6.B.6
    title: Radiation on the map
    text: Both players see radiation areas. Only the Arachnid player sees his unfired nuclear charges.
  - id: 6.C.1
    title: Two levels
    status: ruling
    text: Units in tunnels show on the underground view. We rule that they and the units above them never meet.
  - id: 6.C.2
    title: Stopped underground
    text: Entering a tunnel or cell hex with a functional enemy ends a unit's move.
  - id: 6.C.3
    title: Troopers in tunnels
    status: ruling
    text: >-
      Of the Terrans, only troopers and freed prisoners go below. A hex costs a trooper 2 points, and there is no jump. Eight
      units fill a tunnel hex. We let a ninth pass through if it can reach a hex with room, and otherwise stop it short.
  - id: 6.C.4
    title: Exploring
    status: ruling
    text: >-
      A trooper who starts his movement phase on a breach may go down, and is shown the ways on. He picks one and follows it
      until his points run out, it ends, or he meets Arachnids, choosing again at each junction. It may lead into its Brain's
      cell, but cells do not connect. Under a breach he may climb out, which ends his move. We charge nothing for going down,
      and let him set off either way, or wait, in each new turn.
  - id: 6.C.5
    title: Arachnids in tunnels
    text: One stays in a tunnel only to attack functional Terrans there, or because it is disrupted or cut off.
  - id: 6.C.6
    title: No way through
    text: An Arachnid with nothing to attack and no open way to its cell or the surface stays where it is.
  - id: 6.E.1
    title: Compulsory attacks
    status: ruling
    text: >-
      A unit that enters a tunnel hex with a functional enemy must attack, so no attack may leave it without a target. We
      resolve worse odds as 1-3.
  - id: 6.E.2
    title: Weapons underground
    text: >-
      There is only close combat, begun by troopers or Arachnid Warriors. Heavy Weapons keep out of hexes with Terrans. Gas
      is the one piece of equipment that works.
  - id: 6.E.3
    title: Resolving tunnel combat
    text: Odds, tables and results are those of the surface.
  - id: 6.E.4
    title: No lingering
    status: ruling
    text: >-
      A Warrior that is able to leave stays in a tunnel only to attack that turn. If you give it no order, we send it home, or
      failing that up a breach.
  - id: 6.E.5
    title: Arachnid tunnel attacks
    text: In the special function phase a Warrior may close on Terrans in its tunnels from its cell, a breach or another tunnel hex.
  - id: 6.E.6
    title: In the Brain's cell
    text: A trooper there chooses between fighting the guards and taking the Brain.
  - id: 6.E.7
    title: Cramped suits
    text: Underground a trooper defends with exactly half his strength, fractions kept. His attack is whole.
  - id: 6.E.8
    title: Catching an Engineer
    text: A trooper who enters its tunnel hex kills it, and is told so.
  - id: 6.E.9
    title: Entering a cell
    text: The units in a Combat Brain's cell are shown when a trooper comes in. He need not attack them.
  - id: 6.F.1
    title: Destroying Brains and Queens
    text: >-
      A nuclear demolition over its cell kills any of them. A Combat Brain also dies of gas at its door, or at the hands of a
      trooper in its cell, guarded or not; he makes no attack that turn.
  - id: 6.F.2
    title: Queen and Master
    text: Their deaths do nothing to other units.
  - id: 6.F.3
    title: A dead Combat Brain
    status: ruling
    text: Its Warriors, Workers and Heavy Weapon die with it. We add its Engineer.
  - id: 6.F.4
    title: Deaths are announced
    text: The Terran player is always told when a Brain or Queen dies.
  - id: 6.F.5
    title: Capturing a Brain
    status: ruling
    text: >-
      In the close combat phase a trooper in its cell may take it instead of attacking. While he carries it he neither attacks
      nor uses equipment. He cannot be attacked underground; above, any result on him kills it. It can go by Air Car or boat.
      Its units fight on until it dies or, by our ruling, is lifted off.
  - id: 6.G.1
    title: The Special Talent
    text: He moves like any Terran unit, and never counts for stacking.
  - id: 6.G.2
    title: The Talent by air
    text: He rides an Air Car as engineers do, and can share one with them.
  - id: 6.G.3
    title: Sensing
    text: He works in the special function phase, on foot, and neither moves nor boards that turn.
  - id: 6.G.4
    title: What he senses
    text: Every tunnel, breach and cell within ten hexes goes on the Terran underground view, with the turn.
  - id: 6.G.5
    title: The Talent in combat
    text: He has no attack and a defence of 1, and any result kills him. In an Air Car he shares its defence.
  - id: 6.H.1
    title: Hidden breaches
    text: >-
      A new breach stays secret until a functional Terran enters its hex, a Talent comes within ten, or Arachnids use it. Its
      owner may show it sooner.
  - id: 6.H.2
    title: Showing a breach
    text: The marker appears at that very moment, even in the middle of a move.
  - id: 6.I.1
    title: Two complexes
    text: Nothing changes with two. Every unit bears the letter of its own Brain.
  - id: 6.I.2
    title: Two platoons
    text: Each has its own equipment and its own part of the control sheet.
  - id: 6.I.3
    title: Darker counters
    text: The second platoon or complex has counters of a deeper colour.

  # Scenario Seven
  - id: 7.B.1
    title: Straight complexes
    text: The seven cells may instead lie in one straight row, in any order.
  - id: 7.B.2
    title: Their tunnels
    text: A straight complex draws its tunnels by the usual rules.
  - id: 7.C.1
    title: Demolition points
    status: reconstructed
    text: The Arachnid player buys his charges. The chart is missing; we price HE at 1, and Scales 1, 3 and 6 at 2, 4 and 6.
  - id: 7.C.2
    title: Any mix
    text: He may choose any kinds and numbers that his points pay for.
  - id: 7.C.3
    title: Larger charges
    status: reconstructed
    text: >-
      All destroy what is in their hex. Going outward, Scale 1 attacks with 12; Scale 3 with 24 and 12; Scale 6 with 48, 24
      and 12. Only the Scale 6 charge's 24 at two hexes is printed.
  - id: 7.C.4
    title: Placing bought charges
    text: They obey the same limits as any charge.
  - id: 7.C.5
    title: Chain reactions
    text: >-
      A Scale 6 charge sets off every demolition and charge in the hexes it poisons, and those may set off more. All strike as
      one attack.
  - id: 7.C.6
    title: Wrecks and radiation
    text: Only the tunnel in the charge's own hex is wrecked. That hex is poisoned, and with Scale 6 its six neighbours too.
  - id: 7.D.1
    title: Defender disorientation
    status: ruling
    text: With this option, add 1 to an attack on a stunned or disrupted unit. With several defenders we need all to be so.
  - id: 7.D.2
    title: Multiple damage
    text: With this option, heavy damage twice is a wound; heavy damage with a wound, or two wounds, is death.
  - id: 7.E.1
    title: Prisoner cells
    status: ruling
    text: >-
      Each opens off one hex of a primary tunnel, one to a Brain, and touches no Brain or Queen cell. No charge lies within two
      hexes. For digging and blasts it is a cell; we rule that a nuclear demolition on it kills those inside.
  - id: 7.E.2
    title: Who enters a prison
    text: Only troopers and prisoners. Arachnids never go in.
  - id: 7.E.3
    title: Sensing prisons
    text: A Talent finds a prisoner cell, and knows it for one.
  - id: 7.E.4
    title: Freeing prisoners
    text: >-
      The first trooper into the cell frees a unit of prisoners, who can leave at once. They move two hexes a turn and defend
      with a whole 1, on the Terran table. Underground they join Arachnids only where a functional trooper is, and harm
      nothing. They fill an Air Car's seat, and can go by boat. Explorers are told when they pass a prison's door.
  - id: 7.F.1
    title: Engineers' breaches
    text: Combat Engineers sink a breach in two special function phases, as they lay a demolition.
  - id: 7.F.2
    title: Breaking through
    text: The breach is marked when they finish it in the second.
  - id: 7.F.3
    title: A dry hole
    text: If no intact tunnel lies below, they are told so and there is no breach.
  - id: 7.F.4
    title: What they can breach
    text: Tunnels and prisoner cells, but not the cell of a Brain or Queen.
  - id: 7.F.5
    title: Using the breach
    text: It is open at once, to the Arachnids as well.

  # The scenarios
  - id: placement
    title: Set-up and entry
    status: reconstructed
    text: >-
      Units that set up start on the map; you are offered a legal set-up to keep or change. A force that enters does so all in
      one turn, and pays for its first hex on the south edge. Only a boat takes anyone off the map. Distances include their
      limit, and V-17 is the centre. The lists of forces were pictures, so most quantities are ours. We leave out a
      counter that has no hex to set up in, and a force that finds the whole edge closed waits.
  - id: perimeter
    title: The perimeter
    text: >-
      In Scenarios 2 and 5B, once the complex is drawn, the Terran picks a hex within five of V-17; all within eleven of it is
      his perimeter. In 5B everyone starts inside it, each of the twelve wounded alone and at least four hexes from the next.
  - id: allies
    title: Humanoid allies
    status: ruling
    text: >-
      In Scenario 4 one player moves Terrans and Humanoids in the same segment. They may cross each other's hexes but not stop
      together, and must part if they can. They never combine attacks or strike the same unit in one phase, and we keep them
      from firing on each other.
  - id: addenda
    title: Playing with all the rules
    status: ruling
    text: >-
      Each scenario uses only the chapters taught so far. The option for all the rules adds the rest, more equipment, and
      demolition points in place of fixed charges. In Scenarios 1 to 3 the troopers then drop and must be retrieved; in 1 they
      must also destroy every installation; in 2 a Brain or Queen scores 12, engineers 7 and the Talent 5. Lines printed under
      3 and 5A that fit only Scenario 4 are applied there, so its engineers land by boat without a roll.
  - id: victory.1
    title: Victory in Scenario 1
    text: >-
      After 12 turns the Terrans need more points. They get 1 for a Warrior and lose 1 for a Worker. The Humanoids get 1, 2 or 7
      for heavy damage to a Scout, Marauder or Command suit, or instead 3, 5 or 12 for a wound or kill. Each power source (5),
      communications centre (7) and water supply (15) scores for the Terrans if destroyed, and otherwise for the Humanoids, who
      set up within 18 hexes of a city or spaceport hex.
  - id: victory.2
    title: Victory in Scenario 2
    status: ruling
    text: >-
      After 10 turns the Arachnids need more points. As each Terran segment ends, an empty perimeter gives the Terrans 10, and an
      undisrupted Arachnid in it gives the Arachnids 5; we count the surface only. A Warrior scores 1 and a Heavy Weapon 3. Heavy
      damage to a Scout, Marauder or Command suit scores 1, 2 or 3; a wound or kill 2, 4 or 7. There are no cities or roads.
  - id: victory.3
    title: Victory in Scenario 3
    status: ruling
    text: >-
      After 12 turns the Terrans win if every installation is destroyed, or no enemy unit is in a city or spaceport hex. They lose
      as soon as 25 troopers are heavily damaged, wounded or dead. With all the rules, we count those left behind too.
  - id: victory.4
    title: Victory in Scenario 4
    text: >-
      From turn 5 the Terrans arrive on a 1 or 2: troopers drop from over barren hexes, and engineers enter from the south. No
      charge lies within two hexes of the city or spaceport. After 15 turns the allies need more points. A Warrior is worth 1, and
      a trooper, engineer or Heavy Weapon 2: to the allies if functional in the city or spaceport, to the Arachnids if wounded or dead.
  - id: victory.5A
    title: Victory in Scenario 5A
    status: ruling
    text: >-
      After 15 turns the Terrans need more points: 1 for a Warrior or Heavy Weapon, 5 for an Engineer, 1 for each tunnel hex that
      ends wrecked or cut off from its cell. The Arachnids get 2 for a wounded trooper, 3 for a unit killed, and 9 for one captured
      or left behind. We score each unit once, and Air Cars not at all. There are no cities or roads.
  - id: victory.5B
    title: Victory in Scenario 5B
    status: ruling
    text: >-
      After 15 turns the Terrans need more points: 1 for each trooper or engineer lifted off alive. The Arachnids get 1 for each
      killed and 3 for each left. The first beacon falls on a turn from 6 to 10. The second, which may be withheld, falls from 11
      to 13; on turn 14, as printed, its boat could never leave. We use the ground of 5A, with no cities or roads.
  - id: victory.6
    title: Victory in Scenario 6
    status: ruling
    text: >-
      In 15 turns the Terrans must lift off a Combat Brain, or destroy three Brains or Queens. The Arachnids win anyway with 40
      points: 1 for a wounded trooper, 2 for a dead one, 3 for engineers, 5 for the Talent, and triple for any left behind. Rough is
      savanna. Of the two spacings printed for the complexes, we keep Queens 24 hexes apart.
  - id: victory.7
    title: Victory in Scenario 7
    status: ruling
    text: >-
      In 20 turns the Terrans must lift off the prisoners of four cells, or neutralise all ten Combat Brains by killing each, or all
      its Warriors and its Heavy Weapon. All is savanna. Force A starts its drop west of column V. Force C uses one boat or two.
      Nobody has to leave; we let the Terran call one retrieval beacon in any special function phase from turn 10 to 18,
      so that its boat lands after turn 10.

  # What the text lacks, and what a screen changes
  - id: counters
    title: Counter values
    status: reconstructed
    text: >-
      A counter reads attack, defence, movement. The Marauder (4-6-6), the Arachnid Warrior (6-3-1), the guns' strengths and ranges
      and several defences come from the text or from reviews. The other figures are ours.
  - id: tables
    title: The attack tables
    status: reconstructed
    text: >-
      Both run from 1-3 to 6-1, and a changed die stays between 1 and 6. Only three cells are printed, and the rest is built round
      them.
  - id: results
    title: Combat results
    status: reconstructed
    text: >-
      ELIM removes a unit. DISR and STUN keep it from acting through its side's next whole segment. LGHT stuns. HVY stuns, halves
      the suit's movement and ends its jumping. WIA leaves a trooper helpless for good, though he still defends. KIA leaves a body
      that is no target. A milder result never heals. The keys are missing; this rests on what other rules say of each result.
  - id: orders
    title: Standing orders
    status: ruling
    text: >-
      On one screen, asking the Arachnid player whether to fire would give a charge away. So each charge has orders, set in his own
      segment: fire when so many enemies of a chosen kind are within so many hexes, checked at each step or as movement ends, sparing
      friends or not. Enemies in a tunnel count only in the charge's own hex. Charges start set to fire on anyone in their hex.
      An option adds a fixed pause after every Terran movement phase. Another gives the printed free choice: the Terran declares
      moves on the shared view, and the Arachnid may stop a mover at any hex, above or below ground, and fire behind the curtain.
      He sees all that is declared, so a wary Terran sends one unit, or one hex, at a time. Humanoid allies then play face-up.
      With either option, charges start holding fire.
  - id: secrets
    title: What each side knows
    status: ruling
    text: >-
      The Terran player does not see tunnels, charges, hidden breaches, or losses underground and their points. What he has found out
      is dated, and goes stale. The Alien player does not see loads, passengers in boats or beacon plans. Where something hidden could
      interrupt a move, it cannot be undone. When the game ends, all is shown.
  - id: concede
    title: Conceding
    status: ruling
    text: Either player may give up the game at any time.
