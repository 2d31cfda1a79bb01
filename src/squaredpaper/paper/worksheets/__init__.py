"""The worksheets of the two explorations. Answers stand only on the last page, for the adult."""
