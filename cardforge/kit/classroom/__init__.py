"""What a class needs for a game day: the plan, its paper, and the teacher's sheet."""
