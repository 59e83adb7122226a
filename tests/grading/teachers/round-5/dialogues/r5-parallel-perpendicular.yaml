format: 1
id: r5-parallel-perpendicular
title: 두 직선의 평행과 수직
steps:
- id: step-1
  title: 평행선
  ask: $y=2x+1$과 평행하고 점 (1, 5)를 지나는 직선의 y절편은 얼마일까요?
  answer: 3
  hints:
  - 기울기부터 정하세요.
  explain: $y=2x+3$이에요.
- id: step-2
  title: 만나지 않는 까닭
  ask: $y=2x+1$과 $y=2x+3$은 왜 평행할까요?
  ideas:
    idea-1:
      label: 기울기가 같아요.
      means:
      - 기울기가 같다
      - x의 계수가 같다
      - 기울어진 정도가 같다
    idea-2:
      label: y절편이 달라요.
      means:
      - y절편이 다르다
      - 상수항이 다르다
      - y축과 만나는 점이 다르다
  hints:
  - 같은 것과 다른 것을 찾아보세요.
  explain: 기울기가 같고 y절편이 달라요.
- id: step-3
  title: 수직선
  ask: $y=2x+1$에 수직인 직선의 기울기는 얼마일까요?
  answer: -1/2
  hints:
  - 직선을 90도 돌려 보세요.
  explain: 곱이 -1이 되어야 해요.
- id: step-4
  title: 수직의 까닭
  ask: $y=3x$와 $x+3y=6$은 왜 수직일까요?
  ideas:
    idea-1:
      label: 기울기의 곱이 -1이에요.
      means:
      - 기울기의 곱이 -1이다
      - 기울기가 역수이고 부호가 반대이다
      - 법선벡터의 내적이 0이다
  hints:
  - 기울기를 각각 구해 보세요.
  explain: 기울기의 곱이 -1이에요.
  mistakes:
    wrong-idea:
      means:
      - 기울기의 곱이 1이다
      - 기울기의 합이 0이다
      title: 곱을 1로 기억
      say: 두 기울기로 직접 계산해 볼까요?
- id: step-5
  title: 축과 나란한 직선
  ask: 직선 $x=1$과 $y=2$는 수직일까요?
  answer: 네
  hints:
  - 그려 보세요.
  explain: 세로선과 가로선이에요.
- id: step-6
  title: 공식의 예외
  ask: 이 두 직선에는 왜 기울기의 곱 공식을 쓸 수 없을까요?
  ideas:
    idea-1:
      label: 기울기가 정의되지 않아요.
      means:
      - 기울기가 정의되지 않는다
      - 기울기가 없다
      - 0으로 나눌 수 없다
      - x의 증가량이 0이다
  hints:
  - 세로선의 기울기를 계산해 보세요.
  explain: 세로선은 기울기가 정의되지 않아요.
