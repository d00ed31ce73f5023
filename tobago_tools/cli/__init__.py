"""The `tobago` command: a thin module or folder for each subcommand, and what they share."""
