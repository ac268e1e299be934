"""A game's guided first turn: a short game on a fixed seed, told lesson by lesson in `guide.yaml`."""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from game.board import BadFile, BadInput
from game.engine import Game, Refused, RuleId, Schema
from game.files.catalog import GameBox
from game.files.yaml_reader import read_yaml


class Pointer(Schema):
    """What a lesson without actions points at. One of these, or none."""

    place: str = ""
    piece: str = ""
    track: str = ""
    panel: str = ""


class Lesson(Schema):
    title: str
    text: str
    rule: RuleId | None = None
    before: tuple[str, ...] = ()
    """Actions that the guide takes itself as the lesson begins."""
    do: tuple[str, ...] = ()
    """Actions for the player, each pointed out in turn."""
    look: Pointer | None = None

    @model_validator(mode="after")
    def _points_one_way(self) -> Self:
        if self.do and self.look:
            raise ValueError("A lesson has 'do' or 'look', and not both.")
        return self


class Guide(Schema):
    scenario: str | None = None
    options: dict[str, str] = Field(default_factory=dict)
    seed: int
    lessons: tuple[Lesson, ...] = Field(min_length=1)

    def start(self, box: GameBox) -> Game:
        return Game.start(box.setup(self.scenario, self.options), self.seed)


def guide_path(box: GameBox) -> Path:
    return box.path.parent / "guide.yaml"


def read_guide(box: GameBox) -> Guide:
    """Plays it through, so that a guide which no longer fits its ruleset is refused before anybody starts on it."""
    document = read_yaml(guide_path(box))
    guide = document.validate(Guide, box.names)
    try:
        game = guide.start(box)
    except BadFile:
        raise
    except BadInput as error:
        raise BadFile(document.problem(("scenario",), str(error))) from None
    for index, lesson in enumerate(guide.lessons):
        for key, actions in (("before", lesson.before), ("do", lesson.do)):
            for number, action in enumerate(actions):
                try:
                    game.act(action)
                except Refused as error:
                    raise BadFile(document.problem(("lessons", index, key, number), f"'{action}': {error}")) from None
        if lesson.look and (missing := _not_shown(lesson.look, game)):
            raise BadFile(document.problem(("lessons", index, "look"), f"'{missing}' is not shown at this point."))
    return guide


def _not_shown(look: Pointer, game: Game) -> str:
    view = game.view()
    shown = (
        (look.place, game.setup.board),
        (look.piece, [counter.id for counter in view.counters]),
        (look.track, [track.name for track in view.tracks]),
        (look.panel, [panel.title for panel in view.panels]),
    )
    return next((name for name, known in shown if name and name not in known), "")
