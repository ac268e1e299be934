"""Section 13: the Atmospheric Index."""

from game.engine import counted
from game.rules.air_eaters import politics, victory
from game.rules.air_eaters.schema import ALIENS, CONVERTER, TERRANS
from game.rules.air_eaters.table import Invasion


def conversion(t: Invasion) -> None:
    if not (converters := len(t.deployed(CONVERTER))):
        return
    was_poisoned = t.air_is_poisoned
    t.data.atmosphere = index = max(0, t.data.atmosphere - converters)
    t.data.disturbed = True
    t.log(
        f"The atmosphere falls to {index}", "13.2", seat=ALIENS, detail=f"{counted(converters, 'Converter')} at work."
    )
    if not index:
        victory.air_is_gone(t)
        return
    politics.end_if_desperate(t)
    if t.air_is_poisoned and not was_poisoned:
        t.log("The air is poisoned", "24.0", detail="Armies cannot fire while it stays this low.")


def reconvert(t: Invasion, points: int) -> None:
    if points:
        t.data.atmosphere += points
        t.log(f"The atmosphere rises to {t.data.atmosphere}", "13.3", seat=TERRANS)
