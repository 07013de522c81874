"""The umpire's desk, which the page and the terminal share."""
