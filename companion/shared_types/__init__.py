"""The few types that pass between packages. This package imports no other."""
