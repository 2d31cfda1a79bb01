"""The games in a terminal.

Like the pages, this holds no rule: it draws a table's view as a scene, and turns what is typed
into actions. Everything is drawn in Unicode, and `screen.py` makes it plainer where it must.
"""
