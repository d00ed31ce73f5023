"""What is wrong with content, and how hard a puzzle is."""
