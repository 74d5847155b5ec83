"""What kind of thing a mention stands for, in GUM's scheme."""

TYPES = (
    *("PERSON", "ORGANIZATION", "PLACE", "TIME", "EVENT"),
    *("OBJECT", "SUBSTANCE", "ANIMAL", "PLANT", "ABSTRACT"),
)
"""In the order of a model's columns."""
TYPE = {name: column for column, name in enumerate(TYPES)}
