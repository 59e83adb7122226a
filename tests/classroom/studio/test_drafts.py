import unicodedata
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.support.studio import LESSON, publish, write
from tutor.authoring.preview import Script
from tutor.classroom import Invalid, NotFound, Stale
from tutor.classroom.studio import drafts, publishing, trying
from tutor.lessons.content import Content
from tutor.lessons.yaml.document import MAX_CHARACTERS


def kept(context, teacher, draft):
    copies = publishing.history(context, teacher, draft).copies
    return [publishing.earlier_text(context, teacher, draft, copy=copy.id) for copy in copies]


def test_two_teachers_can_publish_the_template_unchanged(context, teacher, colleague):
    for author in (teacher, colleague):
        draft = publish(context, author, drafts.begin(context, author).id)
        assert drafts.read(context, author, draft).status == "published"


def test_a_new_draft_never_takes_an_id_that_is_in_use(context, teacher, colleague, monkeypatch):
    monkeypatch.setattr(drafts, "secrets", SimpleNamespace(token_hex=lambda size: "ab" * size))
    published = publish(context, teacher, drafts.begin(context, teacher).id)
    # Now only the published lesson has the first id, and only an unpublished draft will have the second.
    drafts.save(context, teacher, published, LESSON, drafts.read(context, teacher, published).draft.revision)
    begun = [drafts.begin(context, author) for author in (colleague, teacher)]
    assert [Content().draft(draft.text).lesson.id for draft in begun] == ["lesson-ababab", "lesson-abababab"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_copy_of_each_shipped_lesson_stands_alone(context, teacher):
    for lesson in Content().ids():
        draft = drafts.copy(context, teacher, lesson)
        seen = trying.inspect(context, teacher, draft.id, draft.text)
        assert [fault for fault in seen.diagnostics if fault.severity == "error"] == []
        assert seen.lesson != lesson
        assert draft.title.endswith("(사본)")


def test_files_as_people_save_them_give_the_same_draft(context, teacher):
    windows = LESSON.replace("\n", "\r\n")
    files = [windows.encode(name) for name in ("utf-8-sig", "utf-16", "cp949")]
    for file in [*files, unicodedata.normalize("NFD", LESSON).encode()]:
        draft = drafts.upload(context, teacher, file)
        assert (draft.text, draft.title) == (LESSON, "두 배")


def test_a_broken_file_is_taken_but_one_without_text_is_not(context, teacher):
    assert drafts.upload(context, teacher, "title: 고칠 것\nsteps: [".encode()).title == "고칠 것"
    for file in (b"", b"PK\x03\x04\x14\x00\x00\x00", bytes(range(256))):
        with pytest.raises(Invalid):
            drafts.upload(context, teacher, file)


def test_of_editors_who_save_together_one_wins_and_the_rest_are_told(context, teacher):
    draft = write(context, teacher)

    def save(text):
        try:
            return drafts.save(context, teacher, draft, text, 1).draft.text
        except Stale:
            return None

    with ThreadPoolExecutor(6) as pool:
        winners = list(filter(None, pool.map(save, "abcdef")))
    assert winners == [drafts.read(context, teacher, draft).draft.text]


def test_a_save_whose_reply_was_lost_can_be_sent_again(context, teacher):
    draft = write(context, teacher)
    assert [drafts.save(context, teacher, draft, "새 글", 1).draft.revision for _ in range(2)] == [2, 2]


def test_a_replaced_text_is_always_kept(context, teacher):
    draft = write(context, teacher)
    drafts.save(context, teacher, draft, "이긴 글", 1, keep="conflict")
    drafts.set_aside(context, teacher, draft, "진 글")
    drafts.upload_over(context, teacher, draft, "올린 글".encode(), 2)
    first = publishing.history(context, teacher, draft).copies[-1].id
    assert publishing.restore(context, teacher, draft, 3, copy=first).draft.text == LESSON
    assert kept(context, teacher, draft) == ["올린 글", "이긴 글", "진 글", LESSON]


def test_any_text_within_the_limit_is_stored(context, teacher):
    draft = write(context, teacher)
    assert drafts.save(context, teacher, draft, 'title: "\\0"\n\0\ud800', 1).draft.text.endswith("\ufffd\ufffd")
    with pytest.raises(Invalid, match="길어요"):
        drafts.save(context, teacher, draft, "가" * (MAX_CHARACTERS + 1), 2)


def test_only_a_draft_that_was_never_published_can_be_deleted(context, teacher):
    published, spare = publish(context, teacher), write(context, teacher)
    drafts.delete(context, teacher, spare)
    with pytest.raises(Invalid):
        drafts.delete(context, teacher, published)
    assert [opened.draft.id for opened in drafts.of_teacher(context, teacher)] == [published]


def test_a_colleague_can_neither_see_nor_change_nor_copy_a_lesson(context, teacher, colleague):
    draft = publish(context, teacher)
    assert drafts.of_teacher(context, colleague) == []
    assert "double" not in [listing.id for listing in drafts.copyable_lessons(context, colleague)]
    for use_case, *arguments in [
        (drafts.read,),
        (drafts.save, "내 글", 1),
        (drafts.set_aside, "내 글"),
        (drafts.upload_over, b"mine", 1),
        (drafts.delete,),
        (trying.inspect, LESSON),
        (trying.play, LESSON, Script()),
        (trying.figure, LESSON, Script(), "line", {}),
        (trying.difference, ""),
        (publishing.review,),
        (publishing.publish, 1),
        (publishing.roll_back, 1),
        (publishing.withdraw,),
        (publishing.history,),
        (publishing.earlier_text, 1),
        (publishing.restore, 1, 1),
    ]:
        with pytest.raises(NotFound):
            use_case(context, colleague, draft, *arguments)
    with pytest.raises(NotFound):
        drafts.copy(context, colleague, "double")
