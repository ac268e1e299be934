"""Assassins, Spies and Saboteurs."""

import re
from collections.abc import Sequence

from game.engine import Outcome, Pick, Preview, Privacy, Prompt, Refusal, span, titled
from game.rules.supremacy import officers
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.cards import card_title, discard, hand
from game.rules.supremacy.chunnels import chunnel_title, collapse_chunnel
from game.rules.supremacy.intelligence import inform, secret_text, secrets_in_play
from game.rules.supremacy.strength import chance_of
from game.rules.supremacy.table import World
from game.rules.supremacy.technology import acquire_level, can_steal
from game.rules.supremacy.verbs import Order, Verbs, ZoneOrder, cancel

SUITS = ("assassin", "spy", "saboteur")


def bar_services(t: World, seat: str, suit: str, rule: str) -> Refusal | None:
    if t.turn < t.ruleset.services.first_turn:
        return Refusal("Special Services cannot be used on the first turn.", "first-turn")
    if t.did(seat, "black-op"):
        return Refusal("A Black Op takes up all your Special Services for the turn.", "black-ops")
    return Refusal(f"You have already used a {suit.capitalize()} this turn.", rule) if t.did(seat, suit) else None


class Agent(Order):
    """The verb's name is the suit, and its subject the card."""

    subject = Pick.OPTION

    def bar(self) -> Refusal | None:
        return bar_services(self.t, self.seat, self.name, self.rule)

    def subjects(self) -> Sequence[str]:
        return [card for card in hand(self.t, self.seat, "services") if self.t.atlas.cards[card].suit == self.name]

    def title(self, option: str) -> str:
        return card_title(self.t, option)


class Spy(Agent):
    name = "spy"
    label = "Send a Spy"
    rule = "spies"
    target = Pick.OPTION

    def targets(self, subject: str) -> Sequence[str]:
        t = self.t
        return [
            f"{rival}:{secret}"
            for rival in t.rivals(self.seat)
            for secret in (
                *secrets_in_play(t),
                *(f"{each}-tech" for each in t.fields if can_steal(t, self.seat, each, rival)),
            )
        ]

    def title(self, option: str) -> str:
        rival, _, secret = option.partition(":")
        return f"{self.t.name(rival)}: {secret.replace('-', ' ')}" if secret else super().title(option)

    def do(self, subject: str, target: str) -> None:
        t, points = self.t, self.t.atlas.cards[subject].points
        rival, _, secret = target.partition(":")
        t.mark(self.seat, self.name)
        discard(t, self.seat, subject)
        purpose = f"{t.name(self.seat)} sends a {card_title(t, subject)} after {self.title(target)}"
        attack, defence = t.roll_dice(2, purpose, self.rule, seat=self.seat)
        master, victim = (self.seat, rival) if attack + points > defence else (rival, self.seat)
        t.outcome("The Spy gets in." if master == self.seat else "The Spy is turned.")
        kind = "technology" if secret.endswith("-tech") else secret
        needed = t.ruleset.services.secrets[kind]
        roll = t.roll(
            f"The Spy searches for {t.name(master)}", self.rule, needs=f"{needed} with +{points}", seat=master
        )
        t.outcome(
            "Found." if roll + points >= needed else "Nothing.",
            ("secrets", titled(kind), "Needs"),
        )
        if roll + points < needed:
            return
        if secret in t.ruleset.services.secrets:
            inform(t, master, secret_text(t, victim, secret), self.rule)
        elif can_steal(t, master, field := secret.removesuffix("-tech"), victim):
            acquire_level(t, master, field)


class Assassin(Agent, ZoneOrder):
    name = "assassin"
    label = "Send an Assassin"
    rule = "assassins"

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.zones

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t = self.t
        if t.atlas.kinds[zone] == "ocean":
            return self.no("No Assassin reaches an Officer on the deep ocean.")
        rivals = t.rivals(self.seat)
        return (
            None
            if any(side in rivals for side in (t.owner(zone), *t.sides_in(zone)))
            else self.no("No rival is there.")
        )

    def do(self, subject: str, target: str) -> None:
        self.t.push(Stalking(self.seat, subject, target))


class Stalking(Asked, frozen=True):
    card: str
    zone: str

    privacy = Privacy.PRIVATE

    def prompt(self, t: World) -> Prompt:
        return Prompt("Say where the Officer is, and type his ID.", "assassins", at=self.zone)

    def verbs(self, t: World) -> Verbs:
        return [Hit(t, self), cancel(t, self.seat, "assassins")]


