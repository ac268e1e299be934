scenario: "1"
seed: 17
lessons:
  - title: The aim
    text: >-
      Terran troopers have twelve turns to raid a Humanoid colony. Each of its six installations scores for the Terrans
      if it is destroyed, and for the Humanoids if it stands. Losses score too. You will play both sides, starting with
      the Humanoid set-up.
    rule: victory.1
    look: {panel: Victory}
  - title: Post an outpost
    text: >-
      The colony has been set up for you, and you may change any of it. To meet the enemy early, put a Power Source far
      to the south, with one Warrior to guard it. It is worth 5 points.
    rule: 1.J.2
    do: [place power-1 V-27, place humanoid-warrior-1 V-27]
  - title: Lay a false trail
    text: >-
      The Terrans will see only the backs of your counters. A Decoy cannot fight, but from behind it looks just like an
      installation or a Warrior. Put one where it may draw troopers away.
    rule: 1.G.7
    do: [place decoy-1 U-27]
  - title: Hold a reserve
    text: >-
      Four more Warriors have been placed close by for you, ready to strike back. The rest of the colony waits near its
      city in the north. That completes the set-up.
    rule: placement
    before:
      - place humanoid-warrior-2 X-26
      - place humanoid-warrior-3 X-26
      - place humanoid-warrior-4 X-26
      - place humanoid-warrior-5 X-26
    do: [end]
  - title: The raiders enter
    text: >-
      Now you are the Terrans. Three squads of nine come on along the south edge, and pay for that first hex. You could
      choose a hex for each trooper; here, give each squad one of its own.
    rule: placement
    do: [spread]
  - title: Read a counter
    text: >-
      The figures are attack, defence and movement. A Marauder, 4-6-6, does the fighting. Scouts are faster but frail.
      A Command suit is fast and tough, but costs you 12 points if its wearer is wounded or killed.
    rule: counters
    look: {piece: marauder-a1}
  - title: Advance
    text: >-
      Open ground costs 1 movement point a hex, and rough ground 2. Bring two Marauders up to the face-down counters
      ahead. A unit's move is over once you move another.
    rule: 1.C.1
    do: [move marauder-a1 V-28, move marauder-a2 V-28]
  - title: Scout
    text: >-
      Two more Marauders have been brought up for you. Enemies do not block your way, and you may stop in their hex.
      Whatever lies face-down with a trooper when movement ends is turned up. Send the Scout to look at the lone counter.
    rule: 1.G.2
    before: [move marauder-a3 V-29, move marauder-a4 V-29]
    do: [move scout-a U-27, end]
  - title: Counter-attack
    text: >-
      That was the Decoy, and it is gone. With nobody to fight, the Terran segment ends, and you are the Humanoids again.
      Close combat takes place inside one hex, so move your reserve in on the leading Marauders.
    rule: 1.E.1
    do:
      - move humanoid-warrior-2 V-28
      - move humanoid-warrior-3 V-28
      - move humanoid-warrior-4 V-28
      - move humanoid-warrior-5 V-28
  - title: Pick your odds
    text: >-
      Four Warriors attack with 12. Against both Marauders that is only 1-1. Leave one of them out, and it is 2-1
      against the other. Odds always round in the defender's favour.
    rule: 1.E.5
    do: [end, attack humanoid-warrior-2, pick marauder-a2]
  - title: Roll
    text: >-
      One die is read under the odds. A powered suit is hard to kill: most hits only stun or damage it. The attackers
      risk nothing, until the enemy has his turn.
    rule: 1.E.7
    do: [roll]
  - title: Heavy damage
    text: >-
      The Marauder is stunned, and sits out the next Terran segment. After that he moves at half speed. The Humanoids
      score 2 points for it, and turn 2 begins.
    rule: results
    look: {piece: marauder-a1}
  - title: Storm the outpost
    text: >-
      Send the two Marauders behind past the fight, into the hex with the two
      face-down counters. Ending your movement there shows what they are.
    rule: 1.G.2
    do: [move marauder-a3 V-27, move marauder-a4 V-27, end]
  - title: Clear the guard
    text: >-
      Two Marauders bring 8 against the Warrior's 3, which is 2-1. Attacks on Aliens use a harsher table: they are
      disrupted for a turn, or eliminated outright.
    rule: 1.E.7
    do: [attack marauder-a3, roll]
  - title: Wreck the installation
    text: >-
      The guard is dead, for 1 point. The Power Source falls when an able trooper both begins and ends a Terran segment
      in its hex, with no enemy unit left there. So one of these two must stay next turn.
    rule: 1.J.3
    look: {place: V-27}
  - title: Over to you
    text: >-
      Five more installations lie hidden in the north, and enemies in a strongpoint defend together with 9. Later
      scenarios add jumps, guns, the drop and the Arachnids, a few rules at a time. You can play on from here.
    rule: 1.F.4
    look: {track: Terrans}
