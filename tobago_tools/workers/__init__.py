"""The one pool of worker processes, and holding back Ctrl-C."""
