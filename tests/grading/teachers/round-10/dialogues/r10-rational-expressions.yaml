format: 1
id: r10-rational-expressions
title: '유리식의 계산: 약분과 통분'
steps:
  - id: reduce
    title: '약분하기'
    ask: '$\frac{x^2-9}{x^2+3x}$를 약분해 간단히 해 볼까요?'
    answer: '(x-3)/x'
    variables: {x: 실수}
    mistakes:
      cancel-terms:
        answer: '-3/x'
        title: '항끼리 지움'
        say: '더해진 항을 지워도 값이 같을까요? 수를 하나 넣어 보세요.'
    hints:
      - '분자와 분모를 각각 인수분해하세요.'
    explain: '$\frac{(x-3)(x+3)}{x(x+3)}=\frac{x-3}{x}$이에요.'

  - id: why-no-cancel
    title: '지우면 안 되는 까닭'
    ask: '$\frac{x+6}{x+2}$에서 분자와 분모의 $x$를 지워 3이라고 하면 왜 안 될까요?'
    ideas:
      factor:
        label: '약분은 분자와 분모에 곱해진 공통인수로만 할 수 있어요.'
        means: ['공통인수만 약분할 수 있다', 'x는 인수가 아니다', '곱해진 것만 지울 수 있다', 'x가 덧셈으로 연결되어 있다', '분자와 분모에서 같은 수를 빼면 값이 달라진다']
        ask: '약분할 수 있는 것은 분자와 분모에 어떻게 들어 있는 식인가요?'
    mistakes:
      letters:
        means: ['문자는 약분할 수 없다', '숫자끼리만 약분된다']
        title: '문자는 약분하지 못한다고 봄'
        say: '$\frac{6x}{2x}$도 약분할 수 없을까요?'
    hints:
      - '$\frac{6x}{2x}$와 무엇이 다른지 보세요.'
    explain: '약분은 분자와 분모를 공통인수로 나누는 일이에요. 여기서 $x$는 곱해진 인수가 아니라 더해진 항이에요.'

  - id: add
    title: '통분해 더하기'
    ask: '$\frac{1}{x-1}+\frac{1}{x+1}$을 하나의 분수식으로 나타내 볼까요?'
    answer: '2x/(x^2-1)'
    variables: {x: 실수}
    mistakes:
      add-across:
        answer: '1/x'
        title: '분자끼리 분모끼리 더함'
        say: '$\frac12+\frac14$도 그렇게 계산하나요?'
    hints:
      - '두 분모의 곱으로 통분하세요.'
    explain: '$\frac{(x+1)+(x-1)}{(x-1)(x+1)}=\frac{2x}{x^2-1}$예요.'

  - id: excluded
    title: '넣을 수 없는 값'
    ask: '$\frac{x+1}{x^2-x-6}$의 값이 정의되지 않는 $x$를 모두 구해 볼까요?'
    answer: '{-2, 3}'
    mistakes:
      signs:
        answer: '{2, -3}'
        title: '근의 부호를 거꾸로 씀'
        say: '그 값을 분모에 직접 넣어 볼까요?'
    hints:
      - '분모를 인수분해해 보세요.'
    explain: '분모가 $(x+2)(x-3)$이니 $x=-2$와 $x=3$에서 정의되지 않아요.'

  - id: why-excluded
    title: '1을 넣을 수 없는 까닭'
    ask: '$\frac{x^2-1}{x-1}$은 약분하면 $x+1$이에요. 그런데도 처음 식에 $x=1$을 넣을 수 없는 까닭은 무엇일까요?'
    ideas:
      zero:
        label: '처음 식의 분모가 0이 돼요.'
        means: ['분모가 0이 된다', '0으로 나눌 수 없다', '아래가 0이 된다', 'x-1이 0이 된다']
        ask: '처음 식에 1을 넣으면 분모는 어떻게 되나요?'
    mistakes:
      numerator:
        means: ['분자가 0이면 안 된다', '식의 값이 0이 된다']
        title: '분자나 식의 값이 0인 것이 문제라고 봄'
        say: '$\frac05$는 계산할 수 없는 수인가요?'
    hints:
      - '약분하기 전의 식에 그대로 넣어 보세요.'
    explain: '$x=1$이면 처음 식의 분모가 0이고, 0으로는 나눌 수 없어요.'

  - id: partial
    title: '부분분수'
    ask: '$\frac{3x+1}{(x-1)(x+1)}=\frac{a}{x-1}+\frac{b}{x+1}$가 항등식이에요. 상수 $a$, $b$를 순서쌍 $(a, b)$로 답해 볼까요?'
    answer: '(2, 1)'
    mistakes:
      swapped:
        answer: '(1, 2)'
        title: '두 분자를 바꿈'
        say: '통분할 때 $a$에는 어느 식이 곱해지나요?'
    hints:
      - '오른쪽을 통분해 분자의 계수를 견주어 보세요.'
    explain: '$a+b=3$, $a-b=1$이니 $a=2$, $b=1$이에요.'

  - id: polynomial
    title: '다항식도 유리식일까'
    ask: '다항식 $x^2+1$도 유리식일까요?'
    answer: 네
    hints:
      - '분모가 1인 분수로 써 보세요.'
    explain: '다항식은 분모가 상수인 유리식이에요.'
