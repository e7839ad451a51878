"""Published guards, each with its own prompt and answer format."""
