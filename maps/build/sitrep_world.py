"""Builds `sitrep-world.tmx`: the world of 2001, with Europe drawn large and the oceans narrow."""

from pathlib import Path

from game.board.tiled.grid import Grid
from maps.build.earth import CREDIT, Earth
from maps.build.shapes import SEA, SHALLOWS
from maps.build.stretch import stretched_scale
from maps.build.tmx import MAPS, MapFile
from maps.build.world import Land, Sea, World

GRID = Grid(columns=96, rows=37, tile_width=48, tile_height=42, side=24, wraps=True)

_ACROSS = ((-180, -60), (-170, 0), (-125, 300), (-65, 960), (-12, 1370), (45, 2170), (145, 3200), (190, 3456))
_DOWN = ((-90, -200), (-76, 0), (-60, 235), (-35, 690), (-10, 1020), (57, 1575), (90, 1900))
"""Degrees east, and degrees south, against map pixels."""

_GREEN, _TAIGA, _DESERT, _STEPPE, _JUNGLE = "#b3bf9b", "#a9b8a0", "#d6c9a0", "#c6c39c", "#a3b88f"

LANDS = {
    "eastern-us": Land("Eastern US", "USA", _GREEN, (-89, 24, -60, 50)),
    "central-us": Land("Central US", "USA", _STEPPE, (-106, 24, -89, 50)),
    "western-us": Land("Western US", "USA", _STEPPE, (-126, 24, -106, 50)),
    "alaska": Land("Alaska", "US-AK", _TAIGA),
    "hawaii": Land("Hawaii", "US-HI", _JUNGLE, through=(((-161, 22), (-153, 19)), ((-160, 19), (-154, 22)))),
    "mexico": Land("Mexico", "MEX", _DESERT, through=(((-101, 19), (-94, 17)),)),
    "panama": Land(
        "Central America", "GTM BLZ HND SLV NIC CRI PAN", _JUNGLE, through=(((-90, 15), (-85, 13), (-79, 8)),)
    ),
    "western-canada": Land("Western Canada", "CAN", _TAIGA, (-142, 40, -95, 69)),
    "eastern-canada": Land("Eastern Canada", "CAN", _TAIGA, (-95, 40, -50, 62)),
    "greenland": Land("Greenland", "GRL", _TAIGA),
    "andes": Land("Andes", "COL VEN ECU PER BOL GUY SUR", _JUNGLE),
    "brazil": Land("Brazil", "BRA", _JUNGLE),
    "argentina": Land("Argentina", "ARG CHL URY PRY", _STEPPE),
    "britain": Land("Britain", "GBR IRL", _GREEN, through=(((-8, 53), (-2, 53), (-4, 57)), ((-4, 52), (-1, 52.5)))),
    "france": Land("France", "FRA BEL NLD LUX CHE", _GREEN, (-6, 42, 8.5, 54)),
    "iberia": Land("Iberia", "ESP PRT", _STEPPE),
    "germany": Land("Germany", "DEU DNK AUT CZE", _GREEN),
    "italy": Land("Italy", "ITA", _GREEN, through=(((9, 45), (11, 44), (13, 42), (16, 40)),)),
    "scandinavia": Land("Scandinavia", "NOR SWE FIN", _TAIGA, (0, 54, 33, 72)),
    "poland": Land("Poland", "POL SVK HUN", _GREEN),
    "balkans": Land("Balkans", "SVN HRV BIH SRB MNE KOS ALB MKD GRC BGR ROU", _GREEN),
    "turkey": Land("Turkey", "TUR", _STEPPE),
    "belarus": Land("Belarus", "BLR LTU LVA EST RU-KGD", _GREEN),
    "ukraine": Land("Ukraine", "UKR MDA", _STEPPE),
    "karelia": Land("Karelia", "RUS", _TAIGA, (27, 59, 55, 70), (((31, 62), (31, 59.5), (28.5, 59)),)),
    "moscow": Land("Moscow", "RUS", _GREEN, (27, 50.5, 55, 59)),
    "caucasus": Land(
        "Caucasus", "GEO ARM AZE RU-ROS RU-KDA RU-STA RU-KL RU-DA RU-VGG RU-AST RU-CE RU-KB RU-KC RU-SE", _STEPPE
    ),
    "urals": Land("Urals", "RUS", _TAIGA, (55, 48, 85, 73)),
    "siberia": Land("Siberia", "RUS", _TAIGA, (85, 48, 118, 78)),
    "amur": Land("Amur", "RUS", _TAIGA, (118, 42, 142, 59)),
    "yakutia": Land(
        "Yakutia", "RU-SA RU-MAG RU-CHU RU-KAM RU-KHA", _TAIGA, (118, 59, 180, 75), (((164, 63), (159, 57)),)
    ),
    "kazakhstan": Land("Kazakhstan", "KAZ UZB TKM KGZ TJK", _STEPPE),
    "beijing": Land("Beijing", "CHN", _GREEN, (107, 31, 123, 42.5)),
    "manchuria": Land("Manchuria", "CHN", _GREEN, (114, 42.5, 136, 54)),
    "canton": Land("Canton", "CHN", _JUNGLE, (107, 20, 123, 31)),
    "sichuan": Land("Sichuan", "CHN", _GREEN, (97, 21, 107, 43)),
    "xinjiang": Land("Xinjiang", "CHN", _DESERT, (72, 36, 97, 50)),
    "tibet": Land("Tibet", "CHN", _STEPPE, (72, 27, 97, 36)),
    "mongolia": Land("Mongolia", "MNG", _DESERT),
    "north-korea": Land("North Korea", "PRK", _GREEN, through=(((124, 41), (129, 41.5)), ((126.5, 40),))),
    "south-korea": Land("South Korea", "KOR", _GREEN, through=(((127, 38), (127, 35), (129, 36)),)),
    "japan": Land("Japan", "JPN", _GREEN, through=(((135, 33), (140, 36), (141, 39), (143, 43)), ((142, 36),))),
    "indochina": Land("Indochina", "VNM LAO KHM THA", _JUNGLE),
    "burma": Land("Burma", "MMR", _JUNGLE),
    "philippines": Land("Philippines", "PHL", _JUNGLE, through=(((121.5, 16), (122, 12), (125, 8)), ((125, 12),))),
    "indonesia": Land("Indonesia", "IDN MYS BRN", _JUNGLE, (95, -9, 120, 7), (((100, -1), (106, -6), (113, -1)),)),
    "india": Land("India", "IND NPL BTN BGD", _JUNGLE),
    "pakistan": Land("Pakistan", "PAK AFG", _DESERT),
    "iran": Land("Iran", "IRN", _DESERT),
    "iraq": Land("Iraq", "IRQ KWT", _DESERT),
    "levant": Land("Levant", "SYR LBN JOR ISR PSE", _DESERT, through=(((38, 35), (36, 31)),)),
    "arabia": Land("Arabia", "SAU YEM OMN ARE QAT", _DESERT),
    "egypt": Land("Egypt", "EGY", _DESERT, through=(((30, 29.5), (33.5, 30)),)),
    "libya": Land("Libya", "LBY", _DESERT),
    "algeria": Land("Algeria", "DZA TUN", _DESERT),
    "morocco": Land("Morocco", "MAR ESH MRT", _DESERT),
    "sudan": Land("Sudan", "SDN SSD", _DESERT),
    "horn": Land("Horn of Africa", "ETH ERI DJI SOM SOL", _STEPPE),
    "sahel": Land("Sahel", "MLI NER TCD BFA", _DESERT),
    "west-africa": Land("West Africa", "SEN GMB GNB GIN SLE LBR CIV GHA TGO BEN NGA", _JUNGLE),
    "congo": Land("Congo", "CMR CAF GNQ GAB COG COD AGO", _JUNGLE),
    "east-africa": Land("East Africa", "KEN UGA TZA RWA BDI MWI MOZ ZMB", _STEPPE),
    "south-africa": Land("South Africa", "ZAF NAM BWA ZWE LSO SWZ", _STEPPE),
    "western-australia": Land("Western Australia", "AUS", _DESERT, (110, -40, 135, -10)),
    "eastern-australia": Land("Eastern Australia", "AUS", _STEPPE, (135, -40, 155, -10)),
    "new-zealand": Land("New Zealand", "NZL", _GREEN, through=(((175, -37), (174, -41), (168, -45)),)),
}

