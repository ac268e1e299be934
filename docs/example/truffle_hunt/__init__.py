"""Truffle Hunt: pigs race through a wood, and dig."""

from msgspec import Struct

from game import sdk


class HuntRuleset(sdk.Ruleset):
    pace: int
    costs: dict[str, int]
    """By terrain. A pig cannot enter any other."""
    scents: dict[str, int]
    """By terrain, the highest roll that finds a truffle."""


class HuntScenario(sdk.Scenario):
    pigs: dict[sdk.SideId, tuple[sdk.PlaceId, ...]]


class Records(Struct):
    busy: list[str] = []  # The pigs that have had their order.
    baskets: dict[str, list[str]] = {}  # For each seat, the hexes of its truffles.


class Wood(sdk.Table[HuntRuleset, HuntScenario, sdk.Piece, Records]):
    def where(self, pig: str) -> str:
        return self.pieces[pig].at or ""

    def steps(self, place: str) -> list[tuple[str, int]]:
        costs = {near: self.ruleset.costs.get(self.board.cells[near].terrain) for near in self.board.neighbors[place]}
        return [(near, cost) for near, cost in costs.items() if cost and not self.at(near)]

    def scent(self, place: str, seat: str) -> int:
        scent = self.ruleset.scents.get(self.board.cells[place].terrain)
        if not scent or any(place in basket for basket in self.data.baskets.values()):
            return 0
        rivals = sum(pig.seat != seat for near in self.board.neighbors[place] for pig in self.at(near))
        return min(6, max(0, scent + bool(self.options["rain"]) - rivals))


class Order(sdk.Verb[Wood]):
    subject = sdk.Pick.PIECE

    def subjects(self) -> list[str]:
        return [pig.id for pig in self.t.pieces.values() if pig.seat == self.seat and pig.at]

    def bar_subject(self, subject: str) -> sdk.Refusal | None:
        return sdk.Refusal("That pig has had its turn.", "1") if subject in self.t.data.busy else None


class Trot(Order):
    name, label, rule, target = "trot", "Trot", "2", sdk.Pick.PLACE

    def targets(self, subject: str) -> list[str]:
        start = self.t.where(subject)
        return [place for place in sdk.reach(start, self.t.ruleset.pace, self.t.steps).cost if place != start]

    def do(self, subject: str, target: str) -> None:
        t = self.t
        path = sdk.reach(t.where(subject), t.ruleset.pace, t.steps).path(target)
        t.update(t.pieces[subject], at=target)
        t.data.busy.append(subject)
        t.log(f"A pig trots to {target}.", self.rule, kind="moved", seat=self.seat, piece=subject, path=path)


class Dig(Order):
    name, label, rule = "dig", "Dig", "3"

    def scent(self, pig: str) -> int:
        return self.t.scent(self.t.where(pig), self.seat) if self.t.where(pig) else 0

    def bar_subject(self, subject: str) -> sdk.Refusal | None:
        return super().bar_subject(subject) if self.scent(subject) else sdk.Refusal("It smells nothing here.", "3")

    def preview(self, subject: str, target: str) -> sdk.Preview:
        return sdk.Preview("Dig", outcomes=(sdk.Outcome("A truffle", self.scent(subject) / 6),), rule=self.rule)

    def do(self, subject: str, target: str) -> None:
        t, scent, place = self.t, self.scent(subject), self.t.where(subject)
        t.data.busy.append(subject)
        found = t.roll("A pig digs.", self.rule, needs=f"{scent} or less", seat=self.seat, at=place) <= scent
        t.outcome("A truffle!" if found else "Only acorns.")
        if found:
            t.data.baskets.setdefault(self.seat, []).append(place)


class Forage(sdk.Decision[Wood], frozen=True):
    def prompt(self, t: Wood) -> sdk.Prompt:
        return sdk.Prompt("Let each pig trot, or dig under a tree.", "1")

    def verbs(self, t: Wood) -> list[sdk.Verb[Wood]]:
        return [Trot(t, self.seat), Dig(t, self.seat), sdk.End(t, self.seat, "End turn", "1")]


def begin_foraging(t: Wood) -> None:
    t.data.busy.clear()
    t.push(Forage(t.phase.seat))


class Nose(sdk.Strategy):
    def choose(self, view: sdk.View) -> sdk.Action | None:
        def promise(action: sdk.Action) -> tuple[bool, float, float]:
            spot, board = action.target, self.setup.board
            pulls = [scent / (1 + board.distance(spot, tree)) for tree, scent in view.facts.items() if spot]
            return action.verb == "dig", max(pulls, default=0), self.random.random()

        return max((action for action in view.actions() if action.subject), key=promise, default=None)


class TruffleHunt(sdk.Rules[Wood]):
    table_type, ruleset_type, scenario_type, data_type = Wood, HuntRuleset, HuntScenario, Records
    phases = {"forage": begin_foraging}
    strategy = Nose

    def set_up(self, t: Wood) -> None:
        for seat, places in t.scenario.pigs.items():
            for place in places:
                t.put(sdk.Piece(t.free_id(seat), "pig", seat, place))

    def look(self, t: Wood, piece: sdk.Piece, viewer: str) -> sdk.Look:
        return sdk.Look("Pig", sdk.Face("pig", faded=piece.id in t.data.busy))

    def tracks(self, t: Wood, viewer: str) -> list[sdk.Track]:
        return [sdk.Track("Truffles", len(t.data.baskets.get(seat, [])), seat=seat, rule="4") for seat in t.seats]

    def overlays(self, t: Wood, viewer: str) -> list[sdk.Overlay]:
        dug = {place: t.side(seat).color for seat in t.seats for place in t.data.baskets.get(seat, [])}
        marks = (sdk.Mark(at, fill="#5b4330", symbol="truffle", color=dug[at]) for at in t.board.cells if at in dug)
        return [sdk.Overlay("Truffles found", tuple(marks))]

    def facts(self, t: Wood, viewer: str) -> dict[str, int]:
        return {place: scent for place in t.board.cells if (scent := t.scent(place, viewer))}

    def at_turn_limit(self, t: Wood) -> None:
        found = {seat: len(t.data.baskets.get(seat, [])) for seat in t.seats}
        best, *tied = [seat for seat in found if found[seat] == max(found.values())]
        if tied:
            t.end([], "Draw", "The baskets weigh the same.", "4")
        else:
            t.end([best], "The fuller basket", f"The {t.side(best).title} found the most truffles.", "4")


RULES = TruffleHunt()
