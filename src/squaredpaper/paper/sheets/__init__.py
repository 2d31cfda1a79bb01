"""One module a sheet. Each adds its own pages to a document."""
