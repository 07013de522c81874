"""The steps of the umpire's page, but for laying out, which is each system's own."""
