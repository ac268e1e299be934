"""Aiming a nuclear strike."""

from collections.abc import Iterator, Sequence

from game.engine import Pick, Privacy, Prompt, Refusal, Role, Row, Text, span
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.blows import declared, take_initiative
from game.rules.supremacy.fallout import SPACE, target_title, target_zone
from game.rules.supremacy.forms import button, form, row
from game.rules.supremacy.intelligence import post_text
from game.rules.supremacy.salvo import Salvo, free_silos, launchers
from game.rules.supremacy.screen import defender_of, warheads
from game.rules.supremacy.state import MISSILES, SATELLITES, Missile
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs, cancel

RULE = "strategic-battle"


def _waiting(t: World, seat: str) -> list[Missile]:
    return [missile for salvo in declared(t, Salvo) if salvo.seat == seat for missile in salvo.missiles]


def bar_strike(t: World, seat: str) -> Refusal | None:
    """From what everybody knows."""
    if not any(t.weapons(seat, kind) for kind in MISSILES):
        return Refusal("You have no missiles.", RULE)
    if not (t.boomers(seat) or len(free_silos(t, seat)) > len(_waiting(t, seat))):
        return Refusal("Each silo fires once a Round, and none is ready.", "silos")
    return None


def begin_strike(t: World, seat: str, against: str = "", only: str = "", scorched: bool = False) -> None:
    kind = SecretTargeting if t.boomers(seat) else Targeting
    t.push(kind(seat, against, only, scorched, zone=only))


def strike(t: World, seat: str, against: str = "", only: str = "", label: str = "Nuclear strike") -> Press:
    return Press(
        t, seat, "strike", label, RULE, lambda: begin_strike(t, seat, against, only), barred=bar_strike(t, seat)
    )


class Targeting(Asked, frozen=True):
    against: str = ""
    only: str = ""
    scorched: bool = False
    zone: str = ""
    source: str = ""
    missiles: tuple[Missile, ...] = ()

    def sources(self, t: World, kind: str) -> list[str]:
        """Where another missile of this kind could come from; the chosen source first."""
        found = launchers(t, self.seat, kind, [*_waiting(t, self.seat), *self.missiles])
        return sorted(found, key=lambda source: source != self.source)

    def bar_zone(self, t: World, zone: str) -> Refusal | None:
        if zone in t.data.wastes:
            return Refusal("Nothing is left there.", "nuclear-damage")
        if self.only:
            return None if zone == self.only else Refusal(f"This strike may fall only on {t.place(self.only)}.", RULE)
        if self.against and self.against not in (t.owner(zone), *t.strangers(zone, self.seat)):
            return Refusal(f"This strike may fall only on {t.name(self.against)}.", "counterattack")
        if t.is_land(zone) and t.owner(zone) == self.seat:
            return Refusal("Only a defender's Scorched Earth may fall on his own territory.", "defender-tactics")
        return None

    def ground_targets(self, t: World) -> list[str]:
        return [site.id for site in t.standing_sites(self.zone)] or [self.zone] if self.zone else []

    def space_targets(self, t: World) -> list[str]:
        seats = [] if self.only else [seat for seat in t.rivals(self.seat) if self.against in ("", seat)]
        return [SPACE + seat for seat in seats if any(t.weapons(seat, kind) for kind in SATELLITES)]

    def prompt(self, t: World) -> Prompt:
        text = "Pick the targets, then launch." if self.zone else "Click a territory or sea to aim at."
        return Prompt(text, RULE, form("Nuclear strike", self._rows(t)), at=self.zone)

    def _rows(self, t: World) -> Iterator[Row]:
        kinds = [kind for kind in MISSILES if t.weapons(self.seat, kind)]
        spare = bool(self.missiles) and len(self.missiles[-1].targets) > 1
        if self.zone:
            guard = defender_of(t, self.zone, self.seat)
            screen = {kind: t.weapons(guard, kind) for kind in SATELLITES}
            guarded = f"screened by {t.listing(screen)}" if any(screen.values()) else "with no satellite screen"
            yield row(Text(f"{t.place(self.zone)}, {guarded}", "strong"))
            yield row(Text(_damage_text(t, self.zone), "muted"))
        for target in (*self.ground_targets(t), *self.space_targets(t)):
            buttons = [button(t.kind_title(kind), "fire", kind, target) for kind in kinds]
            yield row(_aim_text(t, target), *buttons, *[button("Spare warhead", "warhead", target=target)] * spare)
        for missile in self.missiles:
            aims = ", ".join(target_title(t, target) for target in missile.targets)
            yield row(Text(f"{t.kind_title(missile.kind)} at {aims}, from {post_text(t, missile.source)}", "warn"))
        rules = t.ruleset.strike
        for kind in kinds:
            if t.level(self.seat, kind) < rules.reliable_level:
                yield row(Text(f"Each {t.kind_title(kind)} fails at launch on {span(6, rules.fails_on)}.", "muted"))
        if not (self.zone or self.missiles):
            yield row(Text("Click the map to list a zone's targets here.", "muted"))

    def verbs(self, t: World) -> Verbs:
        seat, empty = self.seat, None if self.missiles else Refusal("No missile has a target yet.", RULE)
        sources = list(dict.fromkeys(source for kind in MISSILES for source in self.sources(t, kind)))
        drafting: list[Order] = [
            Menu(
                t,
                seat,
                "target",
                "Aim",
                RULE,
                lambda: t.atlas.zones,
                lambda zone: t.amend(zone=zone),
                kind=Pick.PLACE,
                role=Role.MAIN,
                check=lambda zone: self.bar_zone(t, zone),
            ),
            Menu(
                t,
                seat,
                "source",
                "Launch from",
                "silos",
                lambda: sources if len(sources) > 1 else (),
                lambda source: t.amend(source=source),
                titles=lambda source: post_text(t, source),
                weight=0.2,
            ),
            Press(
                t,
                seat,
                "recall",
                "Take one back",
                RULE,
                lambda: t.amend(missiles=self.missiles[:-1]),
                weight=0.1,
                barred=empty,
            ),
        ]
        for verb in drafting:
            verb.reversible = True
        warning = "Launch? There is no calling them back."
        return [
            *drafting,
            Fire(t, self),
            Menu(
                t,
                seat,
                "warhead",
                "Spare warhead",
                "warheads",
                lambda: self._secondaries(t),
                lambda target: self._redirect(t, target),
                titles=lambda each: target_title(t, each),
                role=Role.FORM,
            ),
            Press(t, seat, "launch", "Launch", RULE, lambda: self._launch(t), weight=2, barred=empty, ask=warning),
            cancel(t, seat, RULE),
        ]

    def _secondaries(self, t: World) -> list[str]:
        if not self.missiles or self.missiles[-1].targets.count(primary := self.missiles[-1].targets[0]) < 2:
            return []
        zone = target_zone(t, primary)
        near = bool(zone) and self.zone in (zone, *t.atlas.near[zone])
        return [target for target in self.ground_targets(t) if near and target != primary]

    def _redirect(self, t: World, target: str) -> None:
        last = self.missiles[-1]
        t.amend(missiles=(*self.missiles[:-1], Missile(last.kind, last.source, (*last.targets[1:], target))))

    def _launch(self, t: World) -> None:
        salvo = Salvo(self.seat, self.missiles, self.scorched)
        if self.scorched:
            t.finish()
            salvo.reserve(t)
            t.push(salvo)
        else:
            take_initiative(t, salvo)


