"""The umpire's desk, and the order builder."""
