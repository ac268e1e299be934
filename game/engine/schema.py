"""What every ruleset, scenario and rules reference holds. A game extends these with its own facts."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from game.engine.spelling import Spelling

OptionValue = bool | int | str | tuple[str, ...]

TURN_LIMIT = "turn-limit"
"""The option that replaces a scenario's last turn."""
LARGEST_FIGURE = 100_000
"""Rules count up to their figures, so a huge one would hang them."""
MOST_NESTED_ROUNDS = 2
"""Each `each_seat` inside another multiplies the phases of a turn."""

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


def _known(word: str, known: Spelling, what: str) -> str:
    if (name := known.of(word)) is None:
        raise ValueError(f"'{word}' is not among the {what}.{known.suggestion(word)}")
    return name


def _refuse_repeats(names: Iterable[str]) -> None:
    if repeated := sorted(name for name, count in Counter(names).items() if count > 1):
        raise ValueError(f"Listed more than once: {', '.join(repeated)}.")


def _refuse_huge(value: object) -> None:
    if isinstance(value, int | float):
        if abs(value) > LARGEST_FIGURE:
            raise ValueError(f"A figure may be at most {LARGEST_FIGURE:,} either side of 0.")
    elif isinstance(value, dict | tuple | list):
        for inner in value.items() if isinstance(value, dict) else value:
            _refuse_huge(inner)


def one_of(section: str) -> AfterValidator:
    """Marks a text as a key of one of the ruleset's top-level sections, such as `units`.

    The reader also supplies `rules` (the reference's ids), `steps`, and for scenarios `places`.
    """

    def check(word: str, info: ValidationInfo) -> str:
        context = info.context or {}
        if (names := context.get(section)) is None or word in names:
            return word
        return _known(word, context.setdefault((Spelling, section), Spelling(names)), section)

    return AfterValidator(check)


Id = Annotated[str, Field(pattern=r"^\S+$")]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
DieFace = Annotated[int, Field(ge=1, le=6)]
SideId = Annotated[str, one_of("sides")]
OptionId = Annotated[str, one_of("options")]
PlaceId = Annotated[str, one_of("places")]
RuleId = Annotated[str, one_of("rules")]


class Schema(BaseModel):
    """The base of everything read from YAML. It must survive `model_dump` and validation, as saves carry it."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    @field_validator("*")
    @classmethod
    def _within_reason(cls, value: Any) -> Any:
        # A position's pieces and records are state, such as cash, and not figures of the rules.
        if cls is not Position or isinstance(value, int):
            _refuse_huge(value)
        return value


class Side(Schema):
    title: str
    color: Color
    """Of its name and marks, on the window's dark ground."""
    counter: Color
    ink: Color = "#14181f"
    shape: Literal["square", "round", "cut"] = "square"
    """The counters' corners, so that sides differ by more than colour."""
    team: str = ""
    article: bool = True
    """False for a title that takes no "the", such as Russia."""

    @property
    def in_a_sentence(self) -> str:
        return f"the {self.title}" if self.article else self.title


class Option(Schema):
    """Something players choose before the game. One of type `seats` picks who plays."""

    title: str
    text: str = ""
    type: Literal["flag", "number", "choice", "several", "seats"] = "flag"
    default: str | tuple[str, ...] = "false"
    choices: dict[Id, str] = {}
    """Each choice's id and title."""
    least: int = 0
    most: int = 999
    """With `least`, the bounds of a number, or of how many choices are taken."""
    rule: RuleId | None = None

    @model_validator(mode="after")
    def _default_is_legal(self) -> Self:
        self.parse(self.default)
        return self

    def parse(self, given: OptionValue) -> OptionValue:
        """The typed value of what a person or a file gave. Raises ValueError with the cause."""
        text = ",".join(given) if isinstance(given, tuple | list) else str(given).strip()
        if self.type == "flag":
            if text.casefold() not in _YES + _NO:
                raise ValueError(f"'{text}' is neither true nor false.")
            return text.casefold() in _YES
        if self.type == "number":
            if not (text.isdecimal() and len(text) < 10 and self.least <= int(text) <= self.most):
                raise ValueError(f"'{text}' is not a whole number from {self.least} to {self.most}.")
            return int(text)
        choices = Spelling(self.choices)
        if self.type == "choice":
            return _known(text, choices, "choices")
        taken = {_known(word.strip(), choices, "choices") for word in text.split(",") if word.strip()}
        if not self.least <= len(taken) <= self.most:
            raise ValueError(f"Choose from {self.least} to {min(self.most, len(self.choices))}, not {len(taken)}.")
        return tuple(choice for choice in self.choices if choice in taken)


