rules:
  - id: "1.0"
    title: The game in brief
    text: >-
      Two play. The Aliens bring Converters down to Earth and deploy them; each one lowers the Atmospheric Index by a
      point a turn, and at 0 the Terrans have lost. The Terrans begin with Armies and submarines that can barely scratch
      the invaders. By fighting they open research projects, and by research they gain weapons that can stop the
      invasion. A turn stands for three months. Nothing is hidden from either player.
  - id: "2.0"
    title: The map
    status: reconstructed
    text: >-
      A hex is all sea, all land, or a mixture; "land hex" always includes the mixed ones. A hexside is either all water
      or can be crossed on foot. The east and west edges join. Dark discs show Industrial Units (IU), 45 in all. Off the
      map are two boxes, In Orbit and On Mothership. The land's colour shows each hex's political area, which matters
      only with politics. Reconstructed: the printed map was not to hand. This one lays the grid implied by the
      rulebook's hex numbers over real coastlines; the spread of industry and the borders are ours.
  - id: "3.1"
    title: The units
    status: reconstructed
    text: >-
      A counter shows its type at the lower left and its movement at the lower right: 0, 1 hex, or U for unlimited.
      The Aliens have 1 Mothership (MS), 6 Escorts (ESC), 6 Landers (LN), 8 Crawlers (CW), 8 Bases (B) and 8 Atmospheric
      Converters (AC). Rule 11.3 lists the Terran units. An Army also shows its nation, which matters only with politics.
      Reconstructed: the Alien counts come from a published review, and movement factors from the movement rules.
  - id: "4.1"
    title: Terran set-up
    text: >-
      Twelve Armies start on the map: two in 1311, and one each in 1117, 1312, 1410, 1412, 1413, 1609, 1613, 1614, 1710
      and 1813. Four Submarine Fleets start in 1316, 1323, 1807 and 2217.
  - id: "4.2"
    title: The air at the start
    text: The Atmospheric Index begins at 20.
  - id: "4.3"
    title: Alien set-up
    text: >-
      The Aliens have the Mothership, with one Base already deployed aboard, and pick ten more units within the counter
      mix. Landers and Escorts start In Orbit beside the Mothership. Crawlers, Bases and Converters start On Mothership,
      the Bases and Converters undeployed.
  - id: "5.0"
    title: The turn
    text: >-
      The phases are: Conversion; Alien production; Deployment; Movement; combat, in which the Aliens fire and then the
      surviving Terrans; Terran production; Research. Movement has six subphases, in this order: initial beaming, Terran
      transport, Crawlers, Terran movement, Landers, final beaming. A phase with nothing to decide passes by itself.
  - id: "6.1"
    title: Alien production
    status: ruling
    text: >-
      Every deployed Base may build one unit a turn. On land this is certain; under the sea or aboard the Mothership it
      takes a roll of 1–3. The unit appears in the Base's hex. Of the Mothership's products, Landers and Escorts go In
      Orbit and the rest On Mothership. Ruling: all Bases roll before any type is chosen; a Base may decline to build;
      Bases on Earth can build Landers, as the game's own story has them do, but not Escorts.
  - id: "6.2"
    title: Limits on Alien production
    status: ruling
    text: >-
      No second Mothership can be built, nor any unit whose counters are all in play. A lost unit's counter can be used
      again, and the Aliens may scrap their own units to free counters. Ruling: scrapping is done during Alien
      production, while a Base has yet to build, and never to the Mothership or its Base.
  - id: "7.1"
    title: Deploying
    text: >-
      Bases and Converters arrive undeployed, and are drawn pale. In the Deployment phase the Aliens may deploy any of
      them, for good. A Converter can be deployed on the turn it was built; a Base has to wait for the next.
  - id: "7.2"
    title: Moving Bases and Converters
    text: While undeployed they can be beamed or carried by a Lander. Once deployed they never move.
  - id: "7.3"
    title: What deployment does
    text: >-
      A Base builds and beams, and a Converter eats the air, only when deployed. Deployed or not, it is equally hard to
      destroy.
  - id: "7.4"
    title: Where to deploy
    text: >-
      A hex holds at most one deployed Base and one deployed Converter. Bases can be deployed on land or under the sea,
      Converters only in land hexes. Aboard the Mothership nothing is deployed beyond the Base it starts with.
  - id: "8.1"
    title: Movement in general
    text: >-
      Each way of moving has its own subphase, and a unit moves once in each that suits it. So in one turn a Crawler
      could beam down, crawl, ride a Lander and beam again; an Army could be transported and then march.
  - id: "8.2"
    title: Other units do not block
    text: Neither friends nor enemies hinder a unit from entering, leaving or passing a hex.
  - id: "8.3"
    title: Beaming
    status: ruling
    text: >-
      Twice a turn, any number of Landers, Crawlers, and undeployed Bases and Converters can be beamed: from space to a
      hex with a deployed Base (underwater too), from such a hex up to space, or between two such hexes. Escorts are
      never beamed. Ruling: Landers beamed up arrive In Orbit, and others On Mothership; every beam goes by way of the
      Mothership, so none works once it is gone.
  - id: "8.4"
    title: Terran transport
    status: ruling
    text: >-
      Each turn the Terrans can lift two Armies, and all the batteries and tanks they like, to any land hexes in the
      world. Ruling: no route is traced.
  - id: "8.5"
    title: Crawlers
    status: ruling
    text: >-
      A Crawler moves one hex, over land or sea alike. For every unit the map's east and west edges join. For Crawlers
      alone, each hex of the north edge touches all the others, and likewise in the south: 2330 to 2726 is one step.
      Ruling: the poles join nothing for air strikes or fallout.
  - id: "8.6.1"
    title: Armies and tanks
    text: >-
      Armies, Laser Tanks and Disintegrator Tanks can step into a neighbouring land hex, unless the side between is all
      water. A strait inside a hex, such as the Bosphorus in 1513, is no obstacle. From central Japan (1809) an Army
      reaches 1808 or 1910, but neither Korea nor the ocean. Batteries move only by transport.
  - id: "8.6.2"
    title: Submarines
    status: ruling
    text: >-
      Submarines of both kinds can go to any hex with some sea in it, other than the Caspian (1511) and the Great Lakes
      (1015, 1016, 1116). Ruling: no route is traced, so a fleet built inland can sail too.
  - id: "8.6.3"
    title: Terran spacecraft
    text: Space Attack Forces and Corvettes can go into orbit or to any land hex. They may stay in orbit indefinitely.
  - id: "8.7"
    title: Landers
    status: ruling
    text: >-
      A Lander flies to any hex, or into orbit. It can take one passenger from where it starts (from On Mothership, if it
      starts In Orbit): a Crawler, or an undeployed Base or Converter. The passenger gets off where the flight ends; in
      space that means On Mothership, so without the Mothership no passenger goes up. To carry a unit, pick the
      passenger, and a Lander that is with it goes along. Ruling: a passenger rides only once in a subphase.
  - id: "8.8"
    title: The space boxes
    text: >-
      In Orbit holds the Mothership, Escorts, Landers and Terran spacecraft. On Mothership holds Crawlers, Bases and
      Converters, which come and go by Lander or beam. The Mothership, its own Base and the Escorts never leave, except
      under rule 23.1.
  - id: "9.0"
    title: Stacking
    text: >-
      Any number of units of both sides can share a hex. The only limits are on deploying (7.4) and on how many Armies
      fire (10.5).
  - id: "10.1"
    title: Combat
    text: >-
      The Aliens fire first, then the Terran survivors. A unit attacks one enemy in its own hex or box, and one die
      decides; nobody has to fire. On land a Crawler destroys batteries and spacecraft on 1–6, tanks and submarines on
      1–3. Against a Base, Converter or Crawler on land, Armies and lasers need a 1 and disintegrators 1–3; against a
      Lander, Armies need 1–6 and the others 1–3. Underwater a Crawler destroys submarines on 1–3; an SF destroys a Lander
      on 1–3 and other Aliens on 1; an ISF needs 1–6 and 1–3. In orbit the Mothership destroys an SAF on 1–3 and a
      Corvette on 1; an Escort needs 1–6 and 1–3. Either Terran craft destroys the Mothership on 1; against Escorts and
      Landers an SAF needs 1–3 and a Corvette 1–6. Landers, Bases and Converters are unarmed.
  - id: "10.2"
    title: Land, underwater and orbital combat
    text: >-
      Combat is orbital in the In Orbit box, underwater in an all-sea hex, and land combat in every hex with any land.
      Submarines on a coast therefore cannot fire (but see 22.0), though Crawlers can fire at them.
  - id: "10.3"
    title: Several units
    text: >-
      Each attack is one unit against one target of its choice. A unit attacks once a turn, but can be the target of any
      number. Attacks are chosen one by one, each after the last result is known.
  - id: "10.4"
    title: Devastating industry
    text: >-
      Instead of firing at a unit, a Crawler can attack the industry in its hex. A roll of 1–3 devastates one IU. Several
      Crawlers can try in one hex.
  - id: "10.5"
    title: Armies in combat
    status: ruling
    text: >-
      Fire never destroys an Army. At most two Armies in any one hex fire in a turn. Ruling: Armies cannot even be fired
      at.
  - id: "10.6"
    title: Loss of the Mothership
    text: Everything On Mothership is lost along with it. Units In Orbit survive.
  - id: "11.1"
    title: Counting industry
    text: Each turn the Terrans have 45 IU to spend, less those devastated. Aliens in a hex do not stop its industry.
  - id: "11.2"
    title: Allocating industry
    status: ruling
    text: >-
      Industry goes to new units, research and reconversion. What is not spent is lost. But a unit or a point of
      reconversion, once researched, can be paid for in parts over several turns. Ruling: a part-payment belongs to its
      type of unit, and cannot be moved to anything else.
  - id: "11.3"
    title: New Terran units
    status: reconstructed
    text: >-
      Cost in IU, and counters: Army 30, 14; Submarine Fleet (SF) 15, 6; Laser Battery (LB) 5, 12; Laser Tanks (LT) 5, 10;
      Disintegrator Battery (DB) 5, 10; Disintegrator Tanks (DT) 5, 8; Space Attack Force (SAF) 10, 6; Corvette 15, 4;
      Improved Submarines (ISF) 20, 6. Nothing can be paid toward a type with no free counter. Lost units can be bought
      again at full price. Reconstructed: our copy of the chart stops before SAF, Corvette and ISF. Their counts come
      from a published review; their costs are ours, set within the range of the printed ones.
  - id: "11.4"
    title: Placing new units
    text: >-
      A unit appears on the turn its last IU is paid, in any hex that still has working industry. One hex can take any
      number.
  - id: "12.1"
    title: Research
    text: >-
      Only Armies and Submarine Fleets can be built from the start. Every other unit, and reconversion, needs its own
      research project to succeed first.
  - id: "12.2"
    title: What opens a project
    status: reconstructed
    text: >-
      Earlier research must have succeeded on a previous turn; combat must have happened in this one. LB needs land
      combat. LT and DB each need LB, and land combat. DT needs LT, DB, and Terran fire at a Crawler. SAF is always open.
      Corvettes need SAF, and orbital combat. ISF needs underwater combat. Reconversion needs Terran fire at a Converter.
      One attack by either side, hit or miss, makes a kind of combat; attacks on industry and air strikes are land combat,
      but attacks on oil are not. Reconstructed: our copy of the chart lacks Reconversion, so it is modelled on DT.
  - id: "12.3"
    title: The cost of research
    text: >-
      An attempt costs exactly 10 IU of this turn's production. Several projects can be funded at once, each only once.
      Nothing is paid in advance, and nothing carries over from a failure.
  - id: "12.4"
    title: The research roll
    status: reconstructed
    text: >-
      Each funded project succeeds on 1–2, and can be used from the next turn. It succeeds on 1–3 if in this turn Terran
      fire destroyed a Base (LB, LT), a Crawler (DB, DT), a Lander (SAF), a Converter (Reconversion) or any Alien in
      underwater combat (ISF); for Corvettes, if an SAF fired at the Mothership or an Escort. Units lost aboard a
      Mothership that is shot down count as destroyed. Ruling: those that the Aliens scrap do not. Reconstructed: the
      ISF bonus is implied by rule 23.4, and that of Reconversion is modelled on DT.
  - id: "13.1"
    title: The Atmospheric Index
    text: It runs from 20 down to 0, and at 0 the game is over at once.
  - id: "13.2"
    title: Conversion
    status: ruling
    text: >-
      As each turn opens, every deployed Converter lowers the Index by one. Ruling: the Aliens cannot hold them back.
  - id: "13.3"
    title: Reconversion
    status: ruling
    text: >-
      Once it is researched, each 15 IU spent on reconversion raises the Index a point. It can be paid in parts: 6 IU now
      and 9 on some later turn give one point. The Index never passes 20, and at 20 nothing can be paid in. Ruling:
      payment beyond what would restore 20 is refused.
  - id: "14.0"
    title: First-turn surprise
    status: ruling
    text: >-
      On turn 1 the Terrans do nothing: no transport, movement, fire, production or research. The Aliens do not convert,
      deploy or beam, but the Mothership's Base rolls to build, Landers fly and Crawlers fire. Ruling: nuclear attacks
      are barred too, while spaceships may land.
  - id: "15.0"
    title: Victory
    status: ruling
    text: >-
      The Aliens win when the Index reaches 0; but if they have lost the Mothership, the game is drawn, unless Advanced
      victory is on. The Terrans win after two quiet turns in a row, turn 1 not counting. A turn is quiet if the Index
      does not fall, no Alien unit is built, no Terran unit is destroyed, and no industry or oil is devastated. Ruling:
      this is checked as the turn ends; a fall counts even if reconversion makes it good, and so do fallout and the
      rebuilding of scrapped units; either player can concede at any time.
  - id: "16.1"
    title: "Politics: the nations"
    status: ruling
    text: >-
      Armies start in their own countries: US in 1117; NATO in 1312 and 1413; Eastern Europe (EE) in 1311; Soviet (SOV)
      in 1311, 1410, 1412 and 1609; China (CH) in 1710; India (IND) in 1813; Egypt and Israel (EI) in 1614; Iran, Iraq and
      Syria (IIS) in 1613. US, NATO and Japan (JAP) are Western; SOV and EE are the Soviet Bloc. Ruling: 1311 is both
      Soviet and East European ground.
  - id: "16.2"
    title: "Politics: new Armies"
    status: ruling
    text: >-
      Three more Armies can be raised: one US, one Soviet and one Japanese. Each must appear on working industry in its
      own country, and cannot be completed while there is none. The hex you pick decides the nation. Ruling: that makes
      15 Armies with politics, though the chart gives 14.
  - id: "16.3"
    title: "Politics: transport"
    text: >-
      In place of any two Armies, transport carries two Western Armies and one of the Soviet Bloc each turn, and no others.
  - id: "16.4.1"
    title: "Politics: Soviet Bloc industry"
    text: >-
      Industrial hexes of the Soviet Union and Eastern Europe, even devastated ones, admit no Armies but the Soviet Bloc's.
  - id: "16.4.2"
    title: "Politics: China's heartland"
    text: Hexes 1710 and 1811 admit no Army but China's.
  - id: "16.4.3"
    title: "Politics: other industry"
    text: Industrial hexes outside the Communist countries, even devastated ones, admit only Western Armies.
  - id: "16.5"
    title: "Politics: neutral Armies"
    text: >-
      CH, IND, EI and IIS are never transported. CH keeps within China, IND to 1813 and 1914, and EI to 1614 and 1714.
      IIS stays where it is.
  - id: "16.6"
    title: "Politics: sharing a hex"
    text: >-
      Western, Soviet Bloc and Chinese Armies each refuse to share a hex with the other two. IND, EI and IIS object to
      nobody.
  - id: "16.7"
    title: The end of politics
    status: ruling
    text: >-
      Once the Index is down to 10, rules 16.4 to 16.6 lapse for good, however high it later climbs. Rules 16.2 and 16.3
      stay. Ruling: a fall past 10 counts as reaching it.
  - id: "16.8"
    title: "Politics: other units"
    text: Only Armies have nations. Politics does not touch any other unit.
  - id: "17.1"
    title: "Antarctica: transport"
    text: >-
      Transport cannot take an Army to or from the all-land hexes of Antarctica, though it can march there. Batteries and
      tanks are transported as usual.
  - id: "17.2"
    title: "Antarctica: Bases"
    status: ruling
    text: A Base in Antarctica builds only on a roll of 1–3. This is taken to include its coasts.
  - id: "17.3"
    title: "Antarctica: the pole"
    text: Crawlers can step between any two hexes of the south edge, in the Basic Game too. Terran units cannot.
  - id: "18.1"
    title: Oil
    text: >-
      As their production opens, the Terrans receive 45 Oil Units (OU), less those devastated. Aliens in a hex do not stop
      its oil.
  - id: "18.2"
    title: The oilfields
    status: ruling
    text: >-
      1714 has 16 OU, 1613 has 8, 1410 has 4, and 0515 and 1519 have 2 each. There is 1 in each of 0916, 1018, 1117, 1118,
      1211, 1218, 1409, 1511, 1512, 1615, 1711, 1717 and 2113. Oil and industry in one hex are devastated separately.
      Ruling: the printed list has 1916 among North American hexes, which is read as 0916, Alberta.
  - id: "18.3"
    title: Using oil
    text: >-
      Every IU spent, on anything, part-payments included, burns one OU. An SF thus takes 15 IU and 15 OU, and a DB 5 and 5.
  - id: "18.4"
    title: The oil reserve
    text: Oil that is not burned is kept for later turns. Receive 45 OU and spend 35 IU, and the reserve grows by 10.
  - id: "18.5"
    title: Devastating oil
    text: >-
      A Crawler can use its attack on the oil in its hex, and always devastates one OU. Fallout does not harm oil, and
      nothing harms the reserve.
  - id: "18.6"
    title: Oil on the first turn
    text: Oil flows on turn 1 although industry is idle, so all of it goes to the reserve.
  - id: "19.0"
    title: Repair of industry
    status: ruling
    text: >-
      For 10 IU, which can be paid in parts, the Terrans restore one devastated IU. It needs no research. The IU works
      from the next turn. Oil cannot be repaired. Ruling: the hex is chosen when the payment is complete, and the repaired
      IU cannot receive that turn's new units.
  - id: "20.1"
    title: Nuclear attacks
    text: >-
      At any moment of their fire, the Terrans can launch a nuclear attack on one Alien unit in any land hex. No Terran
      unit need be near, and none is harmed. They can launch as many as they like, at the same target too.
  - id: "20.2"
    title: The effect of a nuclear attack
    text: A roll of 1–3 destroys the target. Nuclear attacks neither open research projects nor help them.
  - id: "20.3"
    title: Fallout
    text: >-
      Hit or miss, each nuclear attack devastates the three working IU nearest to its target, in one hex or several. The
      Terrans choose among those equally near.
  - id: "20.4"
    title: Nuclear supplies
    status: ruling
    text: >-
      With fewer than three working IU there can be no nuclear attack, until repairs bring them back. Ruling: exactly
      three is enough.
  - id: "20.5"
    title: Marginal victory
    status: ruling
    text: >-
      A Terran victory after six or more nuclear attacks is only marginal. Ruling: this holds when the Aliens concede, too.
  - id: "21.0"
    title: Air forces
    status: ruling
    text: >-
      An Army can use its attack on a Lander in a neighbouring land hex, and destroys it on 1–3. Water and politics are no
      obstacle. Ruling: the strike is land combat, counts among the two Armies that fire from the Army's own hex, and is
      stopped by poisoned air.
  - id: "22.0"
    title: Submarine transit attacks
    text: >-
      Submarines that began the turn in a coastal hex can fire at a Crawler that crawled into it this turn through an
      all-sea hexside; the sides of the Great Lakes and the Caspian do not count. The attack is underwater combat. A fleet
      waiting in 1211 can thus fire at a Crawler that crosses from England, if it survives the Crawler's fire.
  - id: "23.1"
    title: Landing spaceships
    text: In the Lander subphase the Mothership and any Escorts can come down from orbit, each to any hex.
  - id: "23.2"
    title: The Mothership lands
    text: >-
      As that subphase ends it explodes. Everything aboard and every unit of either side in the hex is destroyed, and
      all the hex's industry and oil devastated. Even Armies die, and those are never rebuilt. There is no more beaming.
      Until the subphase ends, Landers In Orbit can still take passengers off it.
  - id: "23.3"
    title: Escorts land
    status: ruling
    text: >-
      A landed Escort fires as a Crawler would, and is lost when the Aliens' fire ends, whether it had a target or not.
      Ruling: it can attack industry and oil too.
  - id: "23.4"
    title: Landings and research
    text: >-
      The Mothership's explosion is not combat. Neither what it destroys nor the loss of a landed spaceship opens or helps
      any project.
  - id: "23.5"
    title: Terran spacecraft on the ground
    text: Space Attack Forces and Corvettes come and go freely, but fire only in orbit.
  - id: "24.0"
    title: Poisoned air
    text: While the Index stands at 5 or lower, Armies cannot fire. Other units are unaffected.
