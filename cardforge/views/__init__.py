"""A card put into words and pictures once, for paper, screen and terminal."""
