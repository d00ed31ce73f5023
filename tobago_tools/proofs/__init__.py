"""The z3 model: the only place that imports z3."""
