"""Short sounds. With no sound device there is silence, not an error."""

from functools import cache

import pygame

from game.files.locations import ASSETS


@cache
def _sound(name: str) -> pygame.mixer.Sound | None:
    try:
        if not pygame.mixer.get_init():
            pygame.mixer.init()
        return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
    except (pygame.error, NotImplementedError):
        return None


def play(name: str) -> None:
    if (sound := _sound(name)) and pygame.mixer.get_init():
        sound.play()
