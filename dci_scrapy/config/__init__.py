"""The connector YAML: its schema and its loading."""
