"""The words in which a game describes what to show. The window draws these and knows no game."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from game.engine.actions import Action

Tone = Literal["plain", "strong", "muted", "good", "warn", "bad"]


@dataclass(frozen=True, slots=True)
class Face:
    """What is printed on a counter. Its colour and corners are its side's."""

    symbol: str
    """A file in `assets/symbols`, without `.svg`."""
    left: str = ""
    right: str = ""
    """With `left`, the bottom line. Alone, `left` is centred."""
    top: str = ""
    color: str = ""
    """Replaces the side's counter colour."""
    faded: bool = False
    """Drawn pale and hatched: undeployed, stunned, face-down to the enemy."""
    badge: str = ""
    """A few characters in a bubble on the corner: stock, damage, a passenger."""


@dataclass(frozen=True, slots=True)
class Look:
    """How one piece appears to one viewer."""

    name: str
    face: Face
    notes: tuple[str, ...] = ()
    hidden: bool = False
    """The viewer sees a counter but not what it is. The piece must have an alias."""
    layer: str = ""
    group: str = ""
    """Pieces of one group (a squad) can be selected together."""
    chosen: bool = False
    """Part of what is being put together, such as an attack."""


@dataclass(frozen=True, slots=True)
class Counter:
    """A piece in a view."""

    id: str
    type: str | None
    seat: str
    at: str | None
    look: Look


@dataclass(frozen=True, slots=True)
class Track:
    name: str
    value: int | str
    text: str = ""
    """Shown in place of the bare value."""
    most: int = 0
    """Above 0, the value is also drawn as a gauge."""
    seat: str = ""
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    label: str
    chance: Fraction | float
    at_most: Fraction | float | None = None
    """Where the viewer lacks an input, the chance is a range from `chance` to this."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What an action would do, shown before it is taken."""

    title: str
    lines: tuple[str, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    dice: tuple[int, ...] = ()
    """The faces that succeed."""
    path: tuple[str, ...] = ()
    marked: tuple[str, ...] = ()
    """Places to point out, such as what blocks a shot."""
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    tone: Tone = "plain"
    seat: str = ""
    """Written in this side's colour."""


@dataclass(frozen=True, slots=True)
class Pieces:
    """Counters of the view, by id. They can be picked here just as on the map."""

    ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sample:
    """The picture of a kind of counter."""

    seat: str
    face: Face


@dataclass(frozen=True, slots=True)
class Dice:
    faces: tuple[int, ...]
    sides: int = 6


@dataclass(frozen=True, slots=True)
class Meter:
    value: int
    most: int
    text: str = ""


@dataclass(frozen=True, slots=True)
class Chart:
    series: tuple[tuple[str, str, tuple[float, ...]], ...]
    """Each line's name, colour and values."""


@dataclass(frozen=True, slots=True)
class Button:
    """Greyed, with the reason, while its action is not legal. A missing TEXT or NUMBER target is asked for."""

    label: str
    action: Action
    on: bool = False


@dataclass(frozen=True, slots=True)
class Amount:
    """A number to step or type. Its legal values are the targets of this verb and subject."""

    verb: str
    subject: str
    value: int
    stride: int = 1
    """How far one click goes, where the values allow."""


Item = str | Text | Pieces | Sample | Dice | Meter | Chart | Button | Amount


@dataclass(frozen=True, slots=True)
class Row:
    """Items line up in columns; a row with a single item spans them all."""

    items: tuple[Item, ...]
    hint: str = ""
    """Shown under the cursor."""
    rule: str = ""
    at: str = ""
    """A click shows this place."""


@dataclass(frozen=True, slots=True)
class Panel:
    """A table of facts or, with buttons and amounts in it, a form."""

    title: str
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()
    wide: bool = False
    """Too big for the side panel: it gets a button there and opens over the map."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Something drawn on a cell or region. Colours are `#rrggbb` or `#rrggbbaa`."""

    at: str
    fill: str = ""
    outline: str = ""
    badge: str = ""
    """A few characters in a disc beside the counters."""
    symbol: str = ""
    color: str = ""
    """Of the badge's disc, the symbol or the line."""
    line_to: str = ""


@dataclass(frozen=True, slots=True)
class Overlay:
    title: str
    marks: tuple[Mark, ...]
    shown: Literal["always", "on", "off"] = "always"
    """`on` and `off` are how it starts; the player can switch it."""
    layer: str = ""


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    """One sentence on what to do now."""
    rule: str
    form: Panel | None = None
    preview: Preview | None = None
    """Stays on screen: the odds of the attack being built."""
    at: str = ""
    """The place the decision is about."""
    layer: str = ""
