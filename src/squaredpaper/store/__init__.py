"""The database: SQLite on a laptop, PostgreSQL for many workers.

Every function that reads or writes takes a `Transaction` first, so that callers can join several
of them into one change that happens whole or not at all.
"""
