"""A batch's figures as text, for `simulate`."""

import shlex
from collections.abc import Iterator

from game.cli.terminal import columns, warn
from game.files.plain import Plain

FAULTS_SHOWN = 10


def summary_lines(summary: Plain) -> Iterator[str]:
    finished, decisions, seconds = summary["finished"], summary["decisions"], summary["seconds"]
    yield (
        f"{summary['game']}, {summary['scenario']}: "
        f"{finished} of {summary['games']} games finished, {summary['faults']} with a fault"
    )
    rows = [
        ["Bots", ", ".join(f"{seat} {bot}" for seat, bot in summary["bots"].items())],
        ["Decisions", f"{decisions:,} in {seconds:.1f} s ({decisions / max(seconds, 1e-4):,.0f} a second)"],
    ]
    if finished:
        wins = [f"{seat} {count} ({_share(summary, seat)})" for seat, count in summary["wins"].items()]
        rows.append(["Wins", ", ".join([*wins, f"draws {summary['draws']} ({summary['draws'] / finished:.0%})"])])
        rows.append(["Endings", _counts(summary["endings"])])
        for unit, spread in summary["lengths"].items():
            rows.append([f"Length in {unit}", "{least:,} to {most:,}, median {median:,}".format(**spread)])
    rows.append(["Actions", _counts(summary["verbs"])])
    rows.append(["Never taken", ", ".join(summary["unused_verbs"]) or "none"])
    yield from columns(rows)
    if "variants" in summary:
        yield "Compared on the same seeds"
        yield from columns(_comparison(summary))


def _comparison(summary: Plain) -> Iterator[list[str]]:
    yield [summary["vary"], "Finished", *summary["wins"], "Draws", "Median turns"]
    for each in summary["variants"]:
        row = [each["value"], str(each["finished"])]
        if each["finished"]:
            row += [_share(each, seat) if seat in each["wins"] else "" for seat in summary["wins"]]
            row += [f"{each['draws'] / each['finished']:.0%}", str(each["lengths"]["turns"]["median"])]
        yield row


def _share(summary: Plain, seat: str) -> str:
    low, high = summary["intervals"][seat]
    return f"{summary['wins'][seat] / summary['finished']:.0%}; {low:.0%} to {high:.0%}"


def warn_of_faults(summary: Plain) -> None:
    for fault in summary["fault_list"][:FAULTS_SHOWN]:
        warn(f"Seed {fault['seed']}: {fault['text']}")
        if fault["save"]:
            words = ["act", fault["save"], fault["action"]] if fault["action"] else ["show", fault["save"]]
            warn(f"  See it with: hexside {shlex.join(words)}")
    if summary["faults"] > FAULTS_SHOWN:
        warn(f"And {summary['faults'] - FAULTS_SHOWN} more.")


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())
