format: 1
id: r10-density
title: '연속확률변수와 확률밀도함수: 넓이가 확률이에요'
steps:
  - id: bus
    title: '버스 기다리기'
    ask: '버스를 기다리는 시간 $X$분의 확률밀도함수가 $0\le x\le10$에서 일정하고 그 밖에서는 0이에요. 2분 이상 5분 이하로 기다릴 확률은 얼마일까요?'
    answer: '3/10'
    mistakes:
      count:
        answer: '2/5'
        title: '정수의 개수를 셈'
        say: '기다리는 시간이 자연수만 되나요?'
    hints:
      - '전체 넓이가 1인 직사각형을 그려 보세요.'
    explain: '높이가 $\frac1{10}$, 너비가 3인 직사각형의 넓이이니 $\frac3{10}$이에요.'

  - id: constant
    title: '상수 정하기'
    ask: '$0\le x\le4$에서 정의된 $f(x)=kx$가 확률밀도함수일 때 상수 $k$는 얼마일까요?'
    answer: '1/8'
    mistakes:
      height-one:
        answer: '1/4'
        title: '가장 큰 함숫값을 1로 놓음'
        say: '1이 되어야 하는 것은 높이인가요?'
      no-half:
        answer: '1/16'
        title: '삼각형의 넓이에서 2분의 1을 빠뜨림'
        say: '그래프 아래의 도형은 어떤 모양인가요?'
    hints:
      - '그래프 아래의 삼각형의 넓이를 $k$로 나타내 보세요.'
    explain: '$\frac12\times4\times4k=1$이니 $k=\frac18$이에요.'

  - id: why-one
    title: '전체 넓이가 1인 까닭'
    ask: '확률밀도함수의 그래프와 $x$축 사이의 전체 넓이는 왜 1이어야 할까요?'
    ideas:
      total:
        label: '전체 넓이는 일어날 수 있는 모든 경우의 확률이에요.'
        means: ['전체 확률이 1이다', '확률을 모두 더하면 1이다', '반드시 그 범위 안의 값이 나온다', '모든 경우를 합치면 100%이다', '전사건의 확률이다']
        ask: '전체 넓이는 어떤 사건의 확률인가요?'
    mistakes:
      max-one:
        means: ['함수의 최댓값이 1이다', '그래프의 높이가 1이다']
        title: '넓이와 높이를 혼동함'
        say: '버스 문제에서 그래프의 높이는 얼마였나요?'
    hints:
      - '그래프 아래의 넓이가 무엇을 뜻하는지 떠올려 보세요.'
    explain: '넓이는 확률이고, $X$는 반드시 전체 범위 안의 값을 가지니 그 확률은 1이에요.'

  - id: cumulative
    title: '확률의 식'
    ask: '$X$의 확률밀도함수가 $f(x)=\frac{x}{8}\ (0\le x\le4)$예요. $0\le t\le4$일 때 $P(0\le X\le t)$를 $t$의 식으로 나타내 볼까요?'
    answer: 't^2/16'
    variables: {t: 양수}
    mistakes:
      height:
        answer: 't/8'
        title: '함숫값을 확률로 봄'
        say: '확률은 그래프의 높이인가요, 넓이인가요?'
    hints:
      - '밑변이 $t$인 삼각형의 높이를 구해 보세요.'
    explain: '$\frac12\times t\times\frac t8=\frac{t^2}{16}$이에요.'

  - id: range
    title: '확률이 4분의 1 이상인 범위'
    ask: '$0\le t\le4$에서 $P(0\le X\le t)=\frac{t^2}{16}$이에요. 이 확률이 $\frac14$ 이상인 $t$의 범위를 구해 볼까요?'
    answer: '2 <= t <= 4'
    variables: {t: 실수}
    hints:
      - '부등식을 풀고 처음에 주어진 범위와 겹치는 곳을 찾으세요.'
    explain: '$t^2\ge4$이고 $0\le t\le4$이니 $2\le t\le4$예요.'

  - id: why-point
    title: '한 점의 확률이 0인 까닭'
    ask: '연속확률변수 $X$에서 $P(X=2)$는 왜 0일까요?'
    ideas:
      no-area:
        label: '한 점은 너비가 없어서 그 위의 넓이가 0이에요.'
        means: ['넓이가 0이다', '구간의 길이가 0이다', '한 점은 폭이 없다', '선분은 넓이가 없다', '2부터 2까지 적분하면 0이다']
        ask: '한 점 위에 세운 도형의 넓이는 어떤가요?'
    mistakes:
      impossible:
        means: ['2는 절대 나올 수 없다', '2는 범위 밖의 값이다']
        title: '가질 수 없는 값이라고 봄'
        say: '0과 4 사이의 다른 값은 어떨까요? 모두 나올 수 없을까요?'
      density-zero:
        means: ['함숫값이 0이다', '그래프의 높이가 0이다']
        title: '함숫값이 0이라고 봄'
        say: '$f(2)$를 직접 구해 볼까요?'
    hints:
      - '그래프에서 $x=2$에 해당하는 부분을 색칠해 보세요.'
    explain: '확률은 넓이인데, 한 점 위에는 너비가 0인 선분만 있어서 넓이가 0이에요.'

  - id: above-one
    title: '함숫값이 1을 넘을까'
    ask: '확률밀도함수의 함숫값이 1보다 클 수도 있을까요?'
    answer: 네
    hints:
      - '너비가 0.5이고 넓이가 1인 직사각형을 그려 보세요.'
    explain: '$0\le x\le0.5$에서 $f(x)=2$도 넓이가 1인 확률밀도함수예요. 함숫값은 확률이 아니에요.'
