"""Missiles in flight: launch failures, champions, and the satellite screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat

from msgspec import structs

from game.engine import Step, span
from game.rules.supremacy.asking import Question
from game.rules.supremacy.fallout import SPACE, Blast, target_title, target_zone
from game.rules.supremacy.state import MISSILES, NEUTRALS, SATELLITES, Missile
from game.rules.supremacy.table import World


def warheads(t: World, holder: str, kind: str) -> int:
    return max(1, t.level(holder, kind))


def defender_of(t: World, target: str, attacker: str) -> str:
    """The holder whose satellites guard a target."""
    if target.startswith(SPACE):
        return target.removeprefix(SPACE)
    zone = target_zone(t, target)
    sides = [side for side in (t.owner(zone), *t.strangers(zone, attacker)) if side and side != attacker]
    return t.holder(sides[0], zone) if sides else ""


def struck_sides(t: World, missiles: Iterable[Missile], attacker: str) -> list[str]:
    sides = []
    for target in (target for missile in missiles for target in missile.targets):
        zone = target_zone(t, target)
        sides += [t.owner(zone), *t.strangers(zone, attacker)] if zone else [target.removeprefix(SPACE)]
    return [side for side in dict.fromkeys(sides) if side and side != attacker]


def fails_to_launch(t: World, holder: str, kind: str) -> bool:
    rules = t.ruleset.strike
    if t.level(holder, kind) >= rules.reliable_level:
        return False
    purpose, seat = f"{t.name(holder)} launches {t.one(kind)}", holder if holder in t.powers else ""
    failed = t.roll(purpose, "launch-failure", needs=span(rules.fails_on - 1), seat=seat) >= rules.fails_on
    t.outcome("It fails." if failed else "It is away.")
    return failed


def launch(t: World, attacker: str, missiles: Sequence[Missile], unopposed: bool = False) -> None:
    """Each missile's `source` is by now the zone it flies from."""
    for missile in missiles:
        t.add_weapons(attacker, missile.kind, -1)
        aims = ", ".join(target_title(t, target) for target in dict.fromkeys(missile.targets))
        text = f"{t.name(attacker)} fires {t.one(missile.kind)} from {t.place(missile.source)} at {aims}"
        path = tuple(filter(None, (missile.source, target_zone(t, missile.targets[0]))))
        t.log(text, "strategic-battle", kind="revealed", seat=attacker if attacker in t.powers else "", path=path)
    flying = tuple(missile for missile in missiles if not fails_to_launch(t, attacker, missile.kind))
    if unopposed:
        t.push(*(Blast(missile.kind, target) for missile in flying for target in missile.targets))
    elif flying:
        involved = {attacker, *struck_sides(t, flying, attacker)}
        seats = t.clockwise(attacker) if attacker in t.powers else t.living
        able = [seat for seat in seats if seat not in involved and _champion_kinds(t, seat)]
        t.push(*(Championing(seat, attacker) for seat in able), Screen(attacker, flying))


def _champion_kinds(t: World, seat: str) -> list[str]:
    level = t.ruleset.strike.champion_level
    return [kind for kind in SATELLITES if t.weapons(seat, kind) and t.level(seat, kind) >= level]


class Championing(Question, frozen=True):
    attacker: str

    rule = "champions"
    labels = ("Defend them", "Stand aside")

    def question(self, t: World) -> str:
        return f"Turn your satellites on the missiles of {t.name(self.attacker)}?"

    def yes(self, t: World) -> None:
        steps = t.state.steps
        position = max(index for index, step in enumerate(steps) if isinstance(step, Screen))
        steps[position] = structs.replace(steps[position], champions=(*steps[position].champions, self.seat))
        t.log(f"{t.name(self.seat)} stands champion", self.rule, kind="revealed", seat=self.seat)


