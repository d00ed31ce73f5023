"""A played game, told in words or as a page to step through."""
