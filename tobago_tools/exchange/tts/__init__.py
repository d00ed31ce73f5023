"""A game as a saved object of Tabletop Simulator."""
