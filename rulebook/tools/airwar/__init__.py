"""Rosters and sheets for AirWar: 1917."""
