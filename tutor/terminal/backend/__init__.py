"""The tutor behind the chat: in this process, or on a server."""
