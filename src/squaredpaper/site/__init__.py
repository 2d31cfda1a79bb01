"""The static site: the same pages, with `app` running in a Pyodide worker.

`building` writes it, on the publisher's machine. `packing` runs in Pyodide under Node meanwhile,
and `bridge` runs in each visitor's browser.
"""
