"""What lies in each hex of the Air-eaters map. Oil is printed (18.2); the rest is reconstructed."""

INDUSTRY = {
    **{"1116": 4, "1117": 4, "1016": 2, "1018": 2, "1118": 1},
    **{"1312": 5, "1212": 2, "1313": 2, "1413": 2},
    **{"1311": 3, "1310": 2, "1410": 2, "1412": 2, "1411": 1, "1609": 1},
    **{"1809": 3, "1910": 2, "1710": 1, "1811": 1},
    **{"1015": 1, "1923": 1, "2616": 1},
}

# 18.2 prints 1916, on the Kenyan coast, among the North American fields. It is read as 0916, Alberta.
OIL = {
    **{"1714": 16, "1613": 8, "1410": 4, "0515": 2, "1519": 2},
    **dict.fromkeys(["1018", "0916", "1118", "1117", "1218", "1717", "1211"], 1),
    **dict.fromkeys(["1615", "1512", "1511", "1409", "1711", "2113"], 1),
}

BLOCS = {
    "us": "USA PRI",
    "western": "CAN GRL ISL GBR IRL NOR SWE FIN DNK DEU NLD BEL LUX FRA CHE AUT ITA ESP PRT GRC TUR AUS NZL ARG",
    "soviet": "RUS UKR BLR MDA EST LVA LTU GEO ARM AZE KAZ UZB TKM KGZ TJK",
    "eastern-europe": "POL CZE SVK HUN ROU BGR",
}
"""The countries of each area in 1983. A hex goes to the one that holds most of its land."""

AREAS = {
    "us": "1016 1116",
    "western": "1015 1212 1312 1313 1413 1414 1923 2616",
    "japan": "1808 1809 1910",
    "soviet": "1310 1410 1411 1412 1609",
    "eastern-europe": "1311",
    "china": "1610 1709 1710 1711 1810 1811 1812 1911 1912",
    "india": "1813 1914",
    "egypt-israel": "1614 1714",
    "iran-iraq-syria": "1613",
}
"""Hexes that belong to an area whoever holds most of their land."""

