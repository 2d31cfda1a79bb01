"""One module a group of routes, each with a `router`."""
