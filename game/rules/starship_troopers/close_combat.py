"""Close combat, on the surface and in the tunnels (1.E, 6.E)."""

from collections.abc import Sequence

from game.engine import (
    Action,
    Button,
    Decision,
    Panel,
    Pick,
    Preview,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Text,
    Verb,
    counted,
    toggled,
)
from game.rules.starship_troopers.ambush import assailable
from game.rules.starship_troopers.brains import Capture, Slay
from game.rules.starship_troopers.concealment import expose, turn_up
from game.rules.starship_troopers.orders import Order, bar_hands
from game.rules.starship_troopers.results import Odds, condition, defence_of, exposed, odds_against, resolve, table_for
from game.rules.starship_troopers.standing_orders import GiveOrders
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, BROOD, COMBATANTS, TERRAN, UNDERGROUND

FIGHTERS = ("trooper", "combat-engineer", "air-car", "warrior")


def close_combat_phase(t: Field) -> None:
    t.data.engaged = []
    expose(t, t.phase.seat)
    t.push(CloseCombat(t.phase.seat))


def in_contact(t: Field, seat: str, *roles: str) -> list[Unit]:
    """The seat's units that share a hex and a level with a living enemy."""
    if not t.roster.names(roles, seat):
        return []
    surface = t.ground(TERRAN).held.keys() & t.ground(t.alien).held.keys()
    tunnels: set[str | None] = set()
    for intruder in t.on_map(*COMBATANTS, seat=TERRAN, below=True):
        if t.living(intruder.at, True, t.alien):
            tunnels.add(intruder.at)
    if tunnels:
        return [unit for unit in t.on_map(*roles, seat=seat) if unit.at in (tunnels if unit.below else surface)]
    return [unit for unit in t.on_map(*roles, seat=seat, below=False) if unit.at in surface] if surface else []


def bar_attacker(t: Field, unit: Unit) -> Refusal | None:
    if t.role(unit) not in FIGHTERS:
        if t.role(unit) == "gun":
            return Refusal("Heavy Weapons attack only by ranged fire.", "2.F.7")
        return Refusal(f"{t.name(unit)} cannot start close combat.", "1.E.2")
    if t.did(unit, "attacked"):
        return Refusal(f"{t.name(unit)} has had its attack this phase.", "1.E.4")
    return bar_hands(t, unit)


def comrades(t: Field, leader: Unit) -> list[Unit]:
    """All who could attack together with a unit, itself included."""
    present = t.living(leader.at, leader.below, leader.seat)
    return [unit for unit in present if t.race(unit) == t.race(leader) and not bar_attacker(t, unit)]


def opponents(t: Field, leader: Unit) -> list[Unit]:
    """Those whom it could attack, the weakest first."""
    present = (
        assailable(t, leader.at) if leader.below and leader.seat != TERRAN else exposed(t, leader.at, leader.below)
    )
    fresh = [
        unit for unit in present if unit.seat != leader.seat and unit.id not in t.data.engaged and not unit.face_down
    ]
    return sorted(fresh, key=lambda unit: defence_of(t, unit))


