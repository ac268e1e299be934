"""Money and resources. Whatever one holder loses, another gains."""

from collections.abc import Mapping

from game.engine import Refusal
from game.rules.supremacy.limits import within
from game.rules.supremacy.state import BANK, RESOURCES
from game.rules.supremacy.table.names import Names, money


def sets(count: int = 1) -> dict[str, int]:
    return dict.fromkeys(RESOURCES, count)


class Accounts(Names):
    def pay(self, payer: str, payee: str, amount: int) -> None:
        """Warlords and Pirates bank with the Bank."""
        for side, change in ((payer, -amount), (payee, amount)):
            if side in self.powers:
                self.powers[side].cash += change
            else:
                self.data.bank += change

    def gain(self, seat: str, resource: str, units: int) -> int:
        """Returns how many the Supply Centre had no room for."""
        power = self.powers[seat]
        kept = min(units, power.capacity - power.stock[resource])
        power.stock[resource] += kept
        self.data.world[resource] -= kept
        return units - kept

    def spend(self, seat: str, cash: int = 0, goods: Mapping[str, int] | None = None) -> None:
        self.pay(seat, BANK, cash)
        for resource, units in (goods or {}).items():
            self.powers[seat].stock[resource] -= units
            self.data.world[resource] += units

    def lacks(self, seat: str, rule: str, cash: int = 0, goods: Mapping[str, int] | None = None) -> Refusal | None:
        power = self.data.powers[seat]
        if power.cash < cash:
            return Refusal(f"That costs {money(cash)}, and you have {money(power.cash)}.", rule)
        for resource, units in goods.items() if goods else ():
            if power.stock[resource] < units:
                return Refusal(f"That takes {self.listing(goods or {})}; you are short of {resource.title()}.", rule)
        return None

    def roll_price(self, column: str, each: int, purpose: str, rule: str, seat: str = "", at: str | None = None) -> int:
        """One die times `each`. `column` is its place in the table of such prices."""
        roll = self.roll(purpose, rule, seat=seat, at=at)
        self.outcome(f"{money(roll * each)}.", ("prices", str(roll), column))
        return roll * each

    def market_space(self, resource: str) -> int:
        return within(self.data.market[resource], len(self.ruleset.market.prices) - 1)

    def price(self, resource: str) -> int:
        return self.ruleset.market.prices[self.market_space(resource)]
