"""Pages to print: boards, cards and booklets."""
