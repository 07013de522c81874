"""The pages on which a club changes the rules, and passes them on."""
