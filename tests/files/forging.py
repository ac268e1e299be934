"""A sound save, and a way to change what is in one."""

from msgspec import json

from game.files import records
from game.files.saves import encode_save
from tests import toy

SOUND = encode_save(toy.play(toy.start(fog=True, bets=True), 12))


def resealed(change, data=SOUND):
    """The save with `change` made to its records, and checksums that are right again."""
    plain = {kind: json.decode(value) for kind, value in records.unchain(data, "save")}
    change(plain)
    return records.chain([records.header(False), *((kind, json.encode(value)) for kind, value in plain.items())])[0]
