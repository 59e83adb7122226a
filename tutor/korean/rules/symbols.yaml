# Signs, LaTeX, spoken numbers and common misspellings, rewritten in order before formulas are cut out.
matches: text
parts:
  digit: '[영공일이삼사오육칠팔구]'
  # After the point, 일 and 이 may be the copula: "영점오일 때", "영점오이요".
  copula: '일 ?[때듯것거까]|이[요가고라니면네다랑지죠에]'
rules:
  - id: circled-number
    words: {①: '1번 ', ②: '2번 ', ③: '3번 ', ④: '4번 ', ⑤: '5번 ', ⑥: '6번 ', ⑦: '7번 ', ⑧: '8번 ', ⑨: '9번 '}
    examples: {②요: 2번 요}
  - id: sign-for-a-word
    words: {⊥: ' 수직 ', ∥: ' 평행 ', ↑: ' 커짐 ', ↓: ' 작아짐 ', ∴: ' 그래서 ', ∀: ' 아무 '}
    examples: {l⊥m: l 수직 m}
  - id: tick-or-cross
    words: {✗: ' ㄴㄴ ', ✘: ' ㄴㄴ ', ❌: ' ㄴㄴ ', ✓: ' ㅇㅇ ', ✔: ' ㅇㅇ ', ⭕: ' ㅇㅇ '}
    examples: {연속❌: '연속 ㄴㄴ '}
  - id: latex-fraction
    match: '\\[dt]?frac ?(?:\{([^{}]*)\}|(\w)) ?(?:\{([^{}]*)\}|(\w))'
    effect: '\1\2/\3\4'
    examples: {'\frac{1}{2}': 1/2}
  - {id: latex-command, match: '\\([A-Za-z]+|.)', effect: computed, examples: {'\theta\le1': θ≤1}}
  - {id: dollar, match: '\$', effect: '', examples: {$x$: x}}
  - {id: spaces, match: '  +', effect: ' ', examples: {'a   b': a b}}
  - id: spoken-number
    match: "(?<![가-힣])(?:(?P<whole>[영0](?= ?점)|@digit(?=점)|(?<=마이너스 )@digit) ?점 ?\
      (?P<places>(?:@digit|\\d)(?: ?(?!@copula)(?:@digit|\\d))*)\
      |(?P<bottom>@digit|\\d{1,9}) ?분의 ?(?P<top>@digit|\\d+)|@digit(?:,? @digit){2,})"
    effect: computed
    examples: {영점오일 때: 0.5일 때, 삼분의 이: 2/3, 일 이 삼: 1 2 3}
  - {id: a-quarter, match: '(?<![가-힣])반의 ?반(?![지대복비올])', effect: 1/4, examples: {반의반이에요: 1/4이에요}}
  - {id: spoken-minus, match: '마이너스 ?(?=\d)', effect: '-', examples: {마이너스 3: '-3'}}
  - {id: spoken-root, match: '루트 ?(?=\d)', effect: √, examples: {루트 2: √2}}
  - {id: the-whole, match: '(?<![\d.])100 ?(?:%|퍼센트|프로)(?=이|니|라|예|임|가 되|가 돼|잖)', effect: '1', examples: {합이 100%니까: 합이 1니까}}
  - id: keyboard-sign
    words: {'||': ‖, '<=': ≤, '=<': ≤, '>=': ≥, '!=': ≠, '=/=': ≠, '==': '=', '-->': →, '->': →, '=>': →, ⇒: ' → ', ⇔: ' → ', '<=>': ' → ', '>_<': '', '>.<': ''}
    examples: {'x<=1': x≤1, '몰라요>_<': 몰라요}
  - id: name-of-a-sign
    words: {알파: α, alpha: α, 세타: θ, 쎄타: θ, theta: θ, sqrt: √}
    examples: {세타가 0: θ가 0}
  - {id: english-not, words: {"n't": ' not'}, examples: {"isn't": is not}}
  - id: linking-siot
    words: {숫값: 수값, 솟값: 소값, 댓값: 대값, 깃값: 기값, 삿값: 사값}
    examples: {최솟값: 최소값}
  - id: misspelt-doeda
    words: {되요: 돼요, 되용: 돼요, 되서: 돼서, 됌: 됨, 됨니다: 됩니다, 됀다: 된다, 안댐: 안 됨, 안 댐: 안 됨}
    examples: {0이 되요: 0이 돼요}
  - id: spelt-as-heard
    words: {같애: 같아, 가틈: 같음, 가튼: 같은, 가타요: 같아요, 바껴: 바뀌어, 바꼈: 바뀌었}
    examples: {부호가 바껴요: 부호가 바뀌어요}
  - id: single-siot
    words: {겟: 겠, 눳: 눴, 졋: 졌, 엿던: 였던, 햇어: 했어, 엇어: 었어, 앗던: 았던, 엇던: 었던, 봣: 봤, 잇어: 있어, 자나요: 잖아요}
    examples: {커졋어요: 커졌어요}
  - id: yes-and-no
    words: {네니요: 네 아니요, 네니오: 네 아니요, 예니요: 네 아니요}
    examples: {네니요: 네 아니요}
  - id: contraction
    words: {몰겠: 모르겠, 암거나: 아무거나, 아무꺼나: 아무거나, 땜에: ' 때문에', 땜시: ' 때문에', 걍: ' 그냥 '}
    examples: {제곱땜에: 제곱 때문에}
