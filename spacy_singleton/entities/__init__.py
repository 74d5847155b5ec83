"""Entities, their names and rewritten text, from the cluster groups of any Doc."""
