"""One module per command. Each has a docstring, `add_arguments(parser)` and `run(args)`."""
