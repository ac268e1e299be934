"""The Arachnid player draws his plan on the map, with each stroke checked."""

from collections.abc import Sequence

from game.engine import Command, Decision, Pick, Preview, Prompt, QuietEnd, Refusal, Role, Verb
from game.rules.starship_troopers import layout
from game.rules.starship_troopers.compass import BEARINGS
from game.rules.starship_troopers.demolitions import armed
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.random_layout import draw_at_random, finish_at_random
from game.rules.starship_troopers.standing_orders import GiveOrders
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, UNDERGROUND

_AFTERTHOUGHT = 0.02
"""The random bot mostly takes a random layout as it comes."""


def layout_phase(t: Field) -> None:
    t.push(Drawing(ARACHNID))


class Drawing(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        unfinished = layout.bar_unfinished(t)
        if layout.next_complex(t):
            text = "Click a hex for the Queen's cell, or take a random layout."
        elif unfinished and unfinished.rule == "2.B.3":
            text = "Click a Combat Brain's cell, then the far end of its primary tunnel."
        elif unfinished:
            text = f"{unfinished.reason} Press Prisoner cell, then click a primary tunnel."
        elif armed(t):
            text = "Edit or accept the plan. Charges fire by themselves, as their Standing orders say."
        else:
            text = "Click a tunnel to branch from it, move Engineers, or accept the plan."
        return Prompt(text, unfinished.rule if unfinished else "2.B.3", layer=UNDERGROUND)

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        unfinished = bool(layout.bar_unfinished(t))
        role = Role.DEFAULT if unfinished else Role.EXTRA
        begun = unfinished and bool(t.data.complexes)
        label, draw = ("Finish at random", finish_at_random) if begun else ("Random layout", draw_at_random)
        chance = Command(t, self.seat, "random", label, "2.B.3", lambda: draw(t), role)
        chance.weight = 1 if unfinished else _AFTERTHOUGHT
        kinds: list[type[Verb[Field]]] = [_Ring, _Tunnel, _Post, _Cross, _Swap, _Erase]
        kinds += [_Row] * t.teaches(7) + [_Prison] * bool(t.scenario.prisons) + [_Lay, GiveOrders] * bool(t.demolitions)
        return [chance, *(kind(t, self.seat) for kind in kinds), _Accept(t, self.seat, "Accept the plan", "2.B.3")]


class _Accept(QuietEnd[Field]):
    def bar(self) -> Refusal | None:
        return layout.bar_unfinished(self.t)

    def warning(self, subject: str, target: str) -> str | None:
        unlaid = any(layout.charges_left(self.t, kind) for kind in layout.charge_kinds(self.t))
        return "Some charges are not laid, and will be lost. Accept the plan?" if unlaid else None

    def do(self, subject: str, target: str) -> None:
        layout.house_broods(self.t)
        self.t.log("The Arachnids have dug in", self.rule, seat=self.seat)
        self.t.finish()


class _Stroke(Verb[Field]):
    rule = "2.B.3"
    target = Pick.PLACE
    weight = _AFTERTHOUGHT
    reversible = True


class _Ring(_Stroke):
    name = "complex"
    label = "Round complex"
    rule = "2.B.1"

    def cells(self, subject: str, target: str) -> Sequence[str]:
        return self.t.compass.within(target, 1)

    def bar(self) -> Refusal | None:
        return None if layout.next_complex(self.t) else Refusal("Every complex is placed.", self.rule)

    def targets(self, subject: str) -> Sequence[str]:
        return list(self.t.board.cells)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return layout.bar_complex(self.t, self.cells(subject, target))

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(
            self.label, (f"The Queen goes in {target}.",), marked=tuple(self.cells(subject, target)), rule=self.rule
        )

    def do(self, subject: str, target: str) -> None:
        layout.found(self.t, layout.next_complex(self.t) or 0, self.cells(subject, target))
        layout.station(self.t)


class _Row(_Ring):
    name = "row"
    label = "Straight complex"
    rule = "7.B.1"
    role = Role.EXTRA
    subject = Pick.OPTION

    def subjects(self) -> Sequence[str]:
        return self.t.compass.names[1:4]

    def title(self, option: str) -> str:
        return f"Straight complex, {option}"

    def cells(self, subject: str, target: str) -> Sequence[str]:
        return self.t.compass.row(target, self.t.compass.names.index(subject), len(layout.CELLS) - 1)


class _Swap(_Stroke):
    name = "swap"
    label = "Swap two cells"
    rule = "2.B.1"
    role = Role.EXTRA
    subject = Pick.PLACE

    def _complex(self, place: str) -> int | None:
        return next((number for number, cells in self.t.data.complexes.items() if place in cells), None)

    def subjects(self) -> Sequence[str]:
        return [place for cells in self.t.data.complexes.values() for place in cells[:2]]

    def bar_subject(self, subject: str) -> Refusal | None:
        if subject not in self.subjects():
            return Refusal("Click the Master Brain's or the Queen's cell first.", self.rule)
        cells = self.t.data.complexes[self._complex(subject) or 0]
        if subject == cells[0] and set(cells) == set(self.t.compass.within(subject, 1)):
            return Refusal("In a round complex the Queen is in the middle.", self.rule)
        return None

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.data.complexes[self._complex(subject) or 0][2:]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        number = self._complex(subject) or 0
        if target not in self.targets(subject):
            return Refusal("Click a Combat Brain's cell in the same complex.", self.rule)
        return layout.bar_queen(self.t, target, number) if subject == self.t.data.complexes[number][0] else None

    def do(self, subject: str, target: str) -> None:
        number, swapped = self._complex(subject) or 0, {subject: target, target: subject}
        self.t.data.complexes[number] = tuple(swapped.get(place, place) for place in self.t.data.complexes[number])
        layout.redraw(self.t)


class _Tunnel(_Stroke):
    name = "tunnel"
    label = "Draw a tunnel"
    subject = Pick.PLACE

    def subjects(self) -> Sequence[str]:
        t = self.t
        unfinished = [letter for letter in {each.brain for each in t.data.segments} if layout.lengths_left(t, letter)]
        return [
            place
            for place, burrow in t.data.burrows.items()
            if burrow.kind == "brain" or (burrow.kind == "tunnel" and burrow.brain in unfinished)
        ]

    def bar_subject(self, subject: str) -> Refusal | None:
        burrow = self.t.data.burrows.get(subject)
        if not burrow or burrow.kind not in ("tunnel", "brain"):
            return Refusal("A tunnel starts from a Combat Brain's cell or from another tunnel.", self.rule)
        if burrow.kind == "brain":
            return Refusal("A Combat Brain has only one tunnel.", self.rule) if burrow.links else None
        if not layout.lengths_left(self.t, burrow.brain):
            return Refusal(f"Brain {burrow.brain.upper()} has no segments left.", self.rule)
        return None

    def targets(self, subject: str) -> Sequence[str]:
        hive = self.t.ruleset.hive
        lengths = dict.fromkeys((hive.primary, *hive.secondaries))
        return [end for way in BEARINGS for length in lengths if (end := self.t.compass.step(subject, way, length))]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return layout.bar_segment(self.t, self.t.compass.row_between(subject, target))

    def preview(self, subject: str, target: str) -> Preview:
        line = self.t.compass.row_between(subject, target)
        return Preview(f"A tunnel of {len(line) - 1} hexes", path=line, rule=self.rule)

    def do(self, subject: str, target: str) -> None:
        layout.add_segment(self.t, self.t.compass.row_between(subject, target))
        layout.station(self.t)


class _Cross(_Tunnel):
    name = "cross"
    label = "Cross a tunnel"
    role = Role.EXTRA

    def subjects(self) -> Sequence[str]:
        t = self.t
        letters = {segment.brain for segment in t.data.segments}
        reaches = {letter: max(layout.lengths_left(t, letter), default=1) - 1 for letter in letters}
        tunnels = [
            (place, reaches[burrow.brain])
            for place, burrow in t.data.burrows.items()
            if burrow.kind == "tunnel" and reaches[burrow.brain]
        ]
        near = dict.fromkeys(each for place, reach in tunnels for each in t.compass.within(place, reach))
        return [place for place in near if place not in t.data.burrows]

    def bar_subject(self, subject: str) -> Refusal | None:
        return (
            Refusal("Click an empty hex near a tunnel, then one beyond it.", self.rule)
            if subject in self.t.data.burrows
            else None
        )


class _Prison(_Stroke):
    name = "prison"
    label = "Prisoner cell"
    rule = "7.E.1"
    role = Role.EXTRA
    subject = Pick.PLACE

    def bar(self) -> Refusal | None:
        placed = len(self.t.data.prisons) >= self.t.scenario.prisons
        return Refusal("Every prisoner cell is placed.", self.rule) if placed else None

    def subjects(self) -> Sequence[str]:
        return [place for place, burrow in self.t.data.burrows.items() if burrow.primary]

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("Click a hex of a primary tunnel first.", self.rule)

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.board.neighbors[subject]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return layout.bar_prison(self.t, subject, target)

    def do(self, subject: str, target: str) -> None:
        layout.add_prison(self.t, subject, target)


class _Lay(_Stroke):
    name = "lay"
    label = "Lay a charge"
    rule = "4.D.1"
    subject = Pick.OPTION

    def subjects(self) -> Sequence[str]:
        return layout.charge_kinds(self.t)

    def title(self, option: str) -> str:
        t, weapon = self.t, self.t.weapons[option]
        stock = f"costs {weapon.cost}" if t.terms.demolition_points else f"{layout.charges_left(t, option)} left"
        return f"{weapon.title} ({stock})"

    def bar_subject(self, subject: str) -> Refusal | None:
        if layout.charges_left(self.t, subject):
            return None
        if self.t.terms.demolition_points:
            return Refusal(f"That costs more than the {layout.points_unspent(self.t)} points left.", "7.C.2")
        return Refusal("All of those are laid.", self.rule)

    def targets(self, subject: str) -> Sequence[str]:
        return list(dict.fromkeys(near for place in self.t.data.burrows for near in self.t.board.neighbors[place]))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return layout.bar_charge(self.t, target)

    def preview(self, subject: str, target: str) -> Preview:
        weapon = self.t.weapons[subject]
        return Preview(weapon.title, marked=self.t.compass.within(target, len(weapon.rings)), rule="7.C.3")

    def do(self, subject: str, target: str) -> None:
        layout.add_charge(self.t, subject, target)


class _Post(Order):
    name = "post"
    label = "Post the Engineer"
    rule = "2.C.4"
    target = Pick.PLACE
    roles = ("engineer",)
    only = "Only Engineers are posted in the tunnels."
    weight = _AFTERTHOUGHT
    reversible = True

    def choices(self, unit: Unit) -> Sequence[str]:
        burrows = self.t.data.burrows.items()
        return [
            place for place, each in burrows if each.kind == "tunnel" and each.brain == unit.group and place != unit.at
        ]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        return (
            None if target in self.choices(unit) else Refusal("An Engineer stays in its own Brain's tunnels.", "2.C.3")
        )

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.update(unit, at=target)


class _Erase(_Stroke):
    name = "erase"
    label = "Erase"
    role = Role.EXTRA

    def targets(self, subject: str) -> Sequence[str]:
        return [*self.t.data.burrows, *(charge.at for charge in self.t.on_map("charge") if charge.at)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        drawn = target in self.t.data.burrows or self.t.here(target, "charge")
        return None if drawn else Refusal("Nothing is drawn there.", self.rule)

    def do(self, subject: str, target: str) -> None:
        t, data = self.t, self.t.data
        if charges := t.here(target, "charge"):
            t.remove(charges[0])
        elif target in data.prisons:
            del data.prisons[target]
        elif data.burrows[target].kind == "tunnel":
            data.segments.remove([segment for segment in data.segments if target in segment.hexes][-1])
        else:
            data.complexes = {number: cells for number, cells in data.complexes.items() if target not in cells}
        layout.redraw(t)
