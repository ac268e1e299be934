"""What the bot is told. The game has no secrets, so all of it is on the table or on the open form."""

from dataclasses import dataclass

from game.rules.air_eaters import budget, research
from game.rules.air_eaters.alien_production import AlienProduction
from game.rules.air_eaters.preparation import ChooseForce
from game.rules.air_eaters.table import Invasion, Unit
from game.rules.air_eaters.terran_production import Allocation
from game.rules.air_eaters.victory import turn_is_quiet


@dataclass(frozen=True, slots=True)
class Accounts:
    """The Terran production form."""

    spendable: int
    prices: dict[str, int]
    payable: dict[str, int]
    """The most that each item on sale can take."""
    part_paid: dict[str, int]
    open_projects: tuple[str, ...]
    payments: dict[str, int]
    funded: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Facts:
    units: tuple[Unit, ...]
    spare: dict[str, int]
    atmosphere: int
    poisoned: bool
    industry: dict[str, int]
    """What still works, by hex, as is the oil."""
    oil: dict[str, int]
    researched: tuple[str, ...]
    quiet_turns: int
    """Counting this one, if it is quiet so far."""
    landers_have_flown: bool
    force: dict[str, int]
    """The invasion force, while it is being chosen."""
    building_at: str
    accounts: Accounts | None


def facts(t: Invasion) -> Facts:
    data, step = t.data, t.pending
    builder = t.pieces.get(step.bases[0]) if isinstance(step, AlienProduction) and step.bases else None
    return Facts(
        units=tuple(t.pieces.values()),
        spare={kind: t.spare(kind) for kind in t.ruleset.units},
        atmosphere=data.atmosphere,
        poisoned=t.air_is_poisoned,
        industry={place: units for place in t.earth.industry if (units := t.industry_in(place))},
        oil={place: units for place in t.earth.oil if (units := t.oil_in(place))},
        researched=data.researched,
        quiet_turns=data.quiet_turns + 1 if turn_is_quiet(t) else 0,
        landers_have_flown=any(slot.step == "landers" for slot in t.setup.slots(t.turn)[: t.state.phase]),
        force=dict(step.force) if isinstance(step, ChooseForce) else {},
        building_at=builder.at if builder else "",
        accounts=_accounts(t, step) if isinstance(step, Allocation) else None,
    )


def _accounts(t: Invasion, form: Allocation) -> Accounts:
    prices = t.fixed(budget.prices)
    unknown = [name for name in t.ruleset.projects if name not in t.data.researched]
    return Accounts(
        spendable=budget.spendable(t),
        prices=dict(prices),
        payable={item: budget.most_payable(t, item) for item in prices if not budget.bar_item(t, item)},
        part_paid=dict(t.data.part_paid),
        open_projects=tuple(name for name in unknown if not research.lacking(t, name)),
        payments=dict(form.payments),
        funded=form.projects,
    )
