"""The web server. It checks the seat and the `seq`, stores the entry, and only then answers and
tells the other screens. A worker keeps nothing that the database lacks.
"""
