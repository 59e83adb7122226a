"""Words that tie the values of a message together: corrections, inferences, alternatives, lists."""

import re

# Before a value.
CORRECTION = re.compile(
    r"(?<![가-힣])(?:아+|앗|아차|엇|어\?|헉|아니(?:다|요|네|지|구나|아니)?|아뇨|아냐|ㄴㄴ|잠깐만?|잠시만"
    r"|잠만)(?![가-힣])"
    r"|정정|수정|취소|오타|실수|잘못|죄송|바꿀|고칠|다시 ?(?:계산|보|생각|풀|하|해)|생각해 ?보니|빼먹|깜빡|까먹|\b"
    r"(?:wait|no|oops|sorry|actually)\b"
)
ANSWER_NEXT = re.compile(r"(?:답[은이]?|결론[은적으로]*|최종[적으로]*|answer(?: is)?)[\s:]*(?:약|대략|아마|그냥)?\s*$")
INFERENCE = re.compile(
    r"니까|니깐|라서|므로|그래서|따라서|그러면|그럼|결국|즉|→|[해눠워어아]서|[하누우으빼리]면|합[치쳐]|총|\bso\b"
)
SUBJECT = re.compile(
    r"(?<![가-힣])(?![가-힣]*(?:없이|다가|인가|기도|데도|같이|굳이|아도|어도|해도|래도))([가-힣A-Za-z]+?)?"
    r"(?:[은는이가도]|\s*[:=]?)\s*"
    r"(?:(?:약|대략|그냥|딱|최대|항상|모두|둘 다|다|각각|총|한|아마|대충|정확히)\s+)*$"
)
# A bound on something else than the variable, "기울기가 1보다 커요"; # stands where the value starts.
BOUNDS_SOMETHING_ELSE = re.compile(
    r".*(?<![답값위간])(?:(?<=[가-힣]{2})[은는이가]|에서) ?#[-0-9./]+ +(?:이상|이하|초과|미만)"
)

# All that stands between two values.
_HEDGE = (
    r"(?:정도|쯤)?(?:이?요|이?에요|예요|입니다|임|인가요?|일까요?|인지|일 ?수도(?: 있고)?|일지도|같기도(?: 하고)?"
    r"|이?거나|이?든)?"
)
ALTERNATIVES = re.compile(rf"\s*{_HEDGE}(?:[\s,?/~.]|이?나|또는|혹은|아니면|아님|이?랑|[와과]|하고|or|vs|음)*+")
LISTING = re.compile(r"(?:[\s,;/]|이?랑|[와과]|하고|이?고요?|이?며|그리고|and|다음[은에]?|이?요)*+")
EITHER = re.compile(
    r"(?:[\s,;]|(?:[일인] ?)?(?:때|경우|곳|구간|부분|데|쪽)|이?랑|[와과]|하고|이?고|그리고|and|or|또는|혹은|아니면"
    r"|이?거나|이?나)*+"
)
OR = re.compile(r"나|든|또는|혹은|아니면|아님|or|vs|~")

# After a value.
WITHDRAWAL = re.compile(r"취소|(?:아니|틀렸|잘못 ?\S{1,3})(?:다|네|구나)요?(?![가-힣])")
DECISION = re.compile(
    r"으?로 ?(?:할[게래]|하겠|갈[게래]|가겠|찍|고[칠치]|바[꿀꾸]|정[할했])|[이가] ?정?답(?!.{0,3}아[니닌])"
)
WONDERING = re.compile(r"\s*(?:인가|일까|인지)")
OPERATION = re.compile(
    r"[^.?!]*?(?:씌[우운워]|취[하한해]|곱[하한해]|나[누눈눠]|더[하한해]|붙[이인여]|[빼뺀]|뒤집|역수|절[댓대]값|루트"
    r"|제곱)"
)
BOTH_SIGNS = re.compile(r"(?:±|플마|양수,? ?음수|부호|양쪽)\S{0,2} ?(?:둘 ?다|모두|다 |붙)(?!.*(?:아니|안 |않))")
OUTSIDE = re.compile(r"[의를을인]? ?(?:구간|범위)?[의를을]? ?(?:바깥쪽?|밖(?!에 ?없)|제외한?|뺀|빼고|벗어[난나])")
ONE_OF = re.compile(
    r"중에?서? ?(?:하나|한 ?개|에? ?있|뭐|어느|골라)|중에|^\s*(?:일 ?수도|(?:[인일] ?[것거] ?)?같기도|사이)"
)

# Anywhere in the message.
ALL_ALIKE = re.compile(r"(?:둘|셋|넷|전부|모두) ?다|모두|전부|똑같이|여전히|그대로|항상|상관없이|다 ")
NONE_EXISTS = re.compile(
    r"(?:^|(?:그런|해|답|곳|데|구간|값|함수|최[솟소댓대]값?|범위)\S{0,3} ?\S{0,4} ?)없(?:어|음|습|다|는 ?[것거듯]|네"
    r"|죠|을)|존재하지 ?않|존재 ?안"
)
UNBOUNDED = re.compile(
    r"(?:얼마든지|한없이|끝없이|끝도 없이|무한[히정]) ?(?:커|크|큰|벌|늘|키)(?!.*(?:않|없|못|아니|안 ))|유한"
    r"(?:하지 ?않|할 ?[리수]가? ?없)"
)
EVERYWHERE = re.compile(
    r"모든 ?(?:실수|x|곳|구간|점|범위)|실수 ?전체|전 ?구간|어디서나|어디서든|(?:항상|언제나|늘) ?성립(?!하지| ?안)"
)
_ORDINALS = re.compile(r"(첫 ?번?째|처음)|([둘두] ?번?째|가운데)|([셋세] ?번?째)|([넷네] ?번?째)|(마지막)")


def ordinals(before: str, count: int) -> list[int]:
    """The places in a list that words such as "첫째와 셋째는" point at."""
    places = (found.lastindex or 0 for found in _ORDINALS.finditer(re.split(r"[.,]|고 ", before)[-1]))
    return [count - 1 if place == 5 else min(place, count) - 1 for place in places]
