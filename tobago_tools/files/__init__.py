"""YAML to values and back, with positions."""
