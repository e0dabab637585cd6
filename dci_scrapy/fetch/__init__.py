"""How pages are fetched: levels, block detection, rate limits, credits and the address guard."""
