"""The one pool of worker processes, holding back Ctrl-C, and the progress line."""
