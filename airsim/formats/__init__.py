"""Reading what people type and store: its limits, its YAML and its versions."""
