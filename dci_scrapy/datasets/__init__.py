"""Where the documents of a dataset come from: files on this machine, and the pages of an API."""
