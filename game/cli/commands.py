"""Every command. Scripts rely on their names, options, JSON and exit statuses: add freely, change nothing."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.arguments import (
    FILE,
    SEED,
    Varied,
    command_for,
    game_options,
    json_flag,
    read_bots,
    read_dice,
    read_size,
    read_vary,
    viewer_option,
)
from game.cli.terminal import FAULT, INTERRUPTED, say, say_json

if TYPE_CHECKING:
    from game.engine import Game

_seed_option = click.option("--seed", type=SEED, metavar="N", help="Fix the dice. Default: unforeseeable.")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hexside", message="Hexside %(version)s")
@click.pass_context
def hexside(context: click.Context) -> None:
    """A referee for classic hex-and-counter wargames. With no command, it opens the start screen.

    Exit status: 0 done; 1 a check or a simulation found a fault; 2 bad input or a refused action.
    """
    if context.invoked_subcommand is None:
        _open_window(None, None)


def _open_window(game: Game | None, source: Path | None) -> None:
    from game.board import BadInput
    from game.ui.launch import run_window

    try:
        run_window(game, source)
    except BadInput as error:
        others = ", ".join(name for name in hexside.commands if name != "play")
        raise BadInput(f"{error} These commands need no display: {others}.") from None


@hexside.command()
@click.argument("name", metavar="GAME|SAVE")
@game_options
@_seed_option
@click.option("--bots", metavar="A,B", callback=read_bots, help="For the seats in order: 'human' or a bot's name.")
@click.option("--solo", is_flag=True, help="What-if play: no curtain, any view, dice as you like.")
@click.option("--replay", is_flag=True, help="Open the game that `simulate` plays with this seed and these bots.")
@click.option("--vary", metavar="KEY=VALUE", multiple=True, callback=read_vary, help="Change one figure.")
def play(
    name: str,
    scenario: str | None,
    options: dict[str, str],
    seed: int | None,
    bots: tuple[str, ...],
    solo: bool,
    replay: bool,
    vary: Varied | None,
) -> None:
    """Open the window on a new game or a save."""
    from game.board import BadInput
    from game.cli.opening import is_save, new_game, setups, take_seats
    from game.files.saves import read_save

    if not is_save(name):
        game = new_game(setups(name, scenario, options, vary), seed, bots, replay)
        _open_window(game if replay else take_seats(game, bots, solo), None)
    elif scenario or options or seed is not None or replay or vary:
        raise BadInput("A save has its own scenario, options and seed: they are for a new game.")
    else:
        _open_window(take_seats(read_save(Path(name)), bots, solo), Path(name))


@hexside.command("list")
@json_flag
def list_games(as_json: bool) -> None:
    """List the games, with their scenarios and options."""
    from game.cli.catalog import game_lines, listed_games

    games = listed_games()
    say_json(games) if as_json else say(game_lines(games))


@hexside.command()
@click.argument("game")
@click.argument("ids", metavar="[RULE]...", nargs=-1)
@json_flag
def rules(game: str, ids: tuple[str, ...], as_json: bool) -> None:
    """Print a game's rules, or only those with the given ids."""
    from game.cli.catalog import chosen_rules, rule_lines

    chosen = chosen_rules(game, ids)
    say_json([rule.model_dump() for rule in chosen]) if as_json else say(rule_lines(chosen))


@hexside.command("map")
@click.argument("name", metavar="MAP")
@json_flag
def show_map(name: str, as_json: bool) -> None:
    """Print a map's cells and their neighbours."""
    from game.cli.catalog import map_lines
    from game.files.boards import load_board
    from game.files.plain import plain_map

    board = load_board(name)
    say_json(plain_map(board)) if as_json else say(map_lines(board))


@hexside.command()
@click.argument("name", metavar="GAME")
@game_options
@_seed_option
@click.option("--out", type=FILE, metavar="SAVE", required=True, help="The save to write.")
@json_flag
def new(name: str, scenario: str | None, options: dict[str, str], seed: int | None, out: Path, as_json: bool) -> None:
    """Start a game and write its save."""
    from game.cli.position import news_lines
    from game.engine import PUBLIC
    from game.files.catalog import start_game
    from game.files.plain import plain_view
    from game.files.saves import write_save

    game = start_game(name, scenario, options, seed)
    view = game.view(PUBLIC)
    report = plain_view(view) if as_json else None
    lines = [f"Started {view.setup.ruleset.title}, {view.setup.scenario.title}, in {out}.", *news_lines(view, view.log)]
    write_save(game, out)
    say_json(report) if as_json else say(lines)


@hexside.command()
@click.argument("save", type=FILE)
@viewer_option
@click.option("--all", "everything", is_flag=True, help="Add the game's tables, the whole log and every target.")
@json_flag
def show(save: Path, viewer: str | None, everything: bool, as_json: bool) -> None:
    """Print a game as one seat may know it, with what that seat may do."""
    from game.cli.position import view_lines
    from game.files.plain import plain_view, viewer_named
    from game.files.saves import read_save

    game = read_save(save)
    view = game.view(viewer_named(game, viewer))
    say_json(plain_view(view)) if as_json else say(view_lines(view, everything))


