"""Sheets to print for AirWar: 1917."""
