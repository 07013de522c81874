"""Sheets to print, made by the engine so that they follow the edition. It runs in the browser."""
