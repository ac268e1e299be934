"""The form on which an attack is put together."""

from collections.abc import Iterator

from game.engine import Action, Amount, Button, Panel, Row, Text, counted
from game.rules.cerberus import fire_support, odds
from game.rules.cerberus.engagement import Attack, able_to_attack
from game.rules.cerberus.special_forces import CommitTeam, team_terms
from game.rules.cerberus.table import CerberusTable


def attack_form(t: CerberusTable, seat: str, attack: Attack) -> Panel:
    parts = (_attackers, _support, _air_defense, _special_forces)
    return Panel(f"Attack on {attack.at}", tuple(row for part in parts for row in part(t, seat, attack)))


def _attackers(t: CerberusTable, seat: str, attack: Attack) -> Iterator[Row]:
    for unit in able_to_attack(t, seat, attack.at):
        joined = unit.id in attack.attackers
        action = Action("withdraw", unit.id) if joined else Action("attack", unit.id, attack.at)
        button = Button("Attacks" if joined else "Join", action, on=joined)
        yield Row((t.name_and_hex(unit), button, f"attack {t.kind(unit).attack}"), rule="7.5")


def _support(t: CerberusTable, seat: str, attack: Attack) -> Iterator[Row]:
    if sources := fire_support.open_sources(t, seat, attack.at):
        best = Button("Best support", Action("best-support"))
        most = f"at most {odds.strength(t, attack.attackers)}"
        yield Row((Text("Fire support", "strong"), best, most), "It can match the attack on the ground.", "8.1")
    for source in sources:
        amount = Amount("support", source, dict(attack.support).get(source, 0))
        left = fire_support.points_left(t, seat, source)
        yield Row((fire_support.title(t, source), amount, f"of {left}"), rule="8.1")


def _air_defense(t: CerberusTable, seat: str, attack: Attack) -> Iterator[Row]:
    at = attack.at
    if covering := fire_support.air_defenders(t, seat, at):
        for wing in covering:
            button = Button("Suppress", Action("suppress", "", wing.id))
            yield Row((f"Air defense of {t.name_and_hex(wing)}", button, ""), rule="8.41")
        price, air = fire_support.price_of_opening(t, seat, at), fire_support.air_in_range(t, seat, at)
        text = f"Opening {at} to aircraft takes {counted(price, 'air point')}. You have {air} in range."
        yield Row((Text(text, "muted" if air > price else "warn"),), rule="8.41")


def _special_forces(t: CerberusTable, seat: str, attack: Attack) -> Iterator[Row]:
    if not CommitTeam(t, seat).bar() and not odds.special_forces_at(t, attack.at):
        button = Button("Send in", Action("send-sf", "", attack.at))
        yield Row(("Special Forces", button, ""), "Only before this segment's first roll.", "10.432")
        yield Row((Text(team_terms(t), "muted"),), rule="10.434")
