"""The parts of `benchmarks.server`: its baseline, and the players who load the server."""
