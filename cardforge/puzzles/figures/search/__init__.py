"""The searches that the families share."""
