"""Planning games and playing them in batches, here or on a cluster."""
