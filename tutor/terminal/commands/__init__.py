"""The commands that start with `/`."""
