"""Starting, reading and continuing conversations."""
