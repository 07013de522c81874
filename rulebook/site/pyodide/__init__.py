"""The Python that a site carries for its readers' browsers."""
