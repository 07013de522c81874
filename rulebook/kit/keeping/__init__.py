"""What a reader’s device keeps, how a wipe is taken back, and the backup."""
