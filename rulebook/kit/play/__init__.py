"""Any game of `airsim.game` as a demo. A system adds only a `Board`, to draw what a seat sees."""
