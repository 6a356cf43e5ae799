"""What benchmarks/run runs: a module per command in `commands`, and what they share here."""
