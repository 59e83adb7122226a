import uuid

from tutor.classroom.conversations import starting, turns

RIGHT = ("6", "9", "아니요")


def play(context, actor, texts=RIGHT, **options):
    """Begin the sample lesson and say these things. Returns the conversation's id."""
    begun = starting.begin(context, actor, "sample", **options)
    for text in texts:
        turns.take_turn(context, actor, begun.id, text, uuid.uuid4().hex)
    return begun.id


def said(transcript):
    return [entry.message.text for entry in transcript.entries if entry.message.speaker == "student"]


def edit(folder, old, new):
    path = folder / "dialogues" / "sample.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