class Screen(Step[World], frozen=True):
    attacker: str
    missiles: tuple[Missile, ...]
    champions: tuple[str, ...] = ()

    def run(self, t: World) -> None:
        flying = [(missile, missile.targets[0]) for missile in self.missiles]
        self._fire(t, flying, at_warheads=False)
        falling = [(missile, target) for missile, _ in flying for target in missile.targets]
        self._fire(t, falling, at_warheads=True)
        t.push(*(Blast(missile.kind, target) for missile, target in falling))

    def _satellites(self, t: World, defenders: Iterable[str]) -> Iterator[tuple[str, str, bool]]:
        """In firing order, each with its holder and whether he is a champion."""
        for kind in SATELLITES:
            for holder in defenders:
                yield from repeat((holder, kind, False), t.in_action(holder, kind))
            for seat in self.champions:
                if kind in _champion_kinds(t, seat):
                    yield from repeat((seat, kind, True), t.in_action(seat, kind))

    def _fire(self, t: World, incoming: list[tuple[Missile, str]], at_warheads: bool) -> None:
        """Strikes off `incoming` what is shot down."""
        guards = {target: defender_of(t, target, self.attacker) for _, target in incoming}
        for holder, kind, champion in self._satellites(t, [each for each in dict.fromkeys(guards.values()) if each]):
            for _ in range(t.level(holder, kind) if at_warheads else 1):
                prey = next((each for each in incoming if champion or guards[each[1]] == holder), None)
                if prey and self._shoot(t, holder, kind, champion, prey[0], at_warheads):
                    incoming.remove(prey)

    def _shoot(self, t: World, holder: str, kind: str, champion: bool, missile: Missile, at_warhead: bool) -> bool:
        rules, weapon = t.ruleset.strike, t.ruleset.weapons[kind]
        highest = weapon.champion if champion else weapon.screen
        if not at_warhead:
            highest += t.level(holder, kind) - t.level(self.attacker, missile.kind)
        near = (missile.source, *t.atlas.near[missile.source])
        if all(target_zone(t, target) in near for target in missile.targets):
            highest -= rules.short_flight_edge
        highest = min(highest, rules.always_misses - 1)
        if highest < 1:
            return False
        purpose = (
            f"{t.name(holder)}: {weapon.title} fires at a {'warhead' if at_warhead else t.kind_title(missile.kind)}"
        )
        rule = "warheads" if at_warhead else "champions" if champion else "satellite-screen"
        hit = t.roll(purpose, rule, needs=span(highest), seat=holder if holder in t.powers else "") <= highest
        t.outcome("Destroyed." if hit else "Missed.", ("screen", weapon.title, "Champion" if champion else "Defender"))
        return hit


def neutral_strike(t: World, zone: str, enemy: str) -> None:
    """A Warlord or Pirate under attack fires all that he has."""
    kinds = [kind for kind in MISSILES for _ in range(t.in_action(zone, kind))]
    if not kinds or enemy in NEUTRALS:
        return
    salvo = 1 + sum(t.in_action(enemy, kind) for kind in SATELLITES)
    priorities = _priorities(t, zone, enemy)
    missiles = []
    for index, kind in enumerate(kinds):
        aims = priorities[min(index // salvo, len(priorities) - 1)]
        missiles.append(Missile(kind, zone, tuple(aims[n % len(aims)] for n in range(warheads(t, zone, kind)))))
    t.log(f"{t.name(zone)} strikes first", "warlord-targeting", at=zone)
    launch(t, zone, missiles)


def _priorities(t: World, origin: str, enemy: str) -> list[list[str]]:
    """For each target in turn, its Primary Target and then those for spare warheads."""
    chosen: list[str] = []

    def choose(zones: Iterable[str], with_companies: bool) -> None:
        def size(zone: str) -> int:
            companies = sum(t.data.companies[name].owner == enemy for name in t.companies_in(zone))
            return len(t.units(zone, enemy)) + companies * with_companies

        if found := [zone for zone in zones if zone not in (origin, *chosen) and size(zone)]:
            chosen.append(max(t.shuffled(found), key=size))

    choose(t.atlas.near[origin], with_companies=False)
    capital = t.powers[enemy].capital
    aims = [_aims(t, zone, "") for zone in chosen]
    if capital:
        aims.append(_aims(t, t.capital_zone(enemy), capital))
    first = len(chosen)
    choose(t.homes_held(enemy), with_companies=True)
    choose(t.atlas.zones, with_companies=True)
    return [*aims, *(_aims(t, zone, "") for zone in chosen[first:]), [SPACE + enemy]]


def _aims(t: World, zone: str, first: str) -> list[str]:
    return sorted((site.id for site in t.standing_sites(zone)), key=lambda site: site != first) or [zone]
