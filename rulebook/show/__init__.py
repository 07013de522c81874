"""What the chapters keep out of sight: each system's captions, scenery and layouts."""
