"""Editing a deck, and the views of it that the studio shows."""
