"""YAML as people type and paste it: mended, read into a located tree, edited in place, and written."""
