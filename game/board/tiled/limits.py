"""How large a map may be. Each is far above what a board game needs, and keeps a bad file from filling memory."""

FILE_BYTES = 16 * 2**20
ELEMENTS = 150_000
"""These two are for the map and its tilesets together."""
DEPTH = 50
HEXES = 40_000
TILE_LAYERS = 32
TILESETS = 32
TILE_PIXELS = 4096
COORDINATE = 10**7
POINTS = 200_000
PROPERTIES = 64
ALL_PROPERTIES = 150_000
ALL_PROPERTY_TEXT = 16_000_000
"""In characters, with a tile's counted once for each hex that it is painted on."""
PROPERTY_LENGTH = 2000
MERGED_HEXES = 32
PROBLEMS_SHOWN = 50
