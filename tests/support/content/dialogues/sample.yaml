format: 1
id: sample
title: 두 배 하기
summary: 수를 두 배 하고 제곱해요.
order: 2000
minutes: 3
skills: {doubling: 두 배 하기}
problem:
  givens: {n: {default: 3, variants: [5, 7, 11]}}
  quantities: {twice: 2*n}
statement: 수 <<n|이>> 있어요.
intro:
  - 안녕하세요.
  - peer: 나도 같이 할게!
steps:
  - id: twice
    title: 두 배
    skill: doubling
    ask: <<n>>의 두 배는 얼마일까요?
    answer: twice
    mistakes:
      squared: {answer: n^2, title: 제곱함, say: '두 배와 제곱은 같을까요?'}
    hints: [같은 수를 한 번 더 더해 보세요., 덧셈으로 적어 보세요.]
    explain: 두 배는 <<twice|이에요>>.
  - id: square
    title: 제곱
    skill: doubling
    say: [{figure: line}]
    ask: $<<n>>^2$은 얼마일까요?
    answer: n^2
    hints: [같은 수끼리 곱해 보세요., 곱셈으로 적어 보세요.]
    explain: 제곱은 <<n^2|이에요>>.
  - id: same
    title: 비교
    skill: doubling
    ask: 두 값은 같은가요?
    answer: 아니요
    hints: [두 값을 나란히 적어 보세요., 빼 보세요.]
    explain: 두 값은 달라요.
closing: 수고했어요.
figures:
  line:
    title: 직선
    alt: 기울기가 $a$인 직선
    controls: {a: {label: 기울기 $a$, start: 1, from: 0, to: 4, step: 0.5}}
    plots: {draw: {line: '[(0, 0), (1, a)]', label: $y = ax$}}
