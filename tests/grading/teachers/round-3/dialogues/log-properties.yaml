format: 1
id: log-properties
title: 로그의 성질
steps:
  - id: in-letters
    title: 문자로 나타내기
    ask: '$\log 2=a$, $\log 3=b$일 때 $\log 12$를 $a$, $b$의 식으로 나타내 볼까요?'
    answer: 2a + b
    variables: {a: 실수, b: 실수}
    mistakes:
      product:
        answer: a^2 * b
        title: 곱의 로그를 로그의 곱으로 씀
        say: '$\log 100$은 $\log 10$과 $\log 10$을 곱한 값인가요?'
    hints:
      - 12를 소인수분해해 보세요.
    explain: '$\log(2^2\times 3)=2\log 2+\log 3=2a+b$예요.'
  - id: domain
    title: 로그가 정의되는 범위
    ask: '$\log_2(x-3)$이 정의되는 $x$의 범위를 구해 볼까요?'
    answer: x > 3
    variables: {x: 실수}
    mistakes:
      zero:
        answer: x >= 3
        title: 진수가 0인 경우를 넣음
        say: 2를 몇 제곱하면 0이 되나요?
    hints:
      - 진수의 조건을 떠올려 보세요.
    explain: 진수가 양수여야 하므로 $x>3$이에요.
  - id: log-of-sum
    title: 합의 로그
    ask: 양수 $M$, $N$에 대해 $\log(M+N)=\log M+\log N$이 언제나 성립할까요?
    answer: 아니요
    hints:
      - 두 수에 모두 1을 넣어 보세요.
    explain: 두 수가 모두 1이면 왼쪽은 $\log 2$, 오른쪽은 0이에요.
  - id: why-sum
    title: 곱이 합이 되는 까닭
    ask: '$\log_a MN=\log_a M+\log_a N$이 성립하는 까닭을 설명해 볼까요?'
    ideas:
      exponent:
        label: 로그는 지수를 나타내요.
        means: [로그는 지수이다, 거듭제곱으로 나타낸다, 지수 꼴로 바꾼다, 로그는 지수의 반대이다]
      law:
        label: 밑이 같은 거듭제곱을 곱하면 지수끼리 더해요.
        means: [곱하면 지수끼리 더한다, 지수법칙 때문이다, 지수가 더해진다, 지수의 합이 된다]
        ask: '$a^m$과 $a^n$을 곱하면 지수는 어떻게 되나요?'
    mistakes:
      distribute:
        means: [분배법칙 때문이다, 로그를 각각 곱해 준다]
        title: 분배법칙으로 생각함
        say: 로그 기호는 곱하는 수일까요? 로그의 정의부터 떠올려 보세요.
    hints:
      - '$M=a^m$, $N=a^n$으로 놓아 보세요.'
    explain: 로그는 지수이고, 밑이 같은 거듭제곱을 곱하면 지수끼리 더하기 때문이에요.
  - id: why-base
    title: 밑이 1이면
    ask: 로그의 밑이 1이 될 수 없는 까닭은 무엇일까요?
    ideas:
      always-one:
        label: 1은 몇 제곱을 해도 1이라 지수가 하나로 정해지지 않아요.
        means: [1은 몇 제곱을 해도 1이다, 1의 거듭제곱은 항상 1이다, 지수가 하나로 정해지지 않는다, 1은 계속 곱해도 1이다]
    mistakes:
      zero:
        means: [로그 값이 항상 0이다, 1을 거듭제곱하면 0이다]
        title: 진수가 1인 경우와 혼동함
        say: 1인 것은 밑이에요. $1^x=2$가 되는 $x$를 찾아볼까요?
    hints:
      - '$\log_1 2$를 지수의 식으로 바꿔 보세요.'
    explain: 1은 몇 제곱을 해도 1이어서 로그의 값을 하나로 정할 수 없어요.
  - id: why-positive
    title: 진수가 양수인 까닭
    ask: 로그의 진수가 양수여야 하는 까닭은 무엇일까요?
    ideas:
      positive-power:
        label: 양수인 밑을 거듭제곱하면 언제나 양수예요.
        means: [양수의 거듭제곱은 항상 양수이다, 밑이 양수라 결과도 양수이다, 거듭제곱해서 음수가 나올 수 없다, 지수함수의 값은 양수이다]
        ask: '$2^x$의 값은 어떤 부호를 가질 수 있나요?'
    mistakes:
      negative-log:
        means: [로그 값은 항상 양수이다, 지수는 음수가 될 수 없다]
        title: 로그의 값과 진수를 혼동함
        say: '$\log_2\frac{1}{2}$의 값은 얼마인가요?'
    hints:
      - '$2^x=-4$를 풀 수 있는지 생각해 보세요.'
    explain: 진수는 양수인 밑을 거듭제곱한 값이므로 언제나 양수예요.
