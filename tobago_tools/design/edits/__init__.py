"""Edits that the shell and the browser share. Each takes a board and gives a new one."""
