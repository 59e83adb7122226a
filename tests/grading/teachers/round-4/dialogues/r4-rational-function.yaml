format: 1
id: r4-rational-function
title: 유리함수
steps:
- id: step-1
  title: 정의역
  ask: $y=1/(x-2)$의 정의역에서 왜 2를 뺄까요?
  ideas:
    idea-1:
      label: 분모가 0이 돼요.
      means:
      - 분모가 0이 된다
      - 0으로 나눌 수 없다
      - 분모는 0이면 안 된다
  mistakes:
    misconception:
      title: 함숫값이 0이라고 봄
      means:
      - 함숫값이 0이다
      - y가 0이 된다
      say: 0이 되는 것은 식의 어느 부분인가요?
  hints:
  - 직접 대입해 보세요.
  explain: $x=2$이면 분모가 0이 돼요.
- id: step-2
  title: 점근선
  ask: $y=(3x+1)/(x-2)$의 점근선 $y=q$에서 $q$는 얼마일까요?
  answer: 3
  hints:
  - 분자를 분모로 나눠 보세요.
  explain: $y=3+7/(x-2)$이니 3이에요.
- id: step-3
  title: 점근선과 만날까
  ask: $y=1/x$의 그래프는 $x$축과 만날까요?
  answer: 아니요
  hints:
  - $1/x=0$을 풀어 보세요.
  explain: $1/x$은 0이 되지 않아요.
- id: step-4
  title: 가까워지는 까닭
  ask: $y=1/x+3$은 $x$가 커질수록 왜 3에 가까워질까요?
  ideas:
    idea-1:
      label: 분수 부분이 0에 가까워져요.
      means:
      - 0에 가까워진다
      - 0으로 간다
      - 분수 부분이 거의 0이 된다
      - 1/x이 한없이 작아진다
  hints:
  - 100, 1000을 넣어 보세요.
  explain: $1/x$이 0에 가까워져요.
- id: step-5
  title: 평행이동
  ask: $y=1/(x-2)+3$의 그래프는 $y=1/x$을 어떻게 옮긴 것일까요?
  ideas:
    idea-1:
      label: 오른쪽으로 2만큼 옮겨요.
      means:
      - 오른쪽으로 2
      - x축 방향으로 2만큼
      - x축으로 2
    idea-2:
      label: 위로 3만큼 옮겨요.
      means:
      - 위로 3
      - y축 방향으로 3만큼
      - y축으로 3
  mistakes:
    misconception:
      title: 방향을 거꾸로 봄
      means:
      - 왼쪽으로 2
      - x축 방향으로 -2만큼
      say: 분모가 0이 되는 곳은 어디인가요?
  hints:
  - 점근선의 교점을 보세요.
  explain: 오른쪽으로 2, 위로 3만큼 옮겼어요.
- id: step-6
  title: 상수 구하기
  ask: $y=k/(x-1)+2$가 점 $(3, 5)$를 지나요. $k$는 얼마일까요?
  answer: 6
  hints:
  - 좌표를 대입해 보세요.
  explain: $k/2=3$이니 6이에요.
