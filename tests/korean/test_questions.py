"""Which sentences are questions when no question mark says so."""

import pytest

from tutor.korean.questions import read_sentences, with_subscripts


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("양이 같으면 왜 흙이 안 지나가", "why"),
        ("왜 분모만 두 번", "why"),
        ("그 값은 어떻게 정해져", "how"),
        ("로그는 뭐하려고 씌우는 거야", "purpose"),
        ("각은 어떤 범위에서 움직여", "open"),
        ("아까 점을 어디로 보냈었지", "earlier"),
        ("넓이가 같다는거 이해가 안되요", "simpler"),
        ("약분하면 같아진다는 거 쉽게 좀", "simpler"),
        ("순열이랑 조합 차이 쉽게 설명해주세요", "difference"),
        ("작을수록 좋은거 맞죠", "guess"),
        ("왜냐하면 기울기가 0이야", None),
        ("왜 뛰는지 설명하면 골짜기가 둘이기 때문입니다", None),
        ("다르다는 것만 알고 얼마나 먼지는 몰라", None),
        ("어디서나 값이 같으면 됨", None),
        ("어떤 수를 넣어도 합은 0이야", None),
        ("양수는 몇 승 해도 양수임", None),
        ("처음에 어디서 시작했는지에 따라 달라요", None),
        ("저는 아직 이해가 안 돼요", None),
    ],
)
def test_the_wording_tells_a_question_from_a_statement(text, kind):
    assert [sentence.kind for sentence in read_sentences(text)] == [kind]


@pytest.mark.parametrize(
    ("question", "written"),
    [
        ("W 밑에 붙은 1은 뭐야", "W_1의 1은 뭐야"),
        ("a 아래 작은 n이 뭐예요", "a_n의 n이 뭐예요"),
        ("log 밑에 2는 뭐예요", "log 밑에 2는 뭐예요"),
    ],
)
def test_a_described_subscript_is_written_out(question, written):
    assert with_subscripts(question) == written
