"""Cards that move nothing: they ask for a number, or a rule, about a figure or a growing pattern."""
