"""Finds what a student asks of the tutor: a hint, the answer, a repeat, a term's meaning, a skip, or "I don't know".

It works on the letters alone, spaces removed, so it never waits for the morphological analyser.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

RequestKind = Literal["hint", "answer", "repeat", "term", "skip", "unsure"]


@dataclass(frozen=True)
class Request:
    kind: RequestKind
    term: str = ""
    """For `term`: the words asked about, without their particle."""
    attempt: str = ""
    """The part of the message that may hold an attempt. Judge it first, and serve the request if it is unclear."""

    @property
    def alone(self) -> bool:
        """Whether the message is nothing but the request."""
        return not self.attempt


_PLEASE = r"(?:주(?:세|셔|실|시|삼|라|면(?:안|좋|감사|고맙)|겠|십|셈|소|쇼|나)|줘|줄(?:래|수)|달라|도$|바[람랍]|부탁|ㄱ|플리즈|plz|please)"
_TELL = rf"(?:알려|가르쳐|갈쳐|갈켜|말해|말씀해|보여|설명해|풀어|정리해|얘기해|읽어|짚어|잡아|들어)(?:좀)?{_PLEASE}"
_WHAT = r"(?:뭐|뭔|뭘|뭡|무엇|무슨|무얼|머[였야예에임지죠냐라]|먼[가데말뜻소])"
_ENDING = r"(?:요|여|용|염|죠|좀|만|부터|ㄱ+|임|plz|please)*$"

_KINDS: list[tuple[RequestKind, re.Pattern[str]]] = [
    (kind, re.compile(pattern))
    for kind, pattern in [
        (
            "skip",
            r"패[스쓰]|스킵|skip|^pass$|^next$|넘어(?:갈[래게께]|가(?:자|죠|고싶|주|면안|도[돼되될]|겠습)|갑시)|넘겨(?:요|주|줘|$)"
            r"|^(?:그냥|이건|이거|이문제는?|걍)*넘어가(?:요|기)?$|넘길[래게]|건너(?:뛸[래게]|뛰(?:자|고싶|어도|어주|겠습|기$))"
            r"|다음(?:문제|질문|단계|거|걸)|^다음(?:으로)?(?:요|ㄱ+)?$",
        ),
        (
            "answer",
            rf"(?<![대응])(?:답|풀이|해설)(?:을|은|이|좀|만|이나|이라도|그냥|부터|바로)*(?:{_TELL}|{_PLEASE}|공개|내놔|{_WHAT}|볼래|보고싶|궁금)"
            r"|^(?:그냥|걍)?(?:정답|답|풀이|해설)(?:은|좀|은요|이요|요|좀요|보기)?$|^answer$|^(?:그냥|걍)(?:알려|풀어)|포기(?:할|요|합|임|$)|^(?:gg|ㅈㅈ)$",
        ),
        ("hint", r"힌트|흰트|힌뜨|ㅎㅌ|hint|^help|헬프|도와|도움(?:이?필요|좀|주|요|$)|단서|실마리|살려(?:주|줘)|팁좀|여쭙|여쭤|궁금|알고싶|조언"),
        (
            "repeat",
            rf"(?:문제|질문)(?:[을를이가]|좀|한번만?|만)*(?:다시|{_WHAT}(?:였|라|더라))|다시(?:한번만?|좀|만)*(?:{_TELL}|물어|볼수|설명|{_ENDING})"
            rf"|한번만?더(?:{_TELL}|{_ENDING})|뭐라(?:고|구)(?:요|하셨|했|$)|못들었|^repeat$|^again$",
        ),
        (
            "unsure",
            r"모르겠|모르겟|몰겠|몰겟|모루겠|모르게[써따]|모르갰|몰루|모룸|몰?ㄹ[ㄱ겠]|ㅁㄹ|^idk|don'?tknow|noidea|노이해|이해불가"
            r"|(?:감|이해|기억|생각|짐작)(?:[이가도은는]|조차|잘|전혀|하나도|아예|1도|좀|을|를)*(?:안[와오옴가감갑돼되됨됩나남납잡]|못[했하함해잡]|[가되나오]지않|하지못)"
            r"|놓쳤|까먹|잊어|잊었|헷갈|헛갈|햇갈|어려[워운]|어렵|막막|막혔|막힘|자신(?:이)?없|안배[웠운]|배운적|처음(?:들어|봐|보는|듣)|^글쎄|멘붕"
            r"|못(?:풀|하겠|구하겠|찾겠|따라)",
        ),
    ]
]
# The plain form also describes what something else can't know ("거리는 몰라요"), so a long one may be an answer.
_PLAINLY_UNKNOWN = re.compile(r"몰라(?!도)|모름|모릅|모른다|모르는데|모르지|모르죠")
_KNOWS_PART = re.compile(r"[만은는건]알(?:고|지|겠|수)")
_HESITATION = re.compile(r"(?<=[는단란]\s[게건])\.{2,}|(?<=[는단란]\s[게건])…")
_TERM = re.compile(
    r"(?P<term>\S.*?)\s*(?:(?:이?라는|이?란|다는|단)\s*(?:게|건|것이|것은|거|말이|말은|말|뜻이)?|[이가은는]|의)?\s*(?:각각|정확히|대체|도대체|또|다)?\s*"
    r"(?:(?:뜻|의미|정의)[이가은는을를]?\s*(?:뭐|뭔|뭡|무엇|머|좀|알려|설명|모르|몰라|요?$)"
    r"|(?:무슨|뭔|먼|어떤)\s*(?:뜻|말|소리|의미|기호|개념|약자)|(?:뭘|무엇을|뭐를)\s*(?:뜻|말|의미|가리|나타)"
    r"|(?:뭐|(?<![나어더할])머)(?:예|에|야|였|엿|죠|지|냐|임|더라|요|여)(?![도든])|(?<=[이가게]\s)뭐$|뭔(?:가[요여]?$|데|지)|뭡니|무엇(?:인|입|이)|(?<=란)$|같은\s*말이)"
    r"|(?P<guessed>\S.*?)(?:이?라는\s*[게건]|[이가은는])\s.*(?:(?:뜻|말|의미)(?:인가|이에|이야|이죠|이지|맞)|(?:말|뜻|의미)하는\s*[건거])[가-힣]{0,3}$"
)
_LOOK_UP = re.compile(r"(?:용어(?:\s*:)?|what(?:'s| is| are| does)(?: an?| the)?)\s+(?P<term>.+?)(?: mean)?$", re.IGNORECASE)
_QUESTION_WORD = r"(?:어떻게|어케|어떡|어캐|어찌|어디서|어디에|어디부터|어디를|어딜|어느(?!순간|시점|지점|정도)|어떤|왜|뭐부터|뭐랑|뭐를|뭐가|뭘|무엇|무슨|뭔|뭐로|얼마|몇이|누가|언제)"
_OPEN_QUESTION = re.compile(
    rf"{_QUESTION_WORD}.*(?:[나가까데]요|[하되가]나|[인한건는]가|[할될일]까|니까|더라|[는건인한]지|거[예에]요|거[야임죠지]|[했였]죠)$"
    rf"|^(?:왜|어떻게|어케)(?:요|죠|지|임)?$|(?:어떻게|어케|어캐)(?:해|함|하죠|하지|풀|구[해함하]|계산|시작|접근|알)|어디서나[온왔]|어떡"
    r"|(?:어떻게|어케|어캐)(?!든|[가-힣]*[도든])[가-힣]{1,5}요$"
)
_ASKED_QUESTION = re.compile(rf"{_QUESTION_WORD}(?!든|나|도|에?서[든나도])")
_METHOD_QUESTION = re.compile(
    r"(?:계산|적분|미분|대입|전개|풀|구|곱|더|나눠|넣|빼|써|정|비교|고려|포함|답|적)[가-힣]{0,4}야(?:돼|되|하|해|함|됨|합|할)[가-힣]*$"
)
_TELL_ME = re.compile(rf"{_TELL}|(?:설명|정리|예시|공식|방법)(?:좀|이?필요|부탁|하나만|{_PLEASE})|좀(?:해|더)?{_PLEASE}|볼수(?:있|없)(?:나|을까)")
# "아닌가요", "않을까요" and "든" make a guess of a sentence that has a question word in it.
_GUESS = re.compile(
    r"(?:아닌가|아닐까|아니에|않나|않을까|않아|맞나|맞죠|아님|잖아)요?$|(?<!주)(?<!시)겠(?:어요?|냐|나요?|습니까|니)$|(?:따라|달[려렸린]|[든던]지?.*(?:되|돼|됨))"
)
_RETORT = re.compile(r"(?:그걸|그게|그거를?)(?:어떻게|어케)(?!계산|구|풀|해|하|알|아)")
_OFF_TOPIC = re.compile(r"몇(?:문제|개|분|시)|언제끝|시험|기말|중간고사|점심|저녁|밥|누구|이름|날씨|과제|출석")

_BREAK = re.compile(
    r"(?:[?!~;…\n]|\.(?!\d)|,(?!\s*[-−\d])|[ㅠㅜㅋ]+|ㅎㅎ+)+\s*"
    r"|(?:(?<=[요죠데듯])|(?<=지만)|(?<=니다)|(?<=인가)|(?<=몰라)|(?<=모름)|(?<=몰루)|(?<=겠음)|(?<=겠다)|(?<=겠네)|(?<=겠어))\s+"
)
_FILLER = re.compile(
    r"(?:[아어음흠으엥엇앗헐하휴에오와ㅎㅇㄷ]|그러게|그게|근데|그냥|진짜|정말|솔직히|선생님|쌤|저기|죄송(?:해|합니다|한데)?|미안|제발|잠깐|잠시만|혹시|좀|요|\W)*"
)
_TENTATIVE = re.compile(r"(?:같은데|같긴한데|[인한]데|듯|나[오왔]는데|겠는데|지만)요?$")
_LEADING_CONTEXT = re.compile(
    r"^(?:.*(?:에서|인데)\s+|(?:근데|그런데|그|저|혹시|쌤|선생님|아|음|여기서|잠깐|그럼)\s+)+"
)
_ABOUT_THE_QUESTION = ("문제", "질문", "이게", "그게", "이거", "그거", "이", "그", "이건")


def find_request(text: str) -> Request | None:
    """The request in a message, if it has one. Of several, the most specific wins."""
    text = _HESITATION.sub("", unicodedata.normalize("NFC", text).strip())
    if text and not text.strip("?？ "):
        return Request("repeat")
    found: list[Request] = []
    others: list[tuple[int, int]] = []
    start = 0
    for end, after in [*((m.start(), m.end()) for m in _BREAK.finditer(text)), (len(text), len(text))]:
        part = text[start:end].strip()
        packed = "".join(part.lower().split())
        retort = _RETORT.match(packed) and text[:start].rstrip(" ,").endswith("데")
        if not retort and (request := _request_in(part, packed, asked="?" in text[end:after])):
            if others and _is_background(text[others[-1][0] : others[-1][1]], request):
                others.pop()
            found.append(request)
        elif not _FILLER.fullmatch(packed):
            others.append((start, after))
        start = after
    if not found:
        return None
    order = ["answer", "skip", "term", "repeat", "hint", "unsure"]
    best = min(found, key=lambda request: order.index(request.kind))
    if any(request.attempt for request in found):
        return Request(best.kind, best.term, text)
    return Request(best.kind, best.term, "".join(text[start:end] for start, end in others).strip())


def _request_in(part: str, packed: str, asked: bool) -> Request | None:
    if not packed:
        return None
    kinds = [kind for kind, pattern in _KINDS if pattern.search(packed)]
    if kinds and kinds[0] in ("skip", "answer", "hint"):
        return Request(kinds[0])
    if (asks := _TERM.match(part) or _LOOK_UP.match(part)) and (asks["term"] or asked):
        term = _LEADING_CONTEXT.sub("", asks["term"] or asks["guessed"]).strip("'\"‘’“” ")
        return Request("repeat") if term in _ABOUT_THE_QUESTION else Request("term", term)
    if kinds:
        return Request(kinds[0], attempt=part if _KNOWS_PART.search(packed) else "")
    if _PLAINLY_UNKNOWN.search(packed):
        return Request("unsure", attempt=part if len(part.split()) > 2 or "지" in packed else "")
    if _TELL_ME.search(packed) and not re.search(r"(?:알려|보여|말해)(?:줘[요여용]?|주죠|주지|줘서|주[나겠면].*)$", packed):
        return Request("hint")
    if _TELL_ME.search(packed):
        # "다르다는 것만 알려줘요" is a statement as often as a request.
        pleads = re.search(r"어떻게|뭐|뭔|왜|법|좀|다시|부터|공식|\d|만(?:알려|보여|말해)", packed) or len(part.split()) < 4
        states = re.search(r"[것거][만뿐밖]|[다단]는|[안못](?:알려|말해)|지[만는]|정도|여부", packed)
        return Request("hint", attempt=part if states or not pleads else "")
    if _GUESS.search(packed) or _OFF_TOPIC.search(packed):
        return None
    if _OPEN_QUESTION.search(packed):
        return Request("hint", attempt="" if asked or not packed.endswith(("니까", "지", "거예요", "거임")) else part)
    if asked and _ASKED_QUESTION.search(packed):
        return Request("hint", attempt="" if packed.endswith(("요", "죠")) and "서요" not in packed else part)
    if asked and _METHOD_QUESTION.search(packed):
        return Request("hint")
    return None


def _is_background(part: str, request: Request) -> bool:
    """Whether `part` only sets the scene for a question: "분모가 0이 되는데" before "어떻게 해요?"."""
    packed = "".join(part.split()).rstrip(",.")
    return request.kind != "unsure" and packed.endswith("는데") and not _TENTATIVE.search(packed)
