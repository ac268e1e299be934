"""Generals and Admirals: their posts, ratings, deaths and capture."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from game.engine import Prompt, Role
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.intelligence import inform, secret_text, secrets_in_play, true_zone
from game.rules.supremacy.state import NEUTRALS, Officer, Unit
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Menu, Verbs

CODE_NUMBERS = 1000


def amend_officer(t: World, key: str, **changes: Any) -> None:
    t.data.officers[key] = structs.replace(t.data.officers[key], **changes)


def zone_of(t: World, officer: Officer) -> str:
    if officer.post in t.atlas.sites:
        return t.atlas.sites[officer.post].zone
    return true_zone(t.pieces[officer.post]) if officer.post in t.pieces else officer.post


def serving(t: World, seat: str) -> list[str]:
    officers = t.data.officers.items()
    return sorted([key for key, officer in officers if officer.seat == seat and not (officer.captor or officer.hiding)])


def prisoners(t: World, captor: str) -> list[str]:
    return sorted([key for key, officer in t.data.officers.items() if officer.captor == captor])


def officers_in(t: World, zone: str) -> list[str]:
    """Prisoners are held in their captor's Capital."""
    return sorted(
        key
        for key, officer in t.data.officers.items()
        if zone == (t.capital_zone(officer.captor) if officer.captor else zone_of(t, officer))
    )


def rank_title(t: World, key: str) -> str:
    officer = t.data.officers[key]
    return f"{'an' if officer.rank == 'admiral' else 'a'} {officer.rank.capitalize()} of {t.name(officer.seat)}"


def _post_in(t: World, zone: str) -> str:
    return t.standing_sites(zone)[0].id if t.is_land(zone) else zone


def posts(t: World, seat: str) -> list[str]:
    forces = t.forces(seat)
    zones = sorted({unit.zone for unit in forces if unit.present and unit.type != "boomer"})
    sites = [site.id for zone in zones for site in t.standing_sites(zone)]
    return [*sites, *(zone for zone in zones if not t.is_land(zone)), *(boomer.id for boomer in t.boomers(seat))]


def commission(t: World, seat: str, rank: str, post: str) -> str:
    rules, key = t.ruleset.officers, f"{rank}-{t.next_serial()}"
    taken = {officer.name for officer in t.data.officers.values() if officer.seat == seat}
    name = ""
    while not name or name in taken:
        name = f"{rules.names[t.draw(len(rules.names))]}{t.draw(CODE_NUMBERS)}"
    rating = t.roll(f"The Leadership of {rank.capitalize()} {name}", "officers", seat=seat, seen_by=(seat,))
    t.data.officers[key] = Officer(seat, rank, name, rating, post)
    return key


def appoint_staff(t: World, seat: str) -> None:
    """They start scattered, so that nobody can guess where."""
    choices = posts(t, seat)
    for rank, count in t.ruleset.officers.staff.items():
        fitting = [post for post in choices if (post in t.atlas.sites) == (rank == "general")] or choices
        for _ in range(count):
            commission(t, seat, rank, fitting[t.draw(len(fitting))])


def kill(t: World, key: str, cause: str, rule: str) -> None:
    t.log(f"{cause} kills {rank_title(t, key)}", rule, kind="revealed", seat=t.data.officers[key].seat)
    del t.data.officers[key]


def capture(t: World, key: str, captor: str) -> None:
    if captor in NEUTRALS:
        kill(t, key, t.name(captor).removesuffix("s") + " justice", "officer-capture")
        return
    t.log(f"{t.name(captor)} captures {rank_title(t, key)}", "officer-capture", kind="revealed", seat=captor)
    amend_officer(t, key, captor=captor, post="", hiding=False)
    t.push(Interrogating(captor, key))


def hand_prisoner(t: World, key: str, to: str) -> None:
    officer = t.data.officers[key]
    if to != officer.seat:
        amend_officer(t, key, captor=to)
        for note in officer.told:
            inform(t, to, note, "officer-capture")
    elif officer.replaced:
        del t.data.officers[key]
    else:
        amend_officer(t, key, captor="", told=())
        send_home(t, key)


def send_home(t: World, key: str) -> None:
    seat = t.data.officers[key].seat
    if post := t.powers[seat].capital or next(iter(posts(t, seat)), ""):
        amend_officer(t, key, post=post)
    else:
        kill(t, key, "Exile", "officers")


def escort(t: World, unit: Unit, origin: str, ranks: Iterable[str] = ("general", "admiral")) -> None:
    """The Officers in `origin` go where this unit has gone, unless they are aboard a Boomer."""
    for key in serving(t, unit.seat):
        officer = t.data.officers[key]
        if officer.rank in ranks and officer.post not in t.pieces and zone_of(t, officer) == origin:
            amend_officer(t, key, post=unit.id if unit.type == "boomer" else _post_in(t, unit.zone))


