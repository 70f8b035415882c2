"""Branch and bound over all strategies, on threads or on a cluster."""
