"""Buying units and repairs."""

from collections.abc import Iterator, Sequence

from game.engine import (
    Action,
    Amount,
    Button,
    Decision,
    End,
    Panel,
    Pick,
    Prompt,
    Refusal,
    Role,
    Row,
    Sample,
    Text,
    Verb,
    counted,
    numbers,
)
from game.rules.sitrep.looks import face, values
from game.rules.sitrep.orders import has_base
from game.rules.sitrep.placement import bar_site, home_zones, is_built, spare_output, yards
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable

_MOST_ORDERED = 500
"""Of one type. Only an edited position comes near it."""
_SHELVES = {"land": "Land", "air": "Air", "sea": "Sea", "mine": "Mines", "structure": "Structures"}


def purchase(t: SitrepTable) -> None:
    seat = t.phase.seat
    for ship in t.units_of(seat, t.traits.ships):
        if ship.damage and has_base(t, ship.place, seat, "sea"):
            t.update(ship, damage=0)
            t.log(f"{t.title(ship)} repaired", "facilities", seat=seat, piece=ship.id, at=ship.at)
    if t.holds_capital(seat):
        t.push(Purchase(seat))
    else:
        t.log("No purchases without a capital", "capitals", seat=seat)


def unspent(t: SitrepTable, seat: str) -> int:
    return t.data.cash[seat] - sum([t.cost(kind, seat) * _ordered(t, kind) for kind in t.data.order])


def _ordered(t: SitrepTable, name: str) -> int:
    return min(max(0, t.data.order.get(name, 0)), _MOST_ORDERED)


def _repairable(t: SitrepTable, structure: Unit) -> int:
    return min(structure.damage, t.kind(structure).most_damage)


def _room(t: SitrepTable, seat: str) -> int:
    """How many more units may be ordered before the complexes are full."""
    return spare_output(t, seat) - sum([_ordered(t, kind) for kind in t.data.order if is_built(t.types[kind])])


def _for_sale(t: SitrepTable) -> list[str]:
    """A map without seas has no use for ships, naval bases or Hovercraft."""
    seas = t.theatre.seas
    return [name for name, kind in t.types.items() if seas or not ("sea" in (kind.domain, kind.extends) or kind.trips)]


