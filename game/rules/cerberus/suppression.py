"""8.41 Suppressing air defense zones."""

from collections.abc import Sequence

from game.engine import Amount, Command, Decision, Panel, Pick, Preview, Prompt, Refusal, Role, Row, Verb, numbers
from game.rules.cerberus import fire_support
from game.rules.cerberus.engagement import Attack
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of, ids


class Suppress(Verb[CerberusTable]):
    name, label, rule = "suppress", "Suppress air defense", "8.41"
    target = Pick.PIECE
    role, weight = Role.ASIDE, 0.5

    def __init__(self, t: CerberusTable, seat: str, attack: Attack | None) -> None:
        """`attack` is the one being built, whose air support is not free for this."""
        super().__init__(t, seat)
        self._attack = attack

    def _free(self, enemy: Unit) -> dict[str, int]:
        t, promised = self.t, dict(self._attack.support if self._attack else ())
        near = [wing for wing in fire_support.wings(t, self.seat) if not fire_support.bar_flying(t, wing, enemy.place)]
        free = {wing.id: fire_support.points_left(t, self.seat, wing.id) - promised.get(wing.id, 0) for wing in near}
        return {wing: points for wing, points in free.items() if points > 0}

    def targets(self, subject: str) -> Sequence[str]:
        return [wing.id for wing in fire_support.wings(self.t, enemy_of(self.seat)) if not wing.face_down]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        block = self.t.ruleset.combat.suppression_block
        if target not in self.targets(""):
            return Refusal("Only a face-up enemy Base or Spaceport has an air defense zone.", "8.4")
        if not fire_support.air_defense_zone(self.t, self.t.pieces[target]):
            return Refusal("It has no air defense zone left.", "8.41")
        if sum(self._free(self.t.pieces[target]).values()) < block:
            return Refusal(f"That takes {block} unused air points within range of it.", "8.41")
        return None

    def preview(self, subject: str, target: str) -> Preview:
        t, enemy = self.t, self.t.pieces[target]
        effect = "Its zone is gone" if fire_support.blocks_against(t, enemy) else "Its zone shrinks to its own hex"
        price = f"Costs {t.ruleset.combat.suppression_block} air points"
        return Preview(f"Suppress {t.name(enemy)}", (price, effect), rule="8.41")

    def warning(self, subject: str, target: str) -> str | None:
        t, seat, enemy = self.t, self.seat, self.t.pieces[target]
        if not self._attack or enemy not in fire_support.air_defenders(t, seat, at := self._attack.at):
            return None
        # A wing that falls just short of the attack can still pay for the suppression.
        near = [wing for wing in fire_support.wings(t, seat) if not fire_support.bar_flying(t, wing, at)]
        air = sum(fire_support.points_left(t, seat, name) for name in {*ids(near), *self._free(enemy)})
        if air > (price := fire_support.price_of_opening(t, seat, at)):
            return None
        return f"Opening {at} takes {price} air points and you have {air}, so none will join this attack. Suppress?"

    def do(self, subject: str, target: str) -> None:
        free, wanted = self._free(self.t.pieces[target]), self.t.ruleset.combat.suppression_block
        shares: list[int] = []
        for points in free.values():
            shares.append(min(points, wanted - sum(shares)))
        step = Suppression(self.seat, target, tuple(free), tuple(free.values()), tuple(shares))
        if len(free) == 1 or sum(free.values()) == wanted:
            step.fly(self.t)
        else:
            self.t.push(step)


class Suppression(Decision[CerberusTable], frozen=True):
    """Shares one block of air points among the wings in range."""

    target: str
    wings: tuple[str, ...]
    free: tuple[int, ...]
    shares: tuple[int, ...]

    def prompt(self, t: CerberusTable) -> Prompt:
        rows = tuple(
            Row((fire_support.title(t, wing), Amount("sorties", wing, share), f"of {free}"))
            for wing, share, free in zip(self.wings, self.shares, self.free, strict=True)
        )
        enemy = t.pieces[self.target]
        text = f"Choose which wings fly the {t.ruleset.combat.suppression_block} points."
        return Prompt(text, "8.41", Panel(f"Suppress {t.name(enemy)}", rows), at=enemy.place)

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        cancel = Command(t, self.seat, "cancel", "Cancel", "8.41", t.finish, Role.EXTRA)
        cancel.weight = 0.2
        return [_Sorties(t, self.seat), _Fly(t, self.seat), cancel]

    def fly(self, t: CerberusTable) -> None:
        enemy, record = t.pieces[self.target], t.data.combat
        for wing, share in zip(self.wings, self.shares, strict=True):
            if share:
                fire_support.spend(t, self.seat, wing, share)
        record.suppression[enemy.id] = record.suppression.get(enemy.id, 0) + sum(self.shares)
        detail = "Its zone shrinks to its own hex." if fire_support.air_defense_zone(t, enemy) else "Its zone is gone."
        t.log(f"Air wings suppress {t.name(enemy)}", "8.41", seat=self.seat, detail=detail, at=enemy.at)


class _Sorties(Verb[CerberusTable]):
    name, label, rule = "sorties", "Air points", "8.41"
    subject, target = Pick.OPTION, Pick.NUMBER
    role, weight, reversible = Role.FORM, 0.3, True

    def subjects(self) -> Sequence[str]:
        return list(self.t.pending.wings)

    def targets(self, subject: str) -> Sequence[str]:
        step = self.t.pending
        return numbers(0, min(step.free[step.wings.index(subject)], self.t.ruleset.combat.suppression_block))

    def do(self, subject: str, target: str) -> None:
        shares = dict(zip(self.t.pending.wings, self.t.pending.shares, strict=True)) | {subject: int(target)}
        self.t.amend(shares=tuple(shares.values()))


class _Fly(Verb[CerberusTable]):
    name, label, rule = "fly", "Fly the mission", "8.41"
    role = Role.DEFAULT

    def bar(self) -> Refusal | None:
        block = self.t.ruleset.combat.suppression_block
        return None if sum(self.t.pending.shares) == block else Refusal(f"Assign exactly {block} points.", "8.41")

    def do(self, subject: str, target: str) -> None:
        step = self.t.pending
        self.t.finish()
        step.fly(self.t)
