"""Games, rulesets and maps as plain JSON data. Scripts rely on these shapes: keys may be added, never changed."""

from collections import Counter
from typing import Any

from game.board import BadInput, Board
from game.engine import PUBLIC, REFEREE, Event, Game, Result, Ruleset, Scenario, Track, View

Plain = dict[str, Any]


def seat_named(game: Game, name: str | None, *others: str) -> str | None:
    """The seat that a person meant, in whatever letter case."""
    known = (*game.setup.seats, *others)
    for seat in known:
        if name is not None and seat.casefold() == name.casefold():
            return seat
    if name is not None:
        raise BadInput(f"This game has no seat called '{name}'. Choose from: {', '.join(known)}.")
    return None


def viewer_named(game: Game, name: str | None) -> str:
    return seat_named(game, name, PUBLIC, REFEREE) or game.seat or PUBLIC


def plain_view(view: View) -> Plain:
    setup = view.setup
    return {
        "game": setup.ruleset.id,
        "scenario": setup.scenario.id,
        "options": {name: _listed(value) for name, value in setup.options.items()},
        "seats": list(setup.seats),
        "viewer": view.viewer,
        "turn": view.turn,
        "phase": view.phase,
        "seat": view.seat,
        "prompt": view.prompt.text,
        "rule": view.prompt.rule,
        "actions": [str(action) for action in view.actions()],
        "pieces": [
            {
                "id": each.id,
                "type": each.type,
                "seat": each.seat,
                "at": each.at,
                "name": each.look.name,
                "notes": list(each.look.notes),
            }
            for each in view.counters
        ],
        "tracks": {name: track.value for name, track in named_tracks(view).items()},
        "log": [log_line(event) for event in view.log],
        "result": plain_result(view.result),
    }


def named_tracks(view: View) -> dict[str, Track]:
    """Where several sides have a track of one name, each gets its side's title before it."""
    uses, sides = Counter(track.name for track in view.tracks), view.setup.ruleset.sides
    return {
        f"{sides[track.seat].title} {track.name}" if track.seat and uses[track.name] > 1 else track.name: track
        for track in view.tracks
    }


def log_line(event: Event) -> str:
    dice = f"[{'given' if event.given else 'rolled'} {', '.join(map(str, event.dice))}]" if event.dice else ""
    detail = event.detail if dice or not event.detail else f"— {event.detail}"
    return " ".join(filter(None, (event.text, dice, detail, event.rule and f"(Rule {event.rule})")))


def plain_result(result: Result | None) -> Plain | None:
    if result is None:
        return None
    return {"winners": list(result.winners), "title": result.title, "text": result.text, "rule": result.rule}


def plain_ruleset(ruleset: Ruleset, scenarios: dict[str, Scenario]) -> Plain:
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "summary": ruleset.summary,
        "scenarios": [
            {"id": name, "title": each.title, "summary": each.summary, "seats": list(each.seats), "map": each.map}
            for name, each in scenarios.items()
        ],
        "options": [
            {
                "id": name,
                "title": option.title,
                "type": option.type,
                "default": _listed(option.parse(option.default)),
                "choices": list(option.choices),
            }
            for name, option in ruleset.options.items()
        ],
    }


def plain_map(board: Board) -> Plain:
    return {
        "name": board.data.name,
        "wraps": board.data.wraps,
        "cells": {
            cell.id: {
                "neighbors": list(cell.neighbors),
                "terrain": cell.terrain,
                "name": cell.name,
                "region": cell.region or None,
                "properties": dict(cell.properties),
            }
            for cell in board.data.cells
        },
        "regions": {each.id: {"name": each.name, "neighbors": list(each.neighbors)} for each in board.data.regions},
        "boxes": {box.id: {"name": box.name} for box in board.data.boxes},
    }


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
