"""The fronts and backs of cards, and sheets of them to cut apart."""
