"""Builds `supremacy.tmx`: 52 territories and 40 seas, with Europe and the Middle East drawn large."""

import math
from collections.abc import Iterator
from pathlib import Path

from game.board.model import Point, Property
from game.board.tiled.grid import Grid, Hex
from maps.build.earth import CREDIT, Earth
from maps.build.shapes import SEA, SHALLOWS, hexes, paint
from maps.build.stretch import stretched_scale
from maps.build.supremacy_sites import SITES
from maps.build.tmx import MAPS, MapFile
from maps.build.world import Land, Sea, World

GRID = Grid(columns=124, rows=52, tile_width=48, tile_height=42, side=24, wraps=True)

_ACROSS = ((-180, -80), (-169, 0), (-125, 370), (-60, 1170), (-12, 1560), (50, 2800), (150, 4080), (191, 4464))
_DOWN = ((-90, -260), (-77, 0), (-60, 330), (-34, 1010), (-10, 1400), (58, 2200), (90, 2600))
"""Degrees east, and degrees south, against map pixels."""

_GREEN, _TAIGA, _DESERT, _STEPPE, _JUNGLE = "#bcc4a4", "#b4bfab", "#d8cca6", "#cac7a3", "#b0bf9d"
_DEEP, _INK, _FOAM = "#1b3c55", "#2b3038", "#cfe3f0"
_CAUCASUS = "GEO ARM AZE RU-ROS RU-KDA RU-STA RU-KL RU-DA RU-VGG RU-AST RU-CE RU-KB RU-KC RU-SE"