class Hit(Order):
    name = "hit"
    label = "Name the Officer"
    rule = "assassins"
    subject = Pick.OPTION
    target = Pick.TEXT

    def __init__(self, t: World, plot: Stalking) -> None:
        super().__init__(t, plot.seat)
        self._plot = plot

    def subjects(self) -> Sequence[str]:
        return [site.id for site in self.t.standing_sites(self._plot.zone)] or [self._plot.zone]

    def title(self, option: str) -> str:
        return self.t.place(option) if option in self.subjects() else option

    def targets(self, subject: str) -> Sequence[str]:
        known = re.findall(r"(?:General|Admiral) (\w+) \(", " ".join(self.power.dossier))
        return list(dict.fromkeys(known)) or ["UNKNOWN"]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return (
            None if re.fullmatch(r"[A-Za-z0-9]{1,8}", target) else self.no("An ID is up to eight letters and digits.")
        )

    def do(self, subject: str, target: str) -> None:
        t, card, zone = self.t, self._plot.card, self._plot.zone
        t.finish()
        t.mark(self.seat, "assassin")
        text = f"{t.name(self.seat)} sends an Assassin after {target.upper()} in {t.place(subject)}"
        t.log(text, self.rule, kind="revealed", seat=self.seat, at=zone)
        staff = sorted(t.data.officers.items())
        found = [
            key for key, each in staff if (each.name, each.post) == (target.upper(), subject) and each.seat != self.seat
        ]
        if not found:
            t.log("Nobody of that name is there", self.rule, seat=self.seat)
            discard(t, self.seat, card)
            return
        border = any(t.units(near, self.seat) for near in t.atlas.near[zone])
        bonus = t.atlas.cards[card].points + t.ruleset.services.border_bonus * border
        purpose = f"{card_title(t, card)} tries a {'Border' if border else 'Remote'} Hit"
        dice = t.roll_dice(2, purpose, self.rule, seat=self.seat, at=zone)
        attack, defence = dice[0] + bonus, dice[1] + t.data.officers[found[0]].rating
        t.outcome(f"{attack} to {defence}." + " The Assassin dies." * (attack <= defence))
        if attack >= defence:
            officers.kill(t, found[0], "An Assassin", self.rule)
        if attack <= defence:
            discard(t, self.seat, card)


def missions(t: World, seat: str, zone: str) -> dict[str, str]:
    """Each as `kind:what`, with its title."""
    found = {
        f"company:{name}": t.company_title(name)
        for name in t.companies_in(zone)
        if t.data.companies[name].owner != seat and not t.data.companies[name].repair
    }
    for site in t.standing_sites(zone) if t.owner(zone) != seat else ():
        if site.sea and t.works(site.id):
            found[f"port:{site.id}"] = f"The port of {site.name}"
        for kind in t.ruleset.installations:
            if getattr(t.condition(site.id), kind):
                found[f"{kind}:{site.id}"] = f"A {kind} at {site.name}"
    for name in t.data.chunnels if t.owner(zone) != seat else ():
        if zone in t.ruleset.chunnels[name]:
            found[f"chunnel:{name}"] = f"The {chunnel_title(t, name)} Chunnel"
    return found


class Saboteur(Agent, ZoneOrder):
    name = "saboteur"
    label = "Send a Saboteur"
    rule = "saboteurs"

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.zones

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        return None if missions(self.t, self.seat, zone) else self.no("There is nothing of a rival's to wreck there.")

    def do(self, subject: str, target: str) -> None:
        self.t.push(Sabotaging(self.seat, subject, target))


class Sabotaging(Asked, frozen=True):
    card: str
    zone: str

    privacy = Privacy.PRIVATE

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Choose the Saboteur's mission in {t.place(self.zone)}.", "saboteurs", at=self.zone)

    def verbs(self, t: World) -> Verbs:
        return [Sabotage(t, self), cancel(t, self.seat, "saboteurs")]


class Sabotage(Order):
    name = "sabotage"
    label = "Sabotage"
    rule = "saboteurs"
    target = Pick.OPTION

    def __init__(self, t: World, plot: Sabotaging) -> None:
        super().__init__(t, plot.seat)
        self._plot, self._missions = plot, missions(t, plot.seat, plot.zone)

    def targets(self, subject: str) -> Sequence[str]:
        return list(self._missions)

    def title(self, option: str) -> str:
        return self._missions[option]

    def _lowest(self, mission: str) -> int:
        return self.t.ruleset.services.sabotage[mission.partition(":")[0]] - self.t.atlas.cards[self._plot.card].points

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(
            self.title(target), outcomes=(Outcome("Wrecked", chance_of(1, self._lowest(target))),), rule=self.rule
        )

    def do(self, subject: str, target: str) -> None:
        t, card, survives = self.t, self._plot.card, self.t.ruleset.services.saboteur_survives
        kind, _, what = target.partition(":")
        t.finish()
        t.mark(self.seat, "saboteur")
        purpose = f"{t.name(self.seat)} sends a {card_title(t, card)}: {self.title(target)}"
        lowest = self._lowest(target)
        wrecked = t.roll(purpose, self.rule, needs=f"{lowest} or more", seat=self.seat, at=self._plot.zone) >= lowest
        t.outcome("Wrecked." if wrecked else "The mission fails.", ("sabotage", kind.title(), "Needs"))
        if wrecked:
            _wreck(t, kind, what)
        if (
            not wrecked
            or t.roll("Do the Saboteurs get away?", self.rule, needs=span(6, survives), seat=self.seat) < survives
        ):
            discard(t, self.seat, card)


def _wreck(t: World, kind: str, what: str) -> None:
    if kind == "company":
        t.disable(what, t.ruleset.economy.repair)
    elif kind == "port":
        t.alter(what, damaged=True)
    elif kind == "chunnel":
        collapse_chunnel(t, what)
    else:
        t.alter(what, **{kind: getattr(t.condition(what), kind) - 1})
