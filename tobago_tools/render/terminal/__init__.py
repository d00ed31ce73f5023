"""Islands and analyses as text."""
