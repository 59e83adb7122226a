format: 1
id: r4-counting
title: 경우의 수
steps:
- id: step-1
  title: 옷 입기
  ask: 티셔츠 4벌과 바지 3벌에서 하나씩 골라 입는 경우는 몇 가지일까요?
  answer: 12
  hints:
  - 나뭇가지 그림을 그려 보세요.
  explain: 4 곱하기 3은 12예요.
- id: step-2
  title: 곱하는 까닭
  ask: 옷을 고를 때 왜 두 수를 곱할까요?
  ideas:
    idea-1:
      label: 각각에 대해 고를 수 있어요.
      means:
      - 티셔츠마다 바지가 3가지씩 있다
      - 각각에 대해 고를 수 있다
      - 동시에 일어난다
      - 연달아 고른다
  hints:
  - 티셔츠 하나를 먼저 정해 보세요.
  explain: 티셔츠 각각에 대해 바지를 3가지씩 고를 수 있어요.
- id: step-3
  title: 더하면 안 되는 까닭
  ask: 1부터 12까지에서 2의 배수 또는 3의 배수의 개수를 6+4로 구하면 왜 틀릴까요?
  ideas:
    idea-1:
      label: 겹치는 수가 있어요.
      means:
      - 겹치는 수가 있다
      - 두 번 센다
      - 중복된다
      - 공배수가 있다
  hints:
  - 두 묶음을 직접 적어 보세요.
  explain: 6과 12를 두 번 세게 돼요.
- id: step-4
  title: 회장과 부회장
  ask: 5명 중 회장과 부회장을 뽑는 경우의 수와 대표 2명을 뽑는 경우의 수는 같을까요?
  answer: 아니요
  hints:
  - 뽑힌 두 사람의 자리를 바꿔 보세요.
  explain: 각각 20가지와 10가지예요.
- id: step-5
  title: 2로 나누는 까닭
  ask: 대표 2명을 뽑을 때는 왜 2로 나눌까요?
  ideas:
    idea-1:
      label: 순서를 따지지 않아요.
      means:
      - 순서가 상관없다
      - 순서를 바꿔도 같다
      - 같은 경우를 두 번 센다
      - 자격이 같다
  mistakes:
    misconception:
      title: 순서를 따짐
      means:
      - 순서가 중요하다
      - 순서가 바뀌면 다르다
      say: 두 대표의 역할이 다른가요?
  hints:
  - 민수와 지아, 지아와 민수를 견주어 보세요.
  explain: 순서만 바뀐 것은 같은 경우예요.
- id: step-6
  title: 악수
  ask: 6명이 서로 한 번씩 악수하면 모두 몇 번일까요?
  answer: 15
  hints:
  - 두 사람을 뽑는 것과 같아요.
  explain: 30을 2로 나누면 15예요.
