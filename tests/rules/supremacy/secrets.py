"""What a viewer of Supremacy may not know: bids, hands, Boomers, Officers, treaties, a fled Capital, deck order."""

from msgspec import structs

from game.engine import SecretChoice
from game.rules.supremacy import officers
from game.rules.supremacy.blows import Blow
from game.rules.supremacy.state import Clause
from game.rules.supremacy.tactics import capital_sites

OPTIONS = [("duel", {}), ("full", {"powers": ("europe", "russia", "china")})]


def change_secrets(table, viewer, random):
    before = table.state.copy()
    for change in CHANGES.values():
        change(table, viewer, random)
    return table.state != before


def _free(t, viewer):
    """The rivals whose secrets no half-made decision refers to."""
    busy = {step.seat for step in t.state.steps if getattr(getattr(step, "privacy", None), "name", "") == "PRIVATE"}
    busy |= {seat for step in t.state.steps for seat in (getattr(step, "leader", ""), *getattr(step, "invited", ()))}
    busy |= {step.seat for step in t.state.steps if isinstance(step, Blow)}
    busy |= {step.terms.proposer for step in t.state.steps if hasattr(step, "terms")}
    return [seat for seat in t.seats if seat != viewer and seat not in busy]


def _answers(t, viewer, random):
    step = t.state.steps[-1]
    if isinstance(step, SecretChoice):
        answers = tuple(
            (seat, answer if seat == viewer else random.choice(list(structs.replace(step, seat=seat).choices(t))))
            for seat, answer in step.answers
        )
        t.amend(answers=answers)


def _decks(t, viewer, random):
    turned = max(getattr(step, "drawn", 0) for step in t.state.steps)
    rest = t.data.deck[turned:]
    t.data.deck = (*t.data.deck[:turned], *random.sample(rest, len(rest)))
    t.data.fortuna = tuple(random.sample(t.data.fortuna, len(t.data.fortuna)))


def _hands(t, viewer, random):
    for seat in _free(t, viewer):
        hand = t.powers[seat].hand
        for index, card in enumerate(hand):
            deck = t.atlas.cards[card].deck
            if cards := list(t.data.decks[deck]):
                hand[index] = cards.pop(random.randrange(len(cards)))
                t.data.decks[deck] = (*cards, card)
        t.powers[seat].dossier += ("Turn 1, USA, cards: none.",)


def _boomers(t, viewer, random):
    for seat in _free(t, viewer):
        for boomer in t.boomers(seat):
            load = ("nuke",) if t.ashore(seat, "nuke") and not boomer.load else ()
            t.update(boomer, lurking=boomer.lurking and random.choice(t.atlas.seas), load=load)


def _officers(t, viewer, random):
    for seat in _free(t, viewer):
        for key in officers.serving(t, seat):
            post = random.choice(officers.posts(t, seat) or [t.data.officers[key].post])
            officers.amend_officer(t, key, rating=random.randint(0, 6), name=f"X{random.randrange(999)}", post=post)


def _treaties(t, viewer, random):
    if t.uses("treaties"):
        t.data.clauses = tuple(each for each in t.data.clauses if not each.secret or viewer in each.parties)
        rivals = [seat for seat in t.living if seat != viewer]
        for kind in ("coalition", "bases", "covert") if len(rivals) > 1 else ():
            t.data.clauses += (Clause(kind, tuple(random.sample(rivals, 2)), 9999, secret=True),)


def _refuge(t, viewer, random):
    battle = t.data.battle
    if battle and battle.refuge and battle.defender != viewer:
        t.revise(refuge=random.choice(capital_sites(t, battle.defender)))


CHANGES = {
    "bids": _answers,
    "deck order": _decks,
    "hands": _hands,
    "boomers": _boomers,
    "officers": _officers,
    "treaties": _treaties,
    "refuge": _refuge,
}
