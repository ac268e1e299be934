"""The defender's eight options."""

from collections.abc import Callable, Sequence

from msgspec import structs

from game.engine import Prompt, Refusal, Role, SecretChoice, Step, span
from game.rules.supremacy import officers, routes
from game.rules.supremacy.blows import Blow, Initiative
from game.rules.supremacy.conquest import hand_over, tidy
from game.rules.supremacy.intelligence import post_text
from game.rules.supremacy.orders import Move
from game.rules.supremacy.screen import neutral_strike
from game.rules.supremacy.state import MISSILES, NEUTRALS, Unit
from game.rules.supremacy.strength import attackers, defenders, odds
from game.rules.supremacy.strike import bar_strike, begin_strike, strike
from game.rules.supremacy.table import World, money, sets
from game.rules.supremacy.verbs import Done, Menu, Order, Press, Verbs

RULE = "defender-tactics"


def already_supplied(t: World, side: str, zone: str) -> bool:
    return side in NEUTRALS or (t.did(side, f"defended:{zone}") and not t.blockaded(zone))


def _demolish(t: World, side: str, zone: str) -> None:
    names = [name for name in t.companies_in(zone) if t.data.companies[name].owner == side]
    if names := [name for name in names if name not in t.data.demolished]:
        t.data.demolished += tuple(names)
        t.log(f"{t.name(side)}: the companies in {t.place(zone)} are mined", RULE, seat=side, at=zone)


class Defence(Step[World], frozen=True):
    def run(self, t: World) -> None:
        battle = t.battle
        if battle.defender in NEUTRALS:
            t.revise(supplied=True)
            _demolish(t, battle.defender, battle.zone)
            if any(t.weapons(battle.zone, kind) for kind in MISSILES):
                t.push(*_retaliation(t))
                neutral_strike(t, battle.zone, battle.attacker)
        elif t.commands(battle.defender):
            t.push(Tactics(battle.defender))


