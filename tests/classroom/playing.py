import uuid

from tutor.classroom import conversations

RIGHT = ("6", "9", "아니요")


def play(room, actor, texts=RIGHT, **options):
    """Begin the sample lesson and say these things. Returns the conversation's id."""
    begun = conversations.begin(room, actor, "sample", **options)
    for text in texts:
        conversations.take_turn(room, actor, begun.id, text, uuid.uuid4().hex)
    return begun.id


def said(transcript):
    return [entry.message.text for entry in transcript.entries if entry.message.speaker == "student"]


def edit(folder, old, new):
    path = folder / "dialogues" / "sample.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
