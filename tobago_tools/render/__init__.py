"""Pictures: terminal, SVG, PNG, PDF and HTML."""
