format: 1
id: r6-absolute-value
title: 절댓값과 수직선
steps:
  - id: meaning
    title: 절댓값의 뜻
    ask: 어떤 수의 절댓값은 수직선에서 무엇을 나타내나요?
    ideas:
      distance:
        label: 원점에서 그 수까지의 거리예요.
        means: [원점에서의 거리, 0까지의 거리, 원점과 그 점 사이의 거리, 0에서 얼마나 떨어져 있는지]
    hints:
      - 수직선에 3과 -3을 찍고 공통점을 찾아보세요.
    explain: 절댓값은 원점에서 그 수를 나타내는 점까지의 거리예요.
  - id: sum
    title: 절댓값 계산
    ask: '$|-7|+|4|$의 값은 얼마일까요?'
    answer: 11
    mistakes:
      keep-sign:
        answer: -3
        title: 부호를 그대로 둠
        say: -7은 원점에서 몇 칸 떨어져 있나요?
    hints:
      - 절댓값을 하나씩 먼저 구해 보세요.
    explain: $7+4=11$이에요.
  - id: why-two
    title: 왜 두 개일까
    ask: 절댓값이 5인 수는 왜 두 개일까요?
    ideas:
      both-sides:
        label: 원점의 양쪽에 같은 거리인 점이 하나씩 있어요.
        means: [원점 양쪽에 하나씩 있다, 왼쪽과 오른쪽에 있다, 양수와 음수가 있다, 5와 -5가 있다, 부호가 달라도 거리가 같다]
    hints:
      - 원점에서 다섯 칸 걸어가 보세요. 어디로 갈 수 있나요?
    explain: 원점에서 오른쪽으로 가면 5, 왼쪽으로 가면 -5이고 거리는 같아요.
  - id: always-positive
    title: 늘 양수일까
    ask: 절댓값은 언제나 양수일까요?
    answer: 아니요
    hints:
      - 원점에 있는 수를 생각해 보세요.
    explain: 0의 절댓값은 0이에요.
  - id: compare
    title: 음수의 크기
    ask: -5는 -2보다 절댓값이 큰데 왜 더 작은 수일까요?
    ideas:
      left:
        label: 수직선에서 더 왼쪽에 있어요.
        means: [더 왼쪽에 있다, 왼쪽으로 갈수록 작아진다, 음수는 절댓값이 클수록 작다, 음수는 0에서 멀수록 작다]
    hints:
      - 두 수를 수직선에 찍어 보세요.
    explain: 수직선에서는 왼쪽에 있는 수가 작아요. 음수는 절댓값이 클수록 왼쪽에 있어요.
  - id: gap
    title: 두 점 사이의 거리
    ask: 수직선에서 -3과 5를 나타내는 두 점 사이의 거리는 얼마일까요?
    answer: 8
    hints:
      - 원점을 기준으로 나누어 세어 보세요.
    explain: $3+5=8$이에요.
