"""Puzzles whose sticks spell a row of digits or Roman numerals, and signs."""