class _Buy(Verb[SitrepTable]):
    """Sets how many of a type are ordered."""

    name = "buy"
    label = "Buy"
    rule = "purchase"
    subject = Pick.OPTION
    target = Pick.NUMBER
    role = Role.FORM
    reversible = True

    def __init__(self, t: SitrepTable, seat: str) -> None:
        super().__init__(t, seat)
        self._limits: dict[str, tuple[int, Refusal]] = {}

    def subjects(self) -> Sequence[str]:
        return self.t.fixed(_for_sale)

    def title(self, option: str) -> str:
        return self.t.types[option].title if option in self.t.types else option

    def _limit(self, name: str) -> tuple[int, Refusal]:
        """The most that may be ordered, and why no more."""
        if name not in self._limits:
            more, refusal = self._more(name)
            self._limits[name] = min(_ordered(self.t, name) + max(0, more), _MOST_ORDERED), refusal
        return self._limits[name]

    def _more(self, name: str) -> tuple[int, Refusal]:
        t, seat, kind = self.t, self.seat, self.t.types[name]
        cash, cost = unspent(t, seat), t.cost(name, seat)
        limits = [(cash // cost, Refusal(f"It costs {cost}, and you have {cash} IPCs left.", "purchase"))]
        if cash < cost:
            return limits[0]
        coming = sum([unit.type == name for unit in t.reserve(seat)]) + _ordered(t, name)
        if not is_built(kind):
            zones = home_zones(t, seat) if kind.domain == "mine" else t.lands_of(seat)
            sites = sum(not bar_site(t, name, zone, seat) for zone in zones)
            limits.append((sites - coming, Refusal(f"There is no place for another {kind.title}.", "placement")))
        elif kind.domain == "sea" and not any(map(t.seas_by, yards(t, seat))):
            limits.append((0, Refusal("Ships need a working complex on a coast.", "placement")))
        else:
            limits.append((_room(t, seat), Refusal("Your complexes can place no more this turn.", "placement")))
        if kind.limit:
            fielded = len(t.roster.ids(seat, frozenset([name]))) + coming
            limits.append((kind.limit - fielded, Refusal(f"A power may field {kind.limit} of these.", kind.rule)))
        return min(limits, key=lambda limit: limit[0])

    def bar_subject(self, subject: str) -> Refusal | None:
        most, refusal = self._limit(subject)
        return None if most else refusal

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(0, self._limit(subject)[0] + 1)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        most, refusal = self._limit(subject)
        return refusal if int(target) > most else None

    def do(self, subject: str, target: str) -> None:
        if int(target):
            self.t.data.order[subject] = int(target)
        else:
            self.t.data.order.pop(subject, None)


class _Repair(Verb[SitrepTable]):
    name = "repair"
    label = "Repair"
    rule = "purchase"
    subject = Pick.PIECE
    target = Pick.NUMBER
    role = Role.FORM

    def subjects(self) -> Sequence[str]:
        t = self.t
        return [unit.id for unit in t.units_of(self.seat, t.traits.structures) if unit.damage > 0]

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("Repairs are bought for damaged structures.", self.rule)

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(1, _repairable(self.t, self.t.pieces[subject]))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        cost, cash = int(target) * self.t.figures.repair_cost, unspent(self.t, self.seat)
        return Refusal(f"That costs {cost}, and you have {cash} IPCs left.", self.rule) if cost > cash else None

    def do(self, subject: str, target: str) -> None:
        t, structure, cost = self.t, self.t.pieces[subject], int(target) * self.t.figures.repair_cost
        t.data.cash[self.seat] -= cost
        left = t.update(structure, damage=structure.damage - int(target)).damage
        detail = f"Cost {cost}; damage is now {left}."
        t.log(f"{t.title(structure)} repaired", self.rule, seat=self.seat, detail=detail, at=structure.at)


class _Pay(End[SitrepTable]):
    weight = 0.5

    def warning(self, subject: str, target: str) -> str | None:
        buy = _Buy(self.t, self.seat)
        idle = not (self.t.data.order or all(map(buy.bar_subject, buy.subjects())))
        return f"Buy nothing, and keep {self.t.data.cash[self.seat]} IPCs?" if idle else None

    def do(self, subject: str, target: str) -> None:
        t, seat = self.t, self.seat
        t.finish()
        if bought := [kind for kind in t.types if kind in t.data.order for _ in range(_ordered(t, kind))]:
            cost = t.data.cash[seat] - unspent(t, seat)
            t.data.cash[seat] -= cost
            t.data.order.clear()
            for kind in bought:
                t.create(kind, seat, None)
            t.log(f"{t.side(seat).title} spent {cost} IPCs", "purchase", seat=seat, detail=f"{t.tally(bought)}.")


def _heading(text: str) -> Row:
    return Row(("", Text(text, "strong")))


def _repair_rows(t: SitrepTable, seat: str) -> Iterator[Row]:
    if damaged := _Repair(t, seat).subjects():
        yield _heading(f"Repairs, {counted(t.figures.repair_cost, 'IPC')} a point")
    for name in damaged:
        structure = t.pieces[name]
        most, zone = _repairable(t, structure), structure.place
        one, whole = (Button(f"Repair {points}", Action("repair", name, str(points))) for points in (1, most))
        picture, damage = Sample(seat, face(t, structure.type)), Text(f"{structure.damage} damage", "bad")
        items = (picture, f"{t.title(structure)}, {t.name(zone)}", damage, one, whole if most > 1 else "")
        yield Row(items, rule="facilities", at=zone)


def _order_rows(t: SitrepTable, seat: str) -> Iterator[Row]:
    for domain, shelf in _SHELVES.items():
        if names := [name for name in t.fixed(_for_sale) if t.types[name].domain == domain]:
            yield _heading(shelf)
        for name in names:
            kind, picture, amount = t.types[name], Sample(seat, face(t, name)), Amount("buy", name, _ordered(t, name))
            yield Row((picture, kind.title, values(t, name), str(t.cost(name, seat)), amount), kind.text, kind.rule)


class Purchase(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        rows = (*_repair_rows(t, self.seat), *_order_rows(t, self.seat))
        left = f"{unspent(t, self.seat)} of {t.data.cash[self.seat]} IPCs left"
        title = f"{left} · room for {counted(max(0, _room(t, self.seat)), 'more unit')}"
        form = Panel(title, rows, ("", "Unit", "Attack/defence/move", "Cost", "Buy"))
        return Prompt("Choose what to buy. It is placed at the end of your turn.", "purchase", form)

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        return [_Buy(t, self.seat), _Repair(t, self.seat), _Pay(t, self.seat, "Done buying", "purchase")]
