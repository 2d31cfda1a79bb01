"""Sheets to print, laid out in millimetres from the page's top left corner.

A sheet puts marks on the pages of a `page.Document`, which `pdf.py` writes for the printer and
`picture.py` for a preview.
"""
