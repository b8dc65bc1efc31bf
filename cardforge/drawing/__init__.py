"""Scenes of paths and text, in millimetres, with y pointing down."""
