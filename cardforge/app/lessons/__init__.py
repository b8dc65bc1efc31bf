"""Lessons on a topic: finding one, proving and planning it, and its files."""
