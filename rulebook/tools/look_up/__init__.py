"""Looking things up: the search, the glossary and the errata, the same in every host."""
