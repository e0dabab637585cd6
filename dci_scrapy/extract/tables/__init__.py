"""Tables: CSV, workbooks and lists in JSON, read into rows, and rows read into records."""
