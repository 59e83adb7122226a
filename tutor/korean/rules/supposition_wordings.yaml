# Wordings of a what-if, rewritten in order before it is read, so that each value stands apart beside its name.
matches: text
parts:
  number: '[-−]?\d+(?:[./]\d+)?'
rules:
  - id: normal-distribution
    match: '(?: ?[=~]|[가이는를을])? ?(?<![A-Za-z])[Nn] ?\( ?([^(),]+?) ?, ?([^(),]+?) ?\)'
    effect: ' 평균이 \1, 분산이 \2'
    examples: {'q=N(0, 3²)이면': 'q 평균이 0, 분산이 3²이면'}
  - {id: half-and-half, match: '반반씩?', effect: '1 대 1', examples: {무게가 반반이면: 무게가 1 대 1이면}}
  - {id: equal-shares, match: '(무게|비율|비중)([가이]) (?:서로 )?(?:똑)?같(?:으면|다면|았으면|았다면)', effect: '\1\2 1 대 1이면', examples: {무게가 같으면: 무게가 1 대 1이면}}
  - {id: half, match: '(?<![가-힣])(?:절반|반)(?=이|으로|만|밖에|일)', effect: '1/2배', examples: {거리가 절반이면: 거리가 1/2배이면}}
  - {id: ratio, match: '(?<=\d) ?[:대] ?(?=\d)', effect: ' 대 ', examples: {'7:3이면': 7 대 3이면}}
  - {id: slashed-shares, needs: '무게|비율|비중', match: '(0\.\d+) ?/ ?(0\.\d+)', effect: '\1 대 \2', examples: {무게 0.3/0.7이면: 무게 0.3 대 0.7이면}}
  - {id: arrow, match: '(?<=[\d대m]) ?(?:->|→|=>) ?(?=[-−\d])', effect: ' 대신 ', examples: {5→8이면: 5 대신 8이면}}
  - {id: unit-then-letter, match: '(\d ?(?:[가-힣]{1,3}|km)) (?=[A-Za-zα-ω][가-힣 =])', effect: '\1, ', examples: {B 8포대 C 2포대: 'B 8포대, C 2포대'}}
  - {id: letter-then-number, match: '(?<![A-Za-z\d_])([A-Za-zα-ω]) (?=-?\d)', effect: '\1가 ', examples: {θ -2면: θ가 -2면}}
  - {id: symbol-then-symbol, match: '(=\s?@number) (?=[A-Za-zα-ω])', effect: '\1, ', examples: {K=5 W1은: 'K=5, W1은'}}
  - {id: greek-name-then-number, match: '(알파|세타|시그마) ?(?=-?\d)', effect: '\1가 ', examples: {알파 0.5면: 알파가 0.5면}}
  - {id: round-count, match: '(?<![\d가-힣])(?<!\d )([백천만]) ?(?=장|개|걸음|번|원|곳|스텝)', effect: '1\1 ', examples: {만 장이면: 1만 장이면}}
  - id: native-count
    words: {한 걸음: 1걸음, 두 걸음: 2걸음, 세 걸음: 3걸음, 네 걸음: 4걸음, 열 걸음: 10걸음, 한 번씩: 1번씩, 두 번씩: 2번씩, 세 번씩: 3번씩, 열 번: 10번}
    examples: {열 걸음이면: 10걸음이면}
  - {id: origin, match: '원점', effect: '0', examples: {원점에 있으면: 0에 있으면}}
