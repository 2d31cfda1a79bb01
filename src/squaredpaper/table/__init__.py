"""A game in progress: its seats, the rolling, a child's answers and the view that a screen draws.

A table is a set-up and a log of entries. `actions.decide` turns what a player sent into an entry
or refuses it, and `Table.after` folds an entry in. Whoever keeps a table stores the entry between
the two. Entries hold every roll and verdict, so folding a log needs no chance and no judging.
"""
