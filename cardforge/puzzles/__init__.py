"""Matchstick puzzles: what they mean, and how they are solved, judged and made."""
