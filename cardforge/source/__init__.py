"""Bytes to a located tree, and bytes safely back to disk."""
