"""Speed targets and how they are measured. Run `python -m benchmarks` from the repository's top level."""
