# Arithmetic told in words. The rows for `verbs` apply only where the message has a `finished` phrase, since
# "4를 곱하면 0.42" is working that leads to a value; the one that ends first goes first. The rows for `nouns` follow.
matches: text
parts:
  spoken: '(?<![가-힣])(?:[영일이삼사오육칠팔구십]+|[두세네]|반|절반|세타|케이|파이|엑스)'
  word: '\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|(?<![0-9a-zA-Zα-ω.])[-±]?[0-9a-zA-Zα-ω√|][0-9a-zA-Zα-ω√|()/.^²₁]{0,30}|@spoken'
  # One operand, typed without spaces or spoken in a few words.
  term: '(?:(?:절[댓대]값|루트|마이너스) ?){0,3}(?:@word분의 ?)?@word(?:의? ?(?:절[댓대]값|제곱|절반))?'
  result: ' ?(?:것|거(?!기)|값|수|만큼|함수|모양|크기)'
  do: '한|해요|합니다|해서|해 ?준|해|하고|하면'
  onto: ' ?(?:에다?가?|에서|[을를])? ?(?:(?:통째로|전체에|다시|그냥|앞에) )?'
  pair: '(@term) ?(?:에다?가?|에서|[을를와과]|이?랑)? (@term)(?:[을를]|으?로|만큼)? ?'
rules:
  - id: finished-phrase
    match: '[한운인은눈뺀뗀앤]@result|(?:곱|더)(?:해요|합니다)|나눠요|빼요|[하누빼우이]면 ?[돼되됩됨](?:요|죠|니다)?\W*$'
    when: finished
    effect: finished
    examples: [c를 2로 나눈 값, 3을 빼면 돼요]
  - id: apply-function
    when: verbs
    match: '(@term)@onto(루트|제곱근|절[댓대]값|자연로그|로그)[을를]? ?(?:씌(?:운|워서?|우[고면])|취@do|@do)@result?'
    effect: '(\2(\1))'
    examples: {c에 루트 씌운 값: (루트(c))}
  - {id: square, when: verbs, match: '(@term)@onto제곱@do@result?', effect: '((\1)^2)', examples: {x를 제곱한 것: ((x)^2)}}
  - id: drop-sign
    when: verbs
    match: '(@term)@onto부호[를만]? ?(?:뗀|없앤|뺀|무시한)@result?'
    effect: '(|\1|)'
    examples: {θ에서 부호를 뗀 값: (|θ|)}
  - id: attach-minus
    when: verbs
    match: '(@term|절[댓대]값)@onto(?:마이너스|음수|-1?)[를을]? ?(?:부호를? ?)?(?:붙(?:인|여서?|이[고면])|곱@do)@result?'
    effect: '(-(\1))'
    examples: {x에 마이너스 붙인 거: (-(x))}
  - id: flip
    when: verbs
    match: '(@term|절[댓대]값)@onto(?:위아래로 |거꾸로 |부호[를만]? ?)?(?:뒤집은|바꾼)@result?'
    effect: '(-(\1))'
    examples: {x를 위아래로 뒤집은 모양: (-(x))}
  - id: halve
    when: verbs
    match: '(@term)@onto(?:반|절반)으로 ?(?:나(?:눈|눠서?|누[고면])|줄인)@result?'
    effect: '((\1)/2)'
    examples: {c를 반으로 줄인 값: ((c)/2)}
  - id: take-times
    when: verbs
    match: '(@term)[을를] ?(@term) ?(?:번 ?더@do|배(?:로 \S+한| ?@do))@result?'
    effect: '((\1)*(\2 배))'
    examples: {x를 3배 한 것: ((x)*(3 배))}
  - {id: multiply, when: verbs, match: '@pair곱@do@result?', effect: '((\1)*(\2))', examples: {x에 3을 곱한 값: ((x)*(3))}}
  - {id: add, when: verbs, match: '@pair(?:더@do|얹은|보탠)@result?', effect: '((\1)+(\2))', examples: {x에 3을 더한 값: ((x)+(3))}}
  - {id: divide, when: verbs, match: '@pair나(?:눈|눠[서요]?|누[고면])@result?', effect: '((\1)/(\2))', examples: {x를 3으로 나눈 값: ((x)/(3))}}
  - {id: subtract, when: verbs, match: '@pair(?:뺀|빼[서요고면]?)@result?', effect: '((\1)-(\2))', examples: {x에서 3을 뺀 값: ((x)-(3))}}

  - id: and-its-opposite
    when: nouns
    needs: 그|거기
    match: '(@term) ?(?:[와과]|이?랑|하고) ?(?:그|거기에|그것의|그 값에) ?(?:음수|마이너스|반대 ?부호)(?:[를을]? ?붙인)?@result?'
    effect: '±(\1)'
    examples: {3이랑 그 음수: ±(3)}
  - id: root-of
    when: nouns
    needs: 제곱근|루트
    match: '(@term)(?:(?:이?니까|이고|인데),? 그(?:것의)? ?|의 )(?:제곱근|루트)(?=이?요|이?죠|입니|이에요|임|$)'
    effect: '√(\1)'
    examples: {2의 제곱근이요: √(2)이요}
  - id: sign-afterwards
    when: nouns
    needs: 부호|마이너스|음수
    match: '(@term)(?:인데|이고|에),? ?(?:부호(?:[는가만]| ) ?(?:마이너스|음수|음)|(?:마이너스|음수)(?=요|$))'
    effect: '-(\1)'
    examples: {3인데 부호는 마이너스: -(3)}
  - id: sum-of
    when: nouns
    needs: 의 합
    match: '(@term) ?(?:[와과]|이?랑) (@term)의 합(?=이?요|입니|이에요|임|$)'
    effect: '(\1)+(\2)'
    examples: {a와 b의 합: (a)+(b)}
  - id: product-of
    when: nouns
    needs: 의 곱
    match: '(@term) ?(?:[와과]|이?랑) (@term)의 곱(?=이?요|입니|이에요|임|$)'
    effect: '(\1)*(\2)'
    examples: {a와 b의 곱: (a)*(b)}
  - {id: reciprocal, when: nouns, needs: 역수, match: '(@term)의 역수', effect: '(1/(\1))', examples: {3의 역수: (1/(3))}}
