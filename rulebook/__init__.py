"""How the book is shown. A chapter imports `rulebook.notebook`; the rest is internal."""