SEAS = {
    "gulf-of-alaska": Sea("Gulf of Alaska", ((-145, 52),)),
    "california-coast": Sea("California Coast", ((-128, 32),)),
    "central-pacific": Sea("Central Pacific", ((-165, 27), (-160, 8)), (-158, 8)),
    "east-pacific": Sea("East Pacific", ((-100, 5),)),
    "south-pacific": Sea("South Pacific", ((-135, -30), (-90, -32))),
    "caribbean": Sea("Caribbean", ((-76, 15), (-90, 25))),
    "west-atlantic": Sea("West Atlantic", ((-64, 35),)),
    "labrador-sea": Sea("Labrador Sea", ((-54, 56),)),
    "north-atlantic": Sea("North Atlantic", ((-25, 53),)),
    "mid-atlantic": Sea("Mid-Atlantic", ((-24, 33),)),
    "equatorial-atlantic": Sea("Equatorial Atlantic", ((-35, 9),)),
    "south-atlantic": Sea("South Atlantic", ((-35, -35),)),
    "gulf-of-guinea": Sea("Gulf of Guinea", ((-2, -8),)),
    "cape-waters": Sea("Cape Waters", ((20, -44),)),
    "north-sea": Sea("North Sea", ((3, 57), (-1, 64)), (2, 59)),
    "baltic-sea": Sea("Baltic Sea", ((19, 57),)),
    "barents-sea": Sea("Barents Sea", ((35, 73.5), (62, 74)), (40, 72)),
    "western-med": Sea("Western Med", ((5, 39), (-3, 36))),
    "eastern-med": Sea("Eastern Med", ((19, 35), (29, 34))),
    "black-sea": Sea("Black Sea", ((34, 43),)),
    "red-sea": Sea("Red Sea", ((38, 21), (43, 13))),
    "arabian-sea": Sea("Arabian Sea", ((62, 15),)),
    "west-indian": Sea("West Indian Ocean", ((58, -20),)),
    "bay-of-bengal": Sea("Bay of Bengal", ((88, 8),)),
    "east-indian": Sea("East Indian Ocean", ((100, -28),)),
    "south-china-sea": Sea("South China Sea", ((114, 13),)),
    "yellow-sea": Sea("East China Sea", ((126, 28),)),
    "sea-of-japan": Sea("Sea of Japan", ((134, 40), (149, 53))),
    "bering-sea": Sea("Bering Sea", ((178, 54),), (176, 52)),
    "west-pacific": Sea("West Pacific", ((150, 22),)),
    "coral-sea": Sea("Coral Sea", ((160, -12), (131, -7))),
    "tasman-sea": Sea("Tasman Sea", ((158, -42), (135, -44))),
}

