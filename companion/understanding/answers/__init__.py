"""What children say to a narrator in their own words: ideas, questions, choices, names and wishes."""
