"""Generals and Admirals: their posts, ratings, deaths and capture."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from game.engine import Pick, Privacy, Prompt, Refusal, Role
from game.rules.supremacy.asking import Asked, Done, Menu, Order, Verbs
from game.rules.supremacy.intelligence import inform, officer_text, post_text, secret_text, secrets_in_play, true_zone
from game.rules.supremacy.search import Search, bar_search
from game.rules.supremacy.state import NEUTRALS, Officer, Unit
from game.rules.supremacy.table import World

CODE_NUMBERS = 1000


def amend_officer(t: World, key: str, **changes: Any) -> None:
    t.data.officers[key] = structs.replace(t.data.officers[key], **changes)


def zone_of(t: World, officer: Officer) -> str:
    if officer.post in t.atlas.sites:
        return t.atlas.sites[officer.post].zone
    return true_zone(t.pieces[officer.post]) if officer.post in t.pieces else officer.post


def serving(t: World, seat: str) -> list[str]:
    officers = t.data.officers.items()
    return sorted(key for key, officer in officers if officer.seat == seat and not (officer.captor or officer.hiding))


def prisoners(t: World, captor: str) -> list[str]:
    return sorted(key for key, officer in t.data.officers.items() if officer.captor == captor)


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
        _send_home(t, key)


def _send_home(t: World, key: str) -> None:
    seat = t.data.officers[key].seat
    if post := t.powers[seat].capital or next(iter(posts(t, seat)), ""):
        amend_officer(t, key, post=post)
    else:
        kill(t, key, "Exile", "officers")


def follow(t: World, unit: Unit, origin: str) -> None:
    """Officers leave a zone with their last unit there."""
    if t.data.officers and not any(each.type != "boomer" for each in t.units(origin, unit.seat)):
        for key in serving(t, unit.seat):
            officer = t.data.officers[key]
            if officer.post not in t.pieces and zone_of(t, officer) == origin:
                amend_officer(t, key, post=unit.id if unit.type == "boomer" else _post_in(t, unit.zone))


def drown(t: World) -> None:
    """Those whose ships are gone go down with them."""
    for key, officer in sorted(t.data.officers.items()):
        post = officer.post
        if post and post not in t.atlas.sites:
            ships = t.units(post) if post in t.atlas.kinds else t.surviving([post])
            if not any(ship.seat == officer.seat for ship in ships):
                kill(t, key, "The loss of his ship", "officers")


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


def meet_fate(t: World, key: str, victor: str) -> None:
    """His force has been wiped out."""
    rules, officer = t.ruleset.officers, t.data.officers[key]
    purpose = f"The fate of {officer.rank.capitalize()} {officer.name}"
    roll = t.roll(purpose, "officer-capture", seat=officer.seat, seen_by=(officer.seat,))
    if roll <= rules.killed_up_to:
        kill(t, key, "The battle", "officer-capture")
    elif roll <= rules.captured_up_to:
        capture(t, key, victor)
    else:
        t.outcome("He escapes.")
        _send_home(t, key)


def act_of_god(t: World, zone: str, event: str, spared: Iterable[str] = ()) -> None:
    for key in officers_in(t, zone):
        officer = t.data.officers[key]
        keeper, deadly = officer.captor or officer.seat, t.ruleset.officers.acts_of_god[event]
        purpose = f"The {event} threatens {rank_title(t, key)}"
        if keeper not in spared and t.roll(purpose, "acts-of-god", seat=keeper, seen_by=(keeper,)) >= deadly:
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


class Post(Order):
    name = "post"
    label = "Transfer an Officer"
    rule = "officers"
    subject = Pick.OPTION
    target = Pick.OPTION
    reversible = True
    weight = 0.5

    def __init__(self, t: World, seat: str, only: str = "") -> None:
        super().__init__(t, seat)
        self._only = only

    def subjects(self) -> Sequence[str]:
        return [self._only] if self._only else serving(self.t, self.seat)

    def targets(self, subject: str) -> Sequence[str]:
        return [post for post in posts(self.t, self.seat) if post != self.t.data.officers[subject].post]

    def title(self, option: str) -> str:
        officer = self.t.data.officers.get(option)
        return officer_text(self.t, officer) if officer else post_text(self.t, option)

    def do(self, subject: str, target: str) -> None:
        amend_officer(self.t, subject, post=target)
        self.t.log(self.title(subject), self.rule, seat=self.seat, seen_by=(self.seat,))


class Posting(Asked, frozen=True):
    officer: str

    privacy = Privacy.PRIVATE

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Post your new Officer: {officer_text(t, t.data.officers[self.officer])}.", "officers")

    def verbs(self, t: World) -> Verbs:
        return [Post(t, self.seat, self.officer), Done(t, self.seat, "Done", "officers")]


class OfficerSearch(Search, frozen=True):
    rule = "officers"

    def sought(self, t: World) -> str:
        return f"a new {self.goal.capitalize()}"

    def wants(self, t: World, card: str) -> bool:
        return t.atlas.special_cards.get(card) == "nuke"

    def found(self, t: World, card: str) -> None:
        officers = sorted(t.data.officers.items())
        listed = [
            key for key, each in officers if (each.seat, each.rank, each.replaced) == (self.seat, self.goal, False)
        ]
        if len(listed) >= t.ruleset.officers.staff[self.goal]:
            amend_officer(t, next(key for key in listed if t.data.officers[key].captor), replaced=True)
        t.push(Posting(self.seat, commission(t, self.seat, self.goal, posts(t, self.seat)[0])))


def recruit(t: World, seat: str) -> Menu:
    def check(rank: str) -> Refusal | None:
        if not posts(t, seat):
            return Refusal("You have no unit for him to join.", "officers")
        return bar_search(t, seat, rank, "officers")

    def begin(rank: str) -> None:
        OfficerSearch(seat, rank).begin(t)

    return Menu(t, seat, "recruit", "Replace an Officer", "officers", lambda: vacancies(t, seat), begin, check=check)


def execute(t: World, seat: str) -> Menu:
    def shoot(key: str) -> None:
        kill(t, key, f"A firing squad of {t.name(seat)}", "officer-capture")

    def title(key: str) -> str:
        return f"Execute {rank_title(t, key)}"

    rule = "officer-capture"
    return Menu(t, seat, "execute", "Execute a prisoner", rule, lambda: prisoners(t, seat), shoot, titles=title)
