"""One run, from its options to its staged records."""
