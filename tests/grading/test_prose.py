import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.grading.prose import judge_prose, match_rule
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope
from tutor.runtime.effort import SlowWork, quick_only

LESSON = r"""
format: 1
id: prose
title: 말로 답하기
problem: {givens: {side: {default: 3, variants: [5]}}}
words: {약수: [인수], 넓이: [면적]}
steps:
  - {id: prime, ask: '91은 소수인가요?', answer: 아니요, explain: 7로 나누어떨어져요.}
  - {id: roots, ask: '실근이 있나요?', answer: 아니요}
  - {id: needed, ask: '검산할 필요가 있나요?', answer: 네}
  - {id: negative, ask: '두 직선은 만나지 않나요?', answer: 네}
  - {id: always, ask: '제곱은 원래 수보다 항상 클까요?', answer: 아니요}
  - id: congruent
    ask: 두 도형은 합동인가요?
    answer: 아니요
    choices: {아니요: {means: [둘레가 다르다]}}
    reasons: [넓이가 같다, 둘레가 다르다]
    untrue: [색이 다르다]
    mistakes: {same-area: {answer: 네, say: 둘레도 같나요?}}
  - {id: angle, ask: '어떤 삼각형인가요?', choices: [예각삼각형, 직각삼각형, 둔각삼각형], answer: 직각삼각형}
  - {id: opens, ask: '포물선은 어느 쪽으로 열리나요?', choices: [위로 열려요, 아래로 열려요], answer: 위로 열려요}
  - id: larger
    ask: 어느 수가 더 큰가요?
    choices: {root: {label: $\sqrt2$, value: sqrt(2)}, third: {label: $4/3$, value: 4/3}}
    answer: root
  - {id: even, ask: '짝수를 모두 고르세요.', choices: ['4', '7', '10', '15'], answers: ['4', '10']}
  - {id: guess, ask: '어떻게 될까요?', predict: true, choices: [커져요, 작아져요]}
  - id: compare
    ask: 호는 현과 견주면 어때요?
    buttons: false
    choices:
      longer: {label: 더 길어요, means: [(호가) (현보다) 크다]}
      same: {label: 같아요}
      shorter: {label: 더 짧아요, means: [(호가) (현보다) 작다]}
    answer: longer
    partial: {not-shorter: {means: [(호가) (현보다) 작지 않다], say: 같을 수도 있나요?}}
  - id: why
    ask: 왜 소수가 아닐까요?
    ideas:
      divisor: {label: 약수가 더 있어요., means: [약수가 여러 개다]}
      product: {label: 두 수의 곱이에요., means: [곱이다]}
    mistakes: {parity: {means: [홀수], say: 홀수인 소수는 없나요?}}
  - {id: flips, ask: '왜 부등호가 뒤집힐까요?', ideas: {sign: {label: 양변에 음수를 곱했기 때문이에요.}}}
  - {id: when, ask: '중근은 언제 생길까요?', ideas: {zero: {label: 판별식이 0일 때예요., means: [판별식이 0이다]}}}
  - id: roles
    ask: 반지름과 지름은 각각 무엇에 해당할까요?
    ideas:
      radius: {label: 반지름은 바퀴살이에요.}
      diameter: {label: 지름은 굴대예요.}
    mistakes: {swapped: {means: [반지름은 굴대다, 지름은 바퀴살이다], say: 어느 쪽이 더 길죠?}}
  - {id: square, ask: '왜 그 넓이일까요?', ideas: {side: {label: 변 때문이에요., means: ['변이 <<side>>이다']}}}
  - {id: slope, ask: '기울기는 얼마일까요?', answer: 2, mistakes: {flat: {means: [평평하다], say: 오르막이에요.}}}
"""


@pytest.fixture(scope="module")
def scope():
    return Scope(Content().draft(LESSON))


@pytest.fixture(scope="module")
def judged(scope):
    def judge(step, text, covered=()):
        return judge_prose(scope, scope.bundle.lesson.by_id[step], text, frozenset(covered))

    return judge


def cases(table):
    """Rows of (step, text, verdict or misconception) from {step: {outcome: texts}}."""
    rows = [(step, text, outcome) for step, by in table.items() for outcome, texts in by.items() for text in texts]
    return pytest.mark.parametrize(("step", "text", "outcome"), rows)


def outcome_of(judgement):
    return judgement.misconception or judgement.verdict


@cases(
    {
        "prime": {
            "correct": [
                "아니요",
                "ㄴㄴ",
                "소수 아니에요",
                "그건 아닌 듯",
                "소수인 줄 알았는데 아니네요",
                "아뇨 7로 나누어떨어지니까",
            ],
            "wrong": ["네", "ㅇㅇ", "소수예요", "소수 아닌가요?", "그럴 것 같아요"],
            "unclear": ["배고파요", "그럴 것도 같고 아닐 것도 같고", "아니요 화요일 날씨가 흐려서요"],
        },
        "roots": {"correct": ["없어요", "실근은 존재하지 않습니다"], "wrong": ["있어요", "있지 않나요?"]},
        "needed": {"correct": ["필요해요"], "wrong": ["필요 없어요"]},
        "negative": {"unclear": ["만나요", "안 만나요"]},
        "always": {"correct": ["항상 크진 않아요", "클 수도 있고 작을 수도 있어요"], "wrong": ["늘 커요"]},
    }
)
def test_a_yes_no_question_needs_no_phrases(judged, step, text, outcome):
    assert outcome_of(judged(step, text)) == outcome


