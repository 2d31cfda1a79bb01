"""The expert at Squares: exact endgames, and two searches for the play before them."""
