"""13.0 Space superiority, with the extended game's changes to it (16.1, 16.2)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from game.engine import FACES, Command, Decision, End, Outcome, Preview, Privacy, Prompt, Role, SecretChoice, Verb
from game.rules.cerberus.lookups import PARITY, SHIFT, SPACE_CONTROL
from game.rules.cerberus.schema import CETIAN, HUMAN
from game.rules.cerberus.table import CerberusTable, in_force


def state_text(t: CerberusTable, state: int) -> str:
    return f"{t.side(HUMAN if state > 0 else CETIAN).title} +{abs(state)}" if state else PARITY


def _shifted(t: CerberusTable, towards_humans: int) -> int:
    most = in_force(t.ruleset.space.most_after_turn, t.turn, t.ruleset.space.most)
    return max(-most, min(t.data.space + towards_humans, most))


def deterioration_segment(t: CerberusTable) -> None:
    before = t.space_state(HUMAN)
    lead = t.ruleset.space.deterioration[abs(before)]
    t.data.space = _shifted(t, (lead if before > 0 else -lead) - before)
    if t.data.space != before:
        t.log(f"Space control fades to {state_text(t, t.data.space)}", "13.3")


def efforts_left(t: CerberusTable, seat: str) -> int:
    figures = t.ruleset.space.efforts
    earned = max((t.turn - figures.earned_from) // figures.earned_every + 1, 0)
    return figures.allowed + earned - len(t.data.efforts[seat])


def next_effort(t: CerberusTable, seat: str) -> int:
    """The first turn in which the side's Fleet is rested enough."""
    figures, made = t.ruleset.space.efforts, t.data.efforts[seat]
    if not made:
        return t.power(seat).first_effort
    return made[-1] + (figures.wait if len(made) < figures.allowed else figures.later_wait)


def _after_effort(t: CerberusTable, seat: str) -> int:
    figures = t.ruleset.space.efforts
    shift = figures.shift if len(t.data.efforts[seat]) < figures.allowed else figures.later_shift
    return _shifted(t, shift if seat == HUMAN else -shift)


def major_effort_segment(t: CerberusTable) -> None:
    able = [seat for seat in t.seats if efforts_left(t, seat) > 0 and t.turn >= next_effort(t, seat)]
    if len(able) > 1:
        t.push(SecretEffort(able[0], tuple(able[1:])))
    elif able:
        t.push(OpenEffort(able[0]))


def _question(t: CerberusTable, seat: str) -> str:
    state = state_text(t, _after_effort(t, seat))
    return f"Make a Major Effort, to shift space to {state}? You have {efforts_left(t, seat)} left."


def _make_efforts(t: CerberusTable, callers: Sequence[str]) -> None:
    if len(callers) == 1:
        seat = callers[0]
        t.data.space = _after_effort(t, seat)
        detail = f"Now {state_text(t, t.data.space)}."
        t.log(f"The {t.side(seat).title} make a Major Effort", "13.42", seat=seat, detail=detail)
        t.push(RollOrNot(seat))
    else:
        t.log("Two Major Efforts cancel out" if callers else "Neither side makes a Major Effort", "13.4")
    for seat in callers:
        t.data.efforts[seat].append(t.turn)


class SecretEffort(SecretChoice[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        return Prompt(f"In secret: {_question(t, self.seat)} Two Efforts cancel out.", "13.4")

    def choices(self, t: CerberusTable) -> dict[str, str]:
        return {"effort": "Major Effort", "wait": "Not this turn"}

    def resolve(self, t: CerberusTable, answers: dict[str, str]) -> None:
        _make_efforts(t, [seat for seat, answer in answers.items() if answer == "effort"])


class OpenEffort(Decision[CerberusTable], frozen=True):
    privacy: ClassVar[Privacy] = Privacy.OPEN

    def prompt(self, t: CerberusTable) -> Prompt:
        return Prompt(_question(t, self.seat), "13.41")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        def call() -> None:
            t.finish()
            _make_efforts(t, [self.seat])

        effort = Command(t, self.seat, "effort", "Major Effort", "13.42", call, Role.EXTRA)
        effort.weight = 0.3
        return [effort, End(t, self.seat, "Not this turn", "13.41")]


def _chances(t: CerberusTable, seat: str) -> Preview:
    states = Counter(_shifted(t, t.ruleset.space.resolution[one + other]) for one in FACES for other in FACES)
    best_first = sorted(states, reverse=seat == HUMAN)
    outcomes = tuple(Outcome(state_text(t, state), Fraction(states[state], states.total())) for state in best_first)
    return Preview("If the Fleets roll", outcomes=outcomes, rule="13.6")


class RollOrNot(Decision[CerberusTable], frozen=True):
    privacy: ClassVar[Privacy] = Privacy.OPEN

    def prompt(self, t: CerberusTable) -> Prompt:
        text = f"Space stands at {state_text(t, t.data.space)}. Keep that, or let the Fleets roll?"
        return Prompt(text, "13.43", preview=_chances(t, self.seat))

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        def cancel() -> None:
            t.finish()
            t.data.roll_cancelled = True

        keep = Command(t, self.seat, "no-roll", "Keep it", "13.43", cancel, Role.EXTRA)
        return [keep, End(t, self.seat, "Roll", "13.5")]


def resolution_segment(t: CerberusTable) -> None:
    if t.data.roll_cancelled:
        t.data.roll_cancelled = False
        t.log("The roll for space control is cancelled", "13.43")
        return
    before = t.data.space
    total = sum(t.roll_dice(2, "The Fleets fight for space", "13.6"))
    after = t.data.space = _shifted(t, t.ruleset.space.resolution[total])
    t.outcome(f"{'Still' if after == before else 'Now'} {state_text(t, after)}.", (SPACE_CONTROL, str(total), SHIFT))
