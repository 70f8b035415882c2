"""What requests and replies hold. The names of these classes and fields are public."""
