"""Stage 1: the auction of a company that a Warlord or Pirate has taken over."""

from game.engine import Pick, Prompt, Role, Step
from game.rules.supremacy import bonds
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.forms import sums
from game.rules.supremacy.state import NEUTRALS
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import Menu, Press, Verbs


def claim(t: World, seat: str, reserved: int) -> Menu:
    """Opens the bidding for a company that a Warlord or Pirate runs."""
    price = t.ruleset.economy.takeover

    def names() -> list[str]:
        return [name for side in NEUTRALS for name in t.companies_of(side)]

    def bid(name: str) -> None:
        t.push(NextBidder(name, tuple(t.rivals(seat)), seat, price))

    short = t.lacks(seat, "company-auction", price + reserved)
    label = "Bid for a company"
    return Menu(t, seat, "claim", label, "company-auction", names, bid, titles=t.company_title, barred=short)


class NextBidder(Step[World], frozen=True):
    company: str
    waiting: tuple[str, ...]
    leader: str = ""
    bid: int = 0

    def run(self, t: World) -> None:
        if self.waiting:
            t.push(Auction(self.waiting[0], self))
        elif self.leader:
            t.spend(self.leader, self.bid)
            t.amend_company(self.company, owner=self.leader)
            text = f"{t.name(self.leader)} buys {t.company_title(self.company)} for {money(self.bid)}"
            t.log(text, "company-auction", seat=self.leader)
        else:
            t.log(f"Nobody wants {t.company_title(self.company)}; its neutral host runs it", "company-auction")


class Auction(Asked, frozen=True):
    lot: NextBidder

    def prompt(self, t: World) -> Prompt:
        standing = f"{t.name(self.lot.leader)} bids {money(self.lot.bid)}" if self.lot.leader else "No bid yet"
        return Prompt(f"For sale: {t.company_title(self.lot.company)}. {standing}.", "company-auction")

    def verbs(self, t: World) -> Verbs:
        lot, rules, rule = self.lot, t.ruleset.economy, "company-auction"
        least = lot.bid + rules.auction_step if lot.leader else rules.takeover

        def amounts() -> tuple[str, ...]:
            return sums(least, t.powers[self.seat].cash, rules.auction_step)

        def bid(amount: str) -> None:
            t.finish()
            t.push(NextBidder(lot.company, (*lot.waiting[1:], *filter(None, [lot.leader])), self.seat, int(amount)))

        def drop_out() -> None:
            t.finish()
            t.push(NextBidder(lot.company, lot.waiting[1:], lot.leader, lot.bid))

        return [
            Menu(
                t, self.seat, "bid", "Bid", rule, amounts, bid, titles=bonds.price_title, kind=Pick.NUMBER, weight=0.2
            ),
            Press(t, self.seat, "pass", "Pass", rule, drop_out, role=Role.CLOSE),
        ]
