"""Keeping many connectors going: what is due, how each stands, nodes, pruning and transfers."""