def odds_of(t: Field, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Odds:
    compulsory = any(t.did(unit, "obliged") for unit in attackers)
    return odds_against(t, sum(t.kind(unit).attack for unit in attackers), defenders, compulsory=compulsory)


def _combat_verbs(t: Field, seat: str) -> list[Verb[Field]]:
    kinds: list[type[Order]] = [_Attack]
    kinds += [Capture, Slay] * (seat == TERRAN and t.teaches(6))
    kinds += [GiveOrders] * (seat == ARACHNID and bool(t.demolitions))
    return [*(kind(t, seat) for kind in kinds), _EndCombat(t, seat, "End close combat", "1.E.3")]


class CloseCombat(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        if able := _Attack(t, self.seat).able():
            return Prompt(f"Click a unit in an enemy's hex to attack. {len(able)} still can.", "1.E.1")
        if Capture(t, self.seat).is_possible():
            return Prompt("Click a trooper in the Brain's cell to capture or destroy it.", "6.F.1")
        return Prompt("Nobody is left to attack: end close combat.", "1.E.1")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return t.lasting(self.seat, _combat_verbs)

    def always_asked(self, t: Field) -> bool:
        return any(unit.face_down for unit in in_contact(t, self.seat, *BROOD, "decoy"))


class _Attack(Order):
    name = "attack"
    label = "Attack"
    rule = "1.E.1"
    roles = COMBATANTS
    only = "That counter cannot start close combat."
    instant = True
    weight = 2

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in in_contact(self.t, self.seat, *FIGHTERS)]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if refusal := bar_attacker(t, unit):
            return refusal
        if not (targets := opponents(t, unit)):
            return Refusal("There is no enemy left to attack in its hex.", self.rule)
        if not odds_of(t, comrades(t, unit), targets[:1]).column:
            return Refusal("No attack here reaches odds of 1-3.", "1.E.6")
        return None

    def carry_out(self, unit: Unit, target: str) -> None:
        """Suggest everyone against the fighting enemies, or as many of them as allow even odds."""
        t = self.t
        attackers, targets = comrades(t, unit), opponents(t, unit)
        strength = sum(t.kind(each).attack for each in attackers)
        worthy = [each for each in targets if t.role(each) != "worker" and each.damage != "WIA"] or targets
        defenders = worthy[:1] if odds_of(t, attackers, worthy[:1]).column else targets[:1]
        for each in worthy[1:]:
            if (
                table_for(t, each) == table_for(t, defenders[0])
                and odds_of(t, attackers, [*defenders, each]).defence <= strength
            ):
                defenders.append(each)
        t.push(Assault(self.seat, unit.id, tuple(each.id for each in attackers), tuple(each.id for each in defenders)))


class _EndCombat(QuietEnd[Field]):
    def _able(self) -> list[Unit]:
        return _Attack(self.t, self.seat).able()

    def bar(self) -> Refusal | None:
        obliged = [name for name, deeds in self.t.data.deeds.items() if "obliged" in deeds]
        for unit in self._able() if obliged else ():
            if unit.id in obliged:
                return Refusal(f"{self.t.name(unit)} met the enemy in a tunnel, and must attack.", "6.E.1")
        return None

    def warning(self, subject: str, target: str) -> str | None:
        if Capture(self.t, self.seat).is_possible():
            return "A Brain is there for the taking. End close combat?"
        return f"{counted(len(able), 'unit')} could still attack. End close combat?" if (able := self._able()) else None


class Assault(Decision[Field], frozen=True):
    """One attack being put together."""

    leader: str
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]

    def odds(self, t: Field) -> Odds | None:
        if not (self.attackers and self.defenders):
            return None
        return odds_of(t, [t.pieces[name] for name in self.attackers], [t.pieces[name] for name in self.defenders])

    def prompt(self, t: Field) -> Prompt:
        leader, odds = t.pieces[self.leader], self.odds(t)

        def button(unit: Unit) -> Button:
            strength = t.kind(unit).attack if unit.seat == self.seat else defence_of(t, unit)
            label = f"{t.name(unit)} ({strength:g}) {condition(t, unit)}".rstrip()
            return Button(label, Action("pick", "", unit.id), unit.id in self.attackers + self.defenders)

        def rows(title: str, units: Sequence[Unit]) -> list[Row]:
            buttons = list(map(button, sorted(units, key=lambda unit: (unit.type, len(unit.label), unit.label))))
            return [
                Row((Text(title, "strong"),)),
                *(Row(tuple(buttons[at : at + 3])) for at in range(0, len(buttons), 3)),
            ]

        sides = (*rows("Attackers", comrades(t, leader)), *rows("Defenders", opponents(t, leader)))
        form = Panel(f"Close combat in {leader.at}", sides)
        preview = (
            Preview(
                f"Odds {odds.column or 'below 1-3'}",
                (f"{odds}.",),
                odds.outcomes(t, t.named(self.defenders)),
                rule="1.E.7",
            )
            if odds
            else None
        )
        return Prompt(
            "Pick who attacks and who is attacked, then roll.",
            "1.E.5",
            form,
            preview,
            leader.place,
            UNDERGROUND if leader.below else "",
        )

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return [_Roll(t, self), _Pick(t, self), QuietEnd(t, self.seat, "Cancel", "1.E.3")]


