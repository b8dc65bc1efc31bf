"""The lesson format: its keys, and the blanks and walks that give each week other tasks."""
