"""Runs the sequence of play forward to the next real decision."""

from game.engine.moment import Moment
from game.engine.state import AnyState
from game.engine.steps import Decision
from game.engine.table import AnyTable
from game.engine.verbs import Role

MOST_UNASKED_STEPS = 100_000

_CLOSE, _ASIDE = Role.CLOSE, Role.ASIDE  # Looking up an enum's member is slow.


class EndlessGame(RuntimeError):
    """The rules ran on without ever asking anybody anything."""


def decision_key(state: AnyState) -> tuple[object, ...]:
    """Equal for as long as the same decision is pending, whatever its draft."""
    step = state.steps[-1]
    return (state.turn, state.phase, len(state.steps), type(step), step.seat)


def settle(t: AnyTable, acted_at: tuple[object, ...] | None = None) -> Moment:
    """`acted_at` is the key of the decision at which an action has just been taken."""
    state = t.state
    for _ in range(MOST_UNASKED_STEPS):
        t.forget_derived()
        if state.result:
            return Moment(t)
        if not state.steps:
            _next_phase(t)
        elif not isinstance(state.steps[-1], Decision):
            state.steps.pop().run(t)
        else:
            moment = Moment(t)
            # A player who has just made his last move closes the phase himself, so that he can still undo it.
            if (not t.committed and decision_key(state) == acted_at) or not _pass_unasked(moment):
                return moment
    raise EndlessGame(f"No decision came up in {MOST_UNASKED_STEPS:,} steps.")


def _pass_unasked(moment: Moment) -> bool:
    """The dearest question, whether anything else could be done, comes last."""
    closing, offers = None, moment.decision_offers
    for offer in offers:
        if offer.verb.role is _CLOSE:
            closing = offer
    if not closing or (moment.decision and moment.decision.always_asked(moment.table)):
        return False
    for offer in offers:
        if (role := offer.verb.role) is not _CLOSE and role is not _ASIDE and offer.open:
            return False
    if not closing.open:
        return False
    closing.verb.do("", "")
    return True


def _next_phase(t: AnyTable) -> None:
    state, setup = t.state, t.setup
    slots = setup.slots(state.turn)
    if state.phase + 1 < len(slots):
        state.phase += 1
        if state.turn >= (slot := slots[state.phase]).from_turn:
            setup.rules.phases[slot.step](t)
    elif setup.turn_limit is not None and state.turn >= setup.turn_limit:
        setup.rules.at_turn_limit(t)
    else:
        state.turn, state.phase = state.turn + 1, -1
