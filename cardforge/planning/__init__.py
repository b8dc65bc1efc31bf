"""How a game fits its time and its class: the odds of a setup, the fitted board, and the one plan."""
