"""How work is scheduled and bounded. Nothing here knows about lessons or students."""
