# Words after a value that change which value is meant.
matches: tokens
rules:
  - id: outside
    match: '+의|를|을? -ㄴ? 구간|범위? +_? ( 바깥|바깥쪽|밖|외부|제외|벗어나다 | 빼다 -ㄴ|고 )'
    effect: outside
    examples: ['[1, 2] 바깥이요']
  - id: both-signs
    match: '... ( 부호|양쪽|플마 | 양수 COMMA? 음수 ) +_? ( 둘다|모두|다|붙다|붙이다 ) !( ... 아니다|안|않다 )'
    effect: both signs
    examples: [3인데 부호는 둘 다요]
  - id: one-of-these
    match: '... 중|그중|이중 +_* ( 하나|한개|뭐|어느|있다|고르다 | $ ) | -ㄹ 수 +도 | 사이'
    effect: one of
    examples: ['3, 4 중 하나']
  - id: all-alike
    before: '둘다|모두|전부|다|똑같이|여전히|그대로|항상 +_* /adverb*'
    match: ''
    effect: all alike
    examples: [둘 다 3이에요]
  - id: otherwise
    before: '( 아니다 ( -면 | -ㄹ 때 ) | 나머지|외|밖|그외 | 그렇다 -지 않다 -으면 ) ( +_ | COMMA )*'
    match: ''
    effect: otherwise
    examples: [x<0이면 1 아니면 2]
