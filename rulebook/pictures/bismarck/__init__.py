"""The Battle of the Bismarck Sea, as views."""
