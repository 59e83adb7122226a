# How people phrase mathematics, rewritten in order into the words that the grammar reads. A row may be confined to
# questions that ask for `one` value, `several` or a `range`, or in which x is no variable (`no x`).
matches: text
parts:
  limit: '(?:마이너스 ?|루트 ?){0,2}[-+]?(?:[0-9.√/a-zA-Z()]{1,20}|[영일이삼사오육칠팔구십]{1,4})'
  ratio-term: '(?:[0-9]+(?:[.,][0-9]+)?|[a-z])[²³]?'
rules:
  - {id: missed-shift-key, words: {왓: 왔, 겟: 겠, 엿: 였, 햇: 했, 됏: 됐, 봣: 봤}, examples: {3 나왓어요: 3 나왔어요}}
  - {id: latex-text, match: '\\text\s*\{([^{}]*(?:[가-힣]|\bor\b|\band\b)[^{}]*)\}', effect: ' \1 ', examples: {'1\text{또는}2': 1 또는 2}}
  - {id: maths-delimiter, match: '\$|`|\\[()\[\]]|\\q?quad', effect: ' ', examples: {$3$: ' 3 '}}
  - {id: bold, match: '(?<!\S)\*\*(\S[^*]*)\*\*', effect: '\1', examples: {'**3**': '3'}}
  - {id: python-infinity, match: 'float\([''"](-?inf)[''"]\)', effect: '\1', examples: {'float("inf")': inf}}
  - {id: python-lambda, match: 'lambda +[a-z] *:', effect: ' ', examples: {'lambda x:2*x': ' 2*x'}}
  - {id: reversed-at-least, match: '(?<=[a-z|])=>(?=[-0-9])', effect: '>=', examples: {x=>3: x>=3}}
  - {id: per-hour, match: '시속 ?([0-9.]+) ?(?:km(?:/h)?|[킬키]로(?:미터)?)', effect: '\1 km/h', examples: {시속 60킬로: 60 km/h}}
  - {id: and-a-half-hour, match: '(?<=[0-9한두세네섯곱덟홉열])( ?시간) ?반(?![복대올])', effect: '\1 30분', examples: {1시간 반: 1시간 30분}}
  - {id: per-second, match: '초속 ?([0-9.]+) ?(?:m(?:/s)?|미터)', effect: '\1 m/s', examples: {초속 5미터: 5 m/s}}
  - id: arrow
    match: '<?[-=]+>|[⇒⇔⟹⟺∴]|\\(?:iff|implies|Leftrightarrow|to|Rightarrow|rightarrow|therefore)\b'
    effect: →
    examples: {2x=6 => x=3: 2x=6 → x=3}
  - {id: smiley, match: '(?<!\S)[:;]-?[()DP](?!\S)', effect: '', examples: {'3 :)': '3 '}}
  - {id: programmers-or, match: ' \|\| ', effect: ' or ', examples: {x<1 || x>2: x<1 or x>2}}
  - {id: reals-without, match: '\bR ?(?:\\ |- ?|∖ ?)(?=[\[({])', effect: 'ℝ ∖ ', examples: {'R-{0}': 'ℝ ∖ {0}'}}
  - {id: approximately, match: '~=|=~', effect: ≈, examples: {x~=3: x≈3}}
  - {id: bracketed-unit, match: '\(\s*((?:[천만] ?)?원|km|nats?|배)\s*\)', effect: '\1', examples: {3(천 원): 3천 원}}
  - {id: negative, match: '\bminus\b|음수 ?(?=[0-9])|음의 ?(?=[0-9√루절로∞]|무한)', effect: '-', examples: {음수 3: '-3'}}
  - {id: english-times, match: '(?<=[0-9]) ?times\b', effect: 배, examples: {3 times: 3배}}
  - {id: fold, match: '(?<=[0-9두세네섯열]) ?(?:갑절|곱절)', effect: ' 배', examples: {세 곱절: 세 배}}
  - {id: twice, match: '\btwice\b|갑절|곱절', effect: 2배, examples: {갑절이요: 2배이요}}
  - {id: and-so-on, match: ',\s*(?:…|⋯|\.{2,}|\\[lc]?dots)\s*,', effect: ', ⋯,', examples: {'1, ..., 6': '1, ⋯, 6'}}
  - {id: plus-minus, match: '플러스[ ,/]*마이너스|\+ ?/? ?-(?= ?[√a-z루\\])', effect: ±, examples: {플러스 마이너스 2: ± 2}}
  - {id: letters-for-bars, match: '(?<![a-z])[lI]([a-zα-ω]|theta)[lI](?![a-z])', effect: '|\1|', examples: {lxl: '|x|'}}
  - {id: origin, match: '원점(?=이요|입니|이에요|임|에서 ?최|$)', effect: '0', examples: {원점이요: 0이요}}
  - id: spaced-point
    match: '(?<=[영공일이삼사오육칠팔구십]) ?[점쩜] (?=[영공일이삼사오육칠팔구])(?!이[상하요])'
    effect: 점
    examples: {영 쩜 오: 영점오}
  - id: detached-copula
    match: '(?<![의트그스기점은는마\s,]) (?=이(?:에요|예요|요|죠|네요|고|라서|니까|다|야)(?![가-힣]))'
    effect: ''
    examples: {3 이에요: 3이에요}
  - id: detached-particle
    match: '(?<=[0-9a-zA-Zα-ω)|]) (?=(?:에다가?|에서|[을를은는가에의와과로]|으로|이?랑|만큼|보다) )'
    effect: ''
    examples: {x 는 3: x는 3}
  - {id: misspelt-square, match: 재곱, effect: 제곱, examples: {x 재곱: x 제곱}}
  - {id: misspelt-times, match: '(?<=[0-9])베(?=요|$)', effect: 배, examples: {3베요: 3배요}}
  - {id: only-this, match: '(?<=[0-9])만(?= (?:답|정답|해|돼|되|남|가능))', effect: 가, examples: {2만 답이에요: 2가 답이에요}}
  - {id: spaced-natural-log, match: 자연 로그, effect: 자연로그, examples: {자연 로그 2: 자연로그 2}}
  - {id: spaced-absolute-value, match: '절[댓대] 값', effect: 절댓값, examples: {절대 값 x: 절댓값 x}}
  - {id: space-before-over, match: '(?<=[0-9일이삼사오육칠팔구십a-zA-Zπ)]) 분의', effect: 분의, examples: {3 분의 1: 3분의 1}}
  - {id: space-inside-over, match: '(?<=[0-9])분 의', effect: 분의, examples: {3분 의 1: 3분의 1}}
  - id: plus-a-constant
    match: '(?:\+|더하기|플러스) ?(?:아무 |임의의 )?(?:상수|const(?:ant)?)'
    effect: + C
    examples: {x 더하기 상수: x + C}
  - {id: inside-the-root, match: '루트 ?안에 ?', effect: '루트 ', examples: {루트 안에 2: 루트 2}}
  - {id: size-of, match: '(?<=[a-zα-ω타스])의? 크기(?=[가는요예입]|$)', effect: 의 절댓값, examples: {θ 크기요: θ의 절댓값요}}
  - id: english-number
    match: '(?i:\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten)(?![a-z]))'
    effect: computed
    examples: {Three: '3'}
  - {id: x-for-times, when: no x, match: '(?<=[0-9a-zA-Zα-ω)]) [xX] (?=[0-9a-zA-Zα-ω(√])', effect: ' × ', examples: {2 x 3: 2 × 3}}
  - id: proportion
    when: one
    match: '(?<![0-9a-z.:])(@ratio-term) ?: ?(@ratio-term) ?= ?(@ratio-term) ?: ?(@ratio-term)(?![0-9a-z:.])'
    effect: '\1/\2=\3/\4'
    examples: {'1.5:2=x:8': 1.5/2=x/8}
  - id: ratio
    when: one
    match: '(?<![0-9=.])([0-9]+)(?::| : | ?대 ?)([1-9][0-9]*(?:,[0-9]{3})*)(?![0-9:.]| :)'
    effect: '\1/\2'
    examples: {2 대 3: 2/3, '1 : 5,000': '1/5,000'}
  - id: numbered-entries
    when: several
    needs: '^(?:1[).] |①)'
    match: '[①-④]|(?<!\S)[1-4][).] '
    effect: computed
    examples: {①5②7: ' 첫째 5 둘째 7'}
  - {id: mapping, when: several, match: '\{([^{}:]+:[^{}]+)\}', effect: '\1', examples: {'{A:1, B:2}': 'A:1, B:2'}}
  - {id: chain-of-arrows, when: several, match: '[0-9](?: ?→ ?-?[0-9.]+){2,}', effect: computed, examples: {1→2→4: '1, 2, 4'}}
  - id: progression
    match: '(-?[0-9]{1,6}), ?(-?[0-9]{1,6}), ⋯, ?(-?[0-9]{1,6})(?![0-9.])'
    effect: computed
    examples: {'0, 2, ⋯, 6': '0, 2, 4, 6', '0, 2, ⋯, 7': '0, 2, ⋯, 7'}
  - id: several-points
    when: range
    match: '(?<![a-z])([a-z]) ?= ?[-+]?[0-9./√]+(?:, ?[-+]?[0-9./√]+(?![0-9./√]| ?[<>≤≥a-z]))+'
    effect: computed
    examples: {'x = 1, 2': 'x = 1, x = 2'}
  - id: all-except
    when: range
    match: '(?:[a-z] ?[=가는] ?)?(@limit)[을를이가만]? ?(?:제외한|제외하고|뺀|빼고|아닌) ?(?:모든|전부|다|실수)'
    effect: '{variable} != \1 '
    examples: {2를 제외한 실수: '{variable} != 2 '}
  - id: farther-than
    when: range
    match: '(@limit)(?:보다 ?(?:더 )?(?:멀리|먼|멀)| ?넘게 ?(?:떨어|벗어))'
    effect: '절댓값 \1 초과 '
    examples: {2보다 멀리: '절댓값 2 초과 '}
