"""What a person can do, one function each. It knows no transport.

A use case takes plain typed values and gives plain typed values. What it needs from outside is
passed in. A host (the server, the terminal or `local`) reads a request, calls one, and writes
the answer.
"""
