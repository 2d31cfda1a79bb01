"""The games in a terminal.

A host of `app`, on a store in memory. It draws a view as a scene, and turns what is typed
into actions. Everything is drawn in Unicode, and `screen.py` makes it plainer where it must.
"""
