"""The toy's rules. The option `flaw` plants one bug in them."""

from fractions import Fraction

from msgspec import Struct

from game.engine import (
    Concede,
    Decision,
    End,
    Face,
    Look,
    Outcome,
    Panel,
    Pick,
    Piece,
    PlaceId,
    Preview,
    Prompt,
    Refusal,
    Role,
    Row,
    Rules,
    Ruleset,
    Scenario,
    SecretChoice,
    SideId,
    Step,
    Table,
    Track,
    Verb,
)


class ToyRuleset(Ruleset):
    to_hit: int


class ToyScenario(Scenario):
    soldiers: dict[SideId, tuple[PlaceId, ...]]


class Soldier(Piece, frozen=True):
    rank: int = 1


class Records(Struct):
    ordered: list[str] = []
    score: dict[str, int] = {}
    route: tuple[str, ...] = ()


class ToyTable(Table[ToyRuleset, ToyScenario, Soldier, Records]):
    def flawed(self, flaw):
        return self.options["flaw"] == flaw

    def known_as(self, soldier, viewer):
        return soldier.alias if soldier.alias and not self.knows(viewer, soldier.seat) else soldier.id


class Order(Verb):
    subject = Pick.PIECE

    def subjects(self):
        return [soldier.id for soldier in self.t.pieces.values() if soldier.seat == self.seat]

    def bar_subject(self, subject):
        return Refusal("He has had his order.", "1.1") if subject in self.t.data.ordered else None

    def near(self, subject):
        return self.t.board.neighbors[self.t.pieces[subject].at]


class March(Order):
    name, label, rule, target = "march", "March", "2.1", Pick.PLACE

    def targets(self, subject):
        return self.near(subject)

    def bar_target(self, subject, target):
        if self.t.flawed("stray"):
            self.near(subject).index(target)
        if self.t.at(target):
            return Refusal("That hex is taken.", "2.1")
        return None if target in self.near(subject) else Refusal("That is too far.", "2.1")

    def do(self, subject, target):
        t, soldier = self.t, self.t.pieces[subject]
        t.update(soldier, at=target)
        t.data.ordered.append(subject)
        t.data.route = [soldier.at, target] if t.flawed("unsaved") else (soldier.at, target)
        if t.flawed("crash"):
            raise ZeroDivisionError("a planted bug")
        text = f"A soldier marches to {target}."
        if t.flawed("leak-undo"):
            text += f" Ranks: {sum(each.rank for each in t.pieces.values())}."
        name = subject if t.flawed("leak-log") else soldier.alias or subject
        t.log(text, "9.9" if t.flawed("unlisted") else "2.1", kind="moved", piece=name, path=t.data.route)


class Fire(Order):
    name, label, rule, target = "fire", "Fire", "3.1", Pick.PIECE

    def targets(self, subject):
        near = [soldier for place in self.near(subject) for soldier in self.t.at(place)]
        return [self.t.known_as(soldier, self.seat) for soldier in near if soldier.seat != self.seat]

    def preview(self, subject, target):
        if self.t.flawed("peek"):
            self.t.draw(6)
        rank = self.t.find(target).rank if self.t.flawed("leak-odds") else 0
        return Preview("Fire", outcomes=(Outcome("Hit", Fraction(self.t.ruleset.to_hit + rank, 6)),), rule="3.1")

    def do(self, subject, target):
        t, victim = self.t, self.t.find(target)
        t.data.ordered.append(subject)
        if t.roll("A soldier fires.", "3.1", needs=f"1–{t.ruleset.to_hit}", seat=self.seat) <= t.ruleset.to_hit:
            t.outcome("Hit.")
            t.remove(victim)
            if all(soldier.seat == self.seat for soldier in t.pieces.values()):
                t.end([self.seat], "Victory", f"The {t.side(self.seat).title} hold the field.", "6.1")


class Shout(Verb):
    name, label, rule, target = "shout", "Shout", "1.1", Pick.TEXT
    role, weight, reversible, public = Role.ASIDE, 0, True, True

    def targets(self, subject):
        return ("Hurrah",)

    def do(self, subject, target):
        self.t.log(target, "1.1", seat=self.seat)


class Orders(Decision, frozen=True):
    def prompt(self, t):
        return Prompt("Give your orders.", "1.1")

    def verbs(self, t):
        if t.flawed("dead-end") and t.turn == 2:
            return []
        if t.flawed("endless"):
            return [Shout(t, self.seat)]
        return [March(t, self.seat), Fire(t, self.seat), End(t, self.seat, "End orders", "1.1")]


class Spin(Step, frozen=True):
    def run(self, t):
        t.push(self)


class Bet(SecretChoice, frozen=True):
    def prompt(self, t):
        return Prompt("Call the coin.", "5.1")

    def choices(self, t):
        return {"heads": "Heads", "tails": "Tails"}

    def resolve(self, t, answers):
        t.data.score["red" if answers["red"] == answers["blue"] else "blue"] += 1
        t.log(f"Red called {answers['red']}, Blue {answers['blue']}.", "5.1", kind="revealed")


def begin_orders(t):
    t.data.ordered.clear()
    t.push(Spin() if t.flawed("spinning") and t.turn == 2 else Orders(t.phase.seat))


class ToyRules(Rules):
    table_type, ruleset_type, scenario_type, piece_type, data_type = ToyTable, ToyRuleset, ToyScenario, Soldier, Records

    def __init__(self):
        self.phases = {"orders": begin_orders, "bets": lambda t: t.push(Bet("red", ("blue",)))}

    def set_up(self, t):
        for seat, places in t.scenario.soldiers.items():
            t.data.score[seat] = 0
            for place in places:
                t.put(Soldier(t.free_id("soldier"), "soldier", seat, place))
        if t.options["fog"]:
            t.conceal(list(t.pieces.values()))

    def look(self, t, piece, viewer):
        if t.known_as(piece, viewer) != piece.id:
            return Look("Unknown", Face("unknown"), hidden=True)
        return Look("Soldier", Face("no-such-symbol" if t.flawed("symbol") else "soldier", str(piece.rank)))

    def at_turn_limit(self, t):
        t.end((), "Draw", "Night falls.", "6.1")

    def standing(self, t, seat):
        return [Concede(t, seat, "6.1")] + [Shout(t, seat)] * (not t.flawed("endless"))

    def has_secrets(self, t):
        return t.options["fog"]

    def faults(self, t):
        return ["A planted fault."] if t.flawed("invariant") and t.turn == 2 else []

    def tracks(self, t, viewer):
        yield from (Track("Score", score, seat=seat) for seat, score in t.data.score.items())
        if t.flawed("leak-track"):
            yield Track("Ranks", sum(soldier.rank for soldier in t.pieces.values()))

    def panels(self, t, viewer):
        yield Panel("Fire table", (Row(("Hits on", f"1–{t.ruleset.to_hit}"), rule="3.1"),))


RULES = ToyRules()
