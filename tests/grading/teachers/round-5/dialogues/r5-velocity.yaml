format: 1
id: r5-velocity
title: 속도와 가속도
steps:
- id: step-1
  title: 속도
  ask: 위치가 $x=t^2-4t$인 점의 $t=1$에서의 속도는 얼마일까요?
  answer: -2
  hints:
  - 미분해 보세요.
  explain: 2t-4에 1을 넣어요.
- id: step-2
  title: 미분하는 까닭
  ask: 위치를 미분하면 왜 속도가 될까요?
  ideas:
    idea-1:
      label: 위치의 변화율이에요.
      means:
      - 위치의 순간변화율이다
      - 시간에 따라 위치가 변하는 정도이다
      - 평균 속도의 극한이다
      - 위치 그래프의 기울기이다
  hints:
  - 평균 속도에서 시작하세요.
  explain: 속도는 시간에 대한 위치의 순간변화율이에요.
- id: step-3
  title: 음의 속도
  ask: 속도가 음수라는 것은 무슨 뜻일까요?
  ideas:
    idea-1:
      label: 음의 방향으로 움직여요.
      means:
      - 음의 방향으로 움직인다
      - 반대 방향으로 간다
      - 왼쪽으로 간다
      - 위치가 감소한다
  hints:
  - 수직선에 그려 보세요.
  explain: 음의 방향으로 움직인다는 뜻이에요.
  mistakes:
    wrong-idea:
      means:
      - 느려진다
      - 속력이 줄어든다
      title: 감속과 혼동
      say: 일정한 빠르기로 후진하는 차는 어떤가요?
- id: step-4
  title: 가속도
  ask: 위치가 $x=t^3$인 점의 $t=2$에서의 가속도는 얼마일까요?
  answer: 12
  hints:
  - 두 번 미분하세요.
  explain: 6t에 2를 넣어요.
- id: step-5
  title: 멈춘 순간
  ask: 속도가 0인 순간에는 가속도도 반드시 0일까요?
  answer: 아니요
  hints:
  - 위로 던진 공을 떠올려 보세요.
  explain: 던진 공은 꼭대기에서도 가속도가 있어요.
- id: step-6
  title: 꼭대기의 공
  ask: 위로 던진 공은 꼭대기에서 왜 가속도가 0이 아닐까요?
  ideas:
    idea-1:
      label: 속도가 변하는 중이에요.
      means:
      - 속도가 계속 변한다
      - 중력이 작용한다
      - 속도가 양수에서 음수로 바뀐다
      - 속도 그래프의 기울기가 0이 아니다
  hints:
  - 직전과 직후를 견주어 보세요.
  explain: 그 순간에도 중력 때문에 속도가 변하고 있어요.
