"""Bounds on what the rules count through. Play stays within them; an edited position need not."""

MOST_CUBES = 12
MOST_ARMS = 200
"""Of one holder's weapons of a kind, or one site's bases, that take part in anything at once."""
MOST_GOODS = 1000
"""In one lot or one line of a deal. Ten powers' largest Supply Centres hold as much."""
MOST_AMOUNTS = 2**15
"""On offer at once. At the usual $10M a step, a deal can move over $300,000M."""


def within(figure: int, most: int) -> int:
    return figure if 0 <= figure <= most else 0 if figure < 0 else most
