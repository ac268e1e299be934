"""The scenario editor, for every game. It is one more decision, so the window, undo and saves serve it as they are."""
