"""Hosting a game, keeping it in a file, and replaying a recorded one."""
