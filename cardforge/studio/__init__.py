"""The dispatch through which a page talks to the core, and the deck that it has open."""
