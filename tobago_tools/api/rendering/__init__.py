"""From files and choices to pictures, for `render`."""
