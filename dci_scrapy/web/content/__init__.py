"""What the pages show, as JSON. The report writes it to files, and the server sends it."""
