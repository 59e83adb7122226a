# What kind of reply one of the tutor's own questions calls for, by its letters with the spaces removed.
matches: text
rules:
  - {id: how-much, match: '얼마|몇|값[은는]요?$', effect: value, examples: [한줄에몇칸이죠]}
  - {id: which-or-why, match: '무엇|무슨|뭐|어디|어느|어떤|어떻|어때|어떨|왜|누[가구]|언제|[은는]요$', effect: words, examples: [어느곡선이위에있나요]}
  - {id: either-or, match: '[요죠까],.*[요죠까]$', effect: words, examples: ['합의차였나요,평균의차였나요']}
  - {id: whether, match: '[요죠까]$', effect: yes-no, examples: [0을넣어도성립하나요]}
