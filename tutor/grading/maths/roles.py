"""What the words after a value say about it: asserted, denied, supposed, or only used along the way."""

import re
from enum import IntEnum


class Role(IntEnum):
    """The value is how strongly the role offers a mention as the answer."""

    DENIED = -99  # "9가 아니라", "9인 줄 알았는데"
    CONDITION = 0  # "2일 때"
    ARGUMENT = 1  # "4를 곱해"
    PREMISE = 2  # "6.64라서"
    JOINED = 3  # "6이고", "0.45 나오는데", or nothing but a space
    TENTATIVE = 4  # "3인가...", with another value still to come
    PAUSED = 5  # punctuation follows
    STATED = 6  # "3이요", or the end of the message


# Words that only soften or name the value, and leave its role to what follows them.
_ABOUT = (
    r"\s*\)?\s*(?:(?:정도|쯤|가량|근처|언저리|만큼|부근|내외|짜리|그대로|하나|뿐|꼴|함수|형태|모양|같은 ?거|"
    r"(?:인|일|는|되는)? ?(?:곳|구간|범위|영역|부분|데(?=서|요|예))(?:에서|서)?|[두세네] ?(?:개|곳|군데))\s*)*"
)
# Stems of the predicates with which a result is given: 나와요, 됩니다, 맞나요, 일정해요.
_RESULT = (
    r"(?:나[와옴왔오올온옵]|돼|됩|됨|된|되|될|됐|맞|같|어때|어떤|어떨|답|정답|최[대댓소솟적선고]|한계|끝(?!까)|할게"
    r"|할래|하겠|갈게|찍|봅|봐요|봤|고[칠치쳐]|바[꿀꿔꿨꾸]|정정|수정|생각|보[여입임]|계산[되돼됩됨했]|얻[었어습음]"
    r"|구했|구해[져졌]"
    r"|일정|고정|수렴|발산|유지|가능|기억|알고|들어요|듭니|들죠|(?:주|하|두|잡으|놓으|쓰|곱하|곱해 ?주)면 ?"
    r"(?:돼|될|되|됩|됨|대[지요]|어)|했어|했습|잡[았을아]|[줬뒀]|놨|놓았|[커크큽큼]|올라|벌어|늘어|차이)"
)
_VERB = rf"(?:이|가|으?로|까지[는가]?|에서|을|를|은|는|이?라고)?\s*(?:딱 |그대로 |항상 |계속 )?{_RESULT}"

