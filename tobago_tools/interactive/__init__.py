"""A game that people take part in: one move at a time, in a terminal or behind a page."""
