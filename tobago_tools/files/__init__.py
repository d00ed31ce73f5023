"""Finding, reading and writing files. What is read keeps its place in the text."""
