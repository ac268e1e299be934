"""One battle: opening fire, then rounds until a side is gone."""

from collections.abc import Sequence

from game.engine import Action, Button, Command, Decision, End, Prompt, Role, Step, Verb
from game.rules.sitrep.battle_panel import battle_prompt
from game.rules.sitrep.casualties import Hits
from game.rules.sitrep.fighting import current, divers, hand_over, leave, note, seat_of, side, volley
from game.rules.sitrep.forces import attackers, commander, contested, has_bunker
from game.rules.sitrep.opening_fire import OpeningFire, antiaircraft_fire, jump
from game.rules.sitrep.retreat import BreakOff, Retreat, ways_back
from game.rules.sitrep.state import Battle, Unit
from game.rules.sitrep.table import SitrepTable


class BeginBattle(Step[SitrepTable], frozen=True):
    zone: str

    def run(self, t: SitrepTable) -> None:
        zone, seat = self.zone, t.phase.seat
        force, defenders = attackers(t, zone, seat), t.defenders(zone, seat)
        if contested(t, zone, seat):
            defender = commander(t, defenders)
            surface = [unit for unit in force if t.kind(unit).domain != "air"]
            entries = tuple(dict.fromkeys(unit.route[-2] for unit in surface if unit.moves_made))
            t.data.battle = Battle(zone, seat, defender, entries, has_bunker(t, zone, defender))
            for unit in surface:
                t.update(unit, done=True)
            detail = f"{t.tally(unit.type for unit in force)} against {t.tally(unit.type for unit in defenders)}."
            t.log(f"Battle for {t.name(zone)}", "battle", seat=seat, at=zone, detail=detail)
            t.push(NextRound(), EndBattle())
        elif force and (owner := t.data.owners.get(zone)) and not t.friends(seat, owner):
            # No battle, but an antiaircraft gun alone still fires on the aircraft that come.
            t.data.battle = Battle(zone, seat, owner)
            antiaircraft_fire(t)
            jump(t)
            t.data.battle = None


def _joined(t: SitrepTable) -> bool:
    return bool(side(t, False) and side(t, True))


class NextRound(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        if _joined(t):
            t.push(NextRound())
            if current(t).attacker in current(t).automatic:
                _begin_round(t)
            else:
                t.push(PressOn(current(t).attacker))


def _begin_round(t: SitrepTable) -> None:
    battle = current(t)
    note(t, volleys=())
    t.push(Exchange())
    if battle.defender not in battle.automatic and divers(t, False):
        t.push(DiveOrFight(battle.defender))
    if not battle.rounds:
        t.push(OpeningFire())


def _submerge(t: SitrepTable, attacking: bool) -> Command[SitrepTable]:
    def dive() -> None:
        t.finish()
        boats: list[Unit] = divers(t, attacking)
        t.log(f"{t.tally(boat.type for boat in boats)} submerged", "submarines", seat=seat, at=current(t).zone)
        leave(t, boats)

    seat = seat_of(t, attacking)
    return Command(t, seat, "submerge", "Submerge", "submarines", dive)


class PressOn(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        battle, buttons = current(t), []
        if battle.rounds:
            buttons = [Button(f"Retreat to {t.name(zone)}", Action("retreat", "", zone)) for zone in ways_back(t)]
        if not BreakOff(t, self.seat).bar():
            buttons.append(Button(BreakOff.label, Action(BreakOff.name)))
        whose = "your" if t.options["ask-defender"] else "both sides'"
        text = f"Roll a round, {'retreat, ' * bool(buttons)}or fight to the end with {whose} suggested losses."
        return battle_prompt(t, text, "battle", buttons, with_odds=True)

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        def fight() -> None:
            t.finish()
            _begin_round(t)

        def fight_on() -> None:
            hand_over(t, self.seat, *(() if t.options["ask-defender"] else (current(t).defender,)))
            fight()

        return [
            Command(t, self.seat, "fight", "Roll a round", "battle", fight, Role.DEFAULT),
            Command(t, self.seat, "fight-on", "Fight to the end", "battle", fight_on),
            Retreat(t, self.seat),
            BreakOff(t, self.seat),
            *([_submerge(t, True)] if divers(t, True) else []),
        ]


class DiveOrFight(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        return battle_prompt(t, "No enemy Frigate is here: your Submarines may submerge or fire.", "submarines")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        return [Command(t, self.seat, "fight", "Fire", "submarines", t.finish, Role.DEFAULT), _submerge(t, False)]


class Exchange(Step[SitrepTable], frozen=True):
    """Both sides roll before either takes its losses."""

    def run(self, t: SitrepTable) -> None:
        if not _joined(t):
            return
        battle, scored, suffered = current(t), volley(t, True), volley(t, False)
        if battle.shielded and any(scored.values()):
            scored["plain" if scored["plain"] else "aimed"] -= 1
            note(t, shielded=False)
            t.log("The Bunker cancels a hit", "facilities", seat=battle.defender, at=battle.zone)
        note(t, rounds=battle.rounds + 1)
        for unit in side(t, True):
            if unit.mission == "drop":
                t.update(unit, mission="")
        t.push(
            *(Hits(False, blow, count) for blow, count in scored.items() if count),
            *(Hits(True, blow, count) for blow, count in suffered.items() if count),
        )


def _outcome(t: SitrepTable) -> str:
    if side(t, True):
        return "The attacker wins"
    if side(t, False):
        return "The defender holds"
    return "Neither side is left in the fight"


class EndBattle(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        battle = current(t)
        detail = f"{t.side(battle.attacker).title} attacked {t.side(battle.defender).in_a_sentence}."
        t.log(f"{_outcome(t)} in {t.name(battle.zone)}", "battle", seat=battle.attacker, at=battle.zone, detail=detail)
        t.push(BattleReport(battle.attacker))


class BattleReport(Decision[SitrepTable], frozen=True):
    """Keeps the last dice and the losses in sight until they have been read."""

    def prompt(self, t: SitrepTable) -> Prompt:
        return battle_prompt(t, f"{_outcome(t)} in {t.name(current(t).zone)}.", "battle")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        return [_Continue(t, self.seat, "Continue", "battle")]

    def always_asked(self, t: SitrepTable) -> bool:
        return True


class _Continue(End[SitrepTable]):
    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        self.t.data.battle = None
