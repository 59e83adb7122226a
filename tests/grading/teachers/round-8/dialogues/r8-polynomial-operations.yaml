format: 1
id: r8-polynomial-operations
title: 단항식과 다항식의 계산
steps:
  - id: simplify
    title: 괄호 풀기
    ask: '$2(3x-1)-(x-4)$를 간단히 해 볼까요?'
    answer: 5x + 2
    variables: {x: 실수}
    hints:
      - '괄호 앞의 부호에 주의하며 괄호부터 풀어 보세요.'
    explain: '$6x-2-x+4=5x+2$예요.'

  - id: why-add-exponents
    title: 지수를 더하는 까닭
    ask: '$a^2 \times a^3$을 계산하면 왜 $a^5$이 될까요?'
    ideas:
      count:
        label: a를 모두 다섯 번 곱한 것이에요.
        means: [a를 다섯 번 곱한다, 두 번 곱하고 세 번 더 곱한다, a가 모두 5개다, 곱한 횟수를 더한다, 밑이 같으면 지수를 더한다]
        ask: '곱셈으로 풀어 쓰면 a가 모두 몇 번 곱해지나요?'
    mistakes:
      multiply-exponents:
        means: [지수끼리 곱한다, 2와 3을 곱한다]
        title: 지수끼리 곱함
        say: '$a^2$과 $a^3$을 각각 곱셈으로 풀어 써 볼까요?'
      repeated-sum:
        means: [a를 다섯 번 더한다, a의 5배다]
        title: 거듭제곱을 덧셈으로 봄
        say: '$a^2$과 $a+a$는 같은 식인가요?'
    hints:
      - '거듭제곱의 뜻대로 풀어 써 보세요.'
    explain: 'a를 두 번 곱한 것에 세 번 더 곱하니 모두 다섯 번 곱한 것이에요.'

  - id: why-not-combine
    title: 합칠 수 없는 까닭
    ask: '$3x^2+2x$는 왜 하나의 항으로 합칠 수 없을까요?'
    ideas:
      unlike:
        label: 두 항은 차수가 달라 동류항이 아니에요.
        means: [동류항이 아니다, 차수가 다르다, 지수가 다르다, 하나는 이차이고 하나는 일차다]
        ask: '두 항에서 x가 곱해진 횟수는 서로 어떤가요?'
    mistakes:
      coefficients:
        means: [계수가 다르다, 앞의 숫자가 다르다]
        title: 계수가 같아야 한다고 봄
        say: '$3x+2x$는 합칠 수 있지 않나요?'
    hints:
      - '$3x+2x$와 무엇이 다른지 보세요.'
    explain: '두 항은 차수가 달라서 동류항이 아니에요. 동류항끼리만 합칠 수 있어요.'

  - id: power-of-product
    title: 곱의 거듭제곱
    ask: '$(2x)^3$과 $2x^3$은 같은 식일까요?'
    answer: 아니요
    hints:
      - '$2x$를 세 번 곱해 보세요.'
    explain: '계수도 세제곱하니 $(2x)^3=8x^3$이에요.'
