"""The reading engine, which the facility reader and the news parsers share."""
