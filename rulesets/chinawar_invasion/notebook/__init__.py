"""A saved game: what lasts from turn to turn. `ledger` holds it, and the rest keep it up."""
