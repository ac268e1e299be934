"""Leads a player through a guide's lessons: says what each is about, and points at every click."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Rect

from game.engine import Pick, Refusal, Role
from game.files.guides import Lesson, Pointer
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, ButtonKind, Canvas
from game.ui.map.minimap import BESIDE_THE_MINIMAP
from game.ui.table import pointing
from game.ui.table.map_area import MapArea
from game.ui.table.picker import Order
from game.ui.table.play import MAP, Play
from game.ui.table.pointing import Goal

TITLE_WIDTH = 210
BUTTONS_WIDTH = 150
ASTRAY = "The guide has something else in mind: follow the pointer, or leave the guide to play your own way."
ONLY_READING = "This step is only for reading: go on to the next, or leave the guide to play your own way."
KEPT = "The guide builds on that move, so it stays. Leave the guide to play your own way."
HANDED_OVER = "The guide has ended, as a bot has a seat now."


class Tutor:
    def __init__(
        self,
        play: Play,
        map_area: MapArea,
        lessons: Sequence[Lesson],
        number: int,
        clear_the_way: Callable[[Pointer], None],
        leave: Callable[[], None],
    ) -> None:
        self._play, self._map_area, self._clear_the_way, self._leave = play, map_area, clear_the_way, leave
        self.lessons, self.number = lessons, number
        self._script = [action for lesson in lessons for action in (*lesson.before, *lesson.do)]
        """Entry by entry, the history that the guide leads to."""
        self._ends = [0]
        for lesson in lessons:
            self._ends.append(self._ends[-1] + len(lesson.before) + len(lesson.do))
        self._begun = -1
        """The last lesson whose opening actions have been taken."""
        self.goal: Goal | None = None
        self.pointed: Rect | None = None
        """Where the pointer is, in pixels."""
        self._shown: object = None
        self._may_slide = False

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    def keep_up(self) -> None:
        """Turns the page once its actions are taken, and takes the guide's own."""
        session = self._play.session
        if session.bots:
            self._leave()
            self._play.tell(HANDED_OVER)
            return
        if self.lesson.do and session.length == self._ends[self.number + 1]:
            self._turn_page()
        before, start = session.length, self._ends[self.number] + len(self.lesson.before)
        for line in self._script[before:start]:
            session.act(session.peek().seat or "", line)
        if session.length > before:
            self._play.show_actions(before)
            if self._begun == self.number:
                self._play.tell(KEPT)
        self._begun = self.number

    def _turn_page(self) -> None:
        self._clear_the_way(Pointer())
        if self.number + 1 < len(self.lessons):
            self.number += 1
        else:
            self._leave()

    def _way_back(self) -> Goal | None:
        """Where he has wandered off to a moment, or a seat, in which the lesson cannot go on."""
        play = self._play
        if play.session.past is not None:
            return Goal("Come back to the present", "present")
        if play.session.desk:
            return Goal("Leave the desk first", "leave desk")
        return pointing.LET_GO if play.picker.menu.seat != play.session.actor else None

    def _wanted(self, ahead: int = 0) -> Order | None:
        """The lesson's next action."""
        index = self._play.session.length + ahead
        if self._way_back() or index >= self._ends[self.number + 1]:
            return None
        verb, _, words = self._script[index].partition(" ")
        if not (offer := self._play.picker.menu.offer(verb)):
            return None
        action = offer.read(words)
        return Order(offer, (action.subject,), action.target)

    def vet(self, order: Order) -> Order | Refusal:
        """Later lessons name their pieces, so the guide's own take the place of any that look the same.

        Any change to the right amount in a form sets it to the guide's.
        """
        picker, wanted, verb = self._play.picker, self._wanted(), order.offer.verb
        stepping = verb.role is Role.FORM and verb.target is Pick.NUMBER
        if not (
            wanted
            and wanted.offer is order.offer
            and (stepping or pointing.alike(picker, verb.target, order.target, wanted.target))
            and any(pointing.alike(picker, verb.subject, each, wanted.subjects[0]) for each in order.subjects)
        ):
            return Refusal(ASTRAY if self.lesson.do else ONLY_READING)
        for ahead in range(1, len(order.subjects)):
            if not (also := self._wanted(ahead)) or (also.offer, also.target) != (wanted.offer, wanted.target):
                break
            wanted = wanted._replace(subjects=wanted.subjects + also.subjects)
        return wanted

    def go_on(self) -> None:
        if self._way_back():
            self._play.visit_desk(None)
        if wanted := self._wanted():
            self._play.give(wanted)
        elif not self.lesson.do:
            self._turn_page()

    # The band under the prompt bar

    def height(self, c: Canvas) -> float:
        """The same for every lesson, so that the map keeps still."""
        room = self._text_room(c)
        return max(74, *(c.height(lesson.text, room, theme.Style(14)) + 20 for lesson in self.lessons))

    def _text_room(self, c: Canvas) -> float:
        return min(980, c.area.width - TITLE_WIDTH - BUTTONS_WIDTH - 50)

    def draw(self, c: Canvas, area: FRect) -> None:
        lesson, last = self.lesson, self.number + 1 == len(self.lessons)
        c.cover(area)
        c.box(area, theme.mix(theme.GROUND, pointing.POINTER, 0.13))
        c.box(FRect(area.left, area.top, 6, area.height), pointing.POINTER)
        count = c.text(
            f"GUIDE  {self.number + 1} OF {len(self.lessons)}", (18, area.top + 17), theme.CAPTION, pointing.POINTER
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
        play = self._play
        self.pointed, self.goal = None, self._way_back() or self._next_goal({spot.key for spot in c.spots})
        if not (goal := self.goal):
            return
        spot = pointing.spot_of(c, goal)
        if goal.thing and play.map.projection.on_map(play.aim_for(goal.thing).place):
            spot = None
        if self._shown != (shown := (self.number, play.session.length, goal, play.map.projection, c.surface.size)):
            self._shown, c.stale = shown, True
            self._bring_into_view(c, goal, spot.key if spot else "")
            return
        area = spot.area if spot else goal.thing and pointing.area_on_map(play, goal.thing)
        if area and (spot or ((under := c.spot_at(area.center)) and under.key == MAP)):
            self.pointed, self._may_slide = area, False
            place = goal.thing[1] if goal.thing and goal.thing[0] is Pick.PLACE and not spot else ""
            if place:
                pointing.ring_place(c, play, place)
            whole = spot.data if spot and isinstance(spot.data, Rect) else area
            pointing.draw_pointer(c, c.units(whole), goal.words, ringed=not place)
        elif area and self._may_slide:
            self._uncover(c, area.center)
        elif (spot or goal.thing) and not c.stale:
            self._offer_to_show(c)

    def _next_goal(self, keys: set[str]) -> Goal | None:
        if not (wanted := self._wanted()):
            return _looking_at(self.lesson.look, keys) if self.lesson.look else None
        if "close sheet" in keys:
            return Goal("Close this first", "close sheet")
        goal = pointing.next_click(self._play, wanted.offer, wanted.action, keys)
        if goal.thing and self._map_area.ruler is not None:
            return Goal("Put the ruler away first", "Ruler")
        # Of several counters, not all may be able to do what is wanted of one.
        return pointing.LET_GO if goal.key and goal.key not in keys and self._play.picker.chosen else goal

    def _offer_to_show(self, c: Canvas) -> None:
        """He has moved the goal out of sight, and may look around for as long as he likes."""
        board = c.units(self._play.map.projection.area)
        button = FRect(board.left + BESIDE_THE_MINIMAP, board.bottom - 12 - BUTTON_HEIGHT, 130, BUTTON_HEIGHT)
        c.button(button, "Show me where", partial(setattr, self, "_shown", None), "primary", color=pointing.POINTER)
        self.pointed = c.pixels(button)
        pointing.draw_pointer(c, button, "")

    def _bring_into_view(self, c: Canvas, goal: Goal, key: str) -> None:
        self._may_slide = True
        if self.lesson.look:
            self._clear_the_way(self.lesson.look)
        if key:
            c.scroll_to(key)
        elif goal.thing:
            self._play.bring_into_view(self._play.aim_for(goal.thing))

    def _uncover(self, c: Canvas, point: tuple[int, int]) -> None:
        """Slides the map, once, where a card lies over the goal."""
        self._may_slide, c.stale, projection = False, True, self._play.map.projection
        area = projection.area
        grid = [
            (area.left + area.width * x // 8, area.top + area.height * y // 6)
            for x in (4, 5, 6, 7, 3, 2, 1)
            for y in (3, 4, 2)
        ]
        free = [each for each in grid if (spot := c.spot_at(each)) and spot.key == MAP]
        if free:
            x, y = min(free, key=partial(math.dist, point))
            self._play.map.remember_view()
            projection.pan((x - point[0], y - point[1]))


def _looking_at(look: Pointer, keys: set[str]) -> Goal:
    if look.piece or look.place:
        return Goal("", thing=(Pick.PIECE, look.piece) if look.piece else (Pick.PLACE, look.place))
    track = f"track {look.track}" if f"track {look.track}" in keys else "panel Tracks"
    return Goal("", f"panel {look.panel}" if look.panel else track)
