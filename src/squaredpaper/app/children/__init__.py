"""A family's named children: who they are, what they know, and Today's game."""
