format: 1
id: r5-product-formulas
title: 곱셈 공식
steps:
- id: step-1
  title: 전개
  ask: $(x+3)^2$을 전개했을 때 $x$의 계수는 얼마일까요?
  answer: 6
  hints:
  - 같은 식을 두 번 곱해 보세요.
  explain: $x^2+6x+9$예요.
- id: step-2
  title: 가운데 항
  ask: $(a+b)^2$을 전개하면 왜 $2ab$가 생길까요?
  ideas:
    idea-1:
      label: ab가 두 번 나와요.
      means:
      - ab가 두 번 나온다
      - ab와 ba를 더한다
      - 직사각형이 두 개 있다
      - 엇갈려 곱한 항이 두 개이다
  hints:
  - 항을 하나씩 곱해 보세요.
  explain: 분배하면 ab와 ba가 하나씩 나와요.
  mistakes:
    wrong-idea:
      means:
      - 각각 제곱하면 된다
      - 지수 2가 앞으로 내려온다
      title: 각각 제곱
      say: 두 괄호를 직접 곱해 볼까요?
- id: step-3
  title: 합과 차
  ask: $(a+b)(a-b)$에는 왜 $ab$ 항이 남지 않을까요?
  ideas:
    idea-1:
      label: 가운데 항이 지워져요.
      means:
      - 서로 상쇄된다
      - 더하면 0이 된다
      - 부호가 반대라서 없어진다
      - 가운데 항이 소거된다
  hints:
  - 네 항을 적어 보세요.
  explain: ab와 -ab가 서로 지워져요.
- id: step-4
  title: 수 계산
  ask: $103\times97$은 얼마일까요?
  answer: 9991
  hints:
  - 100을 기준으로 보세요.
  explain: $10000-9=9991$이에요.
- id: step-5
  title: 순서 바꾸기
  ask: $(a-b)^2$과 $(b-a)^2$은 언제나 같을까요?
  answer: 네
  hints:
  - 수를 넣어 보세요.
  explain: 전개하면 같은 식이에요.
- id: step-6
  title: 같은 까닭
  ask: 전개하지 않고 두 식이 같은 까닭을 말해 볼까요?
  ideas:
    idea-1:
      label: 부호만 달라요.
      means:
      - 부호만 다르다
      - 절댓값이 같다
      - -1을 곱한 것이다
    idea-2:
      label: 제곱하면 부호가 사라져요.
      means:
      - 제곱하면 부호가 없어진다
      - 음수를 제곱하면 양수이다
      - -1의 제곱은 1이다
  hints:
  - 괄호 안을 견주어 보세요.
  explain: 두 식은 부호만 반대이고 제곱하면 부호가 사라져요.
