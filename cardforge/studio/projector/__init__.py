"""The views and actions of the projector game and of solving on screen."""
