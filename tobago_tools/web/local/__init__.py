"""The host on this computer: a web server, with files as its store and processes as its runner."""
