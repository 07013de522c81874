"""AirWar: 1917 as pictures and buttons. Lengths are inches."""
