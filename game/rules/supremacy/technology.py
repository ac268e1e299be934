"""Tech Levels and their transfer to industry (T3I)."""

from collections.abc import Mapping, Sequence

from game.engine import Pick, Refusal, Role
from game.rules.supremacy.asking import Question
from game.rules.supremacy.search import Search, bar_search
from game.rules.supremacy.state import RESOURCES
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Menu, Order, Verbs


def next_level_title(t: World, holder: str, field: str) -> str:
    return f"{t.kind_title(field)} Tech {t.level(holder, field) + 1}"


def bar_advance(t: World, seat: str, field: str) -> Refusal | None:
    """Why a power cannot come by the next level of a field now, by whatever means."""
    power = t.powers[seat]
    if t.level(seat, field) >= t.ruleset.technology.top:
        return Refusal(f"{t.kind_title(field)} Tech can go no higher.", "technology")
    if field in power.undeployed:
        return Refusal(f"{next_level_title(t, seat, field)} must be deployed first.", "technology")
    if t.did(seat, f"advanced:{field}"):
        return Refusal(f"{t.kind_title(field)} Tech has already advanced this turn.", "technology")
    if field in t.ruleset.weapons and field not in power.blueprints:
        return Refusal(f"{t.kind_title(field)} Tech needs the weapon itself first.", "technology")
    return None


def acquire_level(t: World, seat: str, field: str) -> None:
    purpose = f"{t.name(seat)} gains {next_level_title(t, seat, field)}. The price of deploying it"
    cost = t.roll_price("Deployment", t.ruleset.technology.deployment, purpose, "technology", seat)
    t.powers[seat].undeployed[field] = cost
    t.mark(seat, f"advanced:{field}")


def can_learn(t: World, seat: str, field: str, teacher: str) -> bool:
    return field in t.fields and t.level(teacher, field) > t.level(seat, field) and not bar_advance(t, seat, field)


def can_steal(t: World, seat: str, field: str, victim: str) -> bool:
    """Espionage also reaches a level that awaits deployment."""
    known = t.level(victim, field) + (field in t.powers[victim].undeployed)
    return field in t.fields and known > t.level(seat, field) and not bar_advance(t, seat, field)


def learn_from(t: World, seat: str, teacher: str, fields: Sequence[str]) -> None:
    for field in fields:
        if can_learn(t, seat, field, teacher):
            acquire_level(t, seat, field)


def learn_weapon(t: World, seat: str, kind: str) -> None:
    """Coming by a weapon is its Tech Level 0, and this turn's advance."""
    if kind not in t.powers[seat].blueprints:
        t.powers[seat].blueprints += (kind,)
        t.mark(seat, f"advanced:{kind}")


def cash_cost(t: World, seat: str, kind: str) -> int:
    """Of one unit or weapon, after T3I."""
    listed = (t.ruleset.units.get(kind) or t.ruleset.weapons[kind]).cash
    return listed * max(0, 100 - t.ruleset.technology.t3i_percent * t.powers[seat].t3i.get(kind, 0)) // 100


def buildable_units(t: World, seat: str) -> list[str]:
    nuclear = "nuke" in t.powers[seat].blueprints
    return [kind for kind, unit in t.ruleset.units.items() if t.uses(unit.option) and (kind != "boomer" or nuclear)]


def _deploy(t: World, seat: str, field: str) -> None:
    t.log(f"{t.name(seat)} deploys {next_level_title(t, seat, field)}", "technology", seat=seat)
    del t.powers[seat].undeployed[field]
    t.powers[seat].tech[field] = t.level(seat, field) + 1
    t.mark(seat, f"deployed:{field}")


class TechSearch(Search, frozen=True):
    rule = "technology"

    @property
    def field(self) -> str:
        return self.goal.removesuffix("-tech")

    def sought(self, t: World) -> str:
        return next_level_title(t, self.seat, self.field)

    def wants(self, t: World, card: str) -> bool:
        return t.atlas.special_cards.get(card) in ("nuke", "l-star")

    def found(self, t: World, card: str) -> None:
        acquire_level(t, self.seat, self.field)
        t.push(Deploying(self.seat, self.field))


