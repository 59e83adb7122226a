format: 1
id: r4-indefinite-integral
title: 부정적분
steps:
- id: step-1
  title: 부정적분인 까닭
  ask: $x^2$은 왜 $2x$의 한 부정적분일까요?
  ideas:
    idea-1:
      label: 미분하면 그 함수가 돼요.
      means:
      - 미분하면 2x가 된다
      - 도함수가 2x이다
      - 적분은 미분의 역연산이다
      - 미분하면 원래 함수가 나온다
  hints:
  - 부정적분의 뜻을 떠올려 보세요.
  explain: $x^2$을 미분하면 $2x$가 돼요.
- id: step-2
  title: 적분상수
  ask: 부정적분에는 왜 적분상수를 붙일까요?
  ideas:
    idea-1:
      label: 상수는 미분하면 사라져요.
      means:
      - 상수를 미분하면 0이다
      - 상수는 미분하면 사라진다
      - 상수가 달라도 도함수가 같다
      - 상수항을 알 수 없다
  hints:
  - $x^2+1$과 $x^2+5$를 미분해 보세요.
  explain: 상수는 미분하면 0이라 상수만 다른 함수도 모두 부정적분이에요.
- id: step-3
  title: 함수 찾기
  ask: 도함수가 $3x^2+2$이고 $f(0)=1$인 $f(x)$를 구해 보세요.
  answer: x^3 + 2x + 1
  variables:
    x: 실수
  hints:
  - 적분한 뒤 상수를 정하세요.
  explain: $f(x)=x^3+2x+1$이에요.
- id: step-4
  title: 곱의 적분
  ask: 두 함수의 곱의 부정적분은 언제나 각 부정적분의 곱과 같을까요?
  answer: 아니요
  hints:
  - 두 함수가 모두 $x$일 때를 보세요.
  explain: $x^3/3$과 $x^4/4$은 달라요.
- id: step-5
  title: 그래프의 관계
  ask: 한 다항함수의 여러 부정적분의 그래프는 서로 어떤 관계일까요?
  ideas:
    idea-1:
      label: 위아래로 평행이동한 관계예요.
      means:
      - y축 방향으로 평행이동한다
      - 위아래로 옮긴 것이다
      - 모양은 같고 높이만 다르다
      - 상수만큼 차이 난다
  mistakes:
    misconception:
      title: 좌우 이동으로 봄
      means:
      - 좌우로 이동한다
      - x축 방향으로 평행이동한다
      say: 상수를 더하면 어느 좌표가 바뀌나요?
  hints:
  - 적분상수를 바꿔 그려 보세요.
  explain: 위아래로 평행이동한 그래프예요.
- id: step-6
  title: 함숫값
  ask: 도함수가 $4x$이고 $f(1)=5$일 때 $f(2)$는 얼마일까요?
  answer: 11
  hints:
  - 적분상수부터 구하세요.
  explain: $f(x)=2x^2+3$이니 11이에요.
