# What a question asks for, by its last sentence with the spaces removed unless a comment says otherwise.
matches: text
rules:
  - {id: how-many-times, match: 몇배, effect: multiple, examples: ['A는B의몇배일까요']}
  - {id: multiply-by-what, match: '(?:얼마를|몇을)곱', effect: factor, examples: [얼마를곱해야할까요]}
  - {id: how-many, match: '몇|[개횟]수|의수|가짓수', effect: count, examples: [몇개일까요]}
  - {id: how-much-change, match: '얼마나(?:줄|늘|변|달라|바뀌|바뀔|커|작아|증가|감소)', effect: change, examples: [얼마나줄어들까요]}
  - {id: where, match: '어디|언제|어느|얼마일때|얼마에서|몇에서|몇일때', effect: where, examples: [어디에서바뀔까요]}
  - {id: at-most, match: '가장(?:큰|크|커)|최[대댓]|얼마까지|많아야|커야', effect: most, examples: [최댓값은요]}
  - {id: at-least, match: '가장(?:작|적)|최[소솟]|적어도|얼마면', effect: least, examples: [최솟값은요]}
  # By the last sentence as it is written.
  - id: an-equation
    match: '(?:직선|점근선|접선|법선|준선|평면|축|식)(?:의 ?식)?[은는을를](?<!식[을은](?= ?(?:[풀푸]|만족|참)))|식으로'
    effect: equation
    examples: [접선의 방정식은 무엇일까요, 점근선을 구해 보세요]
  - {id: parameter-of-a-normal, match: 평균|분산|표준편차, effect: normal parameter, examples: [평균과 분산은요]}
  # By the whole question.
  - {id: interval-estimate, match: 신뢰|오차|추정|공차, effect: estimate, examples: [신뢰구간을 구해 보세요]}
  - {id: in-degrees, match: '몇 ?도|\d ?(?:도[가-힣]{0,2}[ ,.]|°)|circ|각의 크기|각도', effect: degrees, examples: [각 F는 몇 도일까요]}
  - {id: general-solution, match: 일반, effect: general solution, examples: [일반해를 구해 보세요]}
  - {id: a-share, match: '확률|비율|가능성|퍼센트|백분율|[이금]자?[율리]|농도|%', effect: share, examples: [앞면이 나올 확률은요]}
  - {id: letters-of-a-name, match: '\\[a-zA-Z]+|sin|cos|tan|log|ln|[kcm]m', effect: no variable, examples: [몇 cm일까요]}
