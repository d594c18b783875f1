"""The few types that pass between the packages. It imports none of them."""
