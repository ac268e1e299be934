rules:
  - id: sequence
    title: The turn
    status: reconstructed
    text: >-
      A round is one turn for each power, with the two teams alternating and Opfor first. A turn runs: buy, Combat
      Move, combat, Noncombat Move, place, income. Combat itself runs: Special Force strikes and sabotage, missiles,
      bombing raids, sea battles, landings, land battles. The outline is the variant's; the order within combat is
      reconstructed, and puts Special Forces first as their rule demands.
  - id: friendly-powers
    title: Teams
    status: reconstructed
    text: >-
      The powers of a team are friendly. Their units share zones, pass through each other's land and defend together,
      but each attacks alone on its own turn. Where several defend, the one with most units there makes the choices.
      An unowned territory is hostile to everybody. One person may hold any number of seats. Reconstructed from the
      parent game, Axis & Allies.
  - id: deployment
    title: Deployment
    status: reconstructed
    text: >-
      Each scenario comes deployed, and each power starts with one turn's income in cash. With the Free deployment
      option, each power in turn may first shift its units and mines among its own territories and the seas beside
      them that hold no enemy. Structures stay put. The rules give no set-up, so these are our own.
  - id: purchase
    title: Buying
    status: reconstructed
    text: >-
      Spend IPCs on units, mines and structures, which arrive when you place. You cannot order more units than your
      complexes could place, or a structure or mine that has no site. Repairing a structure costs 1 IPC a point and
      works at once. Unspent cash is kept. Reconstructed from the parent game, Axis & Allies.
  - id: side-costs
    title: Each side's costs
    status: ruling
    text: >-
      Allies and Opfor pay different prices: Tank 10 and 6, APC 8 and 5, LAV 5 and 4, Artillery 5 and 4, Rocket
      Launcher 5 and 6, AA Gun 5 and 4, Hovercraft 8 and 6, Carrier 30 and 12. Some printed costs end in a plus sign
      that is never explained; we charge the figure alone.
  - id: combat-move
    title: Combat Move
    status: reconstructed
    text: >-
      Move units into the zones you will attack, and give the orders for drops, strikes, raids, missiles and landings.
      Land units and ships stop on entering a hostile zone. Land is hostile if the enemy or nobody owns it, or enemy
      troops stand in it; a sea is hostile if it holds an enemy ship other than a Submarine. A unit takes the shortest
      way that avoids mines; to choose another, move it a zone at a time. A unit that stays in friendly zones keeps
      the rest of its move for later in the turn. Reconstructed from the parent game, Axis & Allies.
  - id: battle
    title: Battles
    status: reconstructed
    text: >-
      An AA Gun fires first, then a Machine Gun. In each round every unit rolls one die, and hits at or below its
      attack or defence value. Both sides roll before either removes anything. Rounds go on until one side is gone or
      the attacker retreats. Land units fight only on land. Reconstructed from the parent game, Axis & Allies.
  - id: casualties
    title: Casualties
    status: reconstructed
    text: >-
      Each side picks its own losses. The suggestion is to damage ships that can take two hits, then to lose the
      cheapest unit, counting cargo in its price. Fight to the end takes the suggestions for both sides and neither
      retreats nor submerges; with the option Defender always chooses, it does so for the attacker alone.
      Reconstructed from the parent game, Axis & Allies.
  - id: odds
    title: The odds
    status: reconstructed
    text: >-
      The chances shown assume a fight to the end with the suggested losses, and count strikes, missiles, raids on a
      bunker, antiaircraft fire, opening fire, drops, support and bunkers. They also assume that Special Forces pull
      out, that no Submarine submerges, that a Machine Gun picks the dearer class of target, that no mine hits and that
      a landing gets through its sea battle, and say so wherever one of these applies. They are calculated, not sampled,
      unless a margin of error is shown. This is an aid of ours, not a rule.
  - id: retreat
    title: Retreat
    status: reconstructed
    text: >-
      After any round the attacker may pull all land units or ships back to one adjacent friendly zone from which one
      of them entered. If none entered over a border, as after a drop, any adjacent friendly zone will do. Aircraft
      leave the fight at the same time and fly home later; they may break off alone when nothing else can retreat.
      Units landed from the sea must fight on, and those that retreat fight no more that turn. Defenders never
      retreat. Reconstructed from the parent game, Axis & Allies.
  - id: capture
    title: Capturing
    status: ruling
    text: >-
      You take a hostile territory when no defender is left and you have Infantry, Artillery, a LAV, an APC or a Tank
      there. We add Paratroopers, Special Forces and Hovercraft, whose own rules speak of capturing. Machine Guns and
      Rocket Launchers cannot capture: left alone they stay, and the territory is hostile to both teams until it is
      captured or they are gone. An owner who drives them out never lost the territory, and may land aircraft and
      place units there that turn. Aircraft never capture.
  - id: capitals
    title: Capitals and liberation
    status: reconstructed
    text: >-
      Whoever captures a capital from its owner takes all that power's cash. Until it is freed, that power buys
      nothing and collects nothing, though its units fight on. A territory won back from the enemy returns to the
      teammate who owned it at the start. Reconstructed from the parent game, Axis & Allies.
  - id: noncombat-move
    title: Noncombat Move
    status: reconstructed
    text: >-
      Units that have not fought may use what is left of their move, through friendly zones only, including those just
      captured. Aircraft fly home with the range they have left. Reconstructed from the parent game, Axis & Allies.
  - id: placement
    title: Placing
    status: reconstructed
    text: >-
      New units appear at a complex that you have held since your turn began, up to its output less its damage. Ships
      appear in a sea beside it, even a hostile one. Structures and mines need no complex. Whatever is not placed
      waits for your next turn. Reconstructed from the parent game, Axis & Allies.
  - id: income
    title: Income
    status: reconstructed
    text: >-
      At the end of your turn collect the value of every territory you own, including those just taken. This follows
      the variant's outline of the turn.
  - id: victory
    title: Victory
    status: reconstructed
    text: >-
      A team wins if, when a round ends, it holds the scenario's number of objectives, or every enemy capital while
      keeping one of its own. After the last round the team with more objectives wins; if level, the one with more
      income; if still level, the one that moves second. A power may concede for its team. The rules give no victory
      conditions, so these are our own.
  - id: d12
    title: Twelve-sided dice
    status: reconstructed
    text: >-
      As an option all fire uses twelve-sided dice. Infantry then attacks on 2 and defends on 4, as printed. We double
      every other value and bonus to match, so a shot that needed 1 needs 1 or 2, and no odds change. Damage to
      structures is still rolled on six sides.
  - id: infantry
    title: Infantry
    status: printed
    text: >-
      Cost 3. Attack 1, defence 2, move 1.
  - id: artillery-support
    title: Support
    status: printed
    text: >-
      Each attacking Artillery or Rocket Launcher raises one attacking Infantry from 1 to 2. The pairs are counted
      afresh every round, and Infantry beyond them stay at 1. Defenders get no support.
  - id: paratrooper
    title: Paratroopers
    status: ruling
    text: >-
      Cost 3, defence 2, move 1. A Bomber carries one; a Helicopter cannot. It must not move before it boards, and we
      require the Bomber to start in the same territory. Its attack of 2 comes only with a drop: on foot it is
      Infantry in every way. Since it costs no more than Infantry, we allow each power four.
  - id: paratrooper-drop
    title: Dropping
    status: ruling
    text: >-
      Fly the loaded Bomber to a hostile territory in the Combat Move. It faces antiaircraft fire, and the Paratrooper
      dies with it, but it takes no other part. We treat the drop roll as the Paratrooper's first-round attack: 2 or
      less hits, and on a 1 the attacker picks the victim, which still fires that round. From the second round it is
      Infantry. It may retreat overland, never to the Bomber.
  - id: special-force
    title: Special Forces
    status: ruling
    text: >-
      Cost 3, defence 2, move 1. A Helicopter or Submarine carries one. It must not move before it boards, and we
      require its transport to start in the same territory, or for a Submarine beside it. Its attack of 3 comes only
      with a strike: on foot it is Infantry in every way. Since it costs no more than Infantry, we allow each power
      three.
  - id: special-force-target
    title: Strikes
    status: ruling
    text: >-
      In the Combat Move give each carried Special Force one target: a unit or structure on land, or a ship at sea.
      Several may share one. A Helicopter flies there; a Submarine must be in the target's sea or off its coast. The
      strike comes before all other combat and involves nobody else, not even the transport. Each Special Force hits
      on 3 or less, and a Cruiser or Carrier must be hit twice. Spare hits are wasted. The text both lets the duel run
      on and ends it after a round; we fight one round, in which the target rolls its defence once.
  - id: special-force-retreat
    title: Pulling out
    status: ruling
    text: >-
      Straight after the duel, and at no other time, survivors may return to the transport that brought them. Those
      that stay join the battle for the territory as Infantry, and can retreat only overland. We rule that after a
      strike at sea they always return.
  - id: sabotage
    title: Sabotage
    status: ruling
    text: >-
      A strike on a complex, base, silo or bunker does damage equal to one six-sided die for each Special Force. We
      rule that it draws no fire, and that the saboteurs then return to their transport.
  - id: machine-gun
    title: Machine Guns
    status: printed
    text: >-
      Cost 4. Attack 2, defence 2, move 1. After any opening fire it fights like other units, against anything.
  - id: opening-fire
    title: Opening fire
    status: ruling
    text: >-
      Before the first round a defending Machine Gun fires at either the attacking vehicles or the attacking Fighters
      and Helicopters, never Bombers; the defender says which before any die is rolled. Roll a die for each such unit.
      Every 1 destroys one of them, which does not fire back. We rule that the attacker picks which; that vehicles are
      Tanks, APCs, LAVs, Rocket Launchers and Hovercraft; and that the limit of one gun, printed with the wrong gun's
      name, means one Machine Gun as well as one AA Gun.
  - id: single-burst
    title: Single opening burst
    status: ruling
    text: >-
      The Machine Gun's chart gives it a 3 in opening fire, while its procedure kills on a 1. We follow the procedure.
      With this option it rolls just one die instead, hitting on 3 or less.
  - id: tank
    title: Tanks
    status: printed
    text: >-
      Cost 10 for the Allies, 6 for Opfor. Attack 3, defence 3, move 2.
  - id: blitz
    title: Blitz
    status: printed
    text: >-
      In the Combat Move a Tank whose first step is into an empty hostile territory may take it and drive on one more
      space: into friendly or hostile land, or back where it began. Any enemy unit or structure there, even a lone AA
      Gun, makes it stop.
  - id: close-air-support
    title: Close air support
    status: ruling
    text: >-
      In the first round only, each Fighter or Helicopter in the battle raises one Tank from 3 to 4, attacking or
      defending. We rule that the printed mention of combined arms adds nothing beyond this and the escorted blitz.
  - id: apc
    title: APCs
    status: printed
    text: >-
      Cost 8 for the Allies, 5 for Opfor. Attack 2, defence 2, move 2.
  - id: apc-carry
    title: APC passengers
    status: ruling
    text: >-
      An APC carries one Infantry and one Artillery of its own power. They are not cargo: they fire, and are lost,
      separately from it. We rule that they must start the turn with it, make no move of their own, and get off when
      it attacks or the turn ends.
  - id: escorted-blitz
    title: Escorted blitz
    status: ruling
    text: >-
      An APC or LAV may blitz only beside a Tank. We rule that one Tank escorts one vehicle, over the same two spaces
      from the same start, and that a LAV then stops. If no Tank has gone ahead, one that can is taken along.
  - id: lav
    title: LAVs
    status: printed
    text: >-
      Cost 5 for the Allies, 4 for Opfor. Attack 2, defence 2, move 3.
  - id: artillery
    title: Artillery
    status: printed
    text: >-
      Cost 5 for the Allies, 4 for Opfor. Attack 2, defence 2, move 1. It supports attacking Infantry.
  - id: mlrs
    title: Rocket Launchers
    status: printed
    text: >-
      Cost 5 for the Allies, 6 for Opfor. Attack 4, defence 1, move 2. It supports attacking Infantry as Artillery
      does, and can carry and fire one Cruise Missile.
  - id: cruise-missile
    title: Cruise Missiles
    status: reconstructed
    text: >-
      Cost 3. A missile moves 1 in the Noncombat Move, or rides a Rocket Launcher. In the Combat Move a launcher or
      working silo may fire one, at a unit or structure up to three zones away. If it survives antiaircraft fire it
      hits a unit on 4 or less, or does one die of damage to a structure, and is spent either way. A missile in a
      captured territory is destroyed. One on a launcher stays there until fired, and takes no extra room on a ship
      or Hovercraft. The rules name missiles without figures, so these are our own.
  - id: antiaircraft
    title: AA Guns
    status: ruling
    text: >-
      Cost 5 for the Allies, 4 for Opfor. Before the first round, one gun in the territory, however many there are,
      rolls a die for each attacking Fighter, Bomber and missile; a 1 destroys that very unit at once. It does not
      guard complexes or bases, which have their own guns. The text contradicts itself on targets: we rule that
      Helicopters are safe, that this shot is all its defence value means, and that it does guard silos and bunkers.
  - id: antiaircraft-move
    title: Moving AA Guns
    status: printed
    text: >-
      An AA Gun moves 1, in the Noncombat Move only. In the Combat Move it can do no more than stay aboard a ship that
      loaded it on an earlier turn.
  - id: antiaircraft-capture
    title: Capturing AA Guns
    status: printed
    text: >-
      An AA Gun is never a casualty, not even to a mine, and is lost only when its ship sinks. It passes, with a
      captured territory, to whoever controls that territory as the turn ends, so it cannot move in that turn. In a
      teammate's land it remains its owner's.
  - id: hovercraft
    title: Hovercraft
    status: printed
    text: >-
      Cost 8 for the Allies, 6 for Opfor. Defence 1. It never fires when attacking, but can be taken as a loss and can
      capture a territory.
  - id: hovercraft-move
    title: Hovercraft trips
    status: ruling
    text: >-
      A Hovercraft makes two trips a turn. Each goes from a coast or an Assault Ship over one sea zone, hostile or
      not, and ends on a coast or aboard an Assault Ship, never afloat. We rule that a trip from a ship uses the
      ship's own sea. An assault ends its Combat Move; if it has put cargo ashore this turn, it may make a remaining
      trip in the Noncombat Move. It may board a ship that has finished moving, unless that ship retreated.
  - id: hovercraft-cargo
    title: Hovercraft cargo
    status: ruling
    text: >-
      A Hovercraft carries one land unit or missile of its own power, which must not have moved by itself. It loads
      before, between and after its trips. It sets the cargo down wherever it comes ashore and may then load another,
      putting two loads ashore in a turn at most.
      At sea, even in a hostile zone, it can load from the coast, and pass cargo to or from Assault Ships and other
      Hovercraft. Cargo does not fight at sea and is lost with it. Loaded, it fills a ship; we rule that empty it
      counts as one unit.
  - id: bridging
    title: Bridging
    status: ruling
    text: >-
      A Hovercraft in a friendly sea may load on one coast and unload on another without leaving the zone, and may do
      so again, to a different territory. Since it cannot stay afloat, we rule that it bridges while based on an
      Assault Ship. Bridging uses no trip, but counts toward its two loads. Board the Hovercraft, then move the cargo
      to the coast.
  - id: sea-transport
    title: Assault Ships
    status: reconstructed
    text: >-
      Cost 8. Attack 0, defence 1, move 2. It holds two land units, as printed, of its own or a friendly power. It
      loads units that have not moved, from the coasts of any friendly sea on its way, and unloads into one territory,
      which ends its move and theirs. Cargo does not fight at sea and sinks with the ship. Reconstructed from the
      parent game, Axis & Allies.
  - id: amphibious-assault
    title: Amphibious assaults
    status: ruling
    text: >-
      Cargo enters hostile land only by an assault, ordered in the Combat Move. All that the ship loaded in that phase
      must land; older cargo may stay aboard. Any sea battle comes first, and nothing leaves a ship that retreats, a
      Hovercraft included. Following the parent game, a ship's cargo needs the sea cleared, and landed units cannot
      retreat. A Hovercraft from a coast assaults at once, across any sea.
  - id: air-units
    title: Aircraft
    status: reconstructed
    text: >-
      Helicopter: cost 8, attack 2, defence 2, move 4. Fighter: cost 10, attack 3, defence 4, move 4. Bomber: cost 12,
      attack 4, defence 1, move 6. Aircraft fly over anything, and one move covers the way out and back: they may
      attack only where a place to land is still in range. They land in territory that has been friendly since the
      turn began, or on a Carrier. Any left flying go to the nearest such place, or are lost. Reconstructed from the
      parent game, Axis & Allies.
  - id: bombing
    title: Bombing raids
    status: reconstructed
    text: >-
      A Bomber may raid one structure instead of fighting. If it survives antiaircraft fire it does one six-sided die
      of damage. Reconstructed from the parent game, Axis & Allies.
  - id: sea-units
    title: Ships
    status: reconstructed
    text: >-
      All ships move 2. Frigate: cost 8, attack 2, defence 2. Destroyer: cost 10, attack 3, defence 2. Cruiser: cost
      16, attack 3, defence 3. A Cruiser or Carrier is damaged by one hit and sunk by a second. Ships that begin a
      turn in a hostile sea must leave or fight. On the world map the Panama and Suez canals and the Bosporus are open
      to all. The types and moves are the variant's; the other figures rest on Axis & Allies.
  - id: submarines
    title: Submarines
    status: reconstructed
    text: >-
      Cost 6. Attack 2, defence 1, move 2. A Submarine never makes a sea hostile, and passes enemy ships unless one is
      a Frigate. It cannot hit aircraft. Before any round, a side's Submarines may submerge and leave the battle,
      unless they face a Frigate. Warships and aircraft that end a Combat Move with enemy Submarines attack them;
      ships already there do so only if ordered. The Frigate's role is the variant's; the rest rests on Axis & Allies.
  - id: carriers
    title: Carriers
    status: reconstructed
    text: >-
      Cost 30 for the Allies, 12 for Opfor. Attack 1, defence 4, move 2, two hits. It holds two Fighters or
      Helicopters of its team. Its own power's fight beside it and move by themselves; a teammate's sail with it, and
      fight only in defence. If it is sunk on another power's turn than theirs, they may fly one zone to land.
      The figures are the variant's; the handling rests on Axis & Allies.
  - id: mines
    title: Mines
    status: reconstructed
    text: >-
      Cost 2. Place one in your own territory or a sea beside it; a zone holds one. Roll for each enemy land unit or
      ship that enters, other than by air, by a strike or in retreat: a 1 is a hit, and uses the mine up. It stays its
      owner's if the land changes hands. Hovercraft and their cargo are immune, as printed, and we rule that they
      clear the mines on their way; send one to a mined sea to sweep it and return. The other figures are our own.
  - id: facilities
    title: Structures
    status: reconstructed
    text: >-
      A Minor Complex (12) places 3 units and needs land worth 2; a Major Complex (30) places 10, needs land worth 3
      and replaces a minor one. Each point of damage lowers output by one. An Airbase (12) adds 1 to aircraft that
      start there. A Naval Base (12) adds 1 to ships that start beside it, and repairs them as their turn begins. A
      Missile Silo (6) fires one missile a turn. A Bunker (6) cancels the first hit on the defenders in each battle.
      All but the Major Complex stop working at 3 damage and take at most 6; it stops at 10 and takes 20. Complexes
      and bases fire one die at each raider or missile, destroying it on 1. Structures are captured, never destroyed,
      and work for their captor or builder from the next turn. Outputs and damage limits of complexes and bases are
      the variant's; the rest is ours, after Axis & Allies.
