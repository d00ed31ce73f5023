"""The figures as text, JSON, CSV and an HTML report."""
