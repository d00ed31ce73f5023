"""The browser editor's server and page."""
