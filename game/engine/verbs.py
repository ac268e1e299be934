"""A verb is one kind of action. It alone says what is legal, why the rest is not, and what happens."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Generic, TypeVar

from game.engine.actions import Refusal
from game.engine.display import Preview, Sample
from game.engine.table import AnyTable
from game.engine.wording import titled

T = TypeVar("T", bound=AnyTable)


class Pick(Enum):
    """What a verb's subject or target is."""

    NOTHING = auto()
    PIECE = auto()
    PLACE = auto()
    OPTION = auto()
    NUMBER = auto()
    TEXT = auto()
    """Targets only. Any line of text may be given; the listed targets are suggestions."""


class Role(Enum):
    """How a verb is presented, and whether it keeps a decision open."""

    MAIN = auto()
    """What the decision is about. Its pieces and targets are lit without asking."""
    FORM = auto()
    """Like MAIN, but reached through the prompt's form."""
    EXTRA = auto()
    """Waits behind a button. It keeps the decision open, but leaving it undone needs no warning."""
    ASIDE = auto()
    """Like EXTRA, but the decision passes by itself when nothing else is left."""
    DEFAULT = auto()
    """The suggested choice: the highlighted button, and Enter."""
    CLOSE = auto()
    """Ends the decision, and is taken unasked when only ASIDE verbs remain. It has no subject or target."""


@lru_cache(maxsize=512)
def numbers(least: int, most: int, stride: int = 1) -> tuple[str, ...]:
    """The targets of a verb that picks a NUMBER, both ends included."""
    return tuple(map(str, range(least, most + 1, stride)))


class Verb(Generic[T]):
    """Offered: every listed subject with every listed target, less what the `bar` methods refuse.

    The lists only narrow the search. To explain a stray click, `bar_subject` is also asked about the seat's
    other pieces or any place, and `bar_target` about any piece or place in the seat's view.
    All but `do` must change nothing, and use only what the seat may know.
    A verb lives for one moment of the game, so it may cache what it works out.
    """

    name: str
    """One word, unique among a seat's verbs at any moment."""
    label: str
    rule: str
    subject = Pick.NOTHING
    target = Pick.NOTHING
    role = Role.MAIN
    weight: float = 1
    """How often the random bot picks it. At 0, only when nothing else is left."""
    reversible = False
    """It can be taken back or repeated without end, so the random bot tires of it."""
    instant = False
    """With a subject and no target: one click on the subject does it."""
    together = False
    """Several selected pieces may be given this order at once, one after another."""
    repeats = False
    """The same action is often wanted many times in a row, so the window offers to give it in fives and tens."""
    public = False
    """For a standing verb: its offers hold no secret, so a seat may use it on the shared screen."""

    def __init__(self, t: T, seat: str) -> None:
        self.t = t
        self.seat = seat

    def bar(self) -> Refusal | None:
        return None

    def subjects(self) -> Sequence[str]:
        return ("",)

    def bar_subject(self, subject: str) -> Refusal | None:
        return None

    def targets(self, subject: str) -> Sequence[str]:
        return ("",)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None

    def do(self, subject: str, target: str) -> None:
        raise NotImplementedError

    def preview(self, subject: str, target: str) -> Preview | None:
        return None

    def preview_together(self, subjects: Sequence[str], target: str) -> Preview | None:
        """For several chosen pieces, each of which could do this alone."""
        return self.preview(subjects[0], target)

    def warning(self, subject: str, target: str) -> str | None:
        """A question that the player must answer with yes before this is done.

        A closing verb that does not override this is asked about whenever a MAIN verb is still open.
        """
        return None

    def title(self, option: str) -> str:
        """What to write on the button for a subject or target that is an OPTION or a NUMBER."""
        return titled(option)

    def sample(self, option: str) -> Sample | None:
        """The counter to picture on that button."""
        return None


class Command(Verb[T]):
    """A plain button."""

    def __init__(
        self, t: T, seat: str, name: str, label: str, rule: str, effect: Callable[[], object], role: Role = Role.MAIN
    ) -> None:
        super().__init__(t, seat)
        self.name, self.label, self.rule, self.role = name, label, rule, role
        self._effect = effect

    def do(self, subject: str, target: str) -> None:
        self._effect()


class End(Verb[T]):
    """Closes the pending decision."""

    name = "end"
    role = Role.CLOSE
    weight = 0.25

    def __init__(self, t: T, seat: str, label: str, rule: str) -> None:
        self.t, self.seat, self.label, self.rule = t, seat, label, rule

    def do(self, subject: str, target: str) -> None:
        self.t.finish()


class QuietEnd(End[T]):
    """For a decision in which leaving things undone is normal, so that no question is asked."""

    def warning(self, subject: str, target: str) -> str | None:
        return None


class Concede(Verb[T]):
    """A standing offer that hands the game to the seats outside the team."""

    name = "concede"
    label = "Concede"
    role = Role.ASIDE
    weight = 0
    public = True

    def __init__(self, t: T, seat: str, rule: str) -> None:
        self.t, self.seat, self.rule = t, seat, rule

    def warning(self, subject: str, target: str) -> str:
        return f"Give up the game for {self.t.side(self.seat).in_a_sentence}?"

    def do(self, subject: str, target: str) -> None:
        side = self.t.side(self.seat)
        others = [seat for seat in self.t.seats if seat != self.seat]
        winners = [seat for seat in others if not side.team or self.t.side(seat).team != side.team]
        self.t.end(winners, "Game conceded", f"The game was given up by {side.in_a_sentence}.", self.rule)
