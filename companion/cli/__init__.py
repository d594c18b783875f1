"""The command line, which alone wires the parts together."""
