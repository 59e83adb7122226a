"""What the words around a value say about it: asserted, denied, supposed, or only used along the way."""

import re
from enum import IntEnum


class Role(IntEnum):
    """The value is how strongly the role offers a mention as the answer."""

    DENIED = -99  # "9가 아니라", "9인 줄 알았는데"
    CONDITION = 0  # "2일 때"
    ARGUMENT = 1  # "4를 곱해"
    PREMISE = 2  # "6.64라서"
    JOINED = 3  # "6이고", "0.45 나오는데", or nothing but a space
    PAUSED = 5  # punctuation follows
    STATED = 6  # "3이요", or the end of the message


_ABOUT = r"\s*\)?\s*(?:(?:정도|쯤|가량|근처|언저리|만큼|부근|내외|짜리|그대로|하나|뿐|꼴|함수|형태|모양|같은 ?거|(?:인|일|는|되는)? ?(?:곳|구간|범위|영역|부분|데(?=서|요|예))(?:에서|서)?|[두세네] ?(?:개|곳|군데))\s*)*"
_RESULT = (
    r"(?:나[와옴왔오올온옵]|돼|됩|됨|된|되|될|됐|맞|같|어때|어떤|어떨|답|정답|최[대댓소솟적선고]|한계|끝(?!까)|할게|할래|하겠|갈게|찍|봅|봐요|생각|보[여입임]|계산[되돼됩됨했]|얻[었어습음]|구했|구해[져졌]"
    r"|일정|고정|수렴|발산|유지|가능|기억|알고|들어요|듭니|들죠|(?:주|하|두|잡으|놓으|쓰|곱하|곱해 ?주)면 ?(?:돼|될|되|됩|됨|대[지요]|어)|했어|했습|잡[았을아]|[줬뒀]|놨|놓았|[커크큽큼]|올라|벌어|늘어|차이)"
)
_VERB = rf"(?:이|가|으?로|까지[는가]?|에서|을|를|은|는|이?라고)?\s*(?:딱 |그대로 |항상 |계속 )?{_RESULT}"

