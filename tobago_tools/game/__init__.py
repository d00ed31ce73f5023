"""The rules engine, on integer bit masks."""