class Tactics(Initiative, frozen=True):
    def prompt(self, t: World) -> Prompt:
        battle = t.battle
        attack = "airborne assault" if battle.airborne else "attack"
        text = f"Answer the {attack} on {t.place(battle.zone)} by {t.name(battle.attacker)}."
        supplied = not self._bar_defence(t)
        preview = odds(t, structs.replace(battle, supplied=supplied), "If you defend" if supplied else "If you resist")
        return Prompt(text, RULE, preview=preview, at=battle.zone)

    def used(self, t: World, blow: Blow) -> None:
        t.revise(tactics=(*t.battle.tactics, "pre-empt"))
        t.push(blow, *_retaliation(t))

    def _bar_defence(self, t: World) -> Refusal | None:
        zone = t.battle.zone
        if t.blockaded(zone):
            return Refusal("Blockaded units cannot be supplied.", "blockade")
        if "withdraw" in t.battle.tactics:
            return Refusal("Those left behind by a withdrawal can only resist.", RULE)
        return None if already_supplied(t, self.seat, zone) else t.lacks(self.seat, RULE, goods=sets())

    def verbs(self, t: World) -> Verbs:
        seat, battle = self.seat, t.battle
        if not (defenders(t, battle) and attackers(t, battle)):
            return [Done(t, seat, "Continue", RULE), *self._desperate(t)]
        paid, barred = already_supplied(t, seat, battle.zone), self._bar_defence(t)

        def defend() -> None:
            t.finish()
            if not paid:
                t.spend(seat, goods=sets())
                t.mark(seat, f"defended:{battle.zone}")
            t.revise(supplied=True)
            t.log(f"{t.name(seat)} defends {t.place(battle.zone)}", RULE, seat=seat, at=battle.zone)

        def resist() -> None:
            t.finish()
            t.log(f"{t.name(seat)} resists without supplies", RULE, seat=seat, at=battle.zone)

        kinds = sorted({unit.type for unit in attackers(t, battle)})
        label = "Defend (supplied)" if paid else "Defend (1 set)"
        return [
            Press(t, seat, "defend", label, RULE, defend, role=Role.DEFAULT, weight=3, barred=barred),
            Press(
                t,
                seat,
                "resist",
                "Resist (no set, fewer dice)",
                RULE,
                resist,
                role=Role.DEFAULT if barred else Role.EXTRA,
            ),
            Withdraw(t, seat),
            *[Evacuate(t, seat)] * t.uses("officers"),
            self._surrender(t),
            primary_target(t, seat, kinds, lambda kind: t.revise(defender_aim=kind)),
            *self._desperate(t),
        ]

    def _surrender(self, t: World) -> Press:
        seat, battle, barred = self.seat, t.battle, None
        if battle.zone in t.powers[seat].home or not t.alive(seat):
            barred = Refusal("A Home Territory is never surrendered.", RULE)
        elif "withdraw" in battle.tactics:
            barred = Refusal("Those left behind by a withdrawal can only resist.", RULE)
        elif not t.alive(battle.attacker):
            barred = Refusal("They take no prisoners.", RULE)

        def surrender() -> None:
            t.finish()
            t.revise(tactics=(*battle.tactics, "surrender"))
            capitulate(t, seat, battle.zone, battle.attacker, RULE)

        ask = f"Hand over {t.place(battle.zone)} with every unit and company in it?"
        return Press(t, seat, "surrender", "Surrender", RULE, surrender, weight=0.4, barred=barred, ask=ask)

    def _desperate(self, t: World) -> list[Order]:
        """Options 5 to 8, each at most once and only where it could apply."""
        seat, battle, verbs = self.seat, t.battle, []
        zone, armed = battle.zone, not bar_strike(t, seat)

        def note(tactic: str) -> None:
            t.revise(tactics=(*battle.tactics, tactic))

        def demolish() -> None:
            note("demolish")
            _demolish(t, seat, zone)

        def scorch() -> None:
            note("scorch")
            highest = t.ruleset.battle.scorch_up_to
            obeyed = t.roll(f"{t.name(seat)} orders Scorched Earth", RULE, needs=span(highest), seat=seat) <= highest
            t.outcome("The order is obeyed." if obeyed else "The order is refused.")
            if obeyed:
                begin_strike(t, seat, only=zone, scorched=True)

        def bug_out() -> None:
            note("bug-out")
            t.spend(seat, t.ruleset.economy.capital_flight)
            t.push(Fleeing(seat))

        if t.owner(zone) == seat and t.companies_in(zone):
            verbs.append(Press(t, seat, "demolish", "Mine the companies", RULE, demolish, weight=0.4))
        if armed and t.is_land(zone) and t.owner(zone) == seat:
            verbs.append(Press(t, seat, "scorch", "Scorched Earth", RULE, scorch, ask="Nuke your own territory?"))
        if armed and seat in t.data.order and t.phase.step == "attack":
            verbs.append(strike(t, seat, battle.attacker, label="Pre-emptive strike"))
            verbs[-1].name = "pre-empt"
        if t.capital_zone(seat) == zone and _refuges(t, seat):
            cost = t.ruleset.economy.capital_flight
            label = f"Move the Capital ({money(cost)})"
            verbs.append(Press(t, seat, "bug-out", label, RULE, bug_out, barred=t.lacks(seat, RULE, cost)))
        return [verb for verb in verbs if verb.name not in battle.tactics]


def primary_target(t: World, seat: str, kinds: Sequence[str], choose: Callable[[str], object]) -> Menu:
    """Unless it is changed, the dearest kind is aimed at."""
    choices = kinds if len(kinds) > 1 else ()
    return Menu(t, seat, "aim", "Primary Target", "kill-points", lambda: choices, choose, weight=0.3, reversible=True)


