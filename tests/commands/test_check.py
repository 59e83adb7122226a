from tutor.lessons.content import Content
from tutor.lessons.subjects import SHIPPED


def test_check_reports_each_file_of_a_folder(run, tmp_path):
    lesson = "format: 1\nid: a\ntitle: 제목\nproblem: p\nsteps: [{id: a, ask: 얼마죠?, answer: q, explain: 풀이}]\n"
    files = {
        "dialogues/a.yaml": lesson,
        "dialogues/b.yml": lesson,
        "problems/p.yaml": "id: p\nquantities:\n  q: 1 / 0\n",
        "problems/unused.yaml": "given: {}\n",
        "vocabulary/glossary.yaml": "terms:\n  합: {means: $x}\n",
    }
    for name, text in files.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_text(text, encoding="utf-8")
    status, said = run("check", "mine")
    assert status == 1
    assert [line.partition(": ")[0] for line in said.splitlines()] == [
        "mine/dialogues/b.yml:2:1",
        "mine/problems/p.yaml:3:6",
        "mine/problems/unused.yaml:1:1",
        "mine/vocabulary/glossary.yaml:2:14",
        "수업 2개를 검사했어요. 오류 4개, 주의 0개가 있어요.",
    ]
    assert run("check", "mine/dialogues") == (status, said)
    assert run("check", "mine/dialogues/a.yaml")[1].startswith("mine/problems/p.yaml:3:6")


def test_warnings_alone_pass(run, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "format: 1\nid: a\ntitle: 가\nsteps: [{id: a, ask: 나, answer: 1}]", encoding="utf-8"
    )
    status, said = run("check", "a.yaml")
    assert (status, "오류 0개, 주의 1개" in said) == (0, True)


def test_a_folder_without_lessons_does_not_pass(run):
    status, said = run("check", ".")
    assert (status, "mundap new" in said) == (1, True)


def test_the_shipped_course_is_clean(run):
    assert run("check", str(SHIPPED)) == (0, f"수업 {len(Content().ids())}개를 검사했어요. 문제가 없어요.\n")
