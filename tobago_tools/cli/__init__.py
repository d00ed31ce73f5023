"""The `tobago` command: one thin module per subcommand."""