class _AssaultVerb(Verb[Field]):
    def __init__(self, t: Field, step: Assault) -> None:
        super().__init__(t, step.seat)
        self.step = step


class _Pick(_AssaultVerb):
    name = "pick"
    label = "Add or drop"
    rule = "1.E.5"
    role = Role.FORM
    target = Pick.PIECE
    weight = 0.5
    reversible = True

    def targets(self, subject: str) -> Sequence[str]:
        leader = self.t.pieces[self.step.leader]
        return [unit.id for unit in comrades(self.t, leader) + opponents(self.t, leader)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, leader = self.t, self.t.pieces[self.step.leader]
        unit = t.pieces.get(target)
        if unit and target in self.targets(subject):
            others = [t.pieces[name] for name in self.step.defenders]
            if unit.seat != self.seat and any(table_for(t, other) != table_for(t, unit) for other in others):
                return Refusal("Those defend on different tables, so they are attacked separately.", "1.E.7")
            return None
        if not unit or (unit.at, unit.below) != (leader.at, leader.below):
            return Refusal("Close combat is between units in one hex, and a strongpoint is attacked whole.", "1.E.1")
        if unit.seat == self.seat:
            return bar_attacker(t, unit) or Refusal("Terrans and Humanoids cannot attack together.", "allies")
        if target in t.data.engaged:
            return Refusal("It has been attacked this phase already.", "1.E.4")
        return Refusal("It cannot be attacked by itself.", "1.F.4" if unit.inside else "1.E.1")

    def do(self, subject: str, target: str) -> None:
        side = "attackers" if self.t.pieces[target].seat == self.seat else "defenders"
        self.t.amend(**{side: toggled(getattr(self.step, side), target)})


class _Roll(_AssaultVerb):
    name = "roll"
    label = "Roll"
    rule = "1.E.7"
    role = Role.DEFAULT
    weight = 3

    def bar(self) -> Refusal | None:
        if not (odds := self.step.odds(self.t)):
            return Refusal("Pick at least one attacker and one defender.", "1.E.5")
        t, step = self.t, self.step
        leader = t.pieces[step.leader]
        if all(unit.id in step.defenders for unit in opponents(t, leader)):
            for unit in comrades(t, leader):
                if t.did(unit, "obliged") and unit.id not in step.attackers:
                    return Refusal(f"{t.name(unit)} must attack too, and would have nobody left to fight.", "6.E.1")
        return None if odds.column else Refusal("An attack needs odds of at least 1-3.", "1.E.6")

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self.step
        attackers, defenders = ([t.pieces[name] for name in names] for names in (step.attackers, step.defenders))
        odds = odds_of(t, attackers, defenders)
        t.finish()
        for unit in attackers:
            t.note(unit, "attacked")
            turn_up(t, unit, "1.F.5")
        t.data.engaged += step.defenders
        title = f"{_called(t, attackers)} against {_called(t, defenders)} in {attackers[0].at}"
        resolve(t, odds, defenders, title, self.rule, self.seat)


def _called(t: Field, units: Sequence[Unit]) -> str:
    """`Marauder A1`, `4 Humanoids`."""
    if len(units) == 1:
        return t.name(units[0])
    races = {t.race(unit) for unit in units}
    return f"{len(units)} {t.side(races.pop()).title if len(races) == 1 else 'units'}"
