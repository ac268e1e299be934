"""The tables of the chart card, from the ruleset and the modules in play."""

from collections.abc import Iterator

from game.engine import FACES, Lookup, counted, listed, span, titled
from game.rules.supremacy.intelligence import secrets_in_play
from game.rules.supremacy.officers import fate_on
from game.rules.supremacy.schema import UnitType, Weapon
from game.rules.supremacy.state import RESOURCES, SATELLITES
from game.rules.supremacy.strength import AGENT_DECKS
from game.rules.supremacy.table import World, money


def lookups(t: World) -> Iterator[Lookup]:
    yield from (_units(t), _weapons(t), _market(t), _rolled_prices(t), _fortuna(t))
    yield from (_battle_dice(t), _screen(t), _winter(t), _fares(t), _worth(t))
    if t.uses("boomers"):
        yield _detection(t)
    if t.uses("officers"):
        yield _fates(t)
        if t.uses("fortuna"):
            yield _disasters(t)
    if t.uses("special-services"):
        yield from (_secrets(t), _missions(t))
    if t.uses("unconventional"):
        yield from (_agents(t), _weather(t))
    if t.uses("bazaar"):
        yield _bazaar(t)


def _units(t: World) -> Lookup:
    rows = (
        (
            unit.title,
            money(unit.cash),
            f"{unit.sets} for {unit.per_set}" if unit.per_set > 1 else unit.sets or None,
            money(unit.salary),
            unit.kill_points,
            f"+{unit.edge}" if unit.edge else None,
            f"carries {unit.holds}" if unit.holds else f"takes {unit.berths}" if unit.berths else None,
        )
        for unit in t.ruleset.units.values()
        if t.uses(unit.option)
    )
    columns = ("Unit", "Price", "Sets", "Salary", "Kill Points", "Edge", "Berths")
    return Lookup.of("units", "Units", "building", columns, rows, "A set is one Grain, one Oil and one Mineral.")


def _weapons(t: World) -> Lookup:
    rules = t.ruleset
    rows = (
        (
            each.title,
            money(each.cash),
            each.minerals or None,
            t.kind_title(each.card),
            each.base.title(),
            money(rules.installations[each.base]),
        )
        for each in map(rules.weapons.__getitem__, t.weapon_kinds)
    )
    columns = ("Weapon", "Price", "Minerals", "Card to find", "Base", "Its price")
    note = f"Research turns cards at {money(rules.economy.card_draw)} each until the weapon's card comes up."
    return Lookup.of("weapons", "Strategic weapons", "research", columns, rows, note)


def _market(t: World) -> Lookup:
    rows = ((space, money(price)) for space, price in enumerate(t.ruleset.market.prices))
    note = "Each unit sold moves the marker one space down, and each unit bought one up. The opening roll is its space."
    return Lookup.of("market", "The price track", "market-sell", ("Space", "Price"), rows, note)


def _rolled_prices(t: World) -> Lookup:
    rules = t.ruleset
    prices = (
        ("Demolition", None, rules.economy.demolition_repair),
        ("Pirates", "blockade", rules.blockade.pirate_fee),
        ("Deployment", "technology", rules.technology.deployment),
        ("T3I", "technology", rules.technology.t3i),
        ("Chunnel", "chunnels", rules.chunnel_price),
    )
    each = {name: price for name, module, price in prices if t.uses(module)}
    rows = (
        (face, f"{face * rules.economy.ransom_percent}%", *(money(face * price) for price in each.values()))
        for face in FACES
    )
    note = "A captured Capital's ransom is a share of its owner's cash. Demolition is the repair of one mined company."
    return Lookup.of("prices", "Prices set by a die", "spoils", ("Roll", "Ransom", *each), rows, note)


def _fortuna(t: World) -> Lookup:
    width = 4 if t.uses("fortuna") else 2
    rows = (
        (
            number,
            f"{card.resource.title()} {'rises' if card.rises else 'falls'}",
            t.ruleset.suits[card.agent].title if card.agent else card.event.title(),
            t.place(card.zone),
        )[:width]
        for number, card in enumerate(t.ruleset.fortuna, 1)
    )
    columns = ("Card", "Price", "Event", "Zone")[:width]
    return Lookup.of("fortuna", "Fortuna cards", "fortuna", columns, rows, "The price moves one die of spaces.")


