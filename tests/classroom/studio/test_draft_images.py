"""Images and packages in the studio."""

from contextlib import suppress
from unicodedata import normalize

import pytest

from tests.support.classes import enrol
from tests.support.images import LESSON, colour_of, png, write_lesson
from tests.support.studio import Student, publish
from tests.support.teaching import add_teacher
from tutor.classroom import Actor, Invalid, NotFound, images
from tutor.classroom.accounts import learners
from tutor.classroom.classes import management
from tutor.classroom.purging import Retention, purge
from tutor.classroom.studio import draft_images, draft_packages, drafts, publishing, trying

RED, BLUE = (255, 0, 0), (0, 0, 255)


def published_colours(context, lesson="pictured"):
    return list(map(colour_of, images.encoded_images(context, context.catalogue.current(lesson).images).values()))


def pictured_draft(context, teacher):
    draft = drafts.upload(context, teacher, LESSON.encode()).id
    draft_images.upload(context, teacher, draft, normalize("NFD", "삼각형.PNG"), png())
    return draft


def test_a_missing_upload_is_an_error_until_it_arrives(context, teacher):
    draft = drafts.upload(context, teacher, LESSON.encode()).id
    assert [fault.line for fault in trying.inspect(context, teacher, draft, LESSON).diagnostics] == [6, 11]
    for refused in (lambda *who: publishing.publish(*who, 1), draft_packages.export_draft):
        with pytest.raises(Invalid, match=r"6번 줄.*올리지 않았어요"):
            refused(context, teacher, draft)
    draft_images.upload(context, teacher, draft, "삼각형.png", png())
    assert trying.inspect(context, teacher, draft, LESSON).diagnostics == []


def test_a_name_keeps_its_picture_so_a_rollback_does(either_context):
    context, teacher = either_context, add_teacher(either_context)
    draft = pictured_draft(context, teacher)
    publishing.publish(context, teacher, draft, 1)
    names = [draft_images.upload(context, teacher, draft, "삼각형.png", png(c)).name for c in ("blue", "blue", "red")]
    assert names == ["삼각형-2.png", "삼각형-2.png", "삼각형.png"]
    drafts.save(context, teacher, draft, LESSON.replace("삼각형.png", names[0]), 1)
    publishing.publish(context, teacher, draft, 2)
    assert published_colours(context) == [BLUE]
    publishing.roll_back(context, teacher, draft, 1)
    assert published_colours(context) == [RED]


def test_an_image_is_as_private_as_its_lesson(either_context):
    context, teacher = either_context, add_teacher(either_context)
    draft = publish(context, teacher, pictured_draft(context, teacher), "classes")
    [digest] = context.catalogue.current("pictured").images.values()
    begun = Student(context, lesson="pictured", teacher=teacher)
    callers = {
        "visitor": (Actor(), None),
        "outsider": (learners.create(context)[0], None),
        "classmate": (enrol(context, management.create(context, teacher, "2반"), "나래", "2"), None),
        "begun": (begun.actor, None),
        "token": (Actor(begun.actor.learner, begun.conversation), None),
        "teacher": (Actor(), teacher),
    }

    def served():
        for name, caller in callers.items():
            with suppress(NotFound):
                assert colour_of(images.fetch(context, *caller, digest).data) == RED
                yield name

    assert list(served()) == ["classmate", "begun", "token", "teacher"]
    publish(context, teacher, draft, "assigned")
    assert list(served()) == ["begun", "token", "teacher"]
    publish(context, teacher, draft, "public")
    assert list(served()) == list(callers)


def test_an_upload_goes_with_its_last_draft(either_context):
    context, teacher = either_context, add_teacher(either_context)
    both = [drafts.begin(context, teacher).id for _ in range(2)]
    [digest] = {draft_images.upload(context, teacher, draft, "a", png()).digest for draft in both}
    for draft in both:
        assert images.read(context, digest).format == "png"
        drafts.delete(context, teacher, draft)
        purge(context, Retention(0, 0))
    with pytest.raises(NotFound):
        images.read(context, digest)


def test_a_bad_upload_and_one_too_many_are_refused(context, teacher, monkeypatch):
    draft = pictured_draft(context, teacher)
    with pytest.raises(Invalid, match="SVG"):
        draft_images.upload(context, teacher, draft, "a.png", b"<svg/>")
    monkeypatch.setattr(draft_images, "MAX_UPLOADS", 1)
    with pytest.raises(Invalid, match="1개까지"):
        draft_images.upload(context, teacher, draft, "a.png", png())


def test_a_copy_of_a_lesson_file_has_its_images(context, teacher, sample_content):
    write_lesson(sample_content)
    context.catalogue.publish_files()
    copy = publishing.publish(context, teacher, drafts.copy(context, teacher, "pictured").id, 1)
    assert published_colours(context, copy.draft.lesson) == [RED]


def test_an_import_is_a_new_draft_that_takes_nobodys_id(context, teacher, colleague):
    draft = pictured_draft(context, teacher)
    name, package = draft_packages.export_draft(context, teacher, draft)
    drafts.delete(context, teacher, draft)
    purge(context, Retention(0, 0))
    first, second = (draft_packages.import_draft(context, who, package) for who in (teacher, colleague))
    assert (name, first.text) == ("pictured", LESSON)
    theirs = publishing.publish(context, colleague, second.id, 1).draft.lesson
    assert theirs.startswith("pictured-")
    assert published_colours(context, theirs) == [RED]
