"""Human review of built rows, through a spreadsheet."""
