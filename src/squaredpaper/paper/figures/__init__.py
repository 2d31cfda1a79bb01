"""The pictures that sheets share: a board, a chart, dice and tables."""
