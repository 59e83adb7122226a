format: 1
id: slope
title: 일차함수의 기울기
steps:
  - id: two-points
    title: 두 점과 기울기
    ask: 두 점 $(1, 2)$, $(3, 8)$을 지나는 직선의 기울기는 얼마일까요?
    answer: 3
    mistakes:
      inverted:
        answer: 1/3
        title: 분자와 분모를 바꿈
        say: 어느 증가량이 분모에 가야 할까요?
    hints:
      - $x$와 $y$가 각각 얼마나 늘었는지 보세요.
    explain: $\frac{8-2}{3-1}=3$이에요.
  - id: meaning
    title: 기울기의 뜻
    ask: 일차함수의 기울기는 무엇을 뜻하나요?
    ideas:
      rate:
        label: x의 증가량에 대한 y의 증가량의 비율이에요.
        means: [y의 증가량을 x의 증가량으로 나눈 값, x 증가량 분의 y 증가량, x가 1 늘 때 y가 변하는 양, 변화율이다]
    mistakes:
      intercept:
        means: [y축과 만나는 점이다, x가 0일 때의 값이다]
        title: y절편과 혼동함
        say: $y=x+1$과 $y=5x+1$은 $y$축과 같은 점에서 만나요. 기울기도 같나요?
    hints:
      - 앞 문제에서 무엇을 계산했는지 떠올려 보세요.
    explain: 기울기는 $x$가 1 늘 때 $y$가 변하는 양이에요.
  - id: equation
    title: 식 구하기
    ask: 기울기가 $-2$이고 점 $(1, 3)$을 지나는 일차함수에서 $y$를 $x$의 식으로 나타내 볼까요?
    answer: -2x + 5
    variables: {x: 실수}
    hints:
      - $y=-2x+b$에 점을 대입해 보세요.
    explain: $3=-2+b$에서 $b=5$이므로 $y=-2x+5$예요.
  - id: negative
    title: 기울기가 음수일 때
    ask: 기울기가 음수이면 함숫값은 어떻게 변하고, 그래프는 어떤 모양인가요?
    ideas:
      decrease:
        label: x가 커지면 y는 작아져요.
        means: [y가 감소한다, x가 커지면 y는 작아진다, 함숫값이 줄어든다]
        ask: $x$가 커질 때 $y$는 어떻게 되나요?
      down:
        label: 그래프가 오른쪽 아래로 향해요.
        means: [오른쪽 아래로 향한다, 그래프가 내려간다, 내리막이다, 우하향한다]
    mistakes:
      always-negative:
        means: [y가 항상 음수이다, 그래프가 x축 아래에 있다]
        title: 함숫값이 음수라고 봄
        say: $y=-2x+5$에 $x=0$을 넣으면 얼마인가요?
    hints:
      - $y=-2x+5$에 0, 1, 2를 차례로 넣어 보세요.
    explain: $x$가 커질수록 $y$가 작아져 그래프는 오른쪽 아래로 향해요.
  - id: meet
    title: 두 직선이 만날까
    ask: $y=2x+1$과 $y=2x-3$의 그래프는 만날까요?
    answer: 아니요
    hints:
      - 두 그래프를 함께 그려 보세요.
    explain: 두 직선은 평행해서 만나지 않아요.
  - id: why-parallel
    title: 평행한 까닭
    ask: 두 직선이 평행하다는 것을 식만 보고 어떻게 알 수 있나요?
    ideas:
      same-slope:
        label: 기울기가 같아요.
        means: [기울기가 같다, x의 계수가 같다, 기울기가 둘 다 2이다]
      intercept:
        label: y절편이 달라요.
        means: [y절편이 다르다, 상수항이 다르다, y축과 만나는 점이 다르다]
        ask: 두 직선이 완전히 겹치지 않는다는 것은 어디서 알 수 있나요?
    hints:
      - 두 식에서 같은 곳과 다른 곳을 찾아보세요.
    explain: 기울기가 같고 $y$절편이 다르면 평행해요.
