"""A short name for an entity, from the words of one of its mentions."""
