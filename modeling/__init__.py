"""All that runs a model's weights: loading, adapters, chat templates, lanes, verdict heads and decoding."""
