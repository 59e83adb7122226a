format: 1
id: r9-discriminant
title: 이차방정식의 판별식
steps:
  - id: value
    title: '판별식의 값'
    ask: '이차방정식 $2x^2-3x-1=0$의 판별식 $D$의 값은 얼마일까요?'
    answer: 17
    mistakes:
      sign:
        answer: 1
        title: '상수항의 부호를 빠뜨림'
        say: '$c$의 부호를 다시 볼까요?'
    hints:
      - '$D=b^2-4ac$에 부호까지 함께 대입하세요.'
    explain: '$D=(-3)^2-4\times2\times(-1)=17$이에요.'

  - id: double-root
    title: '중근을 가질 조건'
    ask: '이차방정식 $x^2+6x+k=0$이 중근을 가질 때 $k$는 얼마일까요?'
    answer: 9
    mistakes:
      no-four:
        answer: 36
        title: '4ac의 4를 빠뜨림'
        say: '판별식에서 $ac$ 앞에 곱하는 수가 있지 않았나요?'
    hints:
      - '중근을 가질 때 판별식이 어떤 값인지 떠올려 보세요.'
    explain: '$D=36-4k=0$이니 $k=9$예요.'

  - id: why-no-real
    title: '실근이 없는 까닭'
    ask: '계수가 실수인 이차방정식에서 판별식이 음수이면 왜 실근이 없을까요? 근의 공식으로 설명해 보세요.'
    ideas:
      radicand:
        label: '근호 안이 음수가 되어 그 값이 실수가 아니에요.'
        means: ['근호 안이 음수이다', '루트 안이 마이너스가 된다', '제곱해서 음수가 되는 실수는 없다', '음수의 제곱근은 허수이다', '루트 속이 0보다 작다']
        ask: '판별식이 음수이면 근의 공식의 어느 부분에 문제가 생기나요?'
    mistakes:
      negative-root:
        means: ['근이 음수이다', '해가 마이너스로 나온다']
        title: '판별식의 부호를 근의 부호로 봄'
        say: '$-2$ 같은 음수는 실수가 아닌가요?'
      denominator:
        means: ['분모가 0이 된다', '0으로 나누게 된다']
        title: '분모에서 까닭을 찾음'
        say: '근의 공식의 분모는 무엇인가요?'
    hints:
      - '근의 공식에서 $b^2-4ac$가 놓인 자리를 보세요.'
    explain: '판별식은 근의 공식의 근호 안에 들어가요. 제곱해서 음수가 되는 실수는 없으니 근호 안이 음수이면 근은 허수예요.'

  - id: why-double
    title: '중근이 되는 까닭'
    ask: '판별식이 0이면 왜 두 근이 같아질까요?'
    ideas:
      plus-minus:
        label: '근호 부분이 0이 되어 더하든 빼든 같은 값이에요.'
        means: ['0을 더하나 빼나 같다', '플러스마이너스 부분이 사라진다', '루트 부분이 0이 된다', '근호가 없어진다', '완전제곱식이 된다']
        ask: '근의 공식에서 두 근을 서로 다르게 만들던 부분이 어떻게 되나요?'
    mistakes:
      root-zero:
        means: ['두 근이 모두 0이다', 'x가 0이 된다']
        title: '판별식이 0이면 근도 0이라고 생각함'
        say: '$x^2+6x+9=0$의 근을 구해 볼까요?'
    hints:
      - '근의 공식의 $b^2-4ac$ 자리에 0을 넣어 보세요.'
    explain: '$\pm\sqrt{0}$은 더하든 빼든 0이니 두 근이 모두 $-\frac{b}{2a}$가 돼요.'

  - id: opposite-signs
    title: 'a와 c의 부호가 다르면'
    ask: '계수가 실수인 $ax^2+bx+c=0$에서 $a$와 $c$의 부호가 반대이면 항상 서로 다른 두 실근을 가질까요?'
    answer: 네
    hints:
      - '$-4ac$의 부호를 살펴보세요.'
    explain: '$b^2\ge0$이고 $-4ac>0$이니 판별식이 항상 양수예요.'
