class BenchmarkError(Exception):
    """A failure whose message names the cause and the next step; shown without a traceback."""
