"""Hexside: a referee for classic hex-and-counter wargames."""
