"""The checks behind `mundap check`, one kind to a module. Each reports into a `Review`."""
