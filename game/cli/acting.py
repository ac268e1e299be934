"""Takes the actions of `act`, and finds which of several was refused."""

import bisect
from collections.abc import Sequence

from game.board import BadInput
from game.engine import PUBLIC, BadDice, Game, Refused, View


def take_actions(game: Game, actions: Sequence[str], seat: str | None, dice: Sequence[int]) -> View:
    """All or none. Returns the view of the seat that acted, or the public one if several did."""
    length = len(game.history)
    try:
        game.act(*actions, seat=seat, dice=dice)
    except Refused as refused:
        if len(actions) == 1:
            raise
        index = bisect.bisect(
            range(len(actions)), False, key=lambda last: _refuses(game, actions[: last + 1], seat, dice)
        )
        hint = " Put quotes round the words of one action." if not any(" " in action for action in actions) else ""
        raise BadInput(f"Action {index + 1}, '{actions[index]}': {refused} None was taken.{hint}") from None
    actors = {entry.seat for entry in game.history.entries[length:]}
    return game.view(actors.pop() if len(actors) == 1 else PUBLIC)


def _refuses(game: Game, actions: Sequence[str], seat: str | None, dice: Sequence[int]) -> bool:
    try:
        game.copy().act(*actions, seat=seat, dice=dice)
    except (Refused, BadDice) as error:
        return isinstance(error, Refused)
    return False
