# What the words after a value, or after the name of a choice, do with it. The first row that matches decides.
# A value that no row matches is not offered as the answer, whatever else may be meant.
#   decided    announced as the answer          stated     put forward
#   named      said to be the noun that follows continued  put forward, and the sentence goes on
#   reason     given as a reason                tentative  wondered about, with another value to come
#   condition  a case or a place                topic      something else is said of it
matches: tokens
parts:
  adverb: '!( 안|못|절대|전혀|별로 ) /adverb'
  pause: '!( COMMA | 아니요 ) ( /break | /answer | $ )'
  about: >-
    정도|쯤|가량|근처|언저리|부근|내외|짜리|그대로|하나|뿐|꼴|함수|형태|모양|이거|그거|이것|이렇게|곳|구간|범위|영역|부분|데|전부|둘|셋|넷|군데|개|차이|각|딱|사이|의|이|후|뒤|동안|range | 쪽 &( +이 )
    | -ㄴ|ㄹ|는 모든? &( 곳|구간|범위|영역|부분|데|때|떄|경우|값|수|직선|정규분포|실수|range ) !( 수 +_? 없다|있다 ) _ | 때|떄|경우
    | +만큼|만|쯤|정도|씩 | 이렇다 -게 | 같다 -은 거|것
  answer: 답|정답|최종|결론|answer
  extreme: 최대|최소|최대값|최소값|최적|최선|최고|한계|끝|best|max|min|해|근|전부|다
  result: >-
    나오다|되다|돼다|대다|이다|맞다|같다|뜨다|찍히다|남다|나다|차이나다|벌어지다|벌리다|올라가다|커지다|늘다|늘어나다|앞서다|들다|걸리다|필요|가능|확실|분명|어떻다|얻다|구하다|나타나다|생기다|있다|return|살다|사다|만들다|떨어지다|나누어떨어지다|딱맞다
  choose: >-
    하다|가다|찍다|고치다|바꾸다|내리다|낮추다|올리다|높이다|정하다|정정|수정|택하다|고르다|두다|잡다|놓다|쓰다|적다|주다|매기다|치다|보다|보이다|생각|계산|기억|알다|정리|나오다|되다|나타나다|나타내다|표현|인수분해|일정|고정|수렴|발산|유지|같다|구하다|예상|추정|제출|확정|밀다|올리다|곱하다|답하다|떨어지다|딱떨어지다|변경|내다|그리다|해보다|saturate
  head: >-
    ( @about )* ( +_* @adverb* @result !( -은 소리 ) | +로|으로 +_? @adverb* @choose | +를|을 @choose
    | 찍다|쓰다|주다|하다|넣다 &( -면 되다 ) | 찍다|따르다|가즈아 | +를|을 답 +으로 @choose | +에 하나 표 | +까지 하다 | +에 가다 | +를|을 가지다|갖다|따르다|지나다
    | +_* @adverb* ( @answer | @extreme ) ( +_? 되다|맞다|같다|나오다 )? | +밖에 더? 안? 되다|나오다|없다|들다|남다 | +_* &( -_ | 아니다 ) | +로|으로|까지? | 이렇다 -게 하다|해보다 )
  auxiliary: >-
    -었 | -겠 | -ㄴ|는|은|ㄹ|을|던 것|거|듯|듯하다|터|걸|모양 ( +_? 같다|하다|싶다|맞다|분명|확실 )? | -은 느낌 | 것|거|듯 같다|하다?
    | -어야 하다|되다|맞다 | -ㄹ|을 수 +_? 있다 | -ㄹ|을 수 +밖에 없다 | -어 해보다 | +_? -기 하다 | -게 되다 | -면|으면 되다|대다|어떻다|맞다|좋다 !( -었 | -겠 )
    | -면 되다 | -라고|다고|ㄴ다고|는다고|라 ( @adverb | _ -게 )* ( 생각|보다|계산|말하다|대답|답하다|쓰다|적다|확신|나오다|믿다 | 생각 +_? 들다|듣다|하다 | 하다 &( -ㄹ게|겠|ㄹ래|면|ㄹ|어야 ) )
    | -ㄴ|는 거|것 +_? 알다 | -나|는가|ㄴ가|ㄹ까 보다|싶다 !( -었 ) | 맞다
  asks: -나|냐|ㄴ가|은가|는가|ㄹ까|을까|ㅂ니까|습니까|려나|으려나|니|던가|ㄴ지|는지
  ending: >-
    -요|에|예|어|여|아|야|ㅂ니다|습니다|ㅁ니다|슴니다|ㅁ|음|죠|지|네|다|ㄴ다|는다|거든|ㄹ걸|을걸|ㄹ게|을게|ㄹ래|을래|군|는군|구나|구만|더라|더라고|더군|오|소|제|유|당|ㅂ니더|ㄴ디|랍니다|지롱
    | -나|냐|ㄴ가|은가|는가|ㄹ까|을까|ㅂ니까|습니까|려나|으려나
  close: >-
    ( @ending !( 않다|못하다|못|말다|아니다|싶다 | 하다 -었 ) | -고|구|는데|ㄴ데|은데|던데|라니까|다니까|ㄴ다니까|라고|라구 LAUGH? STOP? $
    | 용|여|요|임|지롱|인가요|끝|컷|ㄱㄱ|ㅅㄱ|ㅇㅇ|ㅇㅛ &( @pause ) | &( @pause ) | -ㄴ|는|ㄹ|을|던 듯 !( -_ | +_ | 하다|싶다|보이다 ) )
  doubts: >-
    아니요 QUESTION | ( +_? 아니다 | +_? -지 않다 | -면|으면 안 되다 ) +_? ( -었 | -겠 )* ( @asks | -_? LAUGH? QUESTION )
  linked: ( -고|구|며|으며|는데|ㄴ데|은데|던데|지만 | +이고|이며 | COMMA )
  because: ( -니까|으니까|니깐|니|으니|라서|라|어서|여서|므로|으므로|기에 !( 하다 ) | -기 때문 | 때문 )
