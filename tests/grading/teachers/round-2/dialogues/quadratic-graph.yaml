format: 1
id: quadratic-graph
title: 이차함수의 그래프
steps:
  - id: shift
    title: 평행이동한 식
    ask: $y=x^2$의 그래프를 $x$축 방향으로 3, $y$축 방향으로 1만큼 평행이동한 그래프의 식은 무엇일까요?
    answer: (x-3)^2 + 1
    variables: {x: 실수}
    mistakes:
      sign:
        answer: (x+3)^2 + 1
        title: 부호를 반대로 씀
        say: 그 식의 꼭짓점은 어디인가요?
    hints:
      - 꼭짓점이 어디로 가는지 생각해 보세요.
    explain: 꼭짓점이 $(3, 1)$이므로 $y=(x-3)^2+1$이에요.
  - id: below
    title: 축 아래에 있는 범위
    ask: $y=x^2-4x+3$의 그래프가 $x$축보다 아래에 있는 $x$의 범위를 구해 보세요.
    answer: 1 < x < 3
    hints:
      - 인수분해해서 $x$절편부터 구해 보세요.
    explain: $x$절편이 1과 3이고 아래로 볼록하므로 $1<x<3$이에요.
  - id: y-axis
    title: 세로축과 만날까
    ask: 이차함수의 그래프는 언제나 $y$축과 만날까요?
    answer: 네
    hints:
      - $x=0$을 넣어 보세요.
    explain: $y=ax^2+bx+c$는 언제나 $(0, c)$를 지나요.
  - id: why-symmetric
    title: 대칭인 까닭
    ask: $y=x^2$의 그래프는 왜 $y$축에 대칭일까요?
    ideas:
      same-square:
        label: 부호만 다른 두 수는 제곱이 같아요.
        means: [부호가 달라도 제곱하면 같다, x와 -x의 함숫값이 같다, 절댓값이 같으면 y값이 같다, 음수를 넣어도 같은 값이 나온다]
    mistakes:
      origin:
        means: [원점을 지난다, 원점을 지나면 대칭이다]
        title: 원점을 지나면 대칭이라고 봄
        say: $y=x$도 원점을 지나는데 $y$축에 대칭인가요?
    hints:
      - 2와 -2를 넣어 보세요.
    explain: $(-x)^2=x^2$이라 양쪽의 높이가 같아요.
  - id: why-minimum
    title: 가장 낮은 점
    ask: $y=(x-2)^2+5$는 왜 $x=2$에서 가장 작을까요?
    ideas:
      nonnegative:
        label: 제곱은 0 이상이에요.
        means: [제곱은 0 이상이다, 제곱은 음수가 될 수 없다, 제곱의 최솟값은 0이다]
        ask: $(x-2)^2$은 어떤 범위의 값을 가지나요?
      zero-there:
        label: 2를 넣으면 제곱 부분이 0이 돼요.
        means: [x가 2일 때 0이 된다, 괄호 안이 0이 된다, 제곱 부분이 사라진다]
        ask: $x=2$일 때 제곱 부분은 어떻게 되나요?
    hints:
      - 1, 2, 3을 넣어 비교해 보세요.
    explain: 제곱은 0 이상이고 $x=2$일 때만 0이므로 그때 가장 작아요.
  - id: role-of-a
    title: 계수의 역할
    ask: $y=ax^2$에서 $a$의 값은 그래프의 모양을 어떻게 정할까요?
    ideas:
      direction:
        label: 부호가 볼록한 방향을 정해요.
        means: [양수이면 아래로 볼록하다, 음수이면 위로 볼록하다, 부호가 방향을 정한다]
      width:
        label: 절댓값이 클수록 폭이 좁아요.
        means: [절댓값이 클수록 폭이 좁다, 절댓값이 작을수록 넓다, 절댓값이 폭을 정한다]
        ask: $y=x^2$과 $y=3x^2$은 무엇이 다른가요?
    mistakes:
      wider:
        means: [클수록 폭이 넓다, 작을수록 폭이 좁다]
        title: 폭을 반대로 앎
        say: $x=1$에서 $x^2$과 $3x^2$의 높이를 비교해 볼까요?
      flipped:
        means: [양수이면 위로 볼록하다, 음수이면 아래로 볼록하다]
        title: 볼록한 방향을 반대로 앎
        say: $y=x^2$은 어느 쪽으로 튀어나와 있나요?
    hints:
      - $a$가 1, 3, -1일 때를 그려 보세요.
    explain: 양수이면 아래로, 음수이면 위로 볼록하고 절댓값이 클수록 폭이 좁아요.
