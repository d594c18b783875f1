"""From what was heard to commands, a doubt or nothing."""
