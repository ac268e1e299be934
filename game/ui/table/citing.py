"""How the window names a rule."""

from game.engine import Reference

LONGEST_GIST = 220


def cited(rule: str) -> str:
    """A number is quoted. An id that is a word would read as part of a sentence."""
    return f"Rule {rule}" if rule[:1].isdecimal() else "See the rule" if rule else ""


def click_for(rule: str) -> str:
    return f"Click for rule {rule}." if rule[:1].isdecimal() else "Click for the rule." if rule else ""


def gist(reference: Reference, rule: str) -> str:
    """Its opening sentences, as many as suit a tooltip."""
    text = next((" ".join(each.text.split()) for each in reference.rules if each.id == rule), "")
    end = text.rfind(". ", 0, LONGEST_GIST) + 1 or text.find(". ") + 1
    return text if len(text) <= LONGEST_GIST or not end else text[:end]
