"""The board, the rules, the step function and the odds."""
