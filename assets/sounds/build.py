"""Synthesises the game's sounds into this folder: `python assets/sounds/build.py`."""

import math
import struct
import wave
from dataclasses import dataclass
from pathlib import Path

RATE = 22_050
ATTACK_SECONDS = 0.003
# A strike dies to e**-7, under a thousandth of its start, so it ends without a click.
DECAY = 7

Timbre = tuple[tuple[float, float], ...]
"""Overtones, as a multiple of the pitch and a loudness."""

WOOD: Timbre = ((1, 1), (1.58, 0.5), (2.76, 0.3), (4.1, 0.12))
DRUM: Timbre = ((1, 1), (1.59, 0.6), (2.14, 0.45), (2.92, 0.3), (4.23, 0.2))
MALLET: Timbre = ((1, 1), (2, 0.25), (3, 0.08))


@dataclass(frozen=True)
class Strike:
    start: float
    seconds: float
    pitch: float
    timbre: Timbre
    loudness: float = 1

    def sample(self, time: float) -> float:
        age = time - self.start
        if not 0 <= age < self.seconds:
            return 0
        # Higher overtones die sooner, as they do in a struck object.
        tone = sum(
            level * math.sin(math.tau * self.pitch * ratio * age) * math.exp(-DECAY * ratio**0.5 * age / self.seconds)
            for ratio, level in self.timbre
        )
        return self.loudness * min(1, age / ATTACK_SECONDS) * tone


BOUNCES = ((0, 1250), (0.03, 1580), (0.1, 1400), (0.14, 1150), (0.19, 1620), (0.23, 1320), (0.26, 1500))

# Each sound's peak, as a share of full scale, and its strikes.
SOUNDS = {
    "move": (0.2, [Strike(0, 0.09, 420, WOOD)]),
    "dice": (0.2, [Strike(start, 0.05, pitch, WOOD, 1 - 2.5 * start) for start, pitch in BOUNCES]),
    "hit": (0.32, [Strike(0, 0.4, 98, DRUM), Strike(0, 0.08, 330, WOOD, 0.6), Strike(0.05, 0.35, 73, DRUM, 0.6)]),
    "refuse": (0.18, [Strike(0, 0.18, 294, MALLET), Strike(0.1, 0.24, 247, MALLET)]),
    "turn": (0.18, [Strike(0, 0.5, 523, MALLET), Strike(0.12, 0.65, 784, MALLET, 0.8)]),
}


def write_sound(path: Path, peak: float, strikes: list[Strike]) -> None:
    frames = round(RATE * max(strike.start + strike.seconds for strike in strikes))
    samples = [sum(strike.sample(frame / RATE) for strike in strikes) for frame in range(frames)]
    gain = 32_767 * peak / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={frames}h", *(round(sample * gain) for sample in samples)))


if __name__ == "__main__":
    for name, (peak, strikes) in SOUNDS.items():
        write_sound(Path(__file__).with_name(f"{name}.wav"), peak, strikes)
