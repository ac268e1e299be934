"""A power's secrets, written out for whoever learns them."""

from game.engine import listed, titled
from game.rules.supremacy.state import Clause, Officer, Unit
from game.rules.supremacy.table import World, money

CLAUSES = {
    "coalition": "Coalition forces",
    "bases": "Shared zones and ports",
    "surplus": "Surplus resources",
    "covert": "Combined covert operations",
    "payment": "Payment each turn",
}
_NEEDS = {
    "officers": ("officers",),
    "cards": ("special-services", "unconventional"),
    "boomer-loads": ("boomers",),
    "treaties": ("treaties",),
    "boomer-positions": ("boomers",),
}


def secrets_in_play(t: World) -> list[str]:
    return [secret for secret, modules in _NEEDS.items() if any(map(t.uses, modules))]


def boomer_name(name: str) -> str:
    return titled(name)


def true_zone(unit: Unit) -> str:
    return unit.lurking or unit.zone


def load_text(t: World, boomer: Unit) -> str:
    return listed(map(t.kind_title, boomer.load)) or "empty"


def post_text(t: World, post: str) -> str:
    if post in t.atlas.sites:
        return f"{t.place(post)}, {t.place(t.atlas.sites[post].zone)}"
    return t.place(post) if post in t.atlas.kinds else boomer_name(post)


def officer_text(t: World, officer: Officer) -> str:
    where = f"held by {t.name(officer.captor)}" if officer.captor else post_text(t, officer.post)
    return f"{officer.rank.capitalize()} {officer.name} ({officer.rating}), {where}"


def clause_text(t: World, clause: Clause) -> str:
    if clause.kind == "payment":
        text = f"{' pays '.join(map(t.name, clause.parties))} {money(clause.amount)} each turn"
    else:
        text = f"{CLAUSES[clause.kind]} for {t.names(clause.parties)}"
    text += f" against {t.name(clause.against)}" if clause.against else ""
    text += f" in {t.place(clause.zone)}" if clause.zone else ""
    return text + (f" until turn {clause.until}" if clause.until else "")


def secret_text(t: World, seat: str, secret: str) -> str:
    match secret:
        case "officers":
            facts = [officer_text(t, each) for _, each in sorted(t.data.officers.items()) if each.seat == seat]
        case "cards":
            facts = [t.atlas.cards[card].title for card in t.powers[seat].hand]
        case "boomer-loads":
            facts = [f"{boomer_name(boomer.id)}: {load_text(t, boomer)}" for boomer in t.boomers(seat)]
        case "boomer-positions":
            facts = [f"{boomer_name(boomer.id)}: {t.place(true_zone(boomer))}" for boomer in t.boomers(seat)]
        case _:
            facts = [clause_text(t, clause) for clause in t.data.clauses if seat in clause.parties]
    return f"Turn {t.turn}, {t.name(seat)}, {secret.replace('-', ' ')}: {'; '.join(facts) or 'none'}."


def inform(t: World, seat: str, note: str, rule: str) -> None:
    """Put a note on a power's desk."""
    if note not in t.powers[seat].dossier:
        t.powers[seat].dossier += (note,)
    t.log("A report reaches your desk", rule, kind="revealed", seat=seat, detail=note, seen_by=(seat,))
