"""Ground units that fire, and are fired at."""
