format: 1
id: r4-space-coordinates
title: 공간좌표
steps:
- id: step-1
  title: 좌표평면 위의 점
  ask: 점 $(2, 3, 0)$은 왜 $xy$평면 위에 있을까요?
  ideas:
    idea-1:
      label: z좌표가 0이에요.
      means:
      - z좌표가 0이다
      - 높이가 0이다
      - z=0
      - 세 번째 좌표가 0이다
  hints:
  - 세 좌표의 뜻을 생각해 보세요.
  explain: $z$좌표가 0이기 때문이에요.
- id: step-2
  title: 원점까지의 거리
  ask: 원점과 점 $(2, 3, 6)$ 사이의 거리는 얼마일까요?
  answer: 7
  hints:
  - 직육면체의 대각선을 떠올려 보세요.
  explain: $4+9+36=49$이니 7이에요.
- id: step-3
  title: 거리 공식
  ask: 공간에서 두 점 사이의 거리 공식은 어떻게 나오는지 설명해 보세요.
  ideas:
    idea-1:
      label: 피타고라스 정리를 써요.
      means:
      - 피타고라스 정리를 쓴다
      - 직각삼각형의 빗변을 구한다
      - 직육면체의 대각선 길이다
  hints:
  - 직육면체 안에서 삼각형을 찾아보세요.
  explain: 피타고라스 정리를 두 번 써요.
- id: step-4
  title: 대칭이동
  ask: 점을 $xy$평면에 대칭이동하면 세 좌표는 각각 어떻게 될까요?
  ideas:
    idea-1:
      label: z의 부호가 바뀌어요.
      means:
      - z좌표의 부호가 바뀐다
      - z가 -z가 된다
      - z만 반대가 된다
    idea-2:
      label: x와 y는 그대로예요.
      means:
      - x와 y는 그대로다
      - 나머지는 변하지 않는다
      - 나머지 좌표는 같다
  mistakes:
    misconception:
      title: 원점 대칭과 혼동
      means:
      - 모든 부호가 바뀐다
      - 세 좌표가 다 바뀐다
      say: 거울 속의 점은 바로 아래에 있지 않나요?
  hints:
  - 바닥이 거울이라고 생각해 보세요.
  explain: $x$, $y$좌표는 그대로이고 $z$좌표의 부호만 바뀌어요.
- id: step-5
  title: 축 위의 점
  ask: 점 $(0, 0, 5)$는 $z$축 위에 있을까요?
  answer: 네
  hints:
  - 원점에서 어느 쪽으로 움직였나요?
  explain: $x$, $y$좌표가 0이니 $z$축 위에 있어요.
- id: step-6
  title: 중점
  ask: 두 점 $(1, 2, -3)$, $(5, 0, 11)$의 중점의 $z$좌표는 얼마일까요?
  answer: 4
  hints:
  - 좌표의 평균을 구하세요.
  explain: $(-3+11)/2=4$예요.
