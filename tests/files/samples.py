"""A small board file with nothing wrong in it."""

ROWS = "  . B B J J .\n   B S S J M .\n  . S L R M M\n"
CLEAN = (
    f"format: tobago-board/1\nname: Skattön\nmap: |\n{ROWS}huts: [B1, F3]\nstatues: {{C2: NE}}\n"
)