class Deploying(Question, frozen=True):
    field: str

    rule = "technology"
    labels = ("Deploy", "Later")

    def question(self, t: World) -> str:
        return f"Deploy {next_level_title(t, self.seat, self.field)} for {money(self.cost(t)[0])}?"

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return t.powers[self.seat].undeployed[self.field], {}

    def yes(self, t: World) -> None:
        _deploy(t, self.seat, self.field)


class Transferring(Question, frozen=True):
    industry: str
    field: str
    price: int

    rule = "t3i"
    labels = ("Pay", "Drop it")

    def question(self, t: World) -> str:
        return f"Pay {money(self.price)} to improve the {t.kind_title(self.industry)} industry?"

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return self.price, {}

    def yes(self, t: World) -> None:
        power = t.powers[self.seat]
        level = power.t3i[self.industry] = power.t3i.get(self.industry, 0) + 1
        power.transferred += (f"{self.field}-{level}",)
        text = f"{t.name(self.seat)} raises its {t.kind_title(self.industry)} industry to level {level}"
        t.log(text, self.rule, seat=self.seat)

    def no(self, t: World) -> None:
        t.mark(self.seat, f"t3i:{self.industry}")


class Transfer(Order):
    name = "t3i"
    label = "Transfer to industry"
    rule = "t3i"
    subject = Pick.OPTION
    target = Pick.OPTION
    role = Role.EXTRA

    def subjects(self) -> Sequence[str]:
        return [*RESOURCES, *buildable_units(self.t, self.seat), *self.power.blueprints] if self.power.tech else ()

    def bar_subject(self, subject: str) -> Refusal | None:
        if self.t.did(self.seat, f"t3i:{subject}"):
            return self.no("You turned down the price for that industry; it is not rolled again this turn.")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        return [f"{field}-tech" for field in self.t.fields]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        field, level = target.removesuffix("-tech"), self.power.t3i.get(subject, 0) + 1
        if self.t.level(self.seat, field) < level:
            return self.no(f"That industry needs a deployed Tech Level {level} next.")
        if f"{field}-{level}" in self.power.transferred:
            return self.no(f"{self.t.kind_title(field)} Tech {level} has already been transferred.")
        return None

    def title(self, option: str) -> str:
        field = option.removesuffix("-tech")
        return self.t.kind_title(field) + (" industry" if field == option else " Tech")

    def do(self, subject: str, target: str) -> None:
        t = self.t
        price = t.roll_price(
            "T3I", t.ruleset.technology.t3i, f"The price of T3I for {self.title(subject)}", "t3i", self.seat
        )
        t.push(Transferring(self.seat, subject, target.removesuffix("-tech"), price))


def technology_verbs(t: World, seat: str) -> Verbs:
    """Those that use up none of the three attempts."""
    if not t.uses("technology"):
        return []
    waiting = t.powers[seat].undeployed

    def check(field: str) -> Refusal | None:
        if t.did(seat, f"deployed:{field}"):
            return Refusal("A field deploys one level a turn.", "technology")
        return t.lacks(seat, "technology", waiting[field])

    def deploy(field: str) -> None:
        t.spend(seat, waiting[field])
        _deploy(t, seat, field)

    def title(field: str) -> str:
        return f"{next_level_title(t, seat, field)}, {money(waiting[field])}"

    return [
        Menu(t, seat, "deploy", "Deploy", "technology", lambda: sorted(waiting), deploy, titles=title, check=check),
        Transfer(t, seat),
    ]


def bar_tech_research(t: World, seat: str, field: str) -> Refusal | None:
    if refusal := bar_advance(t, seat, field):
        return refusal
    if not (t.weapons(seat, field) or any(unit.type == field for unit in t.forces(seat))):
        return Refusal(f"You need at least one {t.kind_title(field)} in play to improve it.", "technology")
    if t.did(seat, f"first-launch:{field}"):
        return Refusal("Its first satellite went up only this turn.", "research")
    if t.did(seat, f"researched:{field}-tech"):
        return Refusal("Each field is researched once a turn.", "technology")
    return bar_search(t, seat, f"{field}-tech", "technology")
