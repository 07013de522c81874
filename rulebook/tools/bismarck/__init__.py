"""The log and sheets for the Bismarck Sea."""
