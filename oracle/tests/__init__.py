"""Shows that the oracle rejects corrupted challenges."""