def capitulate(t: World, seat: str, zone: str, victor: str, rule: str) -> None:
    """A side's units in a zone change colour, and its Officers there are taken."""
    units = [unit for unit in t.at(zone) if unit.seat == seat and (unit.present or unit.carrier)]
    t.log(f"{t.name(seat)} surrenders {t.roster(units)} in {t.place(zone)}", rule, kind="revealed", seat=seat, at=zone)
    ships = {unit.id for unit in units}
    for key in officers.officers_in(t, zone):
        officer = t.data.officers[key]
        if officer.seat == seat and not officer.captor and (officer.post in ships or officer.post not in t.pieces):
            officers.capture(t, key, victor)
    for unit in units:
        for missile in unit.load:
            t.add_weapons(seat, missile, -1)
            t.add_weapons(victor, missile, 1)
        t.update(unit, seat=victor)
    t.data.turncoats += tuple(unit.id for unit in units)
    if t.owner(zone) == seat:
        hand_over(t, zone, victor)
    tidy(t, zone)


class Withdraw(Move):
    name = "withdraw"
    label = "Withdraw"
    rule = RULE
    role = Role.EXTRA
    weight = 0.5

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.units(self.t.battle.zone, self.seat)]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.zone != self.t.battle.zone:
            return self.no("Only the units under attack may withdraw.")
        return self.no("Blockaded units cannot withdraw.") if self.t.blockaded(unit.zone) else super().bar_unit(unit)

    def budget(self, unit: Unit) -> int:
        return min(1, super().budget(unit))

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if not self.t.friendly(self.seat, zone):
            return self.no("A withdrawal goes to a neighbouring zone of your own.")
        return super().bar_zone(subject, zone)

    def consequences(self, unit: Unit, path: Sequence[str]) -> list[str]:
        return ["Those left behind can only resist."]

    def arrive(self, unit: Unit, path: Sequence[str], detail: str) -> None:
        self.t.revise(tactics=(*self.t.battle.tactics, "withdraw"))
        routes.relocate(self.t, unit, path, RULE, detail)


class Evacuate(Withdraw):
    name = "evacuate"
    label = "Withdraw with Officers"
    weight = 0.3

    def arrive(self, unit: Unit, path: Sequence[str], detail: str) -> None:
        super().arrive(unit, path, detail)
        officers.escort(self.t, self.t.pieces[unit.id], path[0])


def _retaliation(t: World) -> list["Retaliation"]:
    return [Retaliation(t.battle.attacker, t.battle.defender)] if t.commands(t.battle.attacker) else []


class Retaliation(Initiative, frozen=True):
    against: str

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"{t.name(self.against)} has struck first. Answer with your own missiles?", RULE)

    def verbs(self, t: World) -> Verbs:
        only = t.battle.zone if self.against in NEUTRALS else ""
        return [strike(t, self.seat, self.against, only, "Retaliate"), Done(t, self.seat, "Hold fire", RULE)]


def capital_sites(t: World, seat: str) -> list[str]:
    sites = (site for zone in t.homes_held(seat) for site in t.standing_sites(zone))
    return [site.id for site in sites if site.kind != "shrine"]


def _refuges(t: World, seat: str) -> list[str]:
    return [site for site in capital_sites(t, seat) if site != t.powers[seat].capital]


class Fleeing(SecretChoice[World], frozen=True):
    def prompt(self, t: World) -> Prompt:
        return Prompt("Choose, in secret, the city to which your government flees.", RULE)

    def choices(self, t: World) -> dict[str, str]:
        return {str(number): post_text(t, site) for number, site in enumerate(_refuges(t, self.seat), 1)}

    def resolve(self, t: World, answers: dict[str, str]) -> None:
        t.revise(refuge=_refuges(t, self.seat)[int(answers[self.seat]) - 1])
        t.powers[self.seat].capital = ""
        t.log(f"The government of {t.name(self.seat)} flees", RULE, seat=self.seat)
