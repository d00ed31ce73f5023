"""The flags and the printing that several commands share."""
