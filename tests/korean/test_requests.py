import subprocess
import sys

import pytest

from tutor.korean.acknowledgements import find_acknowledgement
from tutor.korean.remarks import find_remark
from tutor.korean.requests import find_request
from tutor.korean.rules import table
from tutor.korean.rules.text_rules import first_rule

REQUESTS = {
    "hint": [
        "힌트 주세요", "ㅎㅌ", "도와줘", "어케 구함", "어디서 시작해요?", "첫 줄만 알려줘요", "공식 좀 알려주십시오",
        "분모가 0이 되는데 어떻게 해요?", "미분해서 풀어야 돼요?", "하나씩 같이 해 주실래요", "계산법 좀요",
        "하나만 계산해 주시면 안 될까요",
    ],
    "answer": ["그냥 답 알려주세요", "정답이 뭐예요", "답 까줘", "포기할래요", "답 알려주심 안대여?",
               "힌트 말고 답 알려줘"],
    "repeat": ["다시", "질문 한 번만 다시요", "뭐라고요?", "??", "문제가 뭐였죠"],
    "stop": ["그만할래요", "오늘은 여기까지요", "나중에 다시 할게요"],
    "alone": ["힌트 없이 해볼게요", "모르겠지만 힌트는 주지 마세요", "패스 안 할래요"],
    "ahead": ["다음 질문 뭐예요?", "다음 문제는요?"],
    "skip": ["패스", "건너뛰기", "다음 문제로 가요", "그냥 넘어갈게요"],
    "unsure": ["모르겠어요", "몰루", "잘 모르겠습니다", "음... 감이 안 와요ㅠㅠ", "이해하지 못했습니다", "idk"],
}  # fmt: skip


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in REQUESTS.items() for text in texts])
def test_a_request_is_found_at_any_speech_level(kind, text):
    request = find_request(text)
    assert (request.kind, request.alone) == (kind, True)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("판별식이 뭐예요?", "판별식"),
        ("판별식이.. 뭐였죠..?", "판별식"),
        ("근데 중근이라는 게 무슨 뜻이에요", "중근"),
        ("ax²+bx에서 계수가 뭘 말하는 거예요?", "계수"),
        ("용어 중근", "중근"),
        ("what is a discriminant?", "discriminant"),
        ("중근이라는 게 근이 하나라는 뜻인가요?", "중근"),
    ],
)
def test_a_question_about_a_term_names_it(text, term):
    request = find_request(text)
    assert (request.kind, request.term) == ("term", term)


@pytest.mark.parametrize(
    ("text", "attempt"),
    [
        ("잘 모르겠는데 3?", "3?"),
        ("밑변은 4 같은데 높이는 모르겠어요", "밑변은 4 같은데"),
        ("12 나오긴 했는데 맞는지 봐 주세요", "12 나오긴 했는데"),
        ("12 맞는지 확인해 주세요", "12"),
        ("12 나왔는데 힌트 주세요", "12 나왔는데"),
        ("답은 12 근데 자신 없어요", "답은 12"),
        ("밑변은 4고 높이는 모르겠어요", "밑변은 4고"),
        ("각을 반으로 나눈 선이요 거리는 기억 안 나요", "각을 반으로 나눈 선이요"),
        ("부호만 알 수 있고 크기는 몰라요", "부호만 알 수 있고 크기는 몰라요"),
        ("근이 있다는 것만 알려줘요", "근이 있다는 것만 알려줘요"),
    ],
)
def test_an_attempt_beside_a_request_is_kept(text, attempt):
    assert find_request(text).attempt == attempt


@pytest.mark.parametrize(
    "text",
    [
        "3 아닌가요?",
        "나머지가 2예요",
        "정확도와 무관해요",
        "어디서 시작해도 0으로 가요",
        "어느 근도 양수가 아닐 것 같은데요",
        "4 말고 뭐가 되겠어요?",
        "4배 아니라고는 못 하겠네요",
        "작은 근은 포기할 듯",
        "이거 시험에 나와요?",
    ],
)
def test_an_answer_that_sounds_like_a_request_is_none(text):
    assert find_request(text) is None


def examples(*names):
    return [(name, rule, text) for name in names for rule in table(name) for text in rule.examples]


@pytest.mark.parametrize(("name", "rule", "text"), examples("requests", "remarks", "counter_questions"))
def test_a_row_is_the_first_to_match_its_examples(name, rule, text):
    assert first_rule(name, text, when={rule.when})[0] is rule


@pytest.mark.parametrize(("name", "rule", "text"), examples("request_terms", "request_clauses"))
def test_a_row_about_terms_or_clauses_matches_its_examples(name, rule, text):
    assert rule.pattern.search(text)


@pytest.mark.parametrize(("name", "rule", "text"), examples("acknowledgements"))
def test_an_acknowledgement_is_named_by_its_row(name, rule, text):
    assert find_acknowledgement(f"아, {text}!") is rule
    assert find_acknowledgement(f"{text} 3이에요") is None


@pytest.mark.parametrize(
    "text", ["둘 사이를 번갈아 오가요", "초기화 나름이에요", "판별기가 자꾸 틀려서요", "시발점이 달라요"]
)
def test_an_answer_that_sounds_like_a_remark_is_none(text):
    assert find_remark(text) is None


def test_a_request_names_its_rule():
    assert find_request("감이 안 와요").rule == "no-idea"


def test_requests_and_particles_do_not_load_the_analyser():
    code = (
        "import sys; from tutor.korean import particles, requests; requests.find_request('힌트');"
        "particles.particle('3', '을'); sys.exit('kiwipiepy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
