# Ways of answering that mean something only in the light of the question: one that asks for a `factor` or a `list`,
# or whose lesson has a `noun` for a variable, as in "거리의 K배".
matches: text
parts-of: spoken_arithmetic
parts:
  operator: '[-+×*/·]|곱하기|나누기|더하기'
rules:
  - id: multiply-by
    when: factor
    match: '(@term)[을를]? ?곱(?:해요|합니다|함|해 ?줘요|해야\S*(?: [돼해]요)?)\W*$'
    effect: '\1'
    examples: {3을 곱해요: '3'}
  - id: divide-by
    when: factor
    match: '(@term)(?:으?로 ?나(?:눠요|눕니다|눔|눠 ?줘요|눠야\S*(?: [돼해]요)?|누면 ?[돼되됩됨]\S*)| ?배 ?줄여요)\W*$'
    effect: '1/(\1)'
    examples: {3으로 나눠요: 1/(3)}
  - {id: lettered-entry, when: list, match: '(?<![^\s,])([A-Z])(?: |: ?)(?=-?[0-9])', effect: ', \1=', examples: {A 3: ', A=3'}}
  - {id: operated-on, when: noun, match: '의 ?\S+ ?배| ?@operator|에다?가? \S+ ?곱', effect: after a variable, examples: [의 K배, 에 K를 곱해요]}
  - {id: operand, when: noun, match: '@operator ?', effect: before a variable, examples: ['K 곱하기 ']}
