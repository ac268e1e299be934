"""Entering on foot from the map's south edge (placement)."""

from collections.abc import Sequence

from game.engine import Command, Decision, Panel, Pick, Pieces, Prompt, QuietEnd, Refusal, Role, Row, Verb
from game.rules.starship_troopers.forces import due
from game.rules.starship_troopers.movement_points import step_cost
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.surface import bar_stopping
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import arrive, charges_near, is_irrevocable

SOUTH = 3


def south_edge(t: Field) -> list[str]:
    edge = [place for place in t.board.cells if not t.compass.step(place, SOUTH)]
    return sorted(edge, key=lambda place: t.board.cells[place].centre)


def _middle_of_edge(t: Field) -> str:
    return t.fixed(south_edge)[len(t.fixed(south_edge)) // 2]


class EdgeEntry(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        text = "Pick units in the panel and click a hex on the south edge, or spread them out."
        return Prompt(text, "placement", at=_middle_of_edge(t))

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        enter = _Enter(t, self.seat)
        spread = Command(t, self.seat, "spread", "Spread along the edge", "placement", enter.spread, Role.DEFAULT)
        if enter.subjects() and any(not enter.bar_target(enter.subjects()[0], place) for place in t.fixed(south_edge)):
            return [enter, spread]
        return [QuietEnd(t, self.seat, "Go on", "placement")]


def waiting_panel(t: Field) -> Panel | None:
    squads: dict[str, list[str]] = {}
    for unit in due(t, "edge"):
        squads.setdefault(f"Squad {unit.group.upper()}" if unit.group else t.kind(unit).title, []).append(unit.id)
    rows = tuple(Row((title, Pieces(tuple(ids))), rule="placement") for title, ids in squads.items())
    return Panel("Entering", rows) if rows else None


class _Enter(Verb[Field]):
    name = "enter"
    label = "Enter"
    rule = "placement"
    subject = Pick.PIECE
    target = Pick.PLACE
    together = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in due(self.t, "edge")]

    def bar_subject(self, subject: str) -> Refusal | None:
        return Refusal("It moves on once all have entered.", self.rule) if self.t.pieces[subject].at else None

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.fixed(south_edge)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.targets(subject):
            return Refusal("Units enter on the south edge.", self.rule)
        return bar_stopping(self.t, self.t.pieces[subject], target)

    def do(self, subject: str, target: str) -> None:
        self.t.tell(self.t.pieces[subject], f"enters at {target}", self.rule, kind="placed", at=target)
        self._step_on(self.t.pieces[subject], target)

    def _step_on(self, unit: Unit, place: str) -> None:
        t = self.t
        t.update(unit, at=place)
        t.data.spent[unit.id] = step_cost(t, unit, place, place)
        if is_irrevocable(t, unit):
            t.commit()
        arrive(t, unit, charges_near(t, [place]))

    def spread(self) -> None:
        """A hex for each squad, working outward from the middle of the edge."""
        t = self.t
        edge = t.fixed(south_edge)[::2]
        edge.sort(key=lambda place: (t.terrain(place).cost, t.compass.distance(_middle_of_edge(t), place)))
        groups = list(dict.fromkeys(unit.group for unit in due(t, "edge")))
        told: set[tuple[str, str]] = set()
        for unit in due(t, "edge"):
            choices = edge[groups.index(unit.group) :] + t.fixed(south_edge)
            if not (place := next((each for each in choices if not self.bar_target(unit.id, each)), None)):
                continue
            if not unit.group:
                self.do(unit.id, place)
                continue
            if (unit.group, place) not in told:
                told.add((unit.group, place))
                text = f"Squad {unit.group.upper()} enters at {place}"
                t.log(text, self.rule, kind="placed", seat=self.seat, at=place)
            self._step_on(unit, place)
        t.finish()