# Tried in order on the words after a value. In them # stands for the next value, so $ is the end of the message.
_ROLES = [
    (Role.ARGUMENT, r"(?:은|는|이|가|의)\s*(?:최[대댓소솟][값로]?|차이|정?답)?[은는이가]?\s*#"),
    (
        Role.STATED,
        r"[이가]?\s*(?:아닌가(?! ?(?:했|싶었))|아닐까(?! ?(?:했|싶었))|아닌지|아닙니까|아니(?:었|였)?[나냐]|(?:아님|아니[야에예죠지여었]\S*|아냐|아녜요|아녀)\s*\?|아님[\sㅋㅎㅠ]*$)",
    ),
    # Rhetorical questions, and "nothing but".
    (
        Role.STATED,
        r"[이가]?\s*(?:아니(?:겠|려나|던가|었을까|라고요?\?)|말고는?\s*(?:뭐|뭘|더|또|다른|없)|말고는[^#]*없|(?:까지)?[은는]? ?틀리지[는가]? ?않|(?:일 ?수)?밖에|외에는? ?없"
        r"|(?:아닐|아닌) ?(?:[리수게거]|이유)[가는]? ?[없있]|아니면 ?뭐)",
    ),
    (
        Role.DENIED,
        r"(?:[이가은는도]|까[지진][는도]?|일 ?리[가는]?|일 ?수[는가]?|으?로는|인 ?(?:건|게|것은))?\s*(?:절대 |당연히 )?"
        r"(?:아니(?!면)|아닌|아님|아닙|아닐|아냐|말고|대신|안 ?(?:나[오와옴]|[되돼됨될])|못 |틀[렸린리림]|오답|취소|ㄴㄴ|없|[이가] 될 수 없)"
        r"|[이가]?\s*(?:인 ?줄|일 ?줄|나올 ?줄|(?:인가|일까|아닌가|아닐까) ?(?:했|싶었|하다)|이?라고? ?(?:생각)?(?:했|썼|쓸|할 ?뻔|하려|착각)(?!어요|습니|음)"
        r"|(?:인 ?[것거] |일 ?[것거] )?같았|으?로 ?(?:착각|잘못|(?:했|썼|봤|계산했)(?:는데|다가))|나왔었|(?:이었|였)는데(?! ?(?:요|맞|$))|같지만|처럼 보)",
    ),
    (
        Role.STATED,
        r"(?:일? ?때|인? ?경우|에서)(?:요|예요|에요|입니다|임|죠|인 ?[것거가듯]|일 ?[것거듯]|[\s.?!ㄱ-ㅣ]*$|\s*(?:아닌가|같))",
    ),
    (
        Role.CONDITION,
        r"(?:일|이?었?을|였을)? ?(?:때|땐|경우)|인 ?경우|이?면(?! ?(?:돼|될|되|됩|됨|대[지요]|어때))|이?라면|에[선서](?! ?최)|부터|이든|든|을? ?(?:넣|대입)|\s*[:→]",
    ),
    (
        Role.PREMISE,
        rf"(?:이|인|{_VERB}[가-힣]{{0,2}}?)?(?:(?:[었였했]으)?(?:니까|니깐|므로)|라서|기 ?때문|어서|여서|거든|라(?=\s)|니(?=\s)|와서)",
    ),
    (
        Role.JOINED,
        rf"(?:이|인|{_VERB}[가-힣]{{0,2}}?|인 ?[것거] 같은)?(?:고(?!요|정)|구(?=\s)|며|는?데(?!요|[\s.?ㅠㅜ]*$)|지만)",
    ),
    (
        Role.STATED,
        r"(?:이|까지|으?로)?\s?(?:요|여|용|[욤염욥욧유]|예요|에요|입니|임|다|당|죠|지|네|야|겠|래|군|구[나요]|랍니|잖|던|었|였|고요|인[가듯데것거걸지건]?|일 ?(?:듯|것|거|걸|껄|까|텐)|일$|ㅇㅇ)"
        rf"(?<!\s[지다네야여인구당용])|{_VERB}",
    ),
    (Role.JOINED, r"(?:[이가에]|으?로) (?![곱더빼나붙있])\S+(?:니다|요|죠|[음함임])(?=[.!?]|\s*$)"),
    (Role.PAUSED, r"[?!.,~…;^ㄱ-ㅣ\n]"),
    (Role.ARGUMENT, r"\s?(?:곱|더[하해한]|[빼뺀]|나[누눠눈])|(?<=\S)[가-힣]|(?<!\s)[가-힣]"),
]
_FOLLOWING = [(role, re.compile(pattern)) for role, pattern in _ROLES]
_APPROXIMATELY = re.compile(_ABOUT)
_PAST = re.compile(r"(?:처음|아까|원래|첨)(?:엔|에는|는|에)\s*$|\bnot\s*$")

CORRECTION = re.compile(
    r"(?<![가-힣])(?:아+|앗|아차|엇|어\?|헉|아니(?:다|요|네|지|구나|아니)?|아뇨|아냐|ㄴㄴ|잠깐만?|잠시만|잠만)(?![가-힣])"
    r"|정정|수정|취소|오타|실수|잘못|죄송|바꿀|고칠|다시 ?(?:계산|보|생각|풀|하|해)|생각해 ?보니|빼먹|깜빡|까먹|\b(?:wait|no|oops|sorry|actually)\b"
)
WITHDRAWAL = re.compile(r"취소|(?:아니|틀렸|잘못 ?\S{1,3})(?:다|네|구나)요?(?![가-힣])")
ANSWER_NEXT = re.compile(r"(?:답[은이]?|결론[은적으로]*|최종[적으로]*|answer(?: is)?)[\s:]*(?:약|대략|아마|그냥)?\s*$")
INFERENCE = re.compile(
    r"니까|니깐|라서|므로|그래서|따라서|그러면|그럼|결국|즉|→|[해눠워어아]서|[하누우으빼리]면|합[치쳐]|총|\bso\b"
)
SUBJECT = re.compile(
    r"(?<![가-힣])(?![가-힣]*(?:없이|같이|굳이|아도|어도|해도|래도))([가-힣A-Za-z]+?)?(?:[은는이가도]|\s*[:=]?)\s*(?:(?:약|대략|그냥|딱|최대|항상|모두|둘 다|다|각각|총|한|아마|대충|정확히)\s+)*$"
)

