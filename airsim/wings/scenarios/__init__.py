"""The booklet's scenarios, a YAML file each, and all that is made from such a file."""