class Phase(Schema):
    """One step of the sequence of play, or a group of them."""

    title: str = ""
    step: Annotated[str, one_of("steps")] | None = None
    phases: tuple["Phase", ...] = ()
    seat: SideId | None = None
    """Whose phase it is. It is left out of games in which that side has no seat."""
    each_seat: bool = False
    """Played once by every seat, in seating order."""
    only_for: tuple[SideId, ...] = ()
    option: OptionId | None = None
    """Played only when this option is on."""
    from_turn: int = 0
    rule: RuleId | None = None

    @model_validator(mode="after")
    def _is_step_or_group(self) -> Self:
        if (self.step is None) == (not self.phases):
            raise ValueError("A phase needs either a 'step' or 'phases', and not both.")
        if self.step and not self.title:
            raise ValueError("A phase with a 'step' needs a 'title'.")
        if self._nested_rounds() > MOST_NESTED_ROUNDS:
            raise ValueError(f"'each_seat' may be nested at most {MOST_NESTED_ROUNDS} deep.")
        return self

    def _nested_rounds(self) -> int:
        return self.each_seat + max((inner._nested_rounds() for inner in self.phases), default=0)


class SequenceOfPlay(Schema):
    setup: tuple[Phase, ...] = ()
    turn: tuple[Phase, ...] = Field(min_length=1)


class Ruleset(Schema):
    id: Id
    title: str
    rules: str
    """The name of a `hexside.rules` entry point."""
    summary: str = ""
    publisher: str = ""
    sides: dict[Id, Side] = Field(min_length=1)
    options: dict[Id, Option] = {}
    sequence: SequenceOfPlay
    scenarios: tuple[Id, ...] = Field(min_length=1)
    """The files in `scenarios/`, without `.yaml`, in the order they are offered."""


class Position(Schema):
    """Where a scenario begins, as changes to its usual set-up."""

    turn: int = Field(default=0, ge=0)
    phase: str = ""
    """The first of the turn, if none is named."""
    clear: bool = False
    """Begin from an empty table instead."""
    remove: tuple[Id, ...] = ()
    pieces: dict[Id, dict[str, Any]] = {}
    """For each piece that is added or changed, the fields that differ."""
    records: dict[str, Any] = {}
    """The same for the game's tracks, cards and other data."""
    pending: tuple[dict[str, Any], ...] = ()
    """The steps left in a phase that has already begun, so that its income or arrivals do not come twice."""


class Scenario(Schema):
    id: Id
    title: str
    summary: str = ""
    map: str
    seats: tuple[SideId, ...] = Field(min_length=1)
    options: dict[OptionId, str | tuple[str, ...]] = {}
    """Defaults that replace the ruleset's."""
    hidden_options: tuple[OptionId, ...] = ()
    """Options that the start screen does not offer with this scenario."""
    turn_limit: int | None = Field(default=None, ge=1)
    """An option called `turn-limit` replaces it, where that is above 0."""
    sequence: SequenceOfPlay | None = None
    position: Position | None = None

    @field_validator("seats")
    @classmethod
    def _seats_differ(cls, seats: tuple[str, ...]) -> tuple[str, ...]:
        _refuse_repeats(seats)
        return seats


class Rule(Schema):
    id: Id
    title: str
    text: str
    status: Literal["printed", "ruling", "reconstructed"] = "printed"


class Reference(Schema):
    rules: tuple[Rule, ...]

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        _refuse_repeats(rule.id for rule in self.rules)
        return self
