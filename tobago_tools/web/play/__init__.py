"""The play page and the addresses that it calls."""
