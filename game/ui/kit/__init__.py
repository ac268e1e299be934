"""Controls that are drawn afresh each frame, at any scale."""
