"""Builds the static site: pages, content, and the Python that runs them in a browser."""
