"""Understanding by meaning: words that are on no list, reworded as a sentence that is."""
