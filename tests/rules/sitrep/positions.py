"""Small positions for the rule tests, mostly on The Strait with Opfor to move.

Opfor's orlov touches zastava, bereg and port-azov. From zastava the road runs over the unowned isthmus to the
Allies' northgate, and on to chalk-coast and alder-vale. Bereg and port-azov face chalk-coast and port-ellis across
the narrows; north-bay lies above them and south-strait below.
"""

import pytest

from tests import support

# A phase with nothing to do passes by itself, so each side has a unit far away that could still move.
_BYSTANDERS = {"opfor": "gorny", "allies": "high-fells"}


def rule(*ids):
    return pytest.mark.rule("sitrep", *ids)


def arrange(scenario="the-strait", *, owners=None, options=None, **forces):
    """A bare map plus each seat's `zone: type type…; zone: …`. Ids count from 1 for each type, in that order."""
    game = support.start("sitrep", scenario, **(options or {}))
    t = game.table
    for unit in list(t.pieces.values()):
        t.remove(unit)
    t.data.owners.update(owners or {})
    for seat, text in forces.items():
        for stack in text.split(";"):
            zone, kinds = stack.split(":")
            for kind in kinds.split():
                t.create(kind, seat.replace("_", "-"), zone.strip())
    for seat in t.seats:
        t.put(t.setup.rules.piece_type(f"idle-{seat}", "infantry", seat, _BYSTANDERS.get(seat) or t.capital(seat)))
    return game


def position(step="combat-move", *, seat=None, **arrangement):
    return support.jump(arrange(**arrangement), step, seat=seat)


def stow(game, rider, transport):
    """Aboard since an earlier turn."""
    t = game.table
    t.update(t.pieces[rider], aboard=transport, at=t.pieces[transport].at)
    return support.resume(game)


def attack(attackers, defenders, **arrangement):
    """Opfor has marched from the isthmus into northgate, and is about to roll."""
    owners = {"isthmus": "opfor"}
    game = position(opfor=f"isthmus: {attackers}", allies=f"northgate: {defenders}", owners=owners, **arrangement)
    game.act(*(f"move {unit.id} northgate" for unit in game.table.at("isthmus")), "end")
    return game


def sea_attack(attackers, defenders, **arrangement):
    """Opfor has sailed from south-strait into the narrows, and is about to roll."""
    game = position(opfor=f"south-strait: {attackers}", allies=f"narrows: {defenders}", **arrangement)
    game.act(*(f"move {unit.id} narrows" for unit in game.table.at("south-strait")), "end")
    return game


def needs(game, seat):
    """What each die that the seat rolled in the last action needed."""
    rolls = [event for event in game.last_events if event.kind == "rolled" and event.seat == seat]
    return [int(roll.detail.split(".")[0].split()[1].split("–")[-1]) for roll in rolls for _ in roll.dice]


def there(game, zone, seat=None):
    return sorted(unit.type for unit in game.table.at(zone) if seat in (None, unit.seat))


def where(game, name):
    unit = game.table.pieces.get(name)
    return unit and unit.at


def owner(game, zone):
    return game.table.data.owners.get(zone)


def reach(game, name):
    return set(game.moment.offer(game.seat, "move").targets(name))


def refused(game, action):
    return support.refusal(game, action).rule


def until(game, step, seat=None):
    return support.pass_until(game, lambda g: g.table.phase.step == step and seat in (None, g.seat))