_HEDGE = r"(?:정도|쯤)?(?:이?요|이?에요|예요|입니다|임|인가요?|일까요?|인지|일 ?수도(?: 있고)?|일지도|같기도(?: 하고)?|이?거나|이?든)?"
ALTERNATIVES = re.compile(rf"\s*{_HEDGE}(?:[\s,?/~.]|이?나|또는|혹은|아니면|아님|이?랑|[와과]|하고|or|vs|음+)*")
LISTING = re.compile(r"(?:[\s,;/]|이?랑|[와과]|하고|이?고요?|이?며|그리고|and|다음[은에]?|이?요)*")
EITHER = re.compile(
    r"(?:[\s,;]|(?:일|인)? ?(?:때|경우|곳|구간|부분|데|쪽)|이?랑|[와과]|하고|이?고|그리고|and|or|또는|혹은|아니면|이?거나|이?나)*"
)
OR = re.compile(r"나|든|또는|혹은|아니면|아님|or|vs|~")
WONDERING = re.compile(r"\s*(?:인가|일까|인지)")
BOUNDS_SOMETHING_ELSE = re.compile(
    r".*(?<![답값위간])(?:(?<=[가-힣]{2})[은는이가]|에서) ?#[-0-9./]+ +(?:이상|이하|초과|미만)"
)
OPERATION = re.compile(
    r"[^.?!]*?(?:씌[우운워]|취[하한해]|곱[하한해]|나[누눈눠]|더[하한해]|붙[이인여]|[빼뺀]|뒤집|역수|절[댓대]값|루트|제곱)"
)
BOTH_SIGNS = re.compile(r"(?:±|플마|양수,? ?음수|부호|양쪽)\S{0,2} ?(?:둘 ?다|모두|다 |붙)(?!.*(?:아니|안 |않))")
OUTSIDE = re.compile(r"[의를을인]? ?(?:구간|범위)?[의를을]? ?(?:바깥쪽?|밖(?!에 ?없)|제외한?|뺀|빼고|벗어[난나])")
ONE_OF = re.compile(r"중에?서? ?(?:하나|한 ?개|에? ?있|뭐|어느|골라)|중에|^\s*(?:일 ?수도|같기도|사이)")
ALL_ALIKE = re.compile(r"(?:둘|셋|넷|전부|모두) ?다|모두|전부|똑같이|여전히|그대로|항상|상관없이|다 ")
NONE_EXISTS = re.compile(
    r"(?:^|(?:그런|해|답|곳|데|구간|값|함수|최[솟소댓대]값?|범위)\S{0,3} ?\S{0,4} ?)없(?:어|음|습|다|는 ?[것거듯]|네|죠|을)|존재하지 ?않|존재 ?안"
)
UNBOUNDED = re.compile(
    r"(?:얼마든지|한없이|끝없이|끝도 없이|무한[히정]) ?(?:커|크|큰|벌|늘|키)(?!.*(?:않|없|못|아니|안 ))|유한(?:하지 ?않|할 ?[리수]가? ?없)"
)
EVERYWHERE = re.compile(r"모든 ?(?:실수|x|곳|구간|점|범위)|실수 ?전체|전 ?구간|어디서나|어디서든")
_ORDINALS = re.compile(r"(첫 ?번?째|처음)|([둘두] ?번?째|가운데)|([셋세] ?번?째)|([넷네] ?번?째)|(마지막)")


def role_of(before: str, after: str, last: bool) -> Role:
    """`before` and `after` are the words up to the neighbouring values; `last` says that no value follows."""
    after = after if last else after + "#"
    about = _APPROXIMATELY.match(after)
    position = about.end() if about else 0
    if last and position == len(after):
        return Role.STATED
    role = next((role for role, pattern in _FOLLOWING if pattern.match(after, position)), Role.JOINED)
    if role is Role.ARGUMENT and after[position - 1 : position] == " " and after[position] not in "곱더빼뺀나":
        role = Role.JOINED
    if role is Role.PAUSED and last:
        role = Role.STATED
    return Role.DENIED if not last and role is not Role.STATED and _PAST.search(before) else role


def ordinals(before: str, count: int) -> list[int]:
    """The places in a list that words such as "첫째와 셋째는" point at."""
    places = (found.lastindex or 0 for found in _ORDINALS.finditer(re.split(r"[.,]|고 ", before)[-1]))
    return [count - 1 if place == 5 else min(place, count) - 1 for place in places]
