# What a student says without standing behind it. A row names the clause that it disclaims:
# its `own` (a `stranger's` too, unless the lesson has that person in it), a `quoted` one with the reasons that lead to it, the `next`, everything `so far` if it
# ends the message, or only what has come since the last `value`.
matches: tokens
parts:
  someone: >-
    친구|짝꿍|짝|룸메|룸메이트|갸|반장|선배|후배|형|누나|언니|오빠|엄마|아빠|옆자리|답지|해설지|해설|인터넷|블로그|유튜브|지식인|챗지피티|지피티|gpt|chatgpt|콴다|남들|애들|사람|다들|학원
  quote: -라고|다고|ㄴ다고|는다고|라|다|ㄴ다
  wrongly: >-
    ( 틀리다|오답|잘못|착각|오해|실수|엉터리|헛소리|개소리|거짓|거짓말|농담|장난|뻥|구라|억지|오타|모순|취소|철회|무르다|지우다|버리다|이상하다|땡|불가능|빗나가다|아니다
    !( -면|으면|라|ㄹ|을|ㄴ가|ㄹ까|나|냐|어도 | -었 -으면|을|나|어도 | -고 _ | -겠 | +_? -지 않다 | +_? 없다|아니다|안 | -_? QUESTION )
    | 말 +_? 안 되다 | 안 맞다|믿다 | 못 믿다 | 믿다|맞다 +_? -지 않다|못하다 !( -었? -겠? -나|냐|을까|은가 ) | 동의|납득|인정 +_? 못|안 | 그렇다 -ㄹ 리|수 +_? 없다 )
  that: 그건|그거|그게|그것|이건|이거|이게|이것|방금|그|이|답|말|계산|생각|저|나|전|제|거|건|사실|근데|그런데|하지만|물론|당연히|절대|완전|또|좀|역시|흔하다|다시|보다|해보다|검산|대입|확인|하다|에이|이제|지금|개|걔|맨날
