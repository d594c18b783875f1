"""The manifest of models."""
