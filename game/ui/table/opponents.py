"""Bots at the table. They think on another thread, on a copy of the game, so the window never waits."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from game.bots.roster import Bot, seat_bots
from game.engine import Action, Game, Pick, Refusal, View
from game.ui.table.picker import ON_MAP, Order, Picker
from game.ui.table.play import Play

LONGEST_RUN = 30
"""Actions planned in one go. A run also ends at a roll, whose result a tester may have set."""
ROUTINE_RUN, HASTE = 3, 3
"""With more actions than this to come before the next roll, they are shown so many times as fast."""
HINT_BOT = "standard"


class Opponents:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._bots: dict[tuple[str, str], Bot] = {}
        self._thread = ThreadPoolExecutor(1, "bot")
        self._thinking: Future[list[Action]] | None = None
        self._hint_for: View | None = None
        """The view on which a hint was asked for. It is shown on no other."""
        self._planned: deque[Action] = deque()
        self._planned_for: object = None
        self._next_at = 0
        self.paused = False

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    @property
    def busy(self) -> bool:
        session = self._play.session
        return self._thinking is not None or bool(session.bot_to_move and not self.paused and not session.curtain)

    def _bot(self, game: Game, seat: str, name: str) -> Bot:
        return seat_bots(game.setup, [name], game.state.seed)[seat]

    def ask_for_hint(self) -> None:
        if not self._thinking:
            game = self._play.session.copy_of_game()
            self._start(game, self._bot(game, game.seat or "", HINT_BOT), most=1, hinting=True)

    def _start(self, game: Game, bot: Bot, most: int, hinting: bool) -> None:
        self._planned_for, self._hint_for = self._play.session.stamp, self._play.view if hinting else None
        self._thinking = self._thread.submit(_plan, game, bot, most)

    def step(self) -> None:
        """Called every frame."""
        play, session = self._play, self._play.session
        if self._planned_for != session.stamp:
            self._planned.clear()
        if self._thinking:
            self._collect(self._thinking)
        elif self.busy and not self._planned:
            game, name = session.copy_of_game(), session.bot_to_move or ""
            key = (game.seat or "", name)
            self._bots[key] = self._bots.get(key) or self._bot(game, *key)
            self._start(game, self._bots[key], LONGEST_RUN, hinting=False)
        if self._planned and self.busy and pygame.time.get_ticks() >= self._next_at:
            pace, seat, before = play.host.settings.bot_pace, session.view.seat or "", session.length
            # Only what the player can see takes time.
            while self._planned and not (pace and session.peek().events_since(before)):
                session.act(seat, self._planned.popleft(), by_bot=True)
            events = play.show_actions(before, follow=bool(pace))
            session.wait_for_the_disk()
            self._planned_for = session.stamp
            routine = len(self._planned) > ROUTINE_RUN and not any(event.dice for event in events)
            self._next_at = pygame.time.get_ticks() + round(1000 * pace * bool(events) / (HASTE if routine else 1))

    def _collect(self, thinking: Future[list[Action]]) -> None:
        if not thinking.done():
            return
        self._thinking = None
        actions = thinking.result()
        if self._planned_for != self._play.session.stamp:
            return
        if not self._hint_for:
            self._planned.extend(actions)
        elif self._hint_for is self._play.view:
            self._show_hint(actions[0])

    def _show_hint(self, action: Action) -> None:
        """Chooses the piece and points at the target, so that Space or a click does the rest."""
        play, menu = self._play, self._play.picker.menu
        if not (offer := menu.offer(action.verb)):
            play.refuse(Refusal("The hint would show a secret. Open your private desk first."))
            return
        verb, board = offer.verb, play.view.setup.board
        words = []
        for kind, name in ((verb.subject, action.subject), (verb.target, action.target)):
            if kind is Pick.PIECE:
                words.append(menu.counters[name].look.name if name in menu.counters else name)
            elif name:
                words.append(board.name(name) if kind is Pick.PLACE else offer.title(name))
        if verb.subject in ON_MAP:
            play.pick(Picker(menu, None, verb.subject, [action.subject]))
        for kind, name in ((verb.subject, action.subject), (verb.target, action.target)):
            if kind in ON_MAP:
                play.point_at(play.aim_for((kind, name)))
        link = " → " if verb.target in ON_MAP else ", "
        text = f"Hint · {verb.label}{': ' if words else ''}{link.join(words)}"
        play.tell(text, verb.rule, Order(offer, (action.subject,), action.target))


def _plan(game: Game, bot: Bot, most: int) -> list[Action]:
    seat, actions = game.seat or "", list[Action]()
    while len(actions) < most and game.seat == seat and not (actions and game.table.committed):
        if not (action := bot.choose(game.glance(seat))):
            raise RuntimeError("The bot found nothing to do.")
        actions.append(action)
        try:
            game.act(action)
        except Exception:
            # It will fail again at the table, where the report can say which action it was.
            break
    return actions