# Tried in order on the words after a value. In them # stands for the next value, so $ is the end of the message.
_ROLES = [
    (
        Role.ARGUMENT,
        r"인\s*#|[이가] \S*[는인된] #|(?:은|는|이|가|의)\s*(?:최[대댓소솟][값로]?|차이|정?답)?[은는이가]?\s*#",
    ),
    (
        Role.TENTATIVE,
        r"(?:이?[었였]나|인가|일까|이려나|(?:[인일] ?[것거] ?)?같(?:기도|긴))(?! ?"
        r"(?:했|싶었|하다|는데))(?![^#]*맞[죠나네])[^#]*#",
    ),
    (Role.DENIED, r"[^#.]{0,10}(?:그거|그게|그건|[거게]|것이) ?(?:아닌|아니라|아니고|말고) ?#"),
    # Hedges that only look negative: "3 아닌가요?"
    (
        Role.STATED,
        r"[이가]?\s*(?:아닌가(?! ?(?:했|싶었))|아닐까(?! ?(?:했|싶었))|아닌지|아닙니까|아니(?:었|였)?[나냐]|"
        r"(?:아님[여요까]?|아니[야에예죠지여었]\S*|아냐|아녜요|아녀)\s*\?|아님[\sㅋㅎㅠ]*$)",
    ),
    # Rhetorical questions, and "nothing but".
    (
        Role.STATED,
        r"[이가]?\s*(?:아니(?:겠|려나|던가|었을까|라고요?\?)|말고는?\s*(?:뭐|뭘|더|또|다른|없)|말고는[^#]*없|"
        r"(?:까지)?[은는]? ?틀리지[는가]? ?않|(?:일 ?수)?밖에|외에는? ?없"
        r"|(?:아닐|아닌) ?(?:[리수게거]|이유)[가는]? ?[없있]|아니면 ?뭐)",
    ),
    # Denied now, or believed earlier.
    (
        Role.DENIED,
        r"(?:[이가은는도]|까[지진][는도]?|일 ?리[가는]?|일 ?수[는가]?|으?로는|인 ?(?:건|게|것은))?\s*(?:절대 |당연히 )?"
        r"(?:아니(?!면)|아닌|아님|아닙|아닐|아냐|말고|대신|안 ?(?:나[오와옴]|[되돼됨될])|못 |틀[렸린리림]|오답|취소"
        r"|ㄴㄴ|없|[이가] 될 수 없)"
        r"|[이가]?\s*(?:인 ?줄|일 ?줄|나올 ?줄|(?:인가|일까|아닌가|아닐까) ?(?:했|싶었|하다)|이?라고? ?(?:생각)?"
        r"(?:했|썼|쓸|할 ?뻔|하려|착각)(?!어요|습니|음)"
        r"|(?:인 ?[것거] |일 ?[것거] )?같았|으?로 ?(?:착각|잘못|(?:했|썼|봤|계산했)(?:는데|다가))|나왔었|"
        r"(?:이었|였)는데(?! ?(?:요|맞|$))|같지만|처럼 보)",
    ),
    # A condition that is itself the answer: "x > 2일 때요".
    (
        Role.STATED,
        r"(?:일? ?때|인? ?경우|에서)(?:요|예요|에요|입니다|임|죠|인 ?[것거가듯]|일 ?[것거듯]|[\s.?!ㄱ-ㅣ]*$|\s*"
        r"(?:아닌가|같))",
    ),
    (
        Role.CONDITION,
        r"(?:일|이?었?을|였을)? ?(?:때|땐|경우)|인 ?경우|이?면(?! ?(?:돼|될|되|됩|됨|대[지요]|어때))|이?라면"
        r"|에[선서](?! ?최)|부터|이든|든|을? ?(?:넣|대입)|\s*[:→]",
    ),
    (
        Role.PREMISE,
        rf"(?:이|인|{_VERB}[가-힣]{{0,2}}?)?(?:(?:[었였했]으)?(?:니까|니깐|므로)|라서|기 ?때문|어서|여서|거든"
        rf"|라(?=\s)|니(?=\s)|와서)",
    ),
    (
        Role.JOINED,
        rf"(?:이|인|{_VERB}[가-힣]{{0,2}}?|인 ?[것거] 같은)?(?:[었였왔]?고(?!요|정|[칠치쳐])|구(?=\s)|며"
        rf"|는?데(?!요|[\s.?ㅠㅜ]*$)|지만)",
    ),
    # The copula at every speech level, or a predicate of result.
    (
        Role.STATED,
        r"이?면 ?[되돼됩됨될]|(?:이|까지|으?로)?\s?(?:요|여|용|[욤염욥욧유]|예요|에요|입니|임|다|당|죠|지|네|야|겠|래"
        r"|군|구[나요]|랍니|잖"
        r"|던|었|였|고요|인[가듯데것거걸지건]?|일 ?(?:듯|것|거|걸|껄|까|텐)|일$|ㅇㅇ)"
        rf"(?<!\s[지다네야여인구당용])|{_VERB}",
    ),
    (Role.JOINED, r"(?:[이가에]|으?로) (?![곱더빼나붙있])\S+(?:니다|요|죠|[음함임])(?=[.!?]|\s*$)"),
    (Role.PAUSED, r"[?!.,/~…;^ㄱ-ㅣ\n]"),
    (Role.ARGUMENT, r"\s?(?:곱|더[하해한]|[빼뺀]|나[누눠눈])|(?<!\s)[가-힣]"),
]
_FOLLOWING = [(role, re.compile(pattern)) for role, pattern in _ROLES]
_APPROXIMATELY = re.compile(_ABOUT)
_PAST = re.compile(r"(?:처음|아까|원래|첨)(?:엔|에는|는|에)\s*$|\bnot\s*$")


def role_of(before: str, after: str, last: bool) -> Role:
    """`before` and `after` are the words up to the neighbouring values; `last` says that no value follows."""
    after = after if last else after + "#"
    about = _APPROXIMATELY.match(after)
    position = about.end() if about else 0
    if last and not re.search("[가-힣a-zA-Zㄴ]", after[position:]):
        return Role.STATED
    role = next((role for role, pattern in _FOLLOWING if pattern.match(after, position)), Role.JOINED)
    if role is Role.PAUSED and last:
        role = Role.STATED
    return Role.DENIED if not last and role is not Role.STATED and _PAST.search(before) else role
