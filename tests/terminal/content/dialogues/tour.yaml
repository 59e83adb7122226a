format: 1
id: tour
title: 터미널 둘러보기
summary: 질문과 그림의 종류를 하나씩 써 봐요.
order: 3000
skills: {reading: 그림 읽기}
problem:
  givens: {n: {default: 3, variants: [5, 7]}}
statement: 자리 0, 1, 2에 점수를 매겨요. 기준 수는 <<n|이에요>>.
intro:
  - '**점수표(critic)**를 만들어요. $\frac{a+b}{c+d}$ 같은 수식도 나와요.'
  - peer: 나도 같이 할게!
terms: {점수표: {means: 자리마다 매긴 수예요.}}
steps:
  - id: twice
    title: 두 배
    skill: reading
    ask: <<n>>의 두 배는 얼마일까요?
    answer: 2n
    hints: [같은 수를 한 번 더 더해 보세요., 덧셈으로 적어 보세요.]
  - id: smallest
    title: 가장 작은 수
    ask: 가장 작은 수는 어느 것일까요?
    choices: {two: '2', half: '$\frac{1}{2}$', one: '1'}
    answer: half
    shuffle: false
    mistakes: {whole: {answer: [one, two], say: 자연수보다 작은 수가 있어요.}}
  - id: even
    title: 짝수
    ask: 짝수를 모두 고르세요.
    choices: {four: 넷, five: 다섯, six: 여섯}
    answers: [four, six]
    shuffle: false
  - id: scores
    title: 점수
    say: [{figure: dial}, {figure: sketch}]
    ask: 합이 정확히 1인 점수 셋을 써 보세요.
    answer: '[1, 0, 0]'
    accept: student[1] + student[2] + student[3] = 1
closing: 수고했어요.
figures:
  dial:
    title: 포물선
    alt: 식과 높이를 바꿀 수 있는 곡선
    controls:
      f: {label: 식, formula: x, start: x^2}
      h: {label: 높이, start: 1, from: 0, to: 4}
    plots:
      x: {label: 자리 $x$, from: -2, to: 2}
      y: {label: 값}
      draw:
        - {curve: f(x), label: 내 식}
        - {curve: abs(x), label: 절댓값}
        - {horizontal: h, label: 높이}
        - {shade: '[1, 2]', label: 가파른 곳}
    notes: 높이는 <<h|이에요>>.
  sketch:
    title: 점수 그리기
    alt: 세 자리의 점수
    controls:
      scores: {label: 점수, points: '[0, 1, 2]', names: [A, B, C], from: -3, to: 3, answers: scores}
    plots:
      draw:
        - {bars: '[(0, 1), (1, 2)]', label: 흙}
        - {bars: '[(1, 1), (2, 2)]', label: 구덩이}
        - {arrows: '[(0, 2, 0.5), (2, 1, 0.25)]', label: 옮기기}
