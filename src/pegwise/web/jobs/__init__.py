"""The work that runs in a worker: from the body of a request to what is sent back."""