rules:
  - id: only-a-bound
    before: '적어도|최소한|많아봐야|많아야|기껏해야|끽해야|아무리 @adverb*'
    match: '( +_ | -_ | _ | $ )'
    effect: bound
    examples: [적어도 3은 되겠죠]
  - id: wondered
    match: '( @head ) ( @auxiliary )* ( -ㄴ가|ㄹ까|려나|나 | +도 -기 하다 -_ ) !( /break* 맞다 ) ( _ | /break | /answer | +_ | -_ )* #'
    effect: tentative
    examples: ['3인가... 4요', 3 같기도 하고 4 같기도 해요]
  - id: describes-next-value
    match: '( +_ /verb )? -ㄴ|는 #'
    effect: topic
    examples: [3인 4]
  - id: merely-exists
    match: '+도 있다'
    effect: topic
    examples: ['보기에 3도 있어요?']
  - id: right-and-the-other-wrong
    match: '+이|가|은|는 @adverb* 맞다|답|정답 -고 # +은|는 ( 틀리다|오답|아니다 )'
    effect: decided
    examples: [3이 맞고 4는 틀려요]
  - id: answer-is
    before: '( @answer | 결론적 | 구하다 -는 _ ) +_* COLON? /adverb* _?'
    match: '( @head ) ( @auxiliary )* ( @close | @doubts | @linked )'
    effect: decided
    examples: [답은 3, 최종 답은 약 3이에요]
  - id: settles-on
    match: >-
      ( @about )* ( +로|으로 하다|가다|찍다|고치다|바꾸다|정하다|정정|수정|확정 | +이|가|만 @answer | 최종 )
      ( @auxiliary )* ( @close | @doubts )
    effect: decided
    examples: [3으로 할게요, 3이 정답이에요]
  - id: asks-if-not
    match: '( @head | 하다|쓰다 ) ( @auxiliary )* @doubts'
    effect: stated
    examples: ['3 아닌가요?', '3이 되지 않을까요?']
  - id: cannot-be-otherwise
    match: >-
      ( @head ) ( ( +_? 아니다 | +_? -지 않다 | 안 @result | +_* 틀리다 -었? ) -ㄹ|을 리|수|이유|턱 +_? ( 없다 | 있다 ( -겠 | @asks ) )
      | +_* 틀리다 +_? -지 않다 | +_* 틀림없다 | +_? 아니다 -면 ( 뭐 | 말 +_? 안 되다 | 안 되다 ) | +_? 아니다 +_? -라고 ( 못 하다 | 하다 -ㄹ 수 +_? 없다 ) | 말다 +_? -고 _* +_? ( 없다 | 뭐 | _ ( -겠 | @asks | -ㄹ 수 +_? 없다 ) )
      | 외|이외 +_* ... 없다|불가능 | +밖에 ... 없다 )
    effect: stated
    examples: [3이 아닐 리가 없어요, '3 말고 뭐겠어요?']
  - id: plain-statement
    match: '( @head ) ( @auxiliary )* @close'
    effect: stated
    examples: [3이요, 3 정도 나왔어요, 3인 것 같아요, 3밖에 안 돼요, 3으로 두면 돼요]
  - id: at-an-extreme
    match: '+에서 @adverb* ( @extreme ( +_? 되다 )? | 가장|제일|재일 /verb ) ( @auxiliary )* @close'
    effect: stated
    examples: [3에서 가장 작아요]
  - id: goes-on
    match: '( @head ) ( @auxiliary )* @linked'
    effect: continued
    examples: [3이고 다음은 모르겠어요, 3 나왔는데 맞나요]
  - id: would-do
    match: '!( ... 안|못 ) ( @about )* ( +로|으로 @choose | 하다|쓰다 )? -면|으면 ... ( ( 최대|최소|최적|지키다|만족|성립 | 가장 크다 ) !( ... 않다|못하다|아니다 ) | 어기다 +_? -지 않다 )'
    effect: continued
    examples: [3이면 조건을 만족해요]
  - id: as-a-reason
    match: '( @head ) ( @auxiliary )* @because'
    effect: reason
    examples: [3이라서 그래요]
  - id: supposed
    match: '( @about )* ( +_? 되다 )? -었? ( -면|으면|라면|다면|든 | +에서|서|부터|에 | +를|을? 넣다|대입 ) | -었? -ㄹ|을|ㄴ 때|떄|땐|경우 | 때|경우 | COLON | →'
    effect: condition
    examples: [3일 때 커요, 3에서 바뀌어요]
  - id: is-the-noun
    match: '( @about )* +이|가 /noun /noun? ( @auxiliary )* ( @close | @linked )'
    effect: named
    examples: [3이 표준편차예요]
  - id: then-one-more
    match: '+와|과|랑|이랑|하고 ( DOTS | OH )+ # +도'
    effect: continued
    examples: [3이랑 아 4도 되겠네요]
  - id: next-in-a-row
    match: '( @about )* ( +와|과|랑|이랑|하고|나|이나 | 또는|혹은|그리고|or|and )? &( # | /noun /noun? +은|는|이|가? /adverb* # )'
    effect: continued
    examples: [3이랑 4, 평균 3 분산 4]
  - id: then-a-remark
    match: '( @about )* !( +_ | -_ ) &( /noun|adverb|verb )'
    effect: remarked
    examples: [3 쉽네요]
  - id: spoken-of
    match: '( @about )* +은|는|이|가|의'
    effect: topic
    examples: [3은 홀수예요]
