OPTIONS = [("skirmish", {"fog": True})]


def change_secrets(table, viewer, random):
    hidden = [soldier for soldier in table.pieces.values() if soldier.seat != viewer]
    for soldier in hidden:
        table.update(soldier, rank=soldier.rank + random.randint(1, 2))
    return bool(hidden)
