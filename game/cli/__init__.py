"""The `hexside` command. Each command imports what it needs when it runs, so that all start quickly."""

import os
from collections.abc import Sequence

import click

from game.cli.commands import hexside
from game.cli.terminal import BAD_INPUT, FAULT, INTERRUPTED, prepare_streams, warn


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Our arrays are small, and the lab has a process on each core already.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        return int(hexside.main(arguments, "hexside", standalone_mode=False) or 0)
    except click.UsageError as error:
        warn(error.format_message())
        warn(f"Try '{error.ctx.command_path if error.ctx else 'hexside'} --help'.")
        return BAD_INPUT
    except click.Abort:
        return INTERRUPTED
    except Exception as error:
        from game.board import BadInput

        if isinstance(error, BadInput):
            warn(str(error))
            return BAD_INPUT
        if os.environ.get("HEXSIDE_DEBUG"):
            raise
        from game.lab.audit import crash_report

        warn(f"Hexside met a fault of its own: {crash_report(error)}\nRun it with HEXSIDE_DEBUG=1 for the details.")
        return FAULT
