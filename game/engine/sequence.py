"""The nested sequence of play, laid out flat for the seats and options of one game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from game.engine.schema import OptionValue, Phase


@dataclass(frozen=True, slots=True)
class Slot:
    """One phase as it is played."""

    step: str = ""
    title: str = ""
    heading: str = ""
    """The title of the outermost titled group around it, or its own."""
    seat: str = ""
    player_turn: str = ""
    """The seat whose copy of an `each_seat` group it belongs to."""
    from_turn: int = 0
    rule: str = ""


def lay_out(phases: Iterable[Phase], seats: tuple[str, ...], options: Mapping[str, OptionValue]) -> tuple[Slot, ...]:
    def slots(phase: Phase, outer: Slot) -> Iterator[Slot]:
        if (phase.option and not options[phase.option]) or (phase.seat and phase.seat not in seats):
            return
        for seat in seats if phase.each_seat else (phase.seat or outer.seat,):
            if phase.only_for and seat not in phase.only_for:
                continue
            slot = replace(
                outer,
                title=phase.title,
                heading=outer.heading or phase.title,
                seat=seat,
                player_turn=seat if phase.each_seat else outer.player_turn,
                from_turn=max(outer.from_turn, phase.from_turn),
                rule=phase.rule or outer.rule,
            )
            if phase.step:
                yield replace(slot, step=phase.step)
            for inner in phase.phases:
                yield from slots(inner, slot)

    return tuple(slot for phase in phases for slot in slots(phase, Slot()))
