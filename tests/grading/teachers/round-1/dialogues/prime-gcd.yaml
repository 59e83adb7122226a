format: 1
id: prime-gcd
title: 소인수분해와 최대공약수
steps:
  - id: prime-factors
    title: 소인수 찾기
    ask: 60의 소인수를 모두 말해 볼까요?
    answer: '{2, 3, 5}'
    mistakes:
      with-one:
        answer: '{1, 2, 3, 5}'
        title: 1을 소인수에 넣음
        say: 소수는 약수가 몇 개인 수였나요? 적은 수를 하나씩 확인해 보세요.
    hints:
      - 가장 작은 소수부터 차례로 나누어 보세요.
    explain: $60=2^2\times3\times5$이므로 소인수는 2, 3, 5예요.
  - id: why-not-one
    title: 1이 소수가 아닌 까닭
    ask: 1은 왜 소수가 아닐까요?
    ideas:
      one-divisor:
        label: 소수는 약수가 두 개인데 1은 약수가 하나뿐이에요.
        means: [약수가 하나뿐이다, 약수가 1개이다, 약수가 두 개가 아니다, 소수는 약수가 두 개여야 한다]
    mistakes:
      composite:
        means: [1은 합성수이다, 합성수라서]
        title: 1을 합성수로 봄
        say: 합성수는 약수가 몇 개 이상인가요? 1도 그런가요?
    hints:
      - 2, 3, 5의 약수와 1의 약수를 적어 비교해 보세요.
    explain: 소수는 약수가 꼭 두 개인 수예요. 1의 약수는 1 하나뿐이에요.
  - id: gcd
    title: 최대공약수 구하기
    ask: 72와 60의 최대공약수는 얼마일까요?
    answer: 12
    mistakes:
      lcm:
        answer: 360
        title: 최소공배수를 구함
        say: 그 수로 60을 나눌 수 있나요?
    hints:
      - 두 수를 각각 소인수분해해 보세요.
    explain: $72=2^3\times3^2$, $60=2^2\times3\times5$이므로 $2^2\times3=12$예요.
  - id: how-gcd
    title: 최대공약수를 구하는 방법
    ask: 소인수분해한 두 수에서 최대공약수를 어떻게 구하는지 설명해 볼까요?
    ideas:
      common:
        label: 공통인 소인수를 골라 곱해요.
        means: [공통인 소인수를 곱한다, 겹치는 소인수를 고른다, 둘 다 있는 소인수, 공통인 소인수를 찾는다]
        ask: 어떤 소인수를 골라야 하나요?
      smaller:
        label: 지수는 작은 쪽을 택해요.
        means: [지수가 작은 것을 택한다, 작은 지수를 쓴다, 적게 곱해진 쪽을 고른다]
        ask: 지수가 서로 다르면 어느 쪽을 택하나요?
    mistakes:
      larger:
        means: [지수가 큰 것을 택한다, 큰 지수를 쓴다]
        title: 큰 지수를 택함
        say: $2^3$으로 60이 나누어떨어지나요?
    hints:
      - 72와 60의 소인수분해를 위아래로 줄 맞춰 적어 보세요.
    explain: 공통인 소인수를 고르고, 지수는 작거나 같은 쪽을 택해 곱해요.
  - id: coprime
    title: 서로소와 소수
    ask: 서로소인 두 수는 반드시 둘 다 소수일까요?
    answer: 아니요
    hints:
      - 4와 15의 공약수를 찾아보세요.
    explain: 4와 15는 합성수이지만 서로소예요.
  - id: why-coprime
    title: 서로소인 까닭
    ask: 8과 9는 왜 서로소일까요?
    ideas:
      only-one:
        label: 공약수가 1뿐이에요.
        means: [최대공약수가 1이다, 공약수가 1뿐이다, 공통인 소인수가 없다, 겹치는 소인수가 없다]
    mistakes:
      parity:
        means: [하나는 짝수이고 하나는 홀수이다, 짝수와 홀수라서]
        title: 짝수와 홀수이면 서로소라고 봄
        say: 6과 9도 서로소인가요?
    hints:
      - 두 수의 약수를 모두 적어 보세요.
    explain: $8=2^3$, $9=3^2$은 공통인 소인수가 없어 최대공약수가 1이에요.
