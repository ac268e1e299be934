"""Solo play: looking as anybody, setting dice, branching, editing, and reading the files again."""

from collections.abc import Callable
from functools import partial

from game.board import BadInput
from game.engine import PUBLIC, REFEREE, Game, Privacy, Refusal
from game.engine.editing.workbench import carried_over, open_editor
from game.files.catalog import reloaded
from game.ui.screens.dialogs import Confirm, Entry, ListMenu, Message
from game.ui.table.menus import Entries
from game.ui.table.play import Play

Switch = Callable[[Game, str], None]
"""Puts another game on the table, with a few words on where it came from."""

LARGEST_DIE = 100


class WhatIf:
    def __init__(self, play: Play, switch: Switch) -> None:
        self._play, self._switch = play, switch

    def _solo_copy(self, after: int | None = None) -> Game:
        """Every new line is solo, as only then does the What-if menu lead back to the others."""
        game = self._play.session.copy_of_game(after)
        game.solo = True
        return game

    def begin(self) -> None:
        """Tries things out on a copy, so that the real game is never touched."""
        play = self._play
        start = partial(self._switch, self._solo_copy(), "what-if")
        now = play.session.public_view()
        if (now.has_secrets or now.privacy is Privacy.MASKED) and (play.session.guarded or play.session.curtain):
            text = "What-if play can show every side's secrets. It goes on in a copy of this game."
            play.host.open(Confirm(play.host, "Look behind the curtain?", text, "Go on", start))
        else:
            start()

    def open_menu(self) -> None:
        play, session = self._play, self._play.session
        if not session.solo:
            self.begin()
            return
        queued = f" (now {' '.join(map(str, session.next_dice))})" if session.next_dice else ""
        entries: Entries = [("Branch from here", self.branch)]
        if not session.editing:
            entries = [(f"Set the next dice{queued}", self._ask_for_dice), *entries, ("Edit this position", self.edit)]
        entries.append(("Read the ruleset, scenario and map again", self.reload))
        if play.view.has_secrets and not session.editing:
            sides = play.view.setup.ruleset.sides
            eyes = {None: "whoever decides", REFEREE: "the referee, who sees everything", PUBLIC: "an onlooker"}
            eyes |= {seat: sides[seat].in_a_sentence for seat in play.view.setup.seats}
            entries += [
                (f"Look as {who}", partial(self._look_as, eye)) for eye, who in eyes.items() if eye != session.looks_as
            ]
        for line in session.other_lines():
            entries.append((f"Go to {line.name}", partial(self._switch, line.game, "")))
        play.host.open(
            ListMenu(play.host, "What if", entries, "Drag the history back to branch from an earlier point.")
        )

    def _look_as(self, viewer: str | None) -> None:
        self._play.session.look_as(viewer)
        self._play.refresh()

    def _ask_for_dice(self) -> None:
        play = self._play

        def take(text: str) -> None:
            faces = text.replace(",", " ").split()
            if all(face.isdecimal() and len(face) < 4 and int(face) <= LARGEST_DIE for face in faces):
                play.session.next_dice = [int(face) for face in faces if int(face)]
                play.tell(
                    f"The next dice will be: {text}." if play.session.next_dice else "The dice are left to chance."
                )
            else:
                play.refuse(Refusal("Type the faces with spaces between them, such as 6 1 3."))

        play.host.open(Entry(play.host, "Set the next dice", "6 1 3, or 0 to leave them to chance", "", take))

    def branch(self) -> None:
        session = self._play.session
        after = session.length if session.past is None else session.past
        self._switch(self._solo_copy(after), f"from turn {session.view.turn}, {session.view.phase}")

    def edit(self) -> None:
        session = self._play.session
        self._switch(open_editor(session.copy_of_game(session.past)), "editor")

    def reload(self) -> None:
        play = self._play
        game = self._solo_copy()
        if play.session.guarded:
            play.refuse(Refusal("The files are read again only when one person plays. Choose What-if in the menu."))
            return
        try:
            self._switch(carried_over(game, reloaded(game.setup)), "files read again")
        except BadInput as error:
            play.host.open(Message(play.host, "The files cannot be used", f"{error}\nThe game is as it was."))