def follow(t: World, unit: Unit, origin: str, landed: bool) -> None:
    """Officers leave a zone with their last unit there, and Generals land with the last passenger."""
    left = [each for each in t.at(origin) if each.seat == unit.seat] if t.data.officers else []
    if landed and not any(each.carrier for each in left):
        escort(t, unit, origin, ["general"])
    elif not any(each.present and each.type != "boomer" for each in left):
        escort(t, unit, origin)


def stranded(t: World) -> list[str]:
    """Those posted at sea whose ships are gone."""
    sites, zones, adrift = t.atlas.sites, t.atlas.kinds, []
    for key, officer in t.data.officers.items():
        if (post := officer.post) and post not in sites:
            sides = t.sides_in(post) if post in zones else [ship.seat for ship in t.surviving([post])]
            if officer.seat not in sides:
                adrift.append(key)
    return sorted(adrift)


def overrun(t: World, zone: str, side: str) -> None:
    """A territory has changed hands around the Officers in it."""
    for key in officers_in(t, zone):
        officer = t.data.officers[key]
        if officer.captor:
            continue
        if officer.seat == side or side in NEUTRALS:
            amend_officer(t, key, hiding=side in NEUTRALS)
        elif not (t.friendly(officer.seat, zone) or t.units(zone, officer.seat)):
            capture(t, key, side)


def leading(t: World, seat: str, units: Iterable[Unit]) -> list[str]:
    """The Officers who can lead some of these units."""
    if not t.data.officers:
        return []
    own = [unit for unit in units if unit.seat == seat]
    ranks = {(unit.zone, "admiral" if t.afloat(unit) else "general") for unit in own}
    ships = {unit.id for unit in own}
    officers = ((key, t.data.officers[key]) for key in serving(t, seat))
    return [
        key
        for key, officer in officers
        if (zone_of(t, officer), officer.rank) in ranks and (officer.post not in t.pieces or officer.post in ships)
    ]


def leadership(t: World, keys: Iterable[str]) -> int:
    return max((t.data.officers[key].rating for key in keys), default=0)


def judge(t: World, keys: Iterable[str], change: int) -> None:
    for key in keys:
        rating = t.data.officers[key].rating + change
        amend_officer(t, key, rating=max(0, min(t.ruleset.officers.top_rating, rating)))


def fate_on(t: World, roll: int) -> str:
    rules = t.ruleset.officers
    return "Killed" if roll <= rules.killed_up_to else "Captured" if roll <= rules.captured_up_to else "Escapes"


def meet_fate(t: World, key: str, victor: str) -> None:
    """His force has been wiped out."""
    rules, officer = t.ruleset.officers, t.data.officers[key]
    purpose = f"The fate of {officer.rank.capitalize()} {officer.name}"
    roll = t.roll(purpose, "officer-capture", seat=officer.seat, seen_by=(officer.seat,))
    t.outcome(f"{fate_on(t, roll)}.", ("fate", str(roll), "Fate"))
    if roll <= rules.killed_up_to:
        kill(t, key, "The battle", "officer-capture")
    elif roll <= rules.captured_up_to:
        capture(t, key, victor)
    else:
        send_home(t, key)


def act_of_god(t: World, zone: str, event: str, spared: Iterable[str] = ()) -> None:
    for key in officers_in(t, zone):
        officer = t.data.officers[key]
        keeper, deadly = officer.captor or officer.seat, t.ruleset.officers.acts_of_god[event]
        if keeper in spared:
            continue
        purpose = f"The {event} threatens {rank_title(t, key)}"
        dies = t.roll(purpose, "acts-of-god", seat=keeper, seen_by=(keeper,)) >= deadly
        t.outcome("He dies." if dies else "He lives.", ("disasters", event.title(), "Dies on"))
        if dies:
            kill(t, key, f"The {event}", "acts-of-god")


def vacancies(t: World, seat: str) -> list[str]:
    ranks = [officer.rank for officer in t.data.officers.values() if officer.seat == seat and not officer.captor]
    return [rank for rank, count in t.ruleset.officers.staff.items() if ranks.count(rank) < count]


class Interrogating(Asked, frozen=True):
    officer: str
    asked: tuple[str, ...] = ()

    def _topics(self, t: World) -> list[str]:
        if self.officer not in t.data.officers or len(self.asked) >= t.ruleset.officers.secrets_told:
            return []
        return [secret for secret in secrets_in_play(t) if secret not in self.asked]

    def prompt(self, t: World) -> Prompt:
        return Prompt("Choose a secret to learn from your prisoner. It goes to your desk.", "officer-capture")

    def verbs(self, t: World) -> Verbs:
        def ask(secret: str) -> None:
            officer = t.data.officers[self.officer]
            note = secret_text(t, officer.seat, secret)
            amend_officer(t, self.officer, told=(*officer.told, note))
            inform(t, self.seat, note, "officer-capture")
            t.amend(asked=(*self.asked, secret))

        rule = "officer-capture"
        return [
            Menu(t, self.seat, "question", "Question", rule, lambda: self._topics(t), ask, role=Role.MAIN),
            Done(t, self.seat, "Enough", rule, 0.1),
        ]
