format: 1
id: rational-multiplication
title: 정수와 유리수의 곱셈
steps:
  - id: three-factors
    title: 세 수의 곱
    ask: '$(-2)\times(-3)\times(-4)$를 계산하면 얼마일까요?'
    answer: -24
    mistakes:
      wrong-sign:
        answer: 24
        title: 부호를 양으로 정함
        say: 앞의 두 수를 먼저 곱하고, 거기에 남은 수를 곱하면 부호가 어떻게 되나요?
    hints:
      - 부호를 먼저 정하고 절댓값끼리 곱해 보세요.
    explain: 음수가 세 개이니 부호는 음이고, 절댓값의 곱은 24이므로 -24예요.
  - id: fractions
    title: 분수의 곱
    ask: '$\left(-\frac{3}{4}\right)\times\left(-\frac{8}{9}\right)$을 계산해 볼까요?'
    answer: 2/3
    hints:
      - 부호를 정한 다음 약분해 보세요.
    explain: 음수끼리의 곱은 양수이고, 약분하면 $\frac{2}{3}$예요.
  - id: always-bigger
    title: 곱하면 커질까
    ask: 어떤 수에 2를 곱하면 언제나 처음 수보다 커질까요?
    answer: 아니요
    hints:
      - 여러 가지 부호의 수로 해 보세요.
    explain: -3에 2를 곱하면 -6이 되어 더 작아져요.
  - id: why-sign
    title: 곱의 부호 정하기
    ask: 0이 아닌 여러 수를 곱할 때, 계산하지 않고 곱의 부호를 어떻게 알 수 있나요?
    ideas:
      even:
        label: 음수가 짝수 개이면 곱은 양수예요.
        means: [음수가 짝수 개이면 양수이다, 짝수 개면 플러스이다, 마이너스가 짝수 개면 양수가 된다]
        ask: 음수가 두 개, 네 개일 때는 곱의 부호가 어떤가요?
      odd:
        label: 음수가 홀수 개이면 곱은 음수예요.
        means: [음수가 홀수 개이면 음수이다, 홀수 개면 마이너스이다, 마이너스가 홀수 개면 음수가 된다]
        ask: 음수가 한 개, 세 개일 때는 곱의 부호가 어떤가요?
    mistakes:
      bigger-wins:
        means: [절댓값이 큰 수의 부호를 따른다, 큰 수의 부호를 붙인다]
        title: 덧셈의 부호 규칙과 혼동함
        say: 그 방법이 $(-1)\times 5$에서도 맞는지 확인해 볼까요?
    hints:
      - -1을 한 번, 두 번, 세 번 곱해 보세요.
    explain: 음수가 짝수 개이면 양수, 홀수 개이면 음수예요.
  - id: why-square
    title: 괄호가 있고 없고
    ask: '$(-3)^2$과 $-3^2$의 값이 다른 까닭을 설명해 볼까요?'
    ideas:
      bracket:
        label: 괄호가 있으면 -3을 두 번 곱해요.
        means: [-3을 두 번 곱한다, 부호까지 제곱한다, 괄호 전체를 제곱한다, 마이너스도 같이 제곱한다]
      bare:
        label: 괄호가 없으면 3만 제곱하고 음의 부호를 붙여요.
        means: [3만 제곱한다, 제곱한 뒤 마이너스를 붙인다, 숫자만 제곱한다, 부호는 그대로 둔다]
        ask: 괄호가 없는 식에서는 무엇을 제곱하나요?
    mistakes:
      times-two:
        means: [제곱은 2를 곱하는 것이다, 3에 2를 곱한다]
        title: 제곱을 두 배로 생각함
        say: '$5^2$을 곱셈식으로 풀어 쓰면 어떻게 되나요?'
    hints:
      - 두 식을 곱셈으로 풀어 써 보세요.
    explain: 앞의 식은 -3을 두 번 곱해서 9이고, 뒤의 식은 3만 제곱하고 음의 부호를 붙여서 -9예요.
  - id: why-reorder
    title: 순서를 바꿔도 되는 까닭
    ask: '$(-25)\times 7\times 4$에서 -25와 4를 먼저 곱해도 되는 까닭은 무엇일까요?'
    ideas:
      commute:
        label: 곱셈은 순서를 바꿔도 결과가 같아요.
        means: [교환법칙이 성립한다, 순서를 바꿔도 결과가 같다, 곱셈은 순서가 상관없다, 자리를 바꿔도 값이 같다]
    hints:
      - 곱셈의 계산 법칙을 떠올려 보세요.
    explain: 곱셈에서는 교환법칙과 결합법칙이 성립해서 어느 두 수를 먼저 곱해도 결과가 같아요.