CHANNELS = (
    ((-9, 36), (-5, 36), (0, 37)),  # Gibraltar
    ((-7, 49), (-1, 50), (2, 51), (3, 54)),  # The English Channel
    ((7, 57.5), (11, 57.5), (13, 55.3), (18, 56)),  # The Danish straits
    ((20, 58.5), (23, 60), (26, 60)),  # The Gulf of Finland
    ((9, 39), (12, 37.5), (16, 35)),  # Sicily
    ((35, 26.5), (38, 21), (43, 13), (48, 12.5)),  # The Red Sea
    ((49.5, 28), (53, 26), (57, 26), (60, 24)),  # The Gulf
    ((97, 7), (101, 4), (105, 3), (108, 6)),  # Malacca
    ((131, 31), (131.5, 35), (134, 39), (140, 45.5), (146, 46)),  # Japan's straits
    ((123, 38), (123.5, 32)),  # The Yellow Sea
    ((-170, 60), (-170, 72)),  # The Bering Strait
    ((135, -9), (148, -11)),  # Torres Strait
)
CANALS = (("caribbean", "east-pacific"), ("eastern-med", "red-sea"), ("eastern-med", "black-sea"))
CANAL_COURSES = (((-79, 11), (-80, 6)), ((32.3, 32), (32.5, 29.5), (34.5, 26.5)), ((25, 39.5), (28, 40.7), (30, 42)))


def build(folder: Path = MAPS) -> Path:
    world = World(Earth(GRID, stretched_scale(GRID.size, _ACROSS, _DOWN)), LANDS, SEAS, CHANNELS)
    tmx = MapFile("sitrep-world", GRID, background=SEA, credit=f"{CREDIT} The zones are our own.")
    world.draw(tmx)
    canals = tmx.layer("joins", "#6cb8e0")
    for one, other in CANALS:
        world.join(canals, one, other)
    waterways = tmx.layer("canals", role="art", color=SHALLOWS, size=7)
    for course in CANAL_COURSES:
        waterways.line([world.earth.scale.to_flat(place) for place in course])
    return tmx.save(folder)


if __name__ == "__main__":
    print(build())
