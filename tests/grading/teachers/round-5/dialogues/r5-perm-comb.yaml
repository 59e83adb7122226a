format: 1
id: r5-perm-comb
title: 순열과 조합
steps:
- id: step-1
  title: 회장과 부회장
  ask: 5명 중 회장과 부회장을 뽑는 경우의 수는 얼마일까요?
  answer: 20
  hints:
  - 회장부터 뽑아 보세요.
  explain: 5 곱하기 4예요.
- id: step-2
  title: 왜 순열
  ask: 회장과 부회장 뽑기는 왜 순열일까요?
  ideas:
    idea-1:
      label: 순서가 중요해요.
      means:
      - 순서가 중요하다
      - 역할이 다르다
      - 자리를 바꾸면 다른 경우이다
      - 순서를 고려한다
  hints:
  - 두 사람을 맞바꿔 보세요.
  explain: 역할이 달라 순서를 바꾸면 다른 경우예요.
  mistakes:
    wrong-idea:
      means:
      - 순서가 상관없다
      - 뽑기만 하면 된다
      title: 조합과 혼동
      say: 회장과 부회장이 바뀌어도 같은가요?
- id: step-3
  title: 대표
  ask: 5명 중 대표 2명을 뽑는 경우의 수는 얼마일까요?
  answer: 10
  hints:
  - 앞의 문제와 견주어 보세요.
  explain: 20을 2로 나눠요.
- id: step-4
  title: 나누는 까닭
  ask: 대표를 뽑을 때는 왜 2로 나눌까요?
  ideas:
    idea-1:
      label: 같은 경우를 두 번 셌어요.
      means:
      - 같은 경우를 두 번 셌다
      - 중복을 없앤다
      - 순서가 상관없다
      - AB와 BA가 같다
  hints:
  - AB와 BA를 보세요.
  explain: 순서만 다른 같은 경우를 두 번 셌어요.
- id: step-5
  title: 둘과 셋
  ask: 5명 중 2명을 고르는 경우의 수와 3명을 고르는 경우의 수는 같을까요?
  answer: 네
  hints:
  - 계산해 보세요.
  explain: 둘 다 10이에요.
- id: step-6
  title: 대칭
  ask: 계산하지 않고 두 경우의 수가 같은 까닭을 말해 볼까요?
  ideas:
    idea-1:
      label: 나머지가 저절로 정해져요.
      means:
      - 나머지가 저절로 정해진다
      - 안 뽑을 사람을 고르는 것과 같다
      - 2명을 뽑으면 3명이 남는다
      - 일대일로 대응한다
  hints:
  - 뽑히지 않은 사람을 보세요.
  explain: 뽑을 사람을 정하면 남을 사람도 정해져요.
