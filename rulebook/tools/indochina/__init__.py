"""The sandbox and sheets for Indochina."""
