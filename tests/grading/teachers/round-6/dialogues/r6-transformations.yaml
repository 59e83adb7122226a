format: 1
id: r6-transformations
title: 도형의 이동
steps:
  - id: shift
    title: 직선의 평행이동
    ask: 직선 $y=2x$를 $x$축의 방향으로 3만큼 평행이동하면 $y$는 어떤 식이 될까요?
    answer: 2x - 6
    variables: {x: 실수}
    mistakes:
      plus:
        answer: 2x + 6
        title: 부호를 반대로 넣음
        say: 원점이 옮겨 간 점을 그 식에 넣어 보세요.
    hints:
      - 원점이 어디로 가는지 보세요.
    explain: $y=2(x-3)=2x-6$이에요.
  - id: why-minus
    title: 왜 뺄까
    ask: 오른쪽으로 3만큼 옮기는데 왜 식에는 $x$ 대신 $x-3$을 넣을까요?
    ideas:
      back:
        label: 옮긴 점을 되돌려야 원래 식을 만족해요.
        means: [원래 점으로 되돌린다, 3을 빼야 원래 좌표이다, 옮기기 전의 좌표가 x-3이다, x가 3 커져야 같은 값이 나온다]
    hints:
      - 처음 식을 만족하는 것은 어느 점인가요?
    explain: 옮긴 점의 x좌표에서 3을 빼야 원래 도형 위의 점이 돼요.
  - id: radius
    title: 반지름
    ask: 원을 평행이동해도 반지름의 길이는 그대로일까요?
    answer: 네
    hints:
      - 동전을 책상 위에서 밀어 보세요.
    explain: 평행이동은 위치만 바꿔요.
  - id: x-axis
    title: x축 대칭
    ask: 점을 $x$축에 대하여 대칭이동하면 두 좌표는 각각 어떻게 되나요?
    ideas:
      x-same:
        label: x좌표는 그대로예요.
        means: [x좌표는 그대로이다, x는 변하지 않는다, x값은 같다]
      y-flip:
        label: y좌표의 부호가 바뀌어요.
        means: [y좌표의 부호가 바뀐다, y가 -y가 된다, y에 마이너스를 붙인다, y는 부호가 반대이다]
    mistakes:
      x-flip:
        means: [x좌표의 부호가 바뀐다, x가 -x가 된다, x에 마이너스를 붙인다]
        title: y축 대칭과 혼동
        say: x축을 따라 접으면 점이 어느 쪽으로 움직이나요?
    hints:
      - 점 (2, 3)을 찍고 x축을 따라 접어 보세요.
    explain: x좌표는 그대로이고 y좌표의 부호만 바뀌어요.
  - id: shortest
    title: 최단 거리
    ask: 두 점 A(0, 1), B(4, 2)와 $x$축 위의 점 P에 대하여 AP+PB의 최솟값은 얼마일까요?
    answer: 5
    hints:
      - A를 x축에 대하여 대칭이동해 보세요.
    explain: (0, -1)과 (4, 2) 사이의 거리인 5예요.
  - id: why-shortest
    title: 대칭이동을 쓰는 까닭
    ask: A의 대칭점과 B를 이은 선분의 길이가 왜 AP+PB의 최솟값일까요?
    ideas:
      same:
        label: 대칭이동해도 P까지의 거리가 같아요.
        means: [대칭이동해도 거리가 같다, 길이가 변하지 않는다, P까지의 거리가 같다]
      straight:
        label: 일직선일 때 가장 짧아요.
        means: [직선이 가장 짧다, 일직선일 때 최소이다, 꺾이면 더 길어진다, 선분이 최단 거리이다]
    hints:
      - A와 그 대칭점에서 각각 P까지 선을 그어 비교해 보세요.
    explain: 대칭이동해도 P까지의 거리는 같고, 세 점이 일직선일 때 합이 가장 짧아요.
