"""Leads a player through a guide's lessons: says what each is about, and points at every click."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Rect

from game.engine import Pick, Refusal
from game.files.guides import Lesson, Pointer
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, ButtonKind, Canvas
from game.ui.table import pointing
from game.ui.table.picker import Order
from game.ui.table.play import MAP, Play
from game.ui.table.pointing import Goal

TITLE_WIDTH = 210
BUTTONS_WIDTH = 150
ASTRAY = "The guide has something else in mind: follow the pointer, or leave the guide to play your own way."


class Tutor:
    def __init__(
        self, play: Play, lessons: Sequence[Lesson], clear_the_way: Callable[[Pointer], None], leave: Callable[[], None]
    ) -> None:
        self._play, self._lessons, self._clear_the_way, self._leave = play, lessons, clear_the_way, leave
        self._script = [action for lesson in lessons for action in (*lesson.before, *lesson.do)]
        """Entry by entry, the history that the guide leads to."""
        self._ends = [0]
        for lesson in lessons:
            self._ends.append(self._ends[-1] + len(lesson.before) + len(lesson.do))
        self.number = 0
        self.goal: Goal | None = None
        self.pointed: Rect | None = None
        """Where the pointer is, in pixels."""
        self._shown: object = None
        self._slid = False

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self.number]

    def keep_up(self) -> None:
        """Turns the page once its actions are taken, and takes the guide's own."""
        session = self._play.session
        if session.bots:
            self._leave()
            return
        if self.lesson.do and session.length == self._ends[self.number + 1]:
            self._turn_page()
        before, start = session.length, self._ends[self.number] + len(self.lesson.before)
        for line in self._script[before:start]:
            session.act(session.peek().seat or "", line)
        if session.length > before:
            self._play.show_actions(before)

    def _turn_page(self) -> None:
        self._clear_the_way(Pointer())
        if self.number + 1 < len(self._lessons):
            self.number += 1
        else:
            self._leave()

    def _wanted(self, ahead: int = 0) -> Order | None:
        """The lesson's next action."""
        index = self._play.session.length + ahead
        if self._play.session.past is not None or index >= self._ends[self.number + 1]:
            return None
        verb, _, words = self._script[index].partition(" ")
        if not (offer := self._play.picker.menu.offer(verb)):
            return None
        action = offer.read(words)
        return Order(offer, (action.subject,), action.target)

    def vet(self, order: Order) -> Order | Refusal:
        """Later lessons name their pieces, so the guide's own take the place of any that look the same."""
        picker, wanted, verb = self._play.picker, self._wanted(), order.offer.verb
        if not (
            wanted
            and wanted.offer is order.offer
            and pointing.alike(picker, verb.target, order.target, wanted.target)
            and any(pointing.alike(picker, verb.subject, each, wanted.subjects[0]) for each in order.subjects)
        ):
            return Refusal(ASTRAY)
        for ahead in range(1, len(order.subjects)):
            if not (also := self._wanted(ahead)) or (also.offer, also.target) != (wanted.offer, wanted.target):
                break
            wanted = wanted._replace(subjects=wanted.subjects + also.subjects)
        return wanted

    def go_on(self) -> None:
        if wanted := self._wanted():
            self._play.give(wanted)
        elif not self.lesson.do:
            self._turn_page()

    # The band under the prompt bar

    def height(self, c: Canvas) -> float:
        """The same for every lesson, so that the map keeps still."""
        room = self._text_room(c)
        return max(74, *(c.height(lesson.text, room, theme.Style(14)) + 20 for lesson in self._lessons))

    def _text_room(self, c: Canvas) -> float:
        return min(980, c.area.width - TITLE_WIDTH - BUTTONS_WIDTH - 50)

    def draw(self, c: Canvas, area: FRect) -> None:
        lesson, last = self.lesson, self.number + 1 == len(self._lessons)
        c.cover(area)
        c.box(area, theme.mix(theme.GROUND, pointing.POINTER, 0.13))
        c.box(FRect(area.left, area.top, 6, area.height), pointing.POINTER)
        count = c.text(
            f"GUIDE  {self.number + 1} OF {len(self._lessons)}", (18, area.top + 17), theme.CAPTION, pointing.POINTER
        )
        if lesson.rule:
            show = partial(self._play.show_rule, lesson.rule)
            c.link("Read the rule", (count.right + 10, count.centery), show, key="guide rule")
        c.paragraph(lesson.title, (18, area.top + 26), TITLE_WIDTH - 10, theme.HEADING)
        room, style = self._text_room(c), theme.Style(14)
        c.paragraph(lesson.text, (18 + TITLE_WIDTH, area.centery - c.height(lesson.text, room, style) / 2), room, style)
        button = FRect(area.right - BUTTONS_WIDTH, area.centery - 26, BUTTONS_WIDTH - 14, BUTTON_HEIGHT)
        label = "Do it for me" if lesson.do else "Play on" if last else "Next"
        kind: ButtonKind = "plain" if lesson.do else "primary"
        c.button(button, label, self.go_on, kind, key="guide next", color=pointing.POINTER)
        c.link("Leave the guide", (button.centerx, button.bottom + 13), self._leave, "center")

    # The pointer

    def point(self, c: Canvas) -> None:
        """Drawn last, as it finds its target among the frame's spots."""
        play, wanted = self._play, self._wanted()
        self.pointed = None
        keys = {spot.key for spot in c.spots}
        if wanted:
            self.goal = pointing.next_click(play, wanted.offer, wanted.action, keys)
        else:
            self.goal = _looking_at(self.lesson.look, keys) if self.lesson.look else None
        if not (goal := self.goal):
            return
        spot = pointing.spot_of(c, goal)
        if goal.thing and play.map.projection.on_map(play.aim_for(goal.thing).place):
            spot = None
        if self._shown != (shown := (self.number, play.session.length, goal)):
            self._shown, c.stale = shown, True
            self._bring_into_view(c, goal, spot.key if spot else "")
        elif area := spot.area if spot else goal.thing and pointing.area_on_map(play, goal.thing):
            under = c.spot_at(area.center)
            if not spot and not (under and under.key == MAP):
                self._uncover(c, area.center)
            else:
                self.pointed = area
                pointing.draw_pointer(c, c.units(area), goal.words)

    def _bring_into_view(self, c: Canvas, goal: Goal, key: str) -> None:
        self._slid = False
        if self.lesson.look:
            self._clear_the_way(self.lesson.look)
        if key:
            c.scroll_to(key)
        elif goal.thing:
            self._play.bring_into_view(self._play.aim_for(goal.thing))

    def _uncover(self, c: Canvas, point: tuple[int, int]) -> None:
        """Slides the map, once, where a card lies over the goal."""
        if self._slid:
            return
        self._slid, c.stale, projection = True, True, self._play.map.projection
        area = projection.area
        grid = [
            (area.left + area.width * x // 8, area.top + area.height * y // 6)
            for x in (4, 5, 6, 7, 3, 2, 1)
            for y in (3, 4, 2)
        ]
        free = [each for each in grid if (spot := c.spot_at(each)) and spot.key == MAP]
        if free:
            projection.pan((free[0][0] - point[0], free[0][1] - point[1]))


def _looking_at(look: Pointer, keys: set[str]) -> Goal:
    if look.piece or look.place:
        return Goal("", thing=(Pick.PIECE, look.piece) if look.piece else (Pick.PLACE, look.place))
    track = f"track {look.track}" if f"track {look.track}" in keys else "panel Tracks"
    return Goal("", f"panel {look.panel}" if look.panel else track)
