"""Club night: a lesson on a projector, with the members answering on their phones."""