LANDS = {
    "alaska": Land("Alaska", "US-AK", _TAIGA),
    "western-usa": Land("Western USA", "USA", _STEPPE, (-126, 24, -108, 50)),
    "midwest-usa": Land("Midwest USA", "USA", _STEPPE, (-108, 24, -90, 50)),
    "eastern-usa": Land("Eastern USA", "USA", _GREEN, (-90, 24, -60, 50), (((-82, 31), (-81, 27)),)),
    "western-canada": Land("Western Canada", "CAN", _TAIGA, (-142, 40, -91, 60)),
    "northern-canada": Land("Northern Canada", "CAN", _TAIGA, (-142, 60, -82, 74), centre=(-122, 65)),
    "eastern-canada": Land("Eastern Canada", "CAN", _TAIGA, (-91, 40, -50, 61)),
    "greenland": Land("Greenland", "GRL", _TAIGA),
    "central-america": Land(
        "Central America",
        "MEX GTM BLZ HND SLV NIC CRI PAN",
        _DESERT,
        through=(((-101, 19), (-90, 15), (-85, 13), (-79, 8)),),
    ),
    "venezuela": Land("Venezuela", "VEN COL GUY SUR", _JUNGLE, through=(((-77, 7), (-74, 6)),)),
    "peru": Land("Peru", "PER ECU BOL", _STEPPE),
    "brazil": Land("Brazil", "BRA", _JUNGLE),
    "argentina": Land("Argentina", "ARG CHL URY PRY", _STEPPE),
    "british-isles": Land(
        "British Isles", "GBR IRL", _GREEN, through=(((-8, 53.3), (-2, 53), (-4, 57)), ((-4, 51.5), (0, 52)))
    ),
    "iberia": Land("Iberia", "ESP PRT", _STEPPE),
    "western-europe": Land(
        "Western Europe",
        "FRA BEL NLD LUX CHE DEU DNK ITA",
        _GREEN,
        (-6, 37, 19, 58),
        (((9, 45), (11, 44), (13, 42), (16, 40)),),
    ),
    "eastern-europe": Land("Eastern Europe", "CZE AUT SVK HUN SVN HRV BIH SRB MNE KOS", _GREEN),
    "scandinavia": Land("Scandinavia", "NOR SWE FIN", _TAIGA, (0, 54, 33, 72)),
    "poland": Land("Poland", "POL LTU LVA RU-KGD", _GREEN),
    "romania": Land("Romania", "ROU MDA", _GREEN),
    "greece": Land("Greece", "GRC ALB MKD BGR", _STEPPE, through=(((22, 41), (22, 38)),)),
    "kola": Land("Kola", "RUS", _TAIGA, (28, 61, 64, 70)),
    "kazakh": Land("Kazakh", f"KAZ UZB TKM KGZ TJK {_CAUCASUS}", _STEPPE),
    "western-russia": Land("Russia", "RUS UKR BLR EST", _GREEN, (22.5, 44, 64, 61), (((33, 60), (28.5, 59)),)),
    "siberia": Land("Siberia", "RUS", _TAIGA, (64, 58, 110, 78)),
    "buryatsk": Land("Buryatsk", "RUS", _TAIGA, (64, 42, 142, 58), (((136, 50), (136, 46), (132, 43.5)),), (100, 55)),
    "yakutsk": Land("Yakutsk", "RUS", _TAIGA, (110, 58, 180, 75), (((165, 62), (160, 57), (158, 53)),)),
    "turkey": Land("Turkey", "TUR", _STEPPE, (26.5, 35, 45, 42)),
    "middle-east": Land(
        "Middle East", "SYR LBN JOR ISR PSE", _DESERT, through=(((39, 35.5), (36.5, 34), (35.5, 30.5), (35.6, 28.3)),)
    ),
    "iraq": Land("Iraq", "IRQ KWT", _DESERT, through=(((45, 32), (47.5, 30)),)),
    "iran": Land("Iran", "IRN", _DESERT),
    "arabia": Land("Arabia", "SAU YEM OMN ARE QAT", _DESERT),
    "pakistan": Land("Pakistan", "PAK AFG", _DESERT),
    "india": Land("India", "IND NPL BTN BGD", _JUNGLE),
    "burma": Land("Burma", "MMR THA", _JUNGLE),
    "indo-china": Land("Indo-China", "VNM LAO KHM", _JUNGLE, through=(((104, 21), (107, 16), (106, 11)),)),
    "tibet": Land("Tibet", "CHN", _STEPPE, (72, 27, 100, 40)),
    "manchuria": Land("Manchuria", "CN-HL CN-JL CN-LN PRK KOR", _GREEN, through=(((125, 42), (127, 39), (128, 36)),)),
    "shantung": Land("Shantung", "CHN", _GREEN, (100, 31.5, 123, 41)),
    "nanling": Land("Nanling", "CHN", _JUNGLE, (97, 20, 123, 31.5)),
    "mongolia": Land("Mongolia", "MNG CHN", _DESERT, (73, 40, 127, 54)),
    "japan": Land("Japan", "JPN", _GREEN, through=(((134, 33.5), (140, 36), (141, 39), (143, 43)), ((138, 36.5),))),
    "sahara": Land("Sahara", "MAR ESH MRT DZA TUN LBY MLI NER TCD", _DESERT),
    "egypt": Land("Egypt", "EGY SDN", _DESERT, through=(((30, 29.5), (33.5, 30.3)),)),
    "nigeria": Land("Nigeria", "SEN GMB GNB GIN SLE LBR CIV GHA TGO BEN NGA BFA CMR CAF", _JUNGLE, centre=(2, 10)),
    "zaire": Land("Zaire", "GNQ GAB COG COD AGO ZMB", _JUNGLE),
    "mozambique": Land("Mozambique", "ETH ERI DJI SOM SOL SSD KEN UGA TZA RWA BDI MWI MOZ", _STEPPE),
    "south-africa": Land("South Africa", "ZAF NAM BWA ZWE LSO SWZ", _STEPPE),
    "indonesia": Land(
        "Indonesia",
        "IDN MYS BRN",
        _JUNGLE,
        (95, -9, 125, 7),
        (((98, 3), (106, -6), (114, -7.5), (114, -2), (120, -2), (120, -4.5)),),
    ),
    "western-australia": Land("Western Australia", "AUS", _DESERT, (110, -40, 136, -10)),
    "eastern-australia": Land("Eastern Australia", "AUS", _STEPPE, (136, -40, 155, -10)),
    "new-zealand": Land(
        "New Zealand", "NZL", _GREEN, through=(((174, -36), (176, -39), (173, -42), (168, -46)), ((171, -45),))
    ),
}

_NARROW: dict[str, Property] = {"kind": "sea", "bottleneck": True}


def _sea(name: str, *seeds: Point, narrow: bool = False) -> Sea:
    return Sea(name, seeds, facts=_NARROW if narrow else {"kind": "sea"})


def _ocean(name: str, *seeds: Point) -> Sea:
    return Sea(name, seeds, facts={"kind": "ocean"})