def _battle_dice(t: World) -> Lookup:
    rules = t.ruleset.battle
    rows = (
        ("attack", rules.attack_dice, None),
        ("supplied", None, rules.defend_dice),
        ("unsupplied", None, rules.resist_dice),
        ("the Capital", None, rules.capital_dice),
        ("more units", rules.numbers_dice, rules.numbers_dice),
        ("more L-Stars", rules.l_star_dice, rules.l_star_dice),
    )
    note = "Roll all the dice that apply and add any Edge. The total is Kill Points."
    return Lookup.of("battle", "Battle dice", "conventional-battle", ("Dice for", "Attacker", "Defender"), rows, note)


def _screen(t: World) -> Lookup:
    satellites = (t.ruleset.weapons[kind] for kind in SATELLITES if kind in t.weapon_kinds)
    rows = [
        (each.title, *(span(highest) if highest else None for highest in (each.screen, each.champion)))
        for each in satellites
    ]
    rules = t.ruleset.strike
    note = f"The rolls that stop a missile. A launch from next door takes {rules.short_flight_edge} off the highest."
    note += f" A champion needs Tech Level {rules.champion_level}."
    if t.uses("technology"):
        note += f" Against a missile, add your Tech Level and subtract its own; a {rules.always_misses} always misses."
    columns = ("Satellite", "Defender", "Champion")
    return Lookup.of("screen", "Satellites against missiles", "satellite-screen", columns, rows, note)


def _winter(t: World) -> Lookup:
    safe = t.ruleset.strike.safe_wastes
    rows = ((safe + excess, span(6, 7 - excess) if excess < 6 else "certain") for excess in FACES)
    note = f"Roll as each territory is laid waste. The first {safe} are safe."
    return Lookup.of("winter", "Nuclear winter", "nuclear-winter", ("Laid waste", "Winter on"), rows, note)


def _fares(t: World) -> Lookup:
    def fare(mode: str, pay: int, moves: int) -> str:
        goods = f"{pay} {'Grain' if mode == 'army-march' else 'Oil'}"
        return "" if not moves else goods if moves == 1 else f"{goods} for {moves}"

    levels = range(t.ruleset.technology.top + 1 if t.uses("technology") else 1)
    rows = (
        (titled(mode), *(fare(mode, *rates[level]) for level in levels))
        for mode, rates in t.ruleset.movement.rates.items()
        if t.uses(t.ruleset.units[mode.partition("-")[0]].option)
    )
    columns = [f"Tech {level}" for level in levels] if t.uses("technology") else ["Cost"]
    note = "For each zone entered, or each flight. An Army may march on one Oil a territory instead."
    return Lookup.of("fares", "The cost of moving", "movement", ("Move", *columns), rows, note)


