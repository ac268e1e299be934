scenario: border-clash
seed: 4
lessons:
  - title: The aim
    text: >-
      Opfor and the Allies fight over five starred territories. Whoever holds four when a round ends wins, and after
      eight rounds whoever holds more. Each side starts with two. You will play both, Opfor first.
    rule: victory
    look: {track: Opfor objectives}
  - title: Land is money
    text: >-
      Each territory pays its value in IPCs, the game's money, at the end of its owner's turn. Nobody owns Cape Iron
      yet. It pays only 2, but it is the fifth objective.
    rule: income
    look: {place: cape-iron}
  - title: Buy
    text: >-
      A turn begins with buying, but what you buy arrives only at its end. Opfor's vehicles are cheap: its 20 IPCs pay
      for two Tanks and two Artillery.
    rule: purchase
    do: [buy tank 2, buy artillery 2, end]
  - title: Take empty land
    text: >-
      In the Combat Move you order every attack before any battle is fought. One Infantry is enough to take an empty
      territory.
    rule: capture
    do: [move infantry-3 cape-iron]
  - title: Attack with support
    text: >-
      Four Infantry and an Artillery hold Northmark. Attacking Infantry hits only on a 1, but each Artillery raises one
      Infantry to 2. Northmark is mined, so a die is rolled for each unit that marches in, and a 1 destroys it.
    rule: artillery-support
    do: [move infantry-4 northmark, move artillery-1 northmark]
  - title: Armour and aircraft
    text: >-
      Three more Infantry, an Artillery and a LAV have been sent in for you, and the mine has spent itself on one
      Infantry. Now add a Tank and a Fighter. The Fighter raises the Tank from 3 to 4 in the first round, and must keep
      enough range to fly home.
    rule: close-air-support
    before: [move infantry-5 northmark, move infantry-6 northmark, move infantry-7 northmark,
             move artillery-2 northmark, move lav-1 northmark]
    do: [move tank-2 northmark, move fighter-1 northmark]
  - title: Fire a missile
    text: >-
      A silo fires one missile a turn, up to three zones. It lands before the battle, on a target of your choice, and
      destroys it on 4 or less. Northmark has no AA Gun to shoot it down.
    rule: cruise-missile
    do: [launch missile-1 artillery-3]
  - title: Know the odds
    text: >-
      Every planned attack shows its chance to win and what it should cost you, the missile included. If the figures are
      poor, send more before you fight.
    rule: odds
    look: {panel: Planned attacks}
  - title: Drop behind the line
    text: >-
      A Bomber can carry one Paratrooper who starts beside it. He can capture land, which aircraft cannot. Southmoor is
      worth 3 IPCs and has been left empty. A yellow ! marks a counter that has its mission; point at it to read which.
    rule: paratrooper-drop
    do: [board paratrooper-1 bomber-1, move bomber-1 southmoor]
  - title: The first round
    text: >-
      With the orders given, the missile falls and the battle begins. Every unit on both sides rolls one die, and hits
      at or below its value. Units that are hit still fire in that round.
    rule: battle
    do: [end, fight]
  - title: Choose your losses
    text: >-
      Each side chooses which of its own units are lost. The suggestion gives up the cheapest first, which is why Tanks
      and aircraft like to attack behind Infantry.
    rule: casualties
    do: [accept]
  - title: Press on
    text: >-
      After any round the attacker may retreat to a zone that he came from. Opfor is well ahead, so fight to the end.
      The winner takes the territory if he has a unit left that can capture.
    rule: retreat
    do: [fight-on, end]
  - title: Regroup
    text: >-
      Units that have not fought may now move through friendly land. Bring a Tank up to Dubrava. Aircraft must land in
      territory that was yours when the turn began, so fly the Fighter to Orlov. The Bomber will find a field by itself.
    rule: noncombat-move
    do: [move tank-1 dubrava, move fighter-1 orlov, end]
  - title: Place and collect
    text: >-
      New units appear at a complex, and Opfor's only one is in its capital, Vostgrad. Then Opfor collects its income,
      which already counts the land it has just taken.
    rule: placement
    do: [place tank-5 vostgrad, place-all, end]
  - title: The Allies buy
    text: >-
      Opfor now holds three objectives, one short of winning. The Allies pay 10 for a Tank where Opfor pays 6, but
      Infantry costs both sides 3 and defends well. Buy eight.
    rule: side-costs
    do: [buy infantry 8, end]
  - title: A Special Force
    text: >-
      Carried by a Helicopter, a Special Force picks one target and duels with it alone, hitting on 3 or less. It costs
      only 3 IPCs, so send it after something dearer: the Tank in Northmark.
    rule: special-force-target
    do: [board special-force-2 helicopter-2, strike special-force-2 tank-2, end]
  - title: Pull out
    text: >-
      The Tank is destroyed, and its one shot back missed. The survivor may stay and fight as Infantry, but here he
      would be alone, so fly him home.
    rule: special-force-retreat
    do: [extract]
  - title: Finish the round
    text: >-
      A Tank and a LAV have been moved up to Stonebridge for you, to guard that objective. Place the new Infantry. The
      round then ends, and since nobody holds four objectives, the next begins.
    rule: sequence
    before: [move tank-4 stonebridge, move lav-2 stonebridge]
    do: [end, place-all, end]
  - title: Blitz
    text: >-
      Opfor's buying has been done for you. A Tank whose first step is into empty hostile land takes it and drives on.
      Go through Saltmarsh, and then join the Paratrooper in Southmoor.
    rule: blitz
    before: [buy infantry 3, buy tank 3, end]
    do: [move tank-1 saltmarsh, move tank-1 southmoor]
  - title: Over to you
    text: >-
      Opfor needs one more objective. The nearest is Stonebridge, where a Bunker cancels the first hit and a Machine Gun
      fires before the battle. You can play on from here, or try The Strait for fleets and landings.
    rule: victory
    look: {place: stonebridge}
