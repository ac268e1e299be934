"""The start screen, and the dialogs that every screen shares."""