class SecretTargeting(Targeting, frozen=True):
    """With Boomers at sea, what can be fired from where is a secret."""

    privacy = Privacy.PRIVATE


def _damage_text(t: World, zone: str) -> str:
    sites = len(t.standing_sites(zone))
    if not sites:
        return "A hit sinks everything in the sea."
    if sites == 1:
        return "A Nuke on its last site lays it waste."
    return f"A hit takes its site, and 1 in {sites} units and companies."


def _aim_text(t: World, target: str) -> str:
    if target not in t.atlas.sites:
        return target_title(t, target)
    condition = t.condition(target)
    notes = ["Capital"] * any(power.capital == target for power in t.powers.values())
    notes += [t.count(count, kind) for kind in t.ruleset.installations if (count := getattr(condition, kind))]
    return ", ".join([t.place(target), *notes])


class Fire(Order):
    name = "fire"
    label = "Add a missile"
    rule = RULE
    subject = Pick.OPTION
    target = Pick.OPTION
    role = Role.FORM
    weight = 4

    def __init__(self, t: World, draft: Targeting) -> None:
        super().__init__(t, draft.seat)
        self._draft = draft

    def subjects(self) -> Sequence[str]:
        return [kind for kind in MISSILES if self.t.weapons(self.seat, kind)]

    def bar_subject(self, subject: str) -> Refusal | None:
        if self._draft.sources(self.t, subject):
            return None
        return self.no(f"No silo or Boomer has another {self.t.kind_title(subject)} to fire this Round.", "silos")

    def targets(self, subject: str) -> Sequence[str]:
        return [*self._draft.ground_targets(self.t), *self._draft.space_targets(self.t)]

    def title(self, option: str) -> str:
        return self.t.kind_title(option) if option in MISSILES else target_title(self.t, option)

    def do(self, subject: str, target: str) -> None:
        t, draft = self.t, self._draft
        missile = Missile(subject, draft.sources(t, subject)[0], (target,) * warheads(t, self.seat, subject))
        t.amend(missiles=(*draft.missiles, missile))
