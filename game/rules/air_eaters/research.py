"""Section 12: research and development."""

from game.engine import Text
from game.rules.air_eaters import readings
from game.rules.air_eaters.orders import percent
from game.rules.air_eaters.schema import RECONVERSION, REPAIR, TERRANS, Feat
from game.rules.air_eaters.table import Attack, Invasion

_WORKS = {RECONVERSION: "Reconversion", REPAIR: "Repair of industry"}
_USES = {RECONVERSION: "Wins back a point of air", REPAIR: "Restores one IU"}


def title_of(t: Invasion, item: str) -> str:
    """Of anything that the Terrans research or pay for."""
    return _WORKS.get(item) or t.ruleset.units[item].title


def use_of(t: Invasion, item: str) -> str:
    return _USES.get(item) or t.ruleset.units[item].use


def is_known(t: Invasion, item: str) -> bool:
    return item in t.data.researched or item not in t.ruleset.projects


def record(t: Invasion, attack: Attack) -> None:
    if attack not in t.data.attacks:
        t.data.attacks += (attack,)


def _achieves(attack: Attack, feat: Feat) -> bool:
    return (
        feat.environment in (None, attack.environment)
        and feat.firer in (None, attack.firer)
        and (not feat.targets or attack.target in feat.targets)
        and (attack.destroyed if feat.destroyed else not attack.aboard)
    )


def happened(t: Invasion, name: str) -> bool:
    return bool(t.data.attacks) and any(_achieves(attack, t.ruleset.feats[name]) for attack in t.data.attacks)


def openings(t: Invasion, attack: Attack) -> list[str]:
    """For a preview: a line on the projects that wait only for such an attack."""
    opened = [
        title_of(t, name)
        for name, project in t.ruleset.projects.items()
        if name not in t.data.researched
        and all(other in t.data.researched for other in project.after)
        and project.needs
        and not happened(t, project.needs)
        and _achieves(attack, t.ruleset.feats[project.needs])
    ]
    if not opened or t.is_surprised("research"):
        return []
    return [f"Hit or miss, it opens Terran research this turn: {', '.join(opened)}."]


def lacking(t: Invasion, name: str) -> str:
    """The first thing that keeps a project closed this turn; empty when it is open."""
    project = t.ruleset.projects[name]
    for earlier in project.after:
        if earlier not in t.data.researched:
            return title_of(t, earlier)
    return t.ruleset.feats[project.needs].title if project.needs and not happened(t, project.needs) else ""


def highest_roll(t: Invasion, name: str) -> int:
    terms = t.ruleset.research
    return terms.with_bonus if happened(t, t.ruleset.projects[name].bonus) else terms.succeeds_on


def status(t: Invasion, name: str) -> Text:
    if name in t.data.researched:
        return Text("done", "good")
    if missing := lacking(t, name):
        return Text(f"needs {missing}", "muted")
    if t.is_surprised("research"):
        return Text("not this turn", "muted")
    return Text(f"{'funded' if name in t.data.funded else 'open'} · {percent(highest_roll(t, name))}", "warn")


def terms_of(t: Invasion, name: str) -> str:
    """A project's whole row of the chart, as sentences."""
    project, terms, feats = t.ruleset.projects[name], t.ruleset.research, t.ruleset.feats
    needs = [f"{title_of(t, other)} researched" for other in project.after]
    needs += [f"{feats[project.needs].title} in the same turn"] if project.needs else []
    chances = f"{percent(terms.succeeds_on)}, or {percent(terms.with_bonus)} with {feats[project.bonus].title}"
    return f"Needs {', '.join([f'{terms.cost} IU', *needs])}. Chance: {chances} that turn."


def research(t: Invasion) -> None:
    for name in t.data.funded:
        bonus = t.ruleset.projects[name].bonus
        why = t.ruleset.feats[bonus].title if happened(t, bonus) else ""
        reading = (readings.RESEARCH, title_of(t, name), readings.WITH_BONUS if why else readings.SUCCEEDS)
        if t.succeeds(f"Research: {title_of(t, name)}", "12.4", highest_roll(t, name), TERRANS, why=why):
            t.data.researched += (name,)
            t.outcome("Success: available from next turn.", reading)
        else:
            t.outcome("No result.", reading)
