"""Stage 4: Rounds of attacks, until everybody passes."""

from collections.abc import Sequence

from game.engine import Prompt, Role, Step
from game.rules.supremacy.asking import Initiative, Press, Verbs
from game.rules.supremacy.battle import AssaultsOver, beachheads, give_up
from game.rules.supremacy.bidding import Circuit, keep_circling
from game.rules.supremacy.chunnels import demolish_chunnel
from game.rules.supremacy.counterattack import allow_counterattacks, battle_verbs
from game.rules.supremacy.movement import boomer_verbs
from game.rules.supremacy.orders import Cruise, Invade, Occupy
from game.rules.supremacy.table import World

RULE = "attack-order"


def open_attacks(t: World) -> None:
    t.push(AttackCircuit(), AssaultsOver())


class AttackCircuit(Circuit, frozen=True):
    def slot(self, t: World, seat: str) -> Step[World]:
        return Attacking(seat)

    def new_round(self, t: World) -> None:
        t.data.spent = ()


class Attacking(Initiative, frozen=True):
    at_ease = True

    def _idle_landings(self, t: World) -> list[str]:
        return [zone for zone in beachheads(t, self.seat) if f"{self.seat}:{zone}" not in t.data.spent]

    def prompt(self, t: World) -> Prompt:
        if idle := self._idle_landings(t):
            text = f"Your assault on {t.place(idle[0])} must go on, or its force surrenders."
            return Prompt(text, "airborne-amphibious", at=idle[0])
        return Prompt("Click a zone to attack it. Each battle costs one set of supplies.", RULE)

    def always_asked(self, t: World) -> bool:
        return bool(self._idle_landings(t))

    def used(self, t: World, victims: Sequence[str]) -> None:
        keep_circling(t, 0)
        allow_counterattacks(t, self.seat, victims)

    def verbs(self, t: World) -> Verbs:
        seat, idle = self.seat, self._idle_landings(t)

        def noted() -> None:
            keep_circling(t, 0)

        def end() -> None:
            t.finish()
            for zone in idle:
                give_up(t, seat, zone)

        vacant = [zone for zone, owner in t.data.owners.items() if owner != seat and not t.units(zone)]
        ask = f"Your force in {t.place(idle[0])} has not attacked. Let it surrender?" if idle else None
        verbs = [*battle_verbs(t, seat), Occupy(t, seat, vacant, noted), Invade(t, seat, noted)]
        if t.uses("boomers"):
            verbs += [Cruise(t, seat), *boomer_verbs(t, seat, noted)]
        if t.data.chunnels:
            verbs.append(demolish_chunnel(t, seat))
        return [*verbs, Press(t, seat, "end", "End attacks", RULE, end, role=Role.CLOSE, weight=1.5, ask=ask)]
