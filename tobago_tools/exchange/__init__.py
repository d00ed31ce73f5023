"""Islands and decks in other programs: Tiled, Tabletop Simulator and print shops."""