SEAS = {
    "bering-strait": _sea("Bering Strait", (-172, 60), (-169, 70), (-140, 74), (160, 75), narrow=True),
    "barkley-sound": _sea("Barkley Sound", (-146, 58), (-136, 53), (-128, 46)),
    "santa-barbara-passage": _sea("Santa Barbara Passage", (-126, 36), (-120, 28), (-112, 20)),
    "gulf-of-panama": _sea("Gulf of Panama", (-100, 13), (-91, 9), (-82, 3)),
    "lima-bay": _sea("Lima Bay", (-85, -8), (-77, -20), (-76, -33), (-79, -46)),
    "rio-de-plata": _sea("Rio de Plata", (-52, -38), (-61, -47)),
    "baia-santos": _sea("Baia Santos", (-42, -28), (-34, -17), (-31, -5), (-42, 1)),
    "caribbean-sea": _sea("Caribbean Sea", (-91, 25), (-78, 15), (-66, 14), (-56, 10)),
    "long-island-sound": _sea("Long Island Sound", (-75, 30), (-71, 36)),
    "gulf-of-st-lawrence": _sea("Gulf of St. Lawrence", (-64, 41.5), (-54, 44), (-50, 50)),
    "hudson-strait": _sea("Hudson Strait", (-85, 59), (-68, 62), (-57, 61), (-62, 72)),
    "gulf-of-guinea": _sea("Gulf of Guinea", (-17, 7), (-6, 1), (4, 1), (8, -7)),
    "cape-of-good-hope": _sea("Cape of Good Hope", (9, -17), (12, -29), (20, -38)),
    "mozambique-channel": _sea("Mozambique Channel", (34, -32), (40, -21), (43, -7), (51, 3)),
    "red-sea": _sea("Red Sea", (38, 21), (43, 13), (47, 12.5), narrow=True),
    "mediterranean-sea": _sea("Mediterranean Sea", (-3, 36), (5, 39), (18, 35), (25, 33), (30.5, 32.3), narrow=True),
    "sea-of-crete": _sea("Sea of Crete", (25, 38), (26, 36), (30, 35.3), (34, 34.5), narrow=True),
    "black-sea": _sea("Black Sea", (34, 43), (30, 43), narrow=True),
    "bay-of-biscay": _sea("Bay of Biscay", (-5, 46), (-11, 49), (-12, 40)),
    "north-sea": _sea("North Sea", (3, 56), (1, 60), (2, 51.5), (9, 57.8), narrow=True),
    "baltic-sea": _sea("Baltic Sea", (18, 56), (14, 55), narrow=True),
    "barents-sea": _sea("Barents Sea", (12, 70), (40, 73), (70, 75)),
    "arabian-sea": _sea("Arabian Sea", (63, 20), (57, 13), (70, 12)),
    "bay-of-bengal": _sea("Bay of Bengal", (88, 15), (84, 6), (93, 3)),
    "java-sea": _sea("Java Sea", (108, -1), (104, 6)),
    "south-china-sea": _sea("South China Sea", (114, 17), (113, 10), (124, 20)),
    "sea-of-japan": _sea("Sea of Japan", (134, 40), (124, 35), (126, 29)),
    "tokyo-bay": _sea("Tokyo Bay", (145, 36), (138, 29)),
    "sea-of-okhotsk": _sea("Sea of Okhotsk", (149, 55), (149, 47)),
    "timor-sea": _sea("Timor Sea", (119, -12), (128, -9), (138, -11), (126, -1)),
    "shark-bay": _sea("Shark Bay", (110, -22), (111, -32)),
    "tasman-sea": _sea("Tasman Sea", (158, -28), (160, -39), (168, -36), (152, -16)),
    "north-atlantic": _ocean(
        "North Atlantic", (-36, 52), (-24, 50), (-38, 42), (-25, 60), (-12, 61), (-4, 66), (-10, 72)
    ),
    "mid-atlantic": _ocean("Mid Atlantic", (-56, 28), (-40, 26), (-25, 29), (-42, 13), (-27, 9), (-26, 4)),
    "south-atlantic": _ocean(
        "South Atlantic", (-21, -2), (-18, -12), (-20, -27), (-3, -22), (-38, -44), (0, -42), (12, -49), (-58, -56)
    ),
    "indian-ocean": _ocean("Indian Ocean", (66, -1), (58, -16), (85, -9), (98, -17), (48, -38), (95, -32), (28, -48)),
    "great-australian-bight": _ocean("Great Australian Bight", (130, -38), (115, -46), (145, -50)),
    "north-pacific": _ocean("North Pacific", (165, 42), (-175, 47), (-152, 47), (-139, 37), (158, 31)),
    "mid-pacific": _ocean("Mid Pacific", (140, 14), (160, 5), (-175, 12), (-135, 15), (-115, 5), (-100, -3)),
    "south-pacific": _ocean(
        "South Pacific", (175, -18), (-170, -42), (-135, -25), (-96, -24), (-92, -46), (-76, -56), (172, -54)
    ),
}

