"""Shapes, colours and text, and writing them as SVG, PNG, PDF or HTML."""
