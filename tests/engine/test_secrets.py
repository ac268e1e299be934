from game.engine import PUBLIC, REFEREE, Privacy
from tests import toy
from tests.support import offered, refusal


def types_seen(game, viewer):
    return {counter.id: counter.type for counter in game.view(viewer).counters}


def test_a_hidden_piece_goes_by_its_alias_and_has_no_type():
    game = toy.start(fog=True)
    aliases = {name: piece.alias for name, piece in game.state.pieces.items()}
    hidden = {aliases["soldier-3"]: None, aliases["soldier-4"]: None}
    assert types_seen(game, "red") == {"soldier-1": "soldier", "soldier-2": "soldier", **hidden}
    assert types_seen(game, PUBLIC) == dict.fromkeys(aliases.values())
    assert types_seen(game, REFEREE) == dict.fromkeys(aliases, "soldier")
    game.act("concede")
    assert types_seen(game, "red") == dict.fromkeys(aliases, "soldier")


def test_an_alias_does_not_follow_from_the_id_or_move_the_dice():
    games = [toy.start(fog=True, seed=seed) for seed in range(30)]
    assert len({game.state.pieces["soldier-1"].alias for game in games}) == 4
    assert {game.state.draws for game in games} == {0}


def test_a_hidden_pieces_id_is_refused_just_like_one_that_does_not_exist():
    game = toy.start(fog=True)
    game.act("march soldier-1 0201", "end")
    real, unreal = (refusal(game, f"fire soldier-3 soldier-{number}").reason for number in (1, 9))
    assert real.replace("-1", "-9") == unreal
    assert f"fire soldier-3 {game.state.pieces['soldier-1'].alias}" in offered(game)


def test_a_private_decision_shows_others_only_its_public_standing_offers():
    view = toy.start(fog=True).view("blue")
    assert view.privacy is Privacy.PRIVATE and view.prompt.text == "Waiting for the Reds."
    assert [offer.verb.name for offer in view.offers("red")] == ["concede", "shout"]
    assert toy.start().view("blue").privacy is Privacy.OPEN


def test_a_secret_choice_shows_nothing_until_all_have_chosen():
    seen = []
    for call, scores in (("heads", {"red": 1, "blue": 0}), ("tails", {"red": 0, "blue": 1})):
        game = toy.start("drill")
        game.act("end", "end", f"choose {call}")
        view = game.view("blue")
        assert view.seat == "blue" and view.privacy is Privacy.MASKED and not game.can_undo
        seen.append((view.prompt, view.log, view.recap, view.tracks, offered(game)))
        game.act("choose heads")
        assert game.state.data.score == scores
        assert game.view(PUBLIC).log[-1].text == f"Red called {call}, Blue heads."
    assert seen[0] == seen[1]


def test_the_recap_begins_with_the_viewers_own_last_action():
    game = toy.start()
    game.act("shout Long ago", "end", "shout Meanwhile", "end")
    assert [event.text for event in game.view("red").recap] == ["Meanwhile"]
