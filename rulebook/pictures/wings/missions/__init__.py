"""What is special to one kind of mission, drawn."""
