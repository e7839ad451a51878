"""The ledger, which records every reply so that none is bought twice, and the budget that it feeds."""
