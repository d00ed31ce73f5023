"""The pages that run in a browser, and their local server."""
