"""The scenario designer: a club writes a scenario a step at a time, and passes it on."""
