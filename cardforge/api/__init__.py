"""What the command line and the studio can do, as plain functions."""
