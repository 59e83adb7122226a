format: 1
id: r5-log-graph
title: 로그함수의 그래프
steps:
- id: step-1
  title: 함숫값
  ask: $y=\log_2 x$에서 $x=8$일 때 $y$는 얼마일까요?
  answer: 3
  hints:
  - 지수로 바꿔 보세요.
  explain: 2의 세제곱이 8이에요.
- id: step-2
  title: 늘 지나는 점
  ask: $y=\log_a x$는 왜 밑과 상관없이 (1, 0)을 지날까요?
  ideas:
    idea-1:
      label: 0제곱은 1이에요.
      means:
      - 0제곱은 1이다
      - a^0=1
      - 1의 로그는 항상 0이다
      - 진수가 1이면 로그값이 0이다
  hints:
  - 지수로 바꿔 보세요.
  explain: 밑의 0제곱은 언제나 1이에요.
- id: step-3
  title: 정의역
  ask: 그래프는 왜 y축 오른쪽에만 있을까요?
  ideas:
    idea-1:
      label: 진수는 양수예요.
      means:
      - 진수는 양수이다
      - x가 0보다 커야 한다
      - 거듭제곱은 항상 양수이다
      - 진수 조건
  hints:
  - x가 될 수 있는 수를 생각해 보세요.
  explain: 양수의 거듭제곱은 양수라서 진수는 양수예요.
  mistakes:
    wrong-idea:
      means:
      - 로그값은 항상 양수이다
      - y가 항상 양수이다
      title: 치역과 혼동
      say: x에 1/2을 넣어 볼까요?
- id: step-4
  title: 증가
  ask: 로그함수는 언제나 증가할까요?
  answer: 아니요
  hints:
  - 밑을 바꿔 보세요.
  explain: 밑이 0과 1 사이이면 감소해요.
- id: step-5
  title: 대칭
  ask: $y=2^x$과 $y=\log_2 x$는 왜 $y=x$에 대칭일까요?
  ideas:
    idea-1:
      label: 서로 역함수예요.
      means:
      - 역함수이다
      - x와 y를 바꾼 것이다
      - 좌표가 서로 뒤바뀐다
  hints:
  - (3, 8)과 (8, 3)을 보세요.
  explain: 서로 역함수라 x와 y가 바뀌어요.
- id: step-6
  title: 점근선
  ask: $y=\log_2(x-4)$의 점근선이 $x=k$일 때 $k$는 얼마일까요?
  answer: 4
  hints:
  - 평행이동을 생각하세요.
  explain: 오른쪽으로 4만큼 옮겼어요.
