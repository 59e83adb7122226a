format: 1
id: r4-proportion
title: 정비례와 반비례
steps:
- id: step-1
  title: 정비례
  ask: 한 자루에 500원인 연필 $x$자루의 값이 $y$원이에요. 왜 정비례일까요?
  ideas:
    idea-1:
      label: 두 양이 같은 배수로 변해요.
      means:
      - x가 2배가 되면 y도 2배가 된다
      - 같은 배수로 늘어난다
      - 비가 일정하다
      - y=ax 꼴이다
  mistakes:
    misconception:
      title: 함께 늘면 정비례라고 봄
      means:
      - 둘 다 커진다
      - 같이 증가한다
      say: $y=x+1$도 정비례일까요?
  hints:
  - 표를 만들어 보세요.
  explain: $x$가 2배, 3배가 되면 $y$도 2배, 3배가 돼요.
- id: step-2
  title: 정비례 식
  ask: $y$가 $x$에 정비례하고 $x=2$일 때 $y=-6$이에요. $y$를 $x$의 식으로 나타내 보세요.
  answer: -3x
  variables:
    x: 실수
  hints:
  - $y=ax$에 대입해 보세요.
  explain: $a=-3$이니 $y=-3x$예요.
- id: step-3
  title: 줄어들면 반비례일까
  ask: $x$가 커질 때 $y$가 작아지면 언제나 반비례일까요?
  answer: 아니요
  hints:
  - $y=10-x$를 살펴보세요.
  explain: $y=10-x$는 줄어들지만 반비례가 아니에요.
- id: step-4
  title: 반비례
  ask: 넓이가 24인 직사각형의 가로와 세로는 왜 반비례할까요?
  ideas:
    idea-1:
      label: 곱이 일정해요.
      means:
      - 곱이 일정하다
      - 곱하면 항상 24이다
      - 가로가 2배가 되면 세로는 절반이 된다
      - xy=24
  hints:
  - 가능한 가로와 세로를 적어 보세요.
  explain: 가로와 세로의 곱이 24로 일정해요.
- id: step-5
  title: 반비례 값
  ask: $y$가 $x$에 반비례하고 $x=3$일 때 $y=8$이에요. $x=6$일 때 $y$는 얼마일까요?
  answer: 4
  hints:
  - $y=a/x$에 대입해 보세요.
  explain: $y=24/x$이니 4예요.
- id: step-6
  title: 축과 만나지 않는 까닭
  ask: $y=6/x$의 그래프는 왜 $y$축과 만나지 않을까요?
  ideas:
    idea-1:
      label: 0으로 나눌 수 없어요.
      means:
      - 0으로 나눌 수 없다
      - 분모가 0이 될 수 없다
      - x는 0이 될 수 없다
  hints:
  - $y$축 위의 점의 좌표를 보세요.
  explain: 0으로 나눌 수 없으니 $x=0$인 점이 없어요.
