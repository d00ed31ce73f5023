"""The pages that run in a browser, their handlers, and the hosts that serve them."""
