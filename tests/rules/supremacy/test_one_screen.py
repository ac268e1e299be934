"""What the referee promises a table of players: secrets kept, books balanced, and little clicking."""

from random import Random

import pytest

from game.engine import PUBLIC, Privacy
from game.rules.supremacy.bonds import issue
from tests.inherited.secrecy import _compare, _rebegun
from tests.rules.supremacy.rig import THREE, Rig, rule
from tests.rules.supremacy.secrets import CHANGES
from tests.support import start


@pytest.mark.parametrize("viewer", ["china", PUBLIC])
@pytest.mark.parametrize("secret", ["bids", "deck order", "hands", "boomers", "officers", "treaties"])
def test_each_secret_can_change_without_a_rival_seeing_it(secret, viewer):
    rig = Rig(THREE, boomers=True, special_services=True, unconventional=True, treaties=True)
    rig.deal_cards("usa", "spy-5a", "anthrax-5a")
    rig.arm("usa", nuke=1)
    rig.boomer("usa", "black-sea", hidden=True, load=("nuke",))
    rig.officer("usa", "nome", 3)
    rig.begin("bid").act("choose 3", "choose 2")
    other = rig.game.copy()
    CHANGES[secret](other.table, viewer, Random(1))
    assert other.state != rig.game.state
    _compare(_rebegun(rig.game).view(viewer), _rebegun(other).view(viewer), secret)


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda rig: setattr(rig["usa"], "cash", 10_001), "Money"),
        (lambda rig: rig["usa"].stock.update(oil=9), "oil"),
        (lambda rig: rig.data.companies.pop("kodiak-oil"), "Resource Deck"),
        (lambda rig: rig["usa"].hand.append("spy-5a"), "Special Services"),
        (lambda rig: setattr(rig.data, "fortuna", (1, 1)), "Fortuna"),
        (lambda rig: rig.arm("egypt", nuke=-1), "no weapons"),
        (lambda rig: (issue(rig.t, "usa", "russia", 5), setattr(rig["russia"], "out", True)), "bond"),
    ],
)
def test_the_books_notice(tamper, complaint):
    rig = Rig(special_services=True)
    assert not list(rig.game.faults())
    tamper(rig)
    assert complaint in " ".join(rig.game.faults())


@rule("sequence")
@pytest.mark.parametrize(("scenario", "together"), [("basic", []), ("full", ["adjourn"])])
def test_stages_zero_to_two_take_one_click_from_each_power(scenario, together):
    game = start("supremacy", scenario, canarctica_cards="0")
    game.act(*together, *["pay"] * len(game.setup.seats))
    assert game.view().phase == "Bid to sell"


def test_the_basic_game_has_no_curtain():
    game = start("supremacy", "basic")
    assert not game.setup.rules.has_secrets(game.table)


def test_a_busy_turn_of_the_full_game_takes_a_curtain_only_when_it_is_asked_for():
    """Each power plays three stages, and goes to its desk in the first two."""
    game, curtains = start("supremacy", "full", powers=THREE), []
    while game.state.turn == 1:
        step = game.state.steps[-1]
        offered = [offer.verb.name for offer in game.moment.decision_offers if offer.open]
        curtains += [step.seat] * (step.privacy is Privacy.PRIVATE)
        wanted = ["desk"] * (game.table.phase.step == "briefing" and game.table.powers[step.seat].stages < 3)
        verb = next(name for name in (*wanted, "choose", "adjourn", "pay", "done", "end") if name in offered)
        game.act("choose 1" if verb == "choose" else verb)
    assert sorted(curtains) == sorted(THREE * 2)