@hexside.command()
@click.argument("save", type=FILE)
@click.argument("actions", metavar="ACTION...", nargs=-1, required=True)
@click.option("--as", "seat", metavar="SEAT", help="Who acts. Default: whoever must then decide.")
@click.option("--dice", metavar="3,5", callback=read_dice, help="Faces to use for the next rolls.")
@json_flag
def act(save: Path, actions: tuple[str, ...], seat: str | None, dice: tuple[int, ...], as_json: bool) -> None:
    """Take actions in order, all or none, and rewrite the save. Put quotes round each action."""
    from game.cli.acting import take_actions
    from game.cli.position import news_lines
    from game.files.plain import plain_view, seat_named
    from game.files.saves import read_save, write_save

    game = read_save(save)
    length = len(game.history)
    view = take_actions(game, actions, seat_named(game, seat), dice)
    report = plain_view(view) if as_json else None
    lines = list(news_lines(view, view.events_since(length)))
    write_save(game, save)
    say_json(report) if as_json else say(lines)


@hexside.command()
@click.argument("save", type=FILE)
@viewer_option
@click.option("--size", default="1920x1080", show_default=True, metavar="WxH", callback=read_size, help="In pixels.")
@click.option("--globe", is_flag=True, help="Draw a planet's map as a globe.")
@click.option("--out", type=FILE, metavar="PNG", required=True, help="The picture to write.")
@json_flag
def render(save: Path, viewer: str | None, size: tuple[int, int], globe: bool, out: Path, as_json: bool) -> None:
    """Draw the window as one seat would see it."""
    import tempfile

    from game.board import BadInput
    from game.files.disk import write_whole
    from game.files.plain import viewer_named
    from game.files.saves import read_save
    from game.ui.launch import render_png

    game = read_save(save)
    viewer = viewer_named(game, viewer)
    if os.path.realpath(out) == os.path.realpath(save):
        raise BadInput(f"{out} is the save itself. Give the picture a name of its own.")
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "window.png")
        render_png(game, viewer, size, globe, draft)
        write_whole(out, draft.read_bytes())
    say_json({"path": str(out), "viewer": viewer, "size": size}) if as_json else say([f"Drew {out}."])


@hexside.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--game", metavar="GAME", help="Whose scenarios these are, if their folder and seats do not tell.")
@json_flag
def check(files: tuple[str, ...], game: str | None, as_json: bool) -> int:
    """Check rulesets (also by id), scenarios, references, guides, maps and saves."""
    from game.cli.checking import checked_files, plain_verdict, report_verdicts

    verdicts = checked_files(files, game)
    say_json([plain_verdict(verdict) for verdict in verdicts]) if as_json else report_verdicts(verdicts)
    return FAULT if any(verdict.problems for verdict in verdicts) else 0


@hexside.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("--out", type=FILE, metavar="DIR", required=True, help="The folder to write them in.")
@json_flag
def schema(games: tuple[str, ...], out: Path, as_json: bool) -> None:
    """Write JSON Schemas for a text editor: the general ones, and these games' or every game's."""
    from game.cli.schemas import write_schemas

    paths = write_schemas(games, out)
    say_json([str(path) for path in paths]) if as_json else say(f"Wrote {path}." for path in paths)


@hexside.command()
@click.argument("name", metavar="GAME")
@game_options
@click.option("--games", type=click.IntRange(1, 10**9), default=10, metavar="N", help="How many. Default: 10.")
@click.option("--seed", type=SEED, default=1, metavar="N", help="The first game's; each next adds 1. Default: 1.")
@click.option(
    "--bots",
    default="random",
    metavar="A,B",
    callback=read_bots,
    help="standard, random or pass, for the seats in order; the last repeats.",
)
@click.option("--jobs", type=click.IntRange(1, 1024), metavar="N", help="Processes. Default: one for each core.")
@click.option("--verify", is_flag=True, help="Check invariants after every action, and saves at intervals.")
@click.option("--keep", type=FILE, metavar="DIR", help="Write every game's final save here.")
@click.option("--report", type=FILE, metavar="FILE.html", help="Write a page of charts.")
@click.option("--csv", type=FILE, metavar="FILE", help="Write a row for each game.")
@click.option("--vary", metavar="KEY=A,B,C", multiple=True, callback=read_vary, help="Compare values of a figure.")
@json_flag
def simulate(
    name: str,
    scenario: str | None,
    options: dict[str, str],
    games: int,
    seed: int,
    bots: tuple[str, ...],
    jobs: int | None,
    verify: bool,
    keep: Path | None,
    report: Path | None,
    csv: Path | None,
    vary: Varied | None,
    as_json: bool,
) -> int:
    """Let bots play many games, and report how they went."""
    from game.cli.opening import setups
    from game.cli.simulation import Outputs, run_variants
    from game.cli.summary import summary_lines, warn_of_faults
    from game.lab.trial import Plan

    variants, values = setups(name, scenario, options, vary), vary and f"{vary.key}={','.join(vary.values)}"
    command = command_for(name, scenario, options, bots=",".join(bots), games=games, seed=seed, vary=values)
    key, seeds = vary.key if vary else "", range(seed, seed + games)
    summary = run_variants(key, variants, Plan(bots, verify, keep), seeds, jobs, Outputs(report, csv, command))
    written = [f"Wrote {path}." for path in (report, csv) if path]
    say_json(summary) if as_json else say([*summary_lines(summary), *written])
    warn_of_faults(summary)
    if summary["faults"]:
        return FAULT
    return INTERRUPTED if summary["games"] < games * len(variants) else 0
