"""Maps of the Tiled editor, read as boards and written from them."""
