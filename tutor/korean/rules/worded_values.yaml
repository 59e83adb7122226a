# Answers that name no value: there is none, it is unbounded, it holds everywhere, it does not change.
matches: tokens
parts:
  unnegated: '!( ... 않다|못|못하다|아니다|없다 )'
rules:
  - id: there-is-none
    match: >-
      ( ^ | 그런|그렇다|해|근|실근|답|곳|데|구간|값|함수|극한|극한값|최대값|최소값|범위 ( _ | +_ | -_ )? ( _ | +_ )? ) 없다 !( +_? -지 않다 )
      | 존재 ( +_? -지 않다 | 안 하다 )
    effect: none
    examples: [그런 근은 없어요]
  - id: without-bound
    match: '얼마든지|한없이|끝없이|끝도없이|무한히|무한정|무한 +_? 크다|커지다|벌어지다|벌리다|늘다|늘어나다|키우다 @unnegated | 유한 +_? ( -지 않다 | -ㄹ 리|수 +_? 없다 )'
    effect: unbounded
    examples: [한없이 커져요]
  - id: everywhere
    match: '( 모든 실수|곳|구간|점|범위 | 모든 # | 실수 전체 | 전 구간 | 어디 +_* -든 | 어디서나 | 항상|언제나|늘 성립 ) @unnegated'
    effect: everywhere
    examples: [모든 실수]
  - id: unchanged
    match: '( 안 줄다|늘다|변하다|달라지다|바뀌다 | 줄다|줄어들다|늘다|늘어나다|변하다|달라지다|바뀌다 +_? -지 않다 | 변화|변함 +_? 없다 | 그대로|똑같다 ) @unnegated'
    effect: unchanged
    examples: [안 변해요]
