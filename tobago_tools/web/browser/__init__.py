"""The host in a web worker: the browser's storage as its store, and other workers as its runner."""
