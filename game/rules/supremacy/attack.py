"""Stage 4: Rounds of attacks, until everybody passes."""

from game.engine import Prompt, Role, Step
from game.rules.supremacy.battle import AssaultsOver, beachheads, give_up
from game.rules.supremacy.bidding import Circuit, after_this_go, keep_circling
from game.rules.supremacy.blows import Blow, Initiative, declared
from game.rules.supremacy.chunnels import demolish_chunnel
from game.rules.supremacy.counterattack import allow_counterattacks, battle_verbs
from game.rules.supremacy.movement import boomer_verbs
from game.rules.supremacy.orders import Cruise, Invade, Occupy
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Press, Verbs

RULE = "attack-order"


def open_attacks(t: World) -> None:
    t.push(AttackCircuit(), AssaultsOver())


class AttackCircuit(Circuit, frozen=True):
    def slot(self, t: World, seat: str) -> Step[World]:
        return Attacking(seat)

    def new_round(self, t: World) -> None:
        t.data.spent = ()


class NextAttack(Step[World], frozen=True):
    """Carries out the declared attack that lies under it on the stack."""

    def run(self, t: World) -> None:
        blow = t.state.steps.pop()
        if t.commands(blow.seat) and (left := blow.revised(t)):
            allow_counterattacks(t, blow.seat, left.victims(t))
            t.push(left)
        else:
            t.log(f"{t.name(blow.seat)} can no longer make its {blow.title(t)}", RULE, seat=blow.seat)


class Attacking(Initiative, frozen=True):
    """A power names all its attacks of this Round before any of them is fought."""

    several: bool = False

    at_ease = True

    def _idle_landings(self, t: World) -> list[str]:
        return [zone for zone in beachheads(t, self.seat) if f"{self.seat}:{zone}" not in t.data.spent]

    def prompt(self, t: World) -> Prompt:
        if idle := self._idle_landings(t):
            text = f"Your assault on {t.place(idle[0])} must go on, or its force surrenders."
            return Prompt(text, "airborne-amphibious", at=idle[0])
        if self.several:
            return Prompt(f"Declare all this Round's attacks, then fight. {len(declared(t, Blow))} so far.", RULE)
        return Prompt("Click a zone for this Round's attack, or declare several. A battle costs one set.", RULE)

    def always_asked(self, t: World) -> bool:
        return bool(self._idle_landings(t))

    def used(self, t: World, blow: Blow) -> None:
        keep_circling(t, 0)
        after_this_go(t, NextAttack(), blow)
        if self.several or self._idle_landings(t):
            t.amend(several=True)
            t.log(f"{t.name(self.seat)} declares its {blow.title(t)}", RULE, seat=self.seat)
        else:
            t.finish()

    def verbs(self, t: World) -> Verbs:
        seat, idle = self.seat, self._idle_landings(t)

        def noted() -> None:
            keep_circling(t, 0)

        def end() -> None:
            t.finish()
            for zone in idle:
                give_up(t, seat, zone)

        ask = f"Your force in {t.place(idle[0])} has not attacked. Let it surrender?" if idle else None
        verbs = [*battle_verbs(t, seat), Occupy(t, seat, None, noted), Invade(t, seat, noted)]
        if t.uses("boomers"):
            verbs += [Cruise(t, seat), *boomer_verbs(t, seat, noted)]
        if t.data.chunnels:
            verbs.append(demolish_chunnel(t, seat))
        if not self.several:
            several = Press(t, seat, "several", "Declare several", RULE, lambda: t.amend(several=True), weight=0.5)
            several.role = Role.ASIDE
            verbs.append(several)
        label = "Fight the battles" if declared(t, Blow) else "Pass"
        return [*verbs, Press(t, seat, "end", label, RULE, end, role=Role.CLOSE, weight=1.5, ask=ask)]
