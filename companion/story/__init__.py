"""Prompts, ideas, adventures and notes."""
