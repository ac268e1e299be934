"""The control sheet: who carries what (2.G, 4.B.1)."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush

from game.engine import (
    Action,
    Amount,
    Button,
    Command,
    Decision,
    Panel,
    Pick,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Text,
    Verb,
    numbers,
)
from game.rules.starship_troopers.forces import members
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN


def load_text(t: Field, unit: Unit) -> str:
    """As the control sheet writes it: `HE DAP×2`."""
    return " ".join(
        t.weapons[item].short + (f"×{count}" if count > 1 else "") for item, count in Counter(unit.gear).items()
    )


def room_for(t: Field, unit: Unit, item: str) -> int:
    weapon = t.weapons[item]
    return weapon.load - unit.gear.count(item) if weapon.carrier == t.role(unit) else 0


def _in_order(t: Field, items: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(items, key=list(t.weapons).index) if len(items) > 1 else items)


def set_load(t: Field, unit: Unit, item: str, count: int) -> None:
    others = [each for each in t.now(unit).gear if each != item]
    t.update(unit, gear=_in_order(t, others + [item] * count))


def issue_standard_loads(t: Field) -> None:
    for name, force in t.terms.forces.items():
        units = members(t, name) if force.gear else []
        loads: dict[str, list[str]] = {unit.id: [] for unit in units}
        for item, count in force.gear.items():
            _share_out(t, item, count, list(filter(t.is_functional, units)), loads)
        for unit in units:
            if (gear := _in_order(t, loads[unit.id])) != unit.gear:
                t.update(unit, gear=gear)


def _share_out(t: Field, item: str, count: int, units: Sequence[Unit], loads: dict[str, list[str]]) -> None:
    """Evenly over the squads: listening devices to the fastest, the rest to the strongest."""
    weapon, squads = t.weapons[item], dict[str, list[tuple[tuple[int, int], int, int, str]]]()
    for rank, unit in enumerate(units):
        if (kind := t.kinds[unit.type]).role == weapon.carrier and weapon.load:
            suit = (kind.defence, -kind.move) if item == "listener" else (-kind.attack, 0)
            heappush(squads.setdefault(unit.group, []), (suit, len(loads[unit.id]), rank, unit.id))
    given = dict.fromkeys(squads, 0)
    for _ in range(count):
        if not (offers := [(given[letter], squad[0], letter) for letter, squad in squads.items() if squad]):
            return
        letter = min(offers)[2]
        suit, carried, rank, name = heappop(squads[letter])
        given[letter] += 1
        loads[name].append(item)
        if loads[name].count(item) < weapon.load:
            heappush(squads[letter], (suit, carried + 1, rank, name))


def in_store(t: Field, force: str, item: str) -> int:
    return t.terms.forces[force].gear.get(item, 0) - sum(unit.gear.count(item) for unit in members(t, force))


def loads_phase(t: Field) -> None:
    issue_standard_loads(t)
    if first := next((unit for unit in t.pieces.values() if _items(t, unit)), None):
        t.push(Loads(TERRAN, _page_of(first)))


def _items(t: Field, unit: Unit) -> list[str]:
    gear = t.terms.forces[unit.force].gear if unit.force else {}
    return [item for item in t.weapons if item in gear and t.weapons[item].carrier == t.role(unit)] if gear else []


def _page_of(unit: Unit) -> str:
    return f"squad-{unit.group}" if unit.group else "engineers"


def _pages(t: Field) -> list[str]:
    pages: dict[str, None] = {}
    for unit in t.pieces.values():
        if unit.force and _page_of(unit) not in pages and _items(t, unit):
            pages[_page_of(unit)] = None
    return list(pages)


class Loads(Decision[Field], frozen=True):
    page: str

    def units(self, t: Field) -> list[Unit]:
        return [
            unit
            for unit in t.pieces.values()
            if unit.force and unit.seat == TERRAN and _page_of(unit) == self.page and _items(t, unit)
        ]

    def prompt(self, t: Field) -> Prompt:
        units, pages = self.units(t), _pages(t)
        items = _items(t, units[0])
        tabs = [Button(page.replace("-", " ").title(), Action("page", "", page), page == self.page) for page in pages]
        store = Row(
            (Text("In store", "muted"), *(Text(str(in_store(t, units[0].force, item)), "muted") for item in items))
        )
        rows = [
            Row((t.name(unit), *(Amount("load", f"{unit.id}:{item}", unit.gear.count(item)) for item in items)))
            for unit in units
        ]
        across = len(items) + 1 if len(items) > 2 else 4
        tab_rows = [Row(tuple(tabs[at : at + across])) for at in range(0, len(tabs), across)]
        form = Panel("Control sheet", (*rows, store, *tab_rows), ("Unit", *(t.weapons[item].short for item in items)))
        return Prompt("Keep these loads, or change who carries what, squad by squad.", "2.G.1", form)

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        def unload() -> None:
            for unit in [unit for unit in t.pieces.values() if unit.gear]:
                t.update(unit, gear=())

        resets = [
            Command(t, self.seat, "standard", "Standard loads", "2.G.1", lambda: issue_standard_loads(t), Role.EXTRA),
            Command(t, self.seat, "clear", "Put all in store", "2.G.1", unload, Role.EXTRA),
        ]
        for reset in resets:
            reset.weight, reset.reversible = 0.005, True
        return [*resets, _Page(t, self.seat), _Load(t, self), _KeepLoads(t, self.seat, "Keep these loads", "2.G.1")]


class _KeepLoads(QuietEnd[Field]):
    def warning(self, subject: str, target: str) -> str | None:
        spare = any(in_store(self.t, name, item) for name, force in self.t.terms.forces.items() for item in force.gear)
        return "What is still in store will be left behind. Go on?" if spare else None


class _Page(Verb[Field]):
    name = "page"
    label = "Show"
    rule = "1.H.2"
    role = Role.FORM
    target = Pick.OPTION
    weight = 0.05
    reversible = True

    def targets(self, subject: str) -> Sequence[str]:
        return _pages(self.t)

    def do(self, subject: str, target: str) -> None:
        self.t.amend(page=target)


class _Load(Verb[Field]):
    name = "load"
    label = "Load"
    rule = "2.G.1"
    role = Role.FORM
    subject = Pick.OPTION
    target = Pick.NUMBER
    weight = 0.1
    reversible = True

    def __init__(self, t: Field, step: Loads) -> None:
        super().__init__(t, step.seat)
        self._subjects = {f"{unit.id}:{item}": (unit, item) for unit in step.units(t) for item in _items(t, unit)}

    def subjects(self) -> Sequence[str]:
        return list(self._subjects)

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(0, self.t.weapons[self._subjects[subject][1]].load)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        unit, item = self._subjects[subject]
        if int(target) - unit.gear.count(item) > in_store(self.t, unit.force, item):
            return Refusal("Take one from another unit first: there are no more in store.", self.rule)
        return None

    def do(self, subject: str, target: str) -> None:
        set_load(self.t, *self._subjects[subject], int(target))
