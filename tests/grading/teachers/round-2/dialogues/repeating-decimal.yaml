format: 1
id: repeating-decimal
title: 유리수와 순환소수
steps:
  - id: to-fraction
    title: 순환소수를 분수로
    ask: 순환소수 0.363636…을 분수로 나타내면 얼마일까요?
    answer: 4/11
    mistakes:
      over-hundred:
        answer: 36/100
        title: 분모를 100으로 놓음
        say: 그 분수를 소수로 고치면 끝없이 이어지나요?
    hints:
      - 이 수를 $x$로 놓고 $100x$와 비교해 보세요.
    explain: $100x-x=36$이므로 $x=\frac{36}{99}=\frac{4}{11}$예요.
  - id: which-finite
    title: 유한소수가 되는 분모
    ask: $n$이 2 이상 9 이하의 자연수일 때, $\frac{1}{n}$이 유한소수가 되는 $n$을 모두 말해 보세요.
    answer: '{2, 4, 5, 8}'
    hints:
      - 분모를 하나씩 소인수분해해 보세요.
    explain: 소인수가 2나 5뿐인 2, 4, 5, 8이에요.
  - id: all-rational
    title: 무한소수와 유리수
    ask: 무한소수는 모두 유리수일까요?
    answer: 아니요
    hints:
      - 원주율을 떠올려 보세요.
    explain: 원주율처럼 순환하지 않는 무한소수는 유리수가 아니에요.
  - id: why-finite
    title: 유한소수가 되는 까닭
    ask: 분모의 소인수가 2나 5뿐인 분수는 왜 유한소수가 될까요?
    ideas:
      power-of-ten:
        label: 분모를 10의 거듭제곱으로 만들 수 있어요.
        means: [분모를 10의 거듭제곱으로 만들 수 있다, 분모를 10이나 100으로 바꿀 수 있다, 2와 5를 곱하면 10이 된다, 분모가 10의 거듭제곱이 된다]
    mistakes:
      even:
        means: [분모가 짝수이다, 짝수는 나누어떨어진다]
        title: 분모가 짝수이면 된다고 생각함
        say: 6도 짝수예요. 1을 6으로 나누어 볼까요?
    hints:
      - $\frac{3}{20}$의 분모와 분자에 5를 곱해 보세요.
    explain: 2와 5의 개수가 같아지게 곱하면 분모가 10의 거듭제곱이 되어 유한소수로 쓸 수 있어요.
  - id: why-repeat
    title: 순환하는 까닭
    ask: 1을 7로 나누면 왜 같은 숫자들이 되풀이될 수밖에 없을까요?
    ideas:
      few-remainders:
        label: 나올 수 있는 나머지가 몇 가지뿐이에요.
        means: [나머지가 7보다 작다, 나머지는 1부터 6까지이다, 나머지의 종류가 유한하다, 나머지가 여섯 가지뿐이다]
        ask: 7로 나눈 나머지로는 어떤 수들이 나올 수 있나요?
      same-again:
        label: 같은 나머지가 다시 나와 계산이 되풀이돼요.
        means: [같은 나머지가 다시 나온다, 나머지가 반복된다, 같은 계산이 되풀이된다]
        ask: 나눗셈을 일곱 번 넘게 하면 나머지에 어떤 일이 생길까요?
    mistakes:
      endless:
        means: [나누어떨어지지 않는다, 끝없이 계속된다]
        title: 무한과 순환을 같게 봄
        say: 끝나지 않는다고 꼭 되풀이될까요? 나눗셈에서 남는 수를 살펴보세요.
    hints:
      - 세로셈을 하면서 남는 수를 차례로 적어 보세요.
    explain: 나머지는 1부터 6까지뿐이라 같은 나머지가 다시 나오고, 그때부터 같은 계산이 되풀이돼요.
  - id: why-subtract
    title: 빼는 까닭
    ask: $x=0.777\cdots$을 분수로 고칠 때 왜 $10x$에서 $x$를 뺄까요?
    ideas:
      cancel:
        label: 소수 부분이 같아서 빼면 없어져요.
        means: [소수 부분이 같다, 소수 부분이 없어진다, 순환하는 부분이 사라진다, 빼면 정수가 된다]
    hints:
      - 두 수를 소수점을 맞추어 위아래로 적어 보세요.
    explain: 두 수의 소수 부분이 같아서 빼면 정수만 남아요.
