"""The HTTP service: a JSON API and the pages that use it."""
