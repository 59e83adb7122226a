"""Tools for those who write lessons: checking, new files, edits that keep comments, branch maps and replays."""
