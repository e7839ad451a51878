"""What a job spends: its ledger, its cap and its forecast."""
