"""Whether a clause affirms or denies an author's phrase."""