CHANNELS = (
    ((-9, 36), (-5, 36), (0, 37)),  # Gibraltar
    ((-7, 49.3), (-1, 50.2), (2, 51), (3, 54)),  # The English Channel
    ((7, 57.5), (11, 57.8), (12.7, 55.3), (18, 56)),  # The Danish straits
    ((20, 58.5), (23, 59.7), (26.5, 60)),  # The Gulf of Finland
    ((9, 39), (11.5, 37.8), (16, 35)),  # Sicily
    ((25, 38), (26, 40.3), (28.5, 40.9), (30, 42.5)),  # The Bosporus
    ((34.3, 27.5), (38, 21), (43, 13), (48, 12.5)),  # The Red Sea
    ((49.3, 29), (53, 26), (57, 26), (60, 24)),  # The Gulf
    ((96, 8), (101, 5), (105, 3)),  # Malacca
    ((126, 33), (131, 34.5), (134, 39), (140, 45.5), (146, 46)),  # Japan's straits
    ((123, 38), (123.5, 32)),  # The Yellow Sea
    ((-169, 60), (-169, 72)),  # The Bering Strait
    ((135, -10), (148, -11)),  # Torres Strait
    ((-85, 60), (-78, 63.3), (-66, 61.5), (-60, 61)),  # Hudson Strait
    ((-92, 24), (-84, 23), (-80, 24.5), (-77, 27)),  # Florida
    ((-76, -56), (-60, -56)),  # Cape Horn
)
CANAL_COURSES = (((-79, 11), (-80, 6)), ((32.3, 32), (32.5, 29.5), (34.3, 27.5)))
_INLAND_SITES: dict[str, dict[str, Property]] = {
    "": {"site": "city"},
    "capital": {"site": "city", "capital": True},
    "shrine": {"site": "shrine"},
}
CROSSING = ((24.5, 41), (28.5, 39.7))
LINK_NAMES = {"Panama Canal": (-76, 13), "Suez Canal": (30.5, 32.6)}


def _sites(world: World) -> Iterator[tuple[Hex, str, dict[str, Property]]]:
    """Each site takes the nearest free hex of its territory; a port, the nearest on its sea."""
    for territory, entries in SITES.items():
        free = {spot for spot, region in world.regions.items() if region == territory}
        parsed = []
        for entry in entries:
            words = entry.split()
            role = words.pop() if words[-1][0].isalpha() else ""
            parsed.append((" ".join(words[:-2]), (float(words[-2]), float(words[-1])), role))
        for name, place, role in sorted(parsed, key=lambda site: site[2] not in SEAS):
            fitting = [
                spot
                for spot in sorted(free)
                if role not in SEAS or role in (world.regions.get(GRID.wrapped(near)) for near in GRID.around(spot))
            ]
            if not fitting:
                raise ValueError(f"{territory} has no hex left for {name}.")
            point = world.earth.scale.to_flat(place)
            spot = min(fitting, key=lambda each: math.dist(GRID.centre(each), point))
            free.remove(spot)
            yield spot, name, {"site": "port", "sea": role} if role in SEAS else _INLAND_SITES[role]


def build(folder: Path = MAPS) -> Path:
    world = World(Earth(GRID, stretched_scale(GRID.size, _ACROSS, _DOWN)), LANDS, SEAS, CHANNELS)
    tmx = MapFile("supremacy", GRID, background=SEA, credit=f"{CREDIT} The borders and sites are our own.")
    deep = [spot for spot, zone in world.regions.items() if zone in SEAS and SEAS[zone].facts["kind"] == "ocean"]
    paint(tmx, "oceans", hexes(GRID, deep).buffer(0.5, join_style="mitre").simplify(0.5), _DEEP, holes=SEA)
    world.draw(tmx)
    canals = tmx.layer("canals", role="art", color=SHALLOWS, size=7)
    for course in CANAL_COURSES:
        canals.line([world.earth.scale.to_flat(place) for place in course])
    canals.line([world.earth.scale.to_flat(place) for place in CROSSING], color=_FOAM, size=3)
    cells, names = tmx.layer("cells"), tmx.layer("site names", role="art")
    for spot, name, facts in _sites(world):
        cells.cell(spot, name=name, **facts)
        x, y = GRID.centre(spot)
        names.label((x, y + 15), name.upper() if "capital" in facts else name, _INK, 10)
    for name, place in LINK_NAMES.items():
        names.label(world.earth.scale.to_flat(place), name, _FOAM, 11)
    return tmx.save(folder)


if __name__ == "__main__":
    print(build())
