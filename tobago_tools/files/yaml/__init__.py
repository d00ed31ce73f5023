"""YAML as nodes that keep their places: parsing, typing and patching them."""