rules:
  - id: someone-else-says
    match: '@someone ( /noun ( +의 /noun )? | +의 /noun )? ( +은|는|이|가|ㄴ|에|에서|로|도 | COLON ) !( 쓰다|풀다|말하다|하다 -ㄴ|은 ) | @someone @someone? #'
    effect: stranger's
    examples: [친구는 3이에요, 답지에는 3]
  - id: hearsay
    match: >-
      -라는데|다는데|ㄴ다는데|는다는데|라던데|다던데|ㄴ다던데|래|대|ㄴ대|는대|라나|다나|라더라|다더라|라더군|라네|다네|라며|다며|라면서|다면서|답디다
      | -라고|다고|ㄴ다고 @someone | # 래 | -라는|다는|ㄴ다는 데|소문|얘기|사람|주장
      | -라고|다고|ㄴ다고|는다고 ( 우기다|주장|그러다|그렇다|듣다 | 하다 -었? -어|던데|더라|더라고|네|는데|ㅁ|ㅂ니다|ㄴ다|지만 )
    effect: quoted
    examples: [3이라던데요, 기울기가 0이래요]
  - id: believed-before
    match: >-
      -ㄴ|는|은|ㄹ|을 줄 !( +_? 모르다 ) | -ㄹ|을 뻔|뻔하다
      | ( 처음|아까|어제|한때|예전|전|꿈 ( +에|에서|까지 )? +는|ㄴ | 방금 +까지 | 원래 ) ( _ | +_ )* -라고|다고? _? -었 !( -으니|으니까|고|거든|어서 )
    effect: own
    examples: [3인 줄 알았어요, 아까는 3이었어요]
  - id: makes-no-difference
    match: '-든|든지|거나|건 ( _ | +_ )* -든|든지|거나|건 ( 상관|관심 +_? 없다 | 둘 중 )'
    effect: own
    examples: [같든 다르든 상관없어요]
  - id: only-supposed
    match: '-면|으면 좋다 -겠 | +를? -기 바라다 | -었 -으면|다면 좋다 | -라고|다고|ㄴ다고 치다 -어|자|ㅂ시다|죠 STOP 그럼|그래도|그러면'
    effect: own
    examples: [3이었으면 좋겠어요]
  - id: in-another-world
    match: '-었 -으면|다면 ( _ | +_ )* -었 -겠|을'
    effect: next
    examples: [덧셈이었으면 3이었겠죠]
  - id: scoffed-at
    match: >-
      설마|퍽|퍽이나|과연|하마터면 | 잘 +도 | 누구 +가 ... -라고|다고 하다 | 언제 ... -라고|다고 하다
      | -겠냐|겠냐고 | -겠 -냐|냐고 &( /break | $ ) | +는|은 무슨|개뿔 &( /break | $ ) | 같다 -은 소리 | # 좋아 | -라니|다니|ㄴ다니 | -라고|다고 QUESTION 
    effect: own
    examples: [설마 3이겠어요, 3은 무슨]
  - id: quotation-denied
    match: >-
      ( -라고|다고|ㄴ다고|는다고 | -라는|다는|ㄴ다는|는다는 ( 거|것|건|말|생각|답|주장|설명|예상|이유|뜻 ) +_* )
      ( /adverb | 하다|쓰다|말하다|답하다 -면 | 저|나 +_? )* @wrongly
    effect: quoted
    examples: [기울기가 0이라는 건 틀린 말이에요]
  - id: then-taken-back
    match: >-
      ( /break | /answer | -는데|ㄴ데|은데|지만|요|어|에|ㅂ니다|ㅁ|죠|네 ) ( @that ( +_ | -_ )* )*
      ( 틀리다|오답|헛소리|엉터리|거짓말|농담|장난|뻥|구라 !( -면|으면|을|ㄹ|나|어도 | -었 -으면|을|나|어도 ) | 안 믿다 | 못 믿다 | 저|나 +_* 아니다 -ㄴ )
      ( +_ | -_ | 것|거|같다|듯 )* LAUGH? STOP? $
    effect: so far
    examples: [기울기가 같아서요. 농담이에요]
  - id: as-a-trap
    match: '( -라고|다고|ㄴ다고 | 라고 | /answer ) 하다|쓰다|답하다|말하다|치다 -면 틀리다|모순|오답|거짓말'
    effect: so far
    examples: [3이라고 쓰면 틀리겠죠]
  - id: then-called-false
    match: '( /break | /answer | -는데|ㄴ데|은데|지만|요|어|에|ㅂ니다|ㅁ|죠|네 ) ( @that ( +_ | -_ )* )* @wrongly !( ( _ | +_ | -_ | /break )* # )'
    effect: value
    examples: [3이요. 농담이에요, 3인데 그건 틀렸어요]
  - id: then-quoted
    match: '/break -라고|라는|다고 | /break ( 하다|쓰다 -면|ㄹ | 라고|라는 )'
    effect: value
    examples: ['3! 하면 틀리겠죠']
  - id: then-said-no
    match: '# ( +_ | -_ )* /break /break* 네? 아니요 /break* $ | 농담|장난|뻥|구라 -고 !( ( _ | +_ | -_ | /break )* # ) | 못 보다 -ㄴ|은 걸|거|것'
    effect: value
    examples: ['3? 아니요', 3이요 농담이고 아직 안 풀었어요]
  - id: then-made-conditional
    match: '( /break | -겠 -죠 ) ( _ | +_ )+ ( -면|으면|다면|라면 | +에서 +는 | 우주|세계|꿈 -요 ) LAUGH? $'
    effect: value
    examples: ['3이겠죠~ 해가 서쪽에서 뜨면요']
  - id: from-a-slip
    match: '잘못 _ -어서 ( _ | +_ )* # +_? 나오다'
    effect: next
    examples: [부호를 잘못 봐서 3이 나왔던 거네요]
  - id: not-mine
    match: '저|나 ( +의 생각|답 )? ( 말다 -고 | +_? 반대|다르다 | +은|는|ㄴ 아직? 없다 ) | 다른 문제 | 앞|전|이전|다음 문제 +의? 답 | 문제|답 +랑|와|과 +_? 상관 +_? 없다 | 동생|친구 +이|가 치다|쓰다|보내다 -ㄴ 거 | 답 +은 이제|아직 | 아니다 -ㄴ 거 +ㄴ 확실히? 알다'
    effect: value
    examples: [3이에요. 제 답은 아직 없어요]