def _worth(t: World) -> Lookup:
    rules = t.ruleset
    rows = [
        ("Paying city or port", money(rules.worth.site), f"+{money(rules.economy.tribute)}"),
        ("Company", money(rules.worth.company), money(-rules.economy.company_salary)),
        ("Unit or weapon", f"{rules.worth.forces_percent}% of its price", "its salary"),
        ("Resource", "what it would sell for", ""),
        ("Loan", money(-rules.economy.loan_step), money(-rules.economy.loan_step * rules.economy.loan_percent // 100)),
    ]
    bonds = {"Bank bond": rules.bonds.bank_percent, "Neutral Zone bond": rules.bonds.neutral_percent}
    for name, percent in bonds.items() if t.uses("bonds") else ():
        rows.append((name, money(rules.bonds.face), f"+{money(rules.bonds.face * percent // 100)}"))
    note = "At the turn limit these are added to cash, and the richest power wins."
    return Lookup.of("worth", "Worth and income", "victory", ("Holding", "At the end", "Each turn"), rows, note)


def _detection(t: World) -> Lookup:
    rows = ((kind.title(), total) for kind, total in t.ruleset.boomers.detection.items())
    note = "A die for each ship, plus your best Admiral and Navy Tech, less the quarry's Navy Tech."
    return Lookup.of("detection", "Finding a Boomer", "boomer-detection", ("Zone", "Needs"), rows, note)


def _fates(t: World) -> Lookup:
    rows = ((face, fate_on(t, face)) for face in FACES)
    note = "For each Officer whose force is wiped out. Neutrals take no prisoners."
    return Lookup.of("fate", "A beaten Officer", "officer-capture", ("Roll", "Fate"), rows, note)


def _disasters(t: World) -> Lookup:
    rows = ((event.title(), span(6, deadly)) for event, deadly in t.ruleset.officers.acts_of_god.items())
    note = "Roll for each Officer in the zone."
    return Lookup.of("disasters", "Officers in a disaster", "acts-of-god", ("Event", "Dies on"), rows, note)


def _secrets(t: World) -> Lookup:
    secrets = (*secrets_in_play(t), *["technology"] * t.uses("technology"))
    rows = ((titled(secret), t.ruleset.services.secrets[secret]) for secret in secrets)
    return Lookup.of("secrets", "What a Spy finds", "spies", ("Secret", "Needs"), rows, "One die plus the card.")


def _missions(t: World) -> Lookup:
    rows = ((mission.title(), total) for mission, total in t.ruleset.services.sabotage.items())
    note = (
        f"One die plus the card. After a success the card is kept on {span(6, t.ruleset.services.saboteur_survives)}."
    )
    return Lookup.of("sabotage", "Sabotage", "saboteurs", ("Target", "Needs"), rows, note)


def _agents(t: World) -> Lookup:
    rows = (
        (
            suit.title,
            suit.deck.title(),
            listed((f"+{points}" for points in sorted(set(suit.points))), "or"),
            suit.tanks_immune_at or None,
        )
        for suit in t.ruleset.suits.values()
        if suit.deck in AGENT_DECKS
    )
    note = "An agent adds nothing against its antidote, or against Tanks alone of the Army Tech shown."
    return Lookup.of("agents", "Biowar and Chemwar", "biowar", ("Agent", "Deck", "Edge", "Tanks immune at"), rows, note)


def _weather(t: World) -> Lookup:
    costs = t.ruleset.envirowar
    suits = [suit for suit in t.ruleset.suits.values() if suit.deck == "envirowar"]
    rows: list[list[object]] = [
        [f"{resource.title()} company", *(costs["company"] if resource in suit.ruins else None for suit in suits)]
        for resource in RESOURCES
    ]
    for kind, cost in costs.items():
        if kind != "company":
            rows.append([t.kind_title(kind), *(cost if kind in suit.kills else None for suit in suits)])
    note = "The points that each victim takes. The total of die and cards is spent on companies, and again on the rest."
    return Lookup.of("weather", "Envirowar", "envirowar", ("Victim", *(suit.title for suit in suits)), rows, note)


def _bazaar(t: World) -> Lookup:
    rules = t.ruleset.bazaar
    arms: list[UnitType | Weapon] = [*t.ruleset.units.values(), *t.ruleset.weapons.values()]
    basic = [unit for unit in t.ruleset.units.values() if not unit.option]
    rows = [
        (
            each.title,
            money(rules.neutrals_pay * each.cash),
            "" if each in basic else money(rules.neutrals_ask * each.cash),
        )
        for each in arms
        if t.uses(each.option)
    ]
    if t.uses("technology"):
        rows.append(("Tech, each level", money(rules.per_level), money(rules.neutrals_ask * rules.per_level)))
    for deck, (base, per_point) in rules.agents.items() if t.uses("unconventional") else ():
        pays = f"{money(base)} + {money(per_point)} a point"
        rows.append((f"{deck.title()} agent", pays, money(rules.neutrals_ask * t.ruleset.card_price)))
    note = f"Each Warlord or Pirate makes {counted(rules.per_turn, 'deal')} a turn."
    return Lookup.of("bazaar", "The neutrals' prices", "arms-bazaar", ("Arms", "He pays", "He asks"), rows, note)
