format: 1
id: r6-product-rule
title: 곱의 미분법
steps:
  - id: naive
    title: 따로 미분해서 곱하면
    ask: 두 함수의 곱의 도함수는 언제나 각각의 도함수의 곱과 같을까요?
    answer: 아니요
    hints:
      - '$x\cdot x$로 확인해 보세요.'
    explain: $x^2$의 도함수는 $2x$이지만 도함수끼리 곱하면 1이에요.
  - id: rule
    title: 말로 설명하기
    ask: 두 함수의 곱을 미분하는 방법을 말로 설명해 보세요.
    ideas:
      one-at-time:
        label: 하나씩 미분하고 다른 하나는 그대로 곱해요.
        means: [하나씩 번갈아 미분한다, 앞을 미분하고 뒤는 그대로 둔다, 하나만 미분하고 나머지를 곱한다]
      add:
        label: 두 결과를 더해요.
        means: [둘을 더한다, 두 항을 합한다, 결과의 합이다]
    mistakes:
      multiply:
        means: [도함수끼리 곱한다, 둘 다 미분해서 곱한다, 미분한 것끼리 곱한다]
        title: 도함수끼리 곱함
        say: x 곱하기 x에 그 방법을 써 보세요.
    hints:
      - 공식에 항이 몇 개 있었나요?
    explain: 앞만 미분한 것과 뒤만 미분한 것을 더해요.
  - id: derivative
    title: 도함수 구하기
    ask: '$(x^2+1)(2x-3)$을 미분해 보세요.'
    answer: 6x^2 - 6x + 2
    variables: {x: 실수}
    hints:
      - 앞의 식만 미분한 항부터 쓰세요.
    explain: $2x(2x-3)+2(x^2+1)=6x^2-6x+2$예요.
  - id: constant
    title: 상수배
    ask: 상수 $c$에 대하여 $cf(x)$에 곱의 미분법을 쓰면 왜 항이 하나만 남을까요?
    ideas:
      zero:
        label: 상수를 미분하면 0이에요.
        means: [상수를 미분하면 0이다, c의 도함수가 0이다, 상수는 미분하면 사라진다, 상수는 변하지 않는다]
    hints:
      - 두 항을 모두 적어 보세요.
    explain: 상수의 도함수가 0이라 한 항이 사라져요.
  - id: value
    title: 미분계수
    ask: $f(1)=2$, $f'(1)=3$, $g(1)=4$, $g'(1)=-1$일 때 $f(x)g(x)$의 $x=1$에서의 미분계수는 얼마일까요?
    answer: 10
    hints:
      - 공식을 쓰고 값을 대입하세요.
    explain: $3\times4+2\times(-1)=10$이에요.
  - id: corner
    title: 귀퉁이 넓이
    ask: 곱의 미분법을 유도할 때 $\frac{\Delta f\,\Delta g}{\Delta x}$ 항은 왜 극한에서 사라질까요?
    ideas:
      vanish:
        label: 한 인수는 미분계수로, 남은 증분은 0으로 가요.
        means: [증분이 0으로 간다, 변화량이 0에 가까워진다, 분자가 더 빨리 작아진다, 미분계수에 0을 곱한다]
    hints:
      - 평균변화율과 나머지의 곱으로 나누어 보세요.
    explain: f의 평균변화율은 미분계수로 가고 g의 증분은 0으로 가므로 곱은 0으로 가요.
