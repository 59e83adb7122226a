format: 1
id: r4-absolute-inequality
title: 절댓값 부등식
steps:
- id: step-1
  title: 절댓값의 뜻
  ask: $|x-2|<3$을 수직선에서 어떤 뜻인지 설명해 보세요.
  ideas:
    idea-1:
      label: 2에서의 거리예요.
      means:
      - 2와의 거리
      - 2에서 떨어진 거리
      - x와 2 사이의 거리
    idea-2:
      label: 3보다 작아요.
      means:
      - 3보다 작다
      - 3 미만이다
      - 3보다 가깝다
  hints:
  - 수직선에 2와 $x$를 찍어 보세요.
  explain: $x$와 2 사이의 거리가 3보다 작다는 뜻이에요.
- id: step-2
  title: 정수 해
  ask: $|x-2|<3$을 만족하는 정수는 몇 개일까요?
  answer: 5
  hints:
  - 양 끝이 들어가는지 살펴보세요.
  explain: 0, 1, 2, 3, 4로 5개예요.
- id: step-3
  title: 음수인 해
  ask: $|x|>2$의 해에는 음수도 있을까요?
  answer: 네
  hints:
  - 수직선의 왼쪽을 보세요.
  explain: $x<-2$도 해예요.
- id: step-4
  title: 해가 없는 까닭
  ask: $|x+1|<-2$는 왜 해가 없을까요?
  ideas:
    idea-1:
      label: 절댓값은 0 이상이에요.
      means:
      - 절댓값은 0 이상이다
      - 음수가 될 수 없다
      - 0보다 크거나 같다
      - 거리는 음수가 아니다
  hints:
  - 절댓값이 가질 수 있는 값을 생각해 보세요.
  explain: 절댓값은 언제나 0 이상이에요.
- id: step-5
  title: 범위 나누기
  ask: $|x-1|<2x$를 풀 때 왜 $x=1$에서 범위를 나눌까요?
  ideas:
    idea-1:
      label: 안의 식의 부호가 바뀌어요.
      means:
      - 부호가 바뀐다
      - 절댓값 안이 0이 된다
      - 양수와 음수가 갈린다
      - 부호가 달라진다
  hints:
  - 1의 양쪽에서 $x-1$을 계산해 보세요.
  explain: $x=1$에서 절댓값 안의 식의 부호가 바뀌어요.
- id: step-6
  title: 가장 큰 해
  ask: $|2x-1|\le 7$을 만족하는 가장 큰 $x$는 얼마일까요?
  answer: 4
  hints:
  - 절댓값 기호 없이 써 보세요.
  explain: $-3\le x\le 4$이니 4예요.
