"""How long a game lasts and who wins it, worked out from the engine's own moves."""
