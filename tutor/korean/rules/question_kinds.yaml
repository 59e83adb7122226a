# What a question asks for, by its last sentence with the spaces removed.
matches: text
rules:
  - {id: how-many-times, match: 몇배, effect: multiple, examples: ['A는B의몇배일까요']}
  - {id: multiply-by-what, match: '(?:얼마를|몇을)곱', effect: factor, examples: [얼마를곱해야할까요]}
  - {id: how-many, match: '몇|[개횟]수|의수|가짓수', effect: count, examples: [몇개일까요]}
  - {id: how-much-change, match: '얼마나(?:줄|늘|변|달라|바뀌|바뀔|커|작아|증가|감소)', effect: change, examples: [얼마나줄어들까요]}
  - {id: where, match: '어디|언제|어느|얼마일때|얼마에서|몇에서|몇일때', effect: where, examples: [어디에서바뀔까요]}
  - {id: at-most, match: '가장(?:큰|크|커)|최[대댓]|얼마까지|많아야|커야', effect: most, examples: [최댓값은요]}
  - {id: at-least, match: '가장(?:작|적)|최[소솟]|적어도|얼마면', effect: least, examples: [최솟값은요]}
