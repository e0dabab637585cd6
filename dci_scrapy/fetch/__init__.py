"""What fetching needs beside Scrapy's components: levels, limits, credits, robots.txt and secrets."""
