format: 1
id: r5-linear-independence
title: 일차독립
steps:
- id: step-1
  title: 종속 만들기
  ask: (1, 2)와 (3, k)가 일차종속이 되는 k는 얼마일까요?
  answer: 6
  hints:
  - 첫 성분을 견주어 보세요.
  explain: (1, 2)의 세 배는 (3, 6)이에요.
- id: step-2
  title: 뜻
  ask: 벡터들이 일차독립이라는 것은 무슨 뜻일까요?
  ideas:
    idea-1:
      label: 어느 것도 나머지로 만들 수 없어요.
      means:
      - 다른 벡터의 일차결합으로 나타낼 수 없다
      - 계수가 모두 0일 때만 영벡터가 된다
      - 자명한 해만 있다
      - 나머지로 만들 수 없다
  hints:
  - 영벡터를 만드는 방법을 생각하세요.
  explain: 일차결합이 영벡터가 되는 것은 계수가 모두 0일 때뿐이에요.
  mistakes:
    wrong-idea:
      means:
      - 서로 수직이다
      - 내적이 0이다
      title: 직교와 혼동
      say: (1, 0)과 (1, 1)은 어떤가요?
- id: step-3
  title: 세 벡터
  ask: 평면의 세 벡터가 일차독립일 수 있을까요?
  answer: 아니요
  hints:
  - 예를 만들어 보세요.
  explain: 평면에서는 많아야 두 개예요.
- id: step-4
  title: 셋은 안 되는 까닭
  ask: 평면의 세 벡터는 왜 언제나 일차종속일까요?
  ideas:
    idea-1:
      label: 차원보다 벡터가 많아요.
      means:
      - 차원보다 벡터가 많다
      - 평면은 2차원이다
      - 두 벡터로 나머지를 만들 수 있다
      - 미지수가 식보다 많다
  hints:
  - 두 벡터로 어디까지 갈 수 있나요?
  explain: 평면은 2차원이라 독립인 둘로 나머지를 만들 수 있어요.
- id: step-5
  title: 영벡터
  ask: 영벡터가 들어 있으면 왜 일차종속일까요?
  ideas:
    idea-1:
      label: 계수가 0이 아니어도 돼요.
      means:
      - 영벡터의 계수는 0이 아니어도 된다
      - 영벡터에 무엇을 곱해도 영벡터이다
      - 다른 벡터의 0배이다
      - 자명하지 않은 해가 있다
  hints:
  - 영벡터의 계수를 바꿔 보세요.
  explain: 영벡터에만 0이 아닌 계수를 붙여도 합이 영벡터예요.
- id: step-6
  title: 차원
  ask: (1, 0, 0), (0, 1, 0), (1, 1, 0)이 생성하는 공간의 차원은 얼마일까요?
  answer: 2
  hints:
  - 빼도 되는 벡터를 찾아보세요.
  explain: 셋째는 앞의 둘의 합이라 2차원이에요.
