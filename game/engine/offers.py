"""A verb as players, bots and the window meet it: they can ask it anything, but not carry it out."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from msgspec import Struct

from game.board import suggestion
from game.engine.actions import Action, Refusal
from game.engine.display import Preview, Sample
from game.engine.verbs import Pick, Role, Verb

LONGEST_TEXT = 200

_TEXT = Pick.TEXT  # Looking up an enum's member is slow.


@lru_cache(maxsize=2**15)
def natural_order(name: str) -> tuple[int | str, ...]:
    """Sorts `army-2` before `army-10`."""
    return tuple(int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", name)))


class Offer(Struct, eq=False):
    """A struct, because several are made for every action."""

    verb: Verb[Any]
    """Its plain attributes are for anybody; its methods are the engine's."""
    standing: bool = False
    _open: bool | None = None

    @property
    def open(self) -> bool:
        """Whether at least one action of this kind is legal."""
        if self._open is None:
            verb, found = self.verb, False
            if not verb.bar():
                for subject in verb.subjects():
                    if found := self._can_act(subject):
                        break
            self._open = found
        return self._open

    def subjects(self) -> list[str]:
        """Those with at least one legal target."""
        return [] if self.verb.bar() else self._ordered(filter(self._can_act, self.verb.subjects()), self.verb.subject)

    def targets(self, subject: str = "") -> list[str]:
        verb = self.verb
        if verb.bar() or subject not in verb.subjects() or verb.bar_subject(subject):
            return []
        return self._ordered(self._legal_targets(subject), verb.target)

    def actions(self) -> Iterator[Action]:
        for subject in self.subjects():
            for target in self._ordered(self._legal_targets(subject), self.verb.target):
                yield Action(self.verb.name, subject, target)

    def any_action(self, random: Random) -> Action | None:
        """A legal subject and then a legal target, each picked evenly, without listing them all."""
        verb = self.verb
        if not verb.bar():
            subjects = list(verb.subjects())
            while subjects:
                subject = _draw_from(subjects, random)
                if not verb.bar_subject(subject):
                    targets = list(verb.targets(subject))
                    while targets:
                        target = _draw_from(targets, random)
                        if not verb.bar_target(subject, target):
                            return Action(verb.name, subject, target)
        return None

    def why_not(self, subject: str, target: str) -> Refusal | None:
        """None exactly when the action is offered."""
        return self._why_not_subject(subject) or self._why_not_target(subject, target)

    def why_closed(self, subject: str | None = None) -> Refusal | None:
        """Why this subject, or else the whole verb, has nothing to do."""
        verb = self.verb
        if subject is None:
            if self.open:
                return None
            candidates = verb.subjects()
            if len(candidates) != 1:
                return verb.bar() or Refusal(f"{verb.label}: nothing can do this now.", verb.rule)
            subject = candidates[0]
        if refusal := self._why_not_subject(subject):
            return refusal
        refusals = [verb.bar_target(subject, target) for target in verb.targets(subject)]
        if None in refusals:
            return None
        if len(set(refusals)) == 1:
            return refusals[0]
        return Refusal(f"{verb.label}: there is no legal choice now.", verb.rule)

    def preview(self, subject: str, target: str) -> Preview | None:
        return None if self.why_not(subject, target) else self.verb.preview(subject, target)

    def preview_together(self, subjects: Sequence[str], target: str) -> Preview | None:
        able = [subject for subject in subjects if not self.why_not(subject, target)]
        if len(able) > 1:
            return self.verb.preview_together(able, target)
        return self.verb.preview(able[0], target) if able else None

    def warning(self, subject: str, target: str) -> str | None:
        return None if self.why_not(subject, target) else self.verb.warning(subject, target)

    @property
    def minds_what_is_left(self) -> bool:
        """Whether it closes the decision, and leaves it to the window to ask about things undone."""
        return self.verb.role is Role.CLOSE and type(self.verb).warning is Verb.warning

    def title(self, option: str) -> str:
        return self.verb.title(option)

    def sample(self, option: str) -> Sample | None:
        return self.verb.sample(option)

    def options(self, subject: str | None = None) -> dict[str, Refusal | None]:
        """Every listed subject, or every listed target of one, with the reason where it is closed."""
        if subject is None:
            return {each: self.why_closed(each) for each in self.verb.subjects()}
        return {each: self.why_not(subject, each) for each in self.verb.targets(subject)}

    def read(self, words: str) -> Action:
        """The action that a person meant by what he typed after the verb, in whatever letter case."""
        verb, subject = self.verb, ""
        if verb.subject is not Pick.NOTHING:
            subject, words = _first_of(words, verb.subjects())
        if verb.target is not Pick.TEXT and not self._why_not_subject(subject):
            words = _as_listed(words, verb.targets(subject))
        return Action(verb.name, subject, words)

    def _can_act(self, subject: str) -> bool:
        verb = self.verb
        if not verb.bar_subject(subject):
            for target in verb.targets(subject):
                if not verb.bar_target(subject, target):
                    return True
        return False

    def _legal_targets(self, subject: str) -> Iterator[str]:
        return (target for target in self.verb.targets(subject) if not self.verb.bar_target(subject, target))

    @staticmethod
    def _ordered(names: Iterator[str], kind: Pick) -> list[str]:
        # The order in which rules come upon pieces could tell what a face-down one is.
        return sorted(names, key=natural_order) if kind is Pick.PIECE else list(names)

    def _why_not_subject(self, subject: str) -> Refusal | None:
        verb = self.verb
        if refusal := verb.bar():
            return refusal
        candidates = verb.subjects()
        if subject in candidates:
            return verb.bar_subject(subject)
        if refusal := self._unknown(subject, verb.subject, candidates):
            return refusal
        if verb.subject is Pick.PIECE and ((piece := verb.t.pieces.get(subject)) is None or piece.seat != verb.seat):
            return Refusal("That is not one of your pieces.", verb.rule)
        return verb.bar_subject(subject) or Refusal(f"{verb.label}: that one cannot do this now.", verb.rule)

    def _why_not_target(self, subject: str, target: str) -> Refusal | None:
        verb = self.verb
        if verb.target is _TEXT:
            if not (0 < len(target) <= LONGEST_TEXT and target.isprintable()):
                return Refusal(f"{verb.label}: give one line of at most {LONGEST_TEXT} characters.", verb.rule)
            return verb.bar_target(subject, target)
        candidates = verb.targets(subject)
        if target in candidates:
            return verb.bar_target(subject, target)
        return (
            self._unknown(target, verb.target, candidates)
            or verb.bar_target(subject, target)
            or Refusal(f"{verb.label}: that is not a legal choice now.", verb.rule)
        )

    def _unknown(self, name: str, kind: Pick, candidates: Sequence[str]) -> Refusal | None:
        """Keeps from the rules any name that is no piece or place in the seat's view."""
        verb, t = self.verb, self.verb.t
        if kind is Pick.NOTHING:
            return Refusal(f"'{verb.name}' takes nothing more, but '{name}' follows it.", verb.rule)
        if not name:
            return Refusal(f"'{verb.name}' also needs a {kind.name.lower().replace('option', 'choice')}.", verb.rule)
        if kind is Pick.PLACE:
            return None if name in t.board else Refusal(f"There is no place called '{name}'.", verb.rule)
        if kind is Pick.PIECE:
            look = (piece := t.find(name)) and t.setup.rules.look(t, piece, verb.seat)
            seen = piece and look and name == (piece.alias if look.hidden else piece.id)
            return None if seen else Refusal(f"There is no piece called '{name}' in sight.", verb.rule)
        hint = suggestion(name, candidates) if kind is Pick.OPTION else ""
        return Refusal(f"{verb.label}: '{name}' is not among the choices.{hint}", verb.rule)


def _as_listed(word: str, listed: Sequence[str]) -> str:
    return word if word in listed else next((name for name in listed if name.casefold() == word.casefold()), word)


def _draw_from(left: list[str], random: Random) -> str:
    """Takes one out. The first is usually legal, so a whole shuffle would be wasted."""
    index = int(random.random() * len(left))
    drawn, left[index] = left[index], left[-1]
    del left[-1]
    return drawn


def _first_of(words: str, listed: Sequence[str]) -> tuple[str, str]:
    """The subject that the words begin with, and the rest. A place on a user's map may have a space in its id."""
    first, rest = [*words.split(maxsplit=1), "", ""][:2]
    spaced = [each for each in listed if " " in each and f"{words} ".casefold().startswith(f"{each} ".casefold())]
    if subject := max(spaced, key=len, default=""):
        return subject, words[len(subject) :].lstrip()
    return _as_listed(first, listed), rest