@cases(
    {
        "congruent": {
            "correct": ["둘레가 달라요", "아니요, 면적은 같지만 둘레가 달라요", "넓이가 같다고 합동이겠어요?"],
            "same-area": ["네 넓이가 같으니까요"],
            "wrong": ["아니요 넓이가 달라서요", "아니요 색이 달라요"],
            "unclear": ["아니요 꼭짓점이 뾰족해서요", "넓이는 같아요"],
        }
    }
)
def test_the_right_side_needs_grounds_that_hold(judged, step, text, outcome):
    assert outcome_of(judged(step, text)) == outcome


@cases(
    {
        "angle": {
            "correct": [
                "직각 삼각형입니다",
                "직각이요",
                "2번",
                "둔각삼각형이 아니라 직각삼각형",
                "둔각삼각형? 아니 직각삼각형",
            ],
            "wrong": ["둔각", "마지막 거", "직각삼각형은 아니에요"],
            "unclear": ["예각삼각형 아니면 직각삼각형", "네", "둔각삼각형은 아니에요"],
        },
        "opens": {"correct": ["위쪽", "아래는 아니에요", "전자요"], "wrong": ["밑으로 열림"]},
        "larger": {
            "correct": ["루트 2요", "1.414", "4/3이 더 작아요", "4/3보다 √2가 커요"],
            "wrong": ["삼분의 사", "√2가 더 작아요"],
        },
        "even": {"correct": ["4랑 10", "4요 아 10도요"], "partial": ["10", "7은 아니고 4"], "wrong": ["4와 7"]},
        "compare": {
            "correct": ["현이 더 작아요", "호 > 현", "가장 짧은 호도 현보다 길어요"],
            "partial": ["현보다 작지는 않아요"],
            "wrong": ["현이 호보다 커요", "똑같아요"],
            "unclear": ["첫 번째"],
        },
    }
)
def test_a_choice_is_taken_by_what_is_said_of_it(judged, step, text, outcome):
    assert outcome_of(judged(step, text)) == outcome


@cases(
    {
        "why": {
            "correct": ["인수가 여럿이고 7과 13의 곱이라서요", "홀수라서가 아니라 약수가 여러 개고 곱이에요"],
            "partial": ["약수가 여러 개라서"],
            "parity": ["홀수라서요", "약수가 여러 개인 홀수라서"],
            "wrong": ["약수가 여러 개가 아니에요"],
            "unclear": ["그냥 그래요", "약수요", "홀수라서요. 약수가 여러 개고 곱이에요"],
        },
        "flips": {"correct": ["마이너스를 곱해서요"], "wrong": ["음수를 곱한 게 아니에요"], "unclear": ["양변이요"]},
        "when": {"correct": ["판별식이 0이면 생겨요"], "wrong": ["판별식이 1일 때"]},
        "roles": {
            "correct": ["반지름은 바퀴살 지름은 굴대", "바퀴살이랑 굴대요", "반지름=바퀴살, 지름=굴대"],
            "partial": ["지름이 굴대예요"],
            "swapped": ["반지름이 굴대고 지름이 바퀴살", "굴대랑 바퀴살이요"],
        },
    }
)
def test_an_explanation_earns_only_what_it_asserts(judged, step, text, outcome):
    assert outcome_of(judged(step, text)) == outcome


def test_ideas_add_up_over_messages(judged):
    first = judged("why", "약수가 여러 개예요")
    assert (first.verdict, first.covered) == ("partial", {"divisor"})
    assert judged("why", "음", first.covered).covered == {"divisor"}
    assert judged("why", "곱이니까요", first.covered).verdict == "correct"


def test_a_prediction_reports_its_pick(judged):
    assert judged("guess", "줄어들 것 같아요").covered == {"작아져요"}


def test_evidence_names_the_phrase(judged):
    assert judged("congruent", "아니요 색이 달라요").evidence == ("‘색이 다르다’: 그렇다고 함",)


def test_a_phrase_follows_the_givens(scope):
    step, other = scope.bundle.lesson.by_id["square"], Scope(scope.bundle, {"side": "5"})
    assert [judge_prose(each, step, "변이 5라서요").verdict for each in (scope, other)] == ["wrong", "correct"]


def test_a_maths_step_can_be_answered_in_words(scope):
    step = scope.bundle.lesson.by_id["slope"]
    assert match_rule(scope, step, "평평할 것 같아요").misconception == "flat"
    assert match_rule(scope, step, "평평하진 않아요") is None


def test_only_the_first_real_sentence_of_a_step_is_slow():
    scope = Scope(Content().draft(LESSON))
    step = scope.bundle.lesson.by_id["prime"]
    with quick_only():
        assert judge_prose(scope, step, "아뇨!").verdict == "correct"
        with pytest.raises(SlowWork):
            judge_prose(scope, step, "소수예요")
    judge_prose(scope, step, "소수 아님")
    with quick_only():
        assert judge_prose(scope, step, "소수예요").verdict == "wrong"


WORDS = "안 못 아니 없이 밖에 수 있어요 않아요 처럼 보다 더 크다 현 약수가 도 네 1/0 0.5 \\frac"
PIECES = [*WORDS.split(), *"()<=?.,|$\n\0"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["congruent", "compare", "why", "even"]), st.lists(st.sampled_from(PIECES) | st.text(max_size=3))
)
def test_any_text_gets_the_same_verdict_twice(judged, step, pieces):
    text = " ".join(pieces)
    assert judged(step, text) == judged(step, text)