_NAMES = """
Alaska: 0515 0616 | North Alaska: 0415 | West Alaska: 0516 | Aleutians: 0617 | Kodiak: 0717 | Yukon: 0615
Beaufort Sea: 0514 0414 | British Columbia: 0716 | Vancouver Island: 0817 | Banks Island: 0513 | Mackenzie: 0614
Great Slave Lake: 0715 | Canadian Rockies: 0816 | Pacific Northwest: 0917 | California: 1018 | Baja California: 1119
Parry Islands: 0512 | Victoria Island: 0613 | Barren Lands: 0714 | Saskatchewan: 0815 | Alberta: 0916
Rocky Mountains: 1017 | Texas: 1118 | Mexico: 1219 | Ellesmere Island: 0511 0611 | Devon Island: 0612 | Boothia: 0713
Hudson Bay: 0814 | Manitoba: 0915 | Great Lakes: 1016 | Central US: 1117 | Louisiana: 1218 | Yucatan: 1319
Costa Rica: 1420 | Baffin Island: 0712 0813 | Ungava: 0914 | Eastern Canada: 1015 | Northeast US: 1116
Carolinas: 1217 | Cuba: 1318 | Panama: 1419 | Colombia: 1520 | Peru: 1621 | Atacama: 1722 | Andes: 1823 1924
Patagonia: 2025 2024 | Cape Horn: 2126 | Falklands: 2125 | Greenland: 0610 0711 0710 0811 0912 0709 0810 0911 0809 0910
Cape Farewell: 1013 | Davis Strait: 0812 0913 | Labrador: 1014 | Newfoundland: 1115 | Venezuela: 1519 | Amazon: 1620
Bolivia: 1721 | Gran Chaco: 1822 | Buenos Aires: 1923 | Amazon Delta: 1619 | Brazil: 1720 1719 | Rio de Janeiro: 1821
South Brazil: 1922 | Iceland: 1011 | Celtic Sea: 1213 | Portugal: 1314 | Morocco: 1415 | Mauritania: 1516
Senegal: 1617 | West Norway: 1111 | England: 1212 | France: 1313 | Spain: 1414 | Algeria: 1515 | Mali: 1616
Nigeria: 1717 | Svalbard: 0908 0907 | North Norway: 1009 1110 | Norway: 1211 | Germany: 1312 | Italy: 1413
Tunisia: 1514 | Libya: 1615 | Chad: 1716 | Congo: 1817 | Angola: 1918 | Namibia: 2019 | Cape Town: 2120
Lapland: 1109 | Karelia: 1210 | Poland and Belarus: 1311 | Ukraine: 1412 | Bosphorus: 1513 | Egypt: 1614 | Sudan: 1715
Upper Nile: 1816 | Tanzania: 1917 | Zambia: 2018 | South Africa: 2119 2220 | Barents Sea: 1008 1007 1108
Archangel: 1209 | Moscow: 1310 | Volga: 1411 | Caucasus: 1512 | Iraq and Iran: 1613 | Arabia: 1714 | Ethiopia: 1815
Kenya: 1916 | Mozambique: 2017 | Madagascar: 2118 | Novaya Zemlya: 1107 | Pechora: 1208 | North Urals: 1309
Urals: 1410 | Caspian: 1511 | Turkmenistan: 1612 | Baluchistan: 1713 | Oman: 1814 | Kara Sea: 1106 | Yamal: 1207
Siberia: 1308 1409 1307 1408 1509 1407 1508 | Kazakhstan: 1510 | Tien Shan: 1611 | Kashmir: 1712 | India: 1813
South India: 1914 | Severnaya Zemlya: 1105 | Taymyr: 1206 1205 1306 | Dzungaria: 1610 | West China: 1711 | Tibet: 1812
Bengal: 1913 | Bay of Bengal: 2014 | Baikal: 1609 | North China: 1710 | Central China: 1811 | South China: 1912
Indochina: 2013 | Sumatra: 2114 | Java: 2215 | Laptev Sea: 1305 1304 | Yakutia: 1406 1507 1405 1506 | Amur: 1608 1708
Manchuria: 1709 | Liaoning and Korea: 1810 | East China: 1911 | Philippines: 2012 | Borneo: 2113
Sulawesi: 2214 | Kimberley: 2315
Western Australia: 2416 2517 | Okhotsk: 1607 | Central Japan: 1809 | South Japan: 1910 | North Japan: 1808
New Guinea: 2213 2313 | Arnhem Land: 2314 | Central Australia: 2415 | South Australia: 2516 2617
New Siberian Islands: 1404 | Kolyma: 1505 1605 1504 | Magadan: 1606 | Sea of Okhotsk: 1707 | Queensland: 2414 2515
Sydney: 2616 | Tasmania: 2717 | Kamchatka: 1706 | Off Kamchatka: 1807 | New Zealand: 2716 2817 2715 2816
Chukotka: 1604 1705 | Bering Sea: 1806 0718 | Caribbean: 1418 | Arabian Sea: 1915 | Norwegian Sea: 1010
Gulf of Guinea: 1818 | Philippine Sea: 2011 2112 | Coral Sea: 2514 2413 | Tasman Sea: 2615
"""
NAMES = {
    cell: name.strip()
    for entry in _NAMES.strip().replace("\n", "|").split("|")
    for name, cells in [entry.split(":")]
    for cell in cells.split()
}


def ocean(longitude: float, latitude: float) -> str:
    if latitude > 66:
        return "Arctic Ocean"
    if latitude < -55:
        return "Southern Ocean"
    if 20 < longitude < 147 and latitude < 25:
        return "Indian Ocean"
    half = "North" if latitude > 0 else "South"
    return f"{half} Atlantic" if -70 < longitude <= 20 else f"{half} Pacific"
