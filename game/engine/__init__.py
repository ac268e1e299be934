"""State, the sequence of play, decisions, dice, views and history, for every game."""

from game.engine.actions import Action, Refusal, Refused
from game.engine.copying import copy_of
from game.engine.dice import BadDice, RollNeeded, span
from game.engine.display import (
    Amount,
    Button,
    Chart,
    Counter,
    Dice,
    Face,
    Item,
    Look,
    Mark,
    Meter,
    Outcome,
    Overlay,
    Panel,
    Pieces,
    Preview,
    Prompt,
    Row,
    Sample,
    Text,
    Tone,
    Track,
)
from game.engine.events import PUBLIC, REFEREE, Event
from game.engine.game import Game
from game.engine.history import Entry, History
from game.engine.lookups import Lookup, Reading
from game.engine.offers import Offer
from game.engine.rules import Rules
from game.engine.schema import (
    Id,
    Option,
    OptionValue,
    PlaceId,
    Reference,
    Rule,
    RuleId,
    Ruleset,
    Scenario,
    Schema,
    Side,
    SideId,
    one_of,
)
from game.engine.setup import Setup
from game.engine.state import Piece, Result
from game.engine.steps import Decision, Privacy, SecretChoice, Step, toggled
from game.engine.strategy import Strategy
from game.engine.table import Table
from game.engine.verbs import Command, Concede, End, Pick, QuietEnd, Role, Verb, numbers
from game.engine.view import View
from game.engine.wording import counted, listed

__all__ = [
    "PUBLIC",
    "REFEREE",
    "Action",
    "Amount",
    "BadDice",
    "Button",
    "Chart",
    "Command",
    "Concede",
    "Counter",
    "Decision",
    "Dice",
    "End",
    "Entry",
    "Event",
    "Face",
    "Game",
    "History",
    "Id",
    "Item",
    "Look",
    "Lookup",
    "Mark",
    "Meter",
    "Offer",
    "Option",
    "OptionValue",
    "Outcome",
    "Overlay",
    "Panel",
    "Pick",
    "Piece",
    "Pieces",
    "PlaceId",
    "Preview",
    "Privacy",
    "Prompt",
    "QuietEnd",
    "Reading",
    "Reference",
    "Refusal",
    "Refused",
    "Result",
    "Role",
    "RollNeeded",
    "Row",
    "Rule",
    "RuleId",
    "Rules",
    "Ruleset",
    "Sample",
    "Scenario",
    "Schema",
    "SecretChoice",
    "Setup",
    "Side",
    "SideId",
    "Step",
    "Strategy",
    "Table",
    "Text",
    "Tone",
    "Track",
    "Verb",
    "View",
    "copy_of",
    "counted",
    "listed",
    "numbers",
    "one_of",
    "span",
    "toggled",
]
