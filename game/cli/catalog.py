"""What `list`, `rules` and `map` find, and how they put it."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.board import BadInput, Board, suggestion
from game.cli.terminal import WIDTH, columns, warn
from game.engine import Rule
from game.files.catalog import open_box
from game.files.finding import all_games
from game.files.plain import Plain, plain_ruleset


def listed_games() -> list[Plain]:
    games = []
    for name, path in all_games().items():
        with left_out_if_broken(name):
            box, scenarios = open_box(path), {}
            for scenario in box.scenario_files():
                with left_out_if_broken(f"{name}'s scenario {scenario}"):
                    scenarios[scenario] = box.scenario(scenario)[0]
            games.append(plain_ruleset(box.ruleset, scenarios) | {"id": name})
    return games


@contextmanager
def left_out_if_broken(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        from game.lab.audit import crash_report

        cause = str(error).splitlines()[0] if isinstance(error, BadInput) else crash_report(error)
        warn(f"Warning: {name} is left out. {cause}")


def game_lines(games: list[Plain]) -> Iterator[str]:
    for index, game in enumerate(games):
        if index:
            yield ""
        yield f"{game['id']}: {game['title']}"
        yield "  Scenarios"
        yield from columns(
            ([each["id"], each["title"], ", ".join(each["seats"])] for each in game["scenarios"]), "    "
        )
        if game["options"]:
            yield "  Options"
            yield from columns(map(_option_row, game["options"]), "    ")


def _option_row(option: Plain) -> list[str]:
    default = ",".join(option["default"]) if isinstance(option["default"], list) else str(option["default"]).lower()
    choices = f" ({', '.join(option['choices'])})" if option["choices"] else ""
    return [f"{option['id']}={default}", option["title"] + choices]


def chosen_rules(game: str, ids: Sequence[str]) -> list[Rule]:
    known = {rule.id.casefold(): rule for rule in open_box(game).reference.rules}
    for name in ids:
        if name.casefold() not in known:
            raise BadInput(f"There is no rule '{name}'.{suggestion(name, known)}")
    return [known[name.casefold()] for name in ids or known]


def rule_lines(rules: Sequence[Rule]) -> Iterator[str]:
    for rule in rules:
        yield f"{rule.id}  {rule.title}" + ("" if rule.status == "printed" else f"  [{rule.status}]")
        for paragraph in rule.text.splitlines():
            yield textwrap.fill(paragraph, WIDTH, initial_indent="    ", subsequent_indent="    ")
        yield ""


def map_lines(board: Board) -> Iterator[str]:
    yield f"{board.data.name}: {len(board.cells)} cells" + (", joined east to west" if board.data.wraps else "")
    yield from columns(
        [cell.id, cell.terrain, cell.name or cell.region, " ".join(cell.neighbors)] for cell in board.data.cells
    )
    if board.regions:
        yield "Regions"
        yield from columns([region.id, region.name, " ".join(region.neighbors)] for region in board.data.regions)
    if board.boxes:
        yield "Boxes"
        yield from columns([box.id, box.name] for box in board.data.boxes)
