"""What makes the trained files in models/. None of it is needed to play, or is in the wheel."""
