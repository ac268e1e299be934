from game.engine.editing import workbench
from tests.support import start


def test_a_powers_cash_and_stock_can_be_edited_without_touching_the_bank():
    editor = workbench.open_editor(start("supremacy"))
    editor.act("records", "set powers.usa.cash 9000", "set powers.usa.stock.oil 20")
    assert workbench.problems(editor) == []
    usa = workbench.play_from(editor, 1).state.data.powers["usa"]
    assert (usa.cash, usa.stock["oil"]) == (9000, 20)
