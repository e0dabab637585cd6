"""Values computed from one entity's stated values and reference data. None is ever a claim."""
