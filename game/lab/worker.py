"""One process of a background batch: it reads its orders from standard input, and writes back each trial."""

import contextlib
import os
import pickle
import signal
import sys

from game.files.saves import decode_setup, encode_save
from game.lab.trial import run

COURTESY = 10
"""How far it lowers its priority, so that the window stays quick."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(COURTESY)
    results, sys.stdout = sys.stdout.fileno(), sys.stderr
    with contextlib.suppress(BrokenPipeError, EOFError), os.fdopen(results, "wb") as pipe:  # The window has gone.
        encoded, plan, seeds = pickle.load(sys.stdin.buffer)
        setup = decode_setup(encoded)
        for seed in seeds:
            # The first game is kept, so that the window can show one without playing it again.
            trial, game = run(setup, plan, seed, recording=seed == seeds[0])
            pickle.dump((trial, encode_save(game) if game and game.recording else b""), pipe)
            pipe.flush()


if __name__ == "__main__":
    main()
