# 표가 있는 문제, 예상하기, 함께 바뀌는 숫자, 오개념마다 다른 되물음을 보여 주는 본보기예요.
format: 1
id: conditional-probability
title: 양성이면 정말 병일까
summary: 검사 결과를 사람 수로 세어 보며 조건부확률을 배워요.
minutes: 10
skills: {conditional: 조건부확률 구하기}

problem:
  givens:
    total: 1000
    sick: 20                    # 병이 있는 사람 수
    hit: 90%                    # 병이 있을 때 양성일 확률
    alarm: 10%                  # 병이 없는데 양성일 확률
  variants:                     # 한 줄의 값들이 함께 바뀌어요. 사람 수가 늘 정수가 되게 골랐어요.
    - {sick: 50, hit: 80%, alarm: 10%}
    - {sick: 40, hit: 90%, alarm: 5%}
  quantities:
    healthy: total - sick
    caught: sick * hit
    scared: healthy * alarm
    positive: caught + scared

statement: |-
  <<total>>명이 어떤 병의 검사를 받아요.

  | | 사람 수 | 양성이 나오는 비율 |
  | --- | --- | --- |
  | 병이 있음 | <<sick>>명 | <<100 * hit>>% |
  | 병이 없음 | <<healthy>>명 | <<100 * alarm>>% |
intro: 안녕하세요! 오늘은 새로 알게 된 사실이 확률을 어떻게 바꾸는지 살펴볼게요.

steps:
  - id: guess
    title: 먼저 예상하기
    predict: true
    say:
      - peer: 환자의 <<100 * hit>>%를 찾아내는 검사잖아. 양성이면 거의 틀림없이 병이겠네!
    ask: 양성이 나온 사람에게 정말 병이 있을 가능성은 어느 정도일까요? 느낌으로 골라 보세요.
    choices: [절반보다 낮다, 절반쯤이다, 절반보다 높다]
    answer: 절반보다 낮다

  - id: positives
    title: 양성인 사람 세기
    skill: conditional
    ask: <<total>>명 가운데 양성이 나오는 사람은 모두 몇 명일까요?
    answer: positive
    unit: 명
    mistakes:
      only-sick:
        answer: caught
        title: 병이 있는 사람만 셈
        say: 병이 없는 사람은 모두 음성이 나올까요?
      only-healthy:
        answer: scared
        title: 병이 없는 사람만 셈
        say: 병이 없는데 양성인 사람은 잘 셌어요. 양성이 나오는 사람이 또 있지 않을까요?
    hints:
      - 병이 있는 사람과 없는 사람을 따로 센 다음 더해 보세요.
      - id: false-alarms
        ask: 병이 없는 <<healthy>>명 가운데 양성이 나오는 사람은 몇 명일까요?
        answer: scared
        unit: 명
        explain: <<healthy>>명의 <<100 * alarm>>%이니 <<scared>>명이에요.
    explain: 병이 있는 쪽에서 <<caught>>명, 없는 쪽에서 <<scared>>명이니 모두 <<positive>>명이에요.
    then:
      - figure: positives
    examples:
      correct: [116명이요, 18+98]
      only-sick: [18명]

  - id: given-positive
    title: 양성일 때 병일 확률
    skill: conditional
    ask: 양성이 나온 사람 가운데 한 명을 뽑았어요. 이 사람에게 병이 있을 확률은 얼마일까요?
    answer: caught / positive
    mistakes:
      reversed:
        answer: hit
        title: 조건과 사건을 뒤바꿈
        say: 그건 병이 있는 사람이 양성일 확률이에요. 지금은 어떤 사람들 가운데서 뽑고 있나요?
      joint:
        answer: caught / total
        title: 전체 사람 수로 나눔
        say: 음성이 나온 사람도 뽑힐 수 있나요?
      prior:
        answer: sick / total
        title: 검사 결과를 쓰지 않음
        say: 그건 검사하기 전의 확률이에요. 양성이라는 걸 알고 나서도 그대로일까요?
    hints:
      - 양성인 사람만 한 방에 모였다고 생각해 보세요. 이제 그 방이 전체예요.
      - id: sick-in-room
        ask: 그 방에서 정말 병이 있는 사람은 몇 명일까요?
        answer: caught
        unit: 명
        explain: 병이 있는 <<sick>>명의 <<100 * hit>>%이니 <<caught>>명이에요.
    explain: 양성인 <<positive>>명 가운데 병이 있는 사람은 <<caught>>명이에요. 확률은 <<caught / positive>>, 약 <<100 * caught / positive:0>>%예요.
    then:
      - recall: guess
      - peer: 절반도 안 되잖아! 병이 없는 사람이 워낙 많아서 그렇구나.
    examples:
      correct: [18/116, 58분의 9요, 약 15.5%]
      reversed: [90%]
      joint: [0.018]

  - id: rarer
    title: 병이 더 드물다면
    skill: conditional
    ask: 같은 검사를 병이 훨씬 드문 마을에서 해요. 양성인 사람에게 병이 있을 확률은 어떻게 될까요?
    buttons: false
    choices:
      up: 커진다
      same: {label: 그대로다, means: [같다, 변하지 않는다, 상관없다]}
      down: {label: 작아진다, means: [떨어진다, 0에 가까워진다]}
    answer: down
    mistakes:
      test-only:
        answer: same
        title: 검사의 정확도만으로 정해진다고 생각함
        say: 병이 있는 사람이 한 명도 없는 마을을 떠올려 보세요. 거기서 나온 양성은 누구의 것일까요?
    hints:
      - 그림에서 병이 있는 사람 수를 줄여 보세요.
      - 두 막대 가운데 어느 쪽이 눈에 띄게 달라지나요?
    explain: 진짜 양성은 줄고 잘못 나온 양성은 오히려 조금 늘어요. 그래서 확률이 작아져요.
    examples:
      correct: [작아져요, 낮아질 것 같아요]
      test-only: [똑같아요]

closing: '$P(A|B)$는 $B$를 새로운 전체로 삼은 확률이에요. $P(B|A)$와는 아주 다를 수 있어요. 수고했어요!'

terms:
  양성: {means: 검사에서 병이 있다고 나온 것이에요. 검사가 틀릴 수도 있어요.}
  음성: {means: 검사에서 병이 없다고 나온 것이에요.}
  조건부확률: {means: 어떤 일이 일어났다는 것을 알 때의 확률이에요., also: [조건부 확률]}

figures:
  positives:
    title: 양성이 나온 사람들
    alt: 양성인 사람을 병이 있는 쪽과 없는 쪽으로 나눈 막대그래프예요.
    controls:
      sick: {label: 병이 있는 사람 수, from: 0, to: 500, step: 10}
    plots:
      x: {names: [병이 있음, 병이 없음]}
      y: {label: 사람 수}
      draw:
        - {bars: '(1, caught)', label: 제대로 찾은 양성, color: red}
        - {bars: '(2, scared)', label: 잘못 나온 양성, color: blue}
    notes:
      - {text: '양성인 사람의 <<100 * caught / positive:0>>%에게 병이 있어요.', after: given-positive}
