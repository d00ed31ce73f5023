"""A clue as players see it: its pictogram and its words."""
