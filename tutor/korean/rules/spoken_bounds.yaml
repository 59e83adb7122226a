# Bounds and ranges in words. The first rows rewrite; those for a `range` find its ends, and whether its outside is meant.
matches: text
parts-of: spoken_maths
rules:
  - id: on-both-sides
    match: '(?:(?:양쪽|좌우)(?:으?로)? ?|(?:[a-z] ?[=는가] ?)?±)(?=@limit *(?:이상|초과))'
    effect: '절댓값 '
    examples: {양쪽으로 2 이상: 절댓값 2 이상}
  - id: subject-of-a-bound
    match: '(?<=[a-zA-Zα-ω|)²값스타곱]) ?[은는이가] ?(?=@limit *(?:이상|이하|초과|미만))'
    effect: ' = '
    examples: {x는 2 이상: x = 2 이상}
  - id: sum-before-a-bound
    match: '([a-z][²³)]? ?[-+] ?[0-9][0-9.,/]*\)?) ?[은는이가] ?(?=@limit *원? *(?:이상|이하|초과|미만))'
    effect: '\1 = '
    examples: {2x+3이 9 이하: 2x+3 = 9 이하}
  - id: from-to
    when: range
    match: '(?:[a-zα-ω][은는이가] ?)?(@limit) ?(?:(?:와|과|이?랑|에서|~|하고) ?(@limit) ?사이|(?:부터|에서) ?(@limit) ?까지|~ ?(@limit))'
    effect: between
    examples: [1과 2 사이, 1부터 2까지, 1~2]
  - id: interval-in-brackets
    when: range
    match: '(\[[^\[\]]+\]|±[0-9./]+) ?(?:구간|범위)?(?:의|보다)? ?(?=바깥|밖)'
    effect: bracketed
    examples: ['[1, 2] 바깥', ±2 밖]
  - id: outside
    when: range
    match: '[의를을인]? ?(?:구간|범위)?[의를을]? ?(?:바깥쪽?|밖(?!에 ?없)|제외한?|뺀|빼고|벗어[난나])'
    effect: outside
    examples: [의 바깥쪽, 를 제외한]
