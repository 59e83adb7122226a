format: 1
id: r6-composition
title: 합성함수
steps:
  - id: order
    title: 계산 순서
    ask: '$(g\circ f)(x)$는 어떤 순서로 계산하나요?'
    ideas:
      f-first:
        label: f를 먼저 계산하고 그 결과를 g에 넣어요.
        means: [f를 먼저 계산한다, f의 결과를 g에 넣는다, 안쪽부터 계산한다, 오른쪽 함수부터 한다]
    mistakes:
      g-first:
        means: [g를 먼저 계산한다, g의 결과를 f에 넣는다, 왼쪽부터 계산한다]
        title: 순서를 반대로 앎
        say: 괄호를 써서 나타내 보세요. x가 처음 만나는 함수는 무엇인가요?
    hints:
      - '$g(f(x))$로 고쳐 써 보세요.'
    explain: x를 f에 넣고, 그 결과를 g에 넣어요.
  - id: value
    title: 함숫값
    ask: '$f(x)=x+2$, $g(x)=x^2$일 때 $(g\circ f)(3)$은 얼마일까요?'
    answer: 25
    hints:
      - '$f(3)$부터 구하세요.'
    explain: $g(5)=25$예요.
  - id: expression
    title: 합성한 식
    ask: '$f(x)=x+2$, $g(x)=x^2$일 때 $(f\circ g)(x)$를 구해 보세요.'
    answer: x^2 + 2
    variables: {x: 실수}
    hints:
      - f의 x 자리에 g(x)를 넣으세요.
    explain: $f(x^2)=x^2+2$예요.
  - id: commute
    title: 교환법칙
    ask: 함수의 합성에서 교환법칙이 항상 성립할까요?
    answer: 아니요
    hints:
      - 앞의 두 함수로 확인해 보세요.
    explain: $(x+2)^2$과 $x^2+2$는 달라요.
  - id: defined
    title: 합성할 조건
    ask: 합성함수 $g\circ f$가 정의되려면 어떤 조건이 필요할까요?
    ideas:
      range:
        label: f의 치역이 g의 정의역에 포함돼요.
        means: [f의 치역이 g의 정의역에 포함된다, 치역이 정의역의 부분집합이다, f의 함숫값을 g에 넣을 수 있다]
    hints:
      - f에서 나온 값은 어디로 들어가나요?
    explain: f의 치역이 g의 정의역의 부분집합이어야 해요.
  - id: inverse
    title: 역함수와의 합성
    ask: 함수와 그 역함수를 합성하면 왜 항등함수가 될까요?
    ideas:
      undo:
        label: 역함수가 원래 값으로 되돌려요.
        means: [원래 값으로 돌아온다, 역함수가 되돌린다, 자기 자신이 나온다, 다시 x가 된다]
    hints:
      - f가 1을 3으로 보내면 역함수는 3을 어디로 보내나요?
    explain: 함수가 보낸 값을 역함수가 처음 값으로 되돌려요.
