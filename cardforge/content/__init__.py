"""Decks, games, themes, wording and settings: from a located tree to checked values."""
