"""The prompts for writers and judges."""
