format: 1
id: r9-am-gm
title: 산술평균과 기하평균
steps:
  - id: minimum
    title: '합의 최솟값'
    ask: '$x>0$일 때 $x+\frac{16}{x}$의 최솟값은 얼마일까요?'
    answer: 8
    mistakes:
      no-two:
        answer: 4
        title: '2를 곱하지 않았거나 x의 값을 답함'
        say: '그 수를 $x$에 넣으면 식의 값은 얼마인가요?'
    hints:
      - '두 항을 곱해 보세요.'
    explain: '$x+\frac{16}{x}\ge2\sqrt{16}=8$이고 $x=4$일 때 등호가 성립해요.'

  - id: maximum
    title: '넓이의 최댓값'
    ask: '둘레가 20인 직사각형의 넓이의 최댓값은 얼마일까요?'
    answer: 25
    mistakes:
      whole-perimeter:
        answer: 100
        title: '둘레를 가로와 세로의 합으로 봄'
        say: '둘레에는 가로와 세로가 몇 번씩 들어 있나요?'
    hints:
      - '가로와 세로의 합부터 구해 보세요.'
    explain: '$a+b=10\ge2\sqrt{ab}$이니 $ab\le25$예요. 한 변이 5인 정사각형일 때 넓이가 25예요.'

  - id: why-holds
    title: '부등식이 성립하는 까닭'
    ask: '양수 $a$, $b$에 대하여 $a+b-2\sqrt{ab}$는 왜 항상 0 이상일까요?'
    ideas:
      square:
        label: '식을 실수의 제곱으로 나타낼 수 있고, 제곱은 0 이상이에요.'
        means: ['완전제곱식이 된다', '실수의 제곱은 0 이상이다', '제곱하면 음수가 안 나온다', '루트 a 빼기 루트 b의 제곱이다', '제곱 꼴로 묶인다']
        ask: '이 식을 인수분해하면 어떤 꼴이 되나요?'
    mistakes:
      positive:
        means: ['양수끼리 빼면 양수이다', '양수끼리 계산하면 항상 양수이다']
        title: '양수끼리의 차도 양수라고 생각함'
        say: '3과 5는 모두 양수인데 $3-5$는 어떤가요?'
      sum-bigger:
        means: ['합이 곱보다 항상 크다', '더한 것이 곱한 것보다 크다']
        title: '합이 곱보다 크다고 생각함'
        say: '3과 4의 합과 곱을 견주어 볼까요?'
    hints:
      - '$\sqrt a=A$, $\sqrt b=B$로 놓고 식을 다시 써 보세요.'
    explain: '$a+b-2\sqrt{ab}=(\sqrt a-\sqrt b)^2$이고 실수의 제곱은 항상 0 이상이에요.'

  - id: why-equality
    title: '최솟값이라고 할 수 없는 까닭'
    ask: '$x\ge3$일 때에도 $x+\frac1x\ge2$는 맞아요. 그런데 이 범위에서 최솟값이 2라고 하면 왜 틀릴까요?'
    ideas:
      not-attained:
        label: '등호가 성립하는 x가 범위 안에 없어요.'
        means: ['등호가 성립하지 않는다', 'x가 1이 될 수 없다', '1이 범위 밖이다', '실제로 2가 되는 x가 없다', '두 항이 같아질 수 없다']
        ask: '식의 값이 꼭 2가 되는 $x$를 구해 주어진 범위와 견주면 어떤가요?'
    mistakes:
      smaller:
        means: ['2보다 작은 값이 나온다', '최솟값이 2보다 작다']
        title: '더 작은 값이 있다고 생각함'
        say: '$x=3$, $x=4$를 넣어 볼까요?'
      product:
        means: ['곱이 일정하지 않다', '곱이 상수가 아니다']
        title: '두 항의 곱을 문제 삼음'
        say: '$x$와 $\frac1x$을 곱해 볼까요?'
    hints:
      - '식의 값이 꼭 2가 되는 때를 찾아보세요.'
    explain: '등호는 $x=1$일 때만 성립하는데 1은 범위 밖이에요. 실제 최솟값은 $x=3$일 때의 $\frac{10}{3}$이에요.'

  - id: negatives
    title: '음수일 때'
    ask: '$a$, $b$가 둘 다 음수일 때에도 $\frac{a+b}{2}\ge\sqrt{ab}$가 성립할까요?'
    answer: 아니요
    hints:
      - '$a=b=-1$을 넣어 보세요.'
    explain: '좌변은 음수이고 우변은 양수이니 성립하지 않아요.'
