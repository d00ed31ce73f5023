"""Pyodide and the libraries: fetched once, compiled, and packed for a browser."""
