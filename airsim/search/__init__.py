"""Finding rules from the words that players use at the table."""
