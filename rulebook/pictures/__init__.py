"""Engine objects as views. A package per system; what they share is beside them."""
