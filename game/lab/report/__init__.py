"""A batch's results as one web page that needs no other file, runs no script and links nowhere."""

from game.lab.report.page import Variant, write_report

__all__ = ["Variant", "write_report"]
