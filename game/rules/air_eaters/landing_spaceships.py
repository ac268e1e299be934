"""Section 23: Escorts and the Mothership come down, and do not survive it."""

from collections.abc import Sequence

from game.engine import Refusal, Role, Step, listed
from game.rules.air_eaters.earth import ORBIT, SPACE
from game.rules.air_eaters.orders import Move
from game.rules.air_eaters.schema import ALIENS, ESCORT, MOTHERSHIP
from game.rules.air_eaters.table import Invasion, Unit


class Land(Move):
    name = "land"
    label = "Land a spaceship"
    rule = "23.1"
    role = Role.EXTRA
    weight = 0.01
    ability = "land"
    how = "comes down in"
    unable = "This is for the Mothership and its Escorts."

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.earth.hexes

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        return Refusal("Choose a hex on Earth.", "23.1") if place in SPACE else None

    def remarks(self, unit: Unit, place: str) -> list[str]:
        if unit.type == MOTHERSHIP:
            return ["The Mothership will explode, with all aboard and all in the hex.", "Beaming will end for good."]
        return ["The Escort will fire once as a Crawler, and then be lost."]

    def warning(self, subject: str, target: str) -> str:
        return " ".join([*self.remarks(self.t.pieces[subject], target), "Land it?"])


class Explosion(Step[Invasion], frozen=True):
    """Ends the Lander subphase."""

    def run(self, t: Invasion) -> None:
        ship = t.mothership
        if ship is None or ship.at == ORBIT:
            return
        industry, oil = t.industry_in(ship.at), t.oil_in(ship.at)
        losses = listed([f"{count} {what}" for count, what in ((industry, "IU"), (oil, "OU")) if count])
        text = f"The Mothership explodes in {t.board.name(ship.at)}"
        t.log(text, "23.2", seat=ALIENS, detail=losses and f"{losses} devastated.", at=ship.at)
        t.devastate(t.data.lost_industry, ship.at, industry)
        t.devastate(t.data.lost_oil, ship.at, oil)
        for unit in t.at(ship.at):
            t.destroy(unit, "23.2")


class EscortsBreakUp(Step[Invasion], frozen=True):
    """Ends the Aliens' fire."""

    def run(self, t: Invasion) -> None:
        for escort in t.units(ESCORT):
            if escort.at != ORBIT:
                t.destroy(escort, "23.3", "breaks up")
