"""A ready-made first landing, for a side that has nothing on the planet."""

from game.engine import Preview, Refusal, Role, Verb, counted
from game.rules.cerberus import landing
from game.rules.cerberus.stacking import excess
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of


def _plan(t: CerberusTable, seat: str) -> list[tuple[Unit, str]]:
    """What the Fleet can pay for, installations first, round the Resource hex that is farthest from the enemy."""
    planet, enemy = t.planet, t.ground(enemy_of(seat))
    temperate = [at for at in planet.land if at not in planet.polar]
    if not temperate:
        return []

    def room(at: str) -> int:
        return min(map(t.board.distances(at).__getitem__, enemy), default=0)

    free = [at for at in temperate if at in planet.resources and at not in enemy]
    sites = sorted(temperate, key=t.board.distances(max(free or temperate, key=room)).__getitem__)
    aboard = sorted(t.boxed(t.power(seat).fleet), key=lambda unit: -t.kind(unit).lands_with)
    left = landing.points_left(t, seat)
    plan: list[tuple[Unit, str]] = []

    def fits(unit: Unit, at: str) -> bool:
        stack = [unit, *(other for other, place in plan if place == at)]
        return not (excess(t, stack) or landing.is_contested(t, unit, at) or landing.bar_site(t, unit, at))

    for unit in aboard:
        if landing.fare(t, unit) <= left and (site := next((at for at in sites if fits(unit, at)), None)):
            plan.append((unit, site))
            left -= landing.fare(t, unit)
    return plan


class Beachhead(Verb[CerberusTable]):
    name, label, rule = "ready-made", "Ready-made landing", "11.11"
    role, weight = Role.EXTRA, 60

    def _landings(self) -> list[tuple[Unit, str]]:
        return self.t.derived(("beachhead", self.seat), lambda: _plan(self.t, self.seat))

    def bar(self) -> Refusal | None:
        return None if self._landings() else Refusal("Nothing with the Fleet can land.", "11.11")

    def preview(self, subject: str, target: str) -> Preview:
        t, plan = self.t, self._landings()
        cost = sum(landing.fare(t, unit) for unit, _ in plan)
        price = f"Costs {cost} of {counted(landing.points_left(t, self.seat), 'transport point')}"
        title = f"Land {counted(len(plan), 'unit')} round {plan[0][1]}"
        return Preview(title, (price,), marked=tuple(dict.fromkeys(at for _, at in plan)), rule="11.12")

    def do(self, subject: str, target: str) -> None:
        for unit, at in self._landings():
            landing.come_down(self.t, unit, at, landing.fare(self.t, unit), "lands at", "11.12")
