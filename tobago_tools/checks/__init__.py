"""What is wrong with content, how hard a puzzle is, and the reporters."""
