"""Batches of bot games, and the checks that they run."""
