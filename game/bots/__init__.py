"""Computer players. Each sees only its seat's view."""
