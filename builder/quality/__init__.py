"""Quality control for written texts: the gates, one repair, and the jury."""
