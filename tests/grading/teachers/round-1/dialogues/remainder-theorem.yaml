format: 1
id: remainder-theorem
title: 나머지정리
steps:
  - id: remainder
    title: 나머지 구하기
    ask: $P(x)=x^3+2x+4$를 $x-2$로 나눈 나머지는 얼마일까요?
    answer: 16
    mistakes:
      sign:
        answer: -8
        title: 부호를 반대로 대입함
        say: $x-2$를 0으로 만드는 $x$는 얼마인가요?
    hints:
      - 나누는 식이 0이 되는 값을 생각해 보세요.
    explain: $P(2)=8+4+4=16$이에요.
  - id: why-substitute
    title: 대입하면 되는 까닭
    ask: $P(x)=(x-a)Q(x)+R$에서 $P(a)$가 왜 나머지와 같을까요?
    ideas:
      zero:
        label: x에 a를 넣으면 몫이 곱해진 항이 0이 돼요.
        means: [x-a가 0이 된다, 몫 부분이 사라진다, 앞의 항이 0이 된다, R만 남는다]
    mistakes:
      quotient-zero:
        means: [Q(a)가 0이다, 몫 자체가 0이다]
        title: 몫이 0이라고 봄
        say: $Q(a)$의 값은 알 수 없어요. 그 앞에 곱해진 것을 보세요.
    hints:
      - 양변의 $x$ 자리에 $a$를 써 보세요.
    explain: $P(a)=0\times Q(a)+R=R$이에요.
  - id: why-constant
    title: 나머지가 상수인 까닭
    ask: 일차식으로 나눈 나머지는 왜 상수일까요?
    ideas:
      degree:
        label: 나머지의 차수는 나누는 식보다 낮아요.
        means: [나머지의 차수가 더 낮다, 나누는 식보다 차수가 작다, 일차보다 낮아야 한다, x가 남으면 더 나눌 수 있다]
        ask: 나머지와 나누는 식의 차수를 비교하면 어떤가요?
    hints:
      - 다항식의 나눗셈을 언제 멈추는지 떠올려 보세요.
    explain: 나머지는 나누는 식보다 차수가 낮아야 하므로 상수예요.
  - id: factor
    title: 인수일까
    ask: $x-1$은 $x^3-3x+2$의 인수일까요?
    answer: 네
    hints:
      - 나머지를 구해 보세요.
    explain: $1-3+2=0$이므로 인수예요.
  - id: quadratic
    title: 이차식으로 나눈 나머지
    ask: $P(1)=3$, $P(2)=5$일 때 $P(x)$를 $(x-1)(x-2)$로 나눈 나머지를 구해 볼까요?
    answer: 2x + 1
    variables: {x: 실수}
    mistakes:
      product:
        answer: 15
        title: 두 나머지를 곱함
        say: 나머지가 그 상수라면 $P(1)$은 얼마가 되나요?
    hints:
      - 나머지를 $ax+b$로 놓아 보세요.
    explain: $a+b=3$, $2a+b=5$에서 나머지는 $2x+1$이에요.
  - id: factor-theorem
    title: 인수정리
    ask: $P(3)=0$이면 $P(x)$를 $x-3$으로 나눈 나머지와 $P(x)$의 인수에 대해 무엇을 알 수 있나요?
    ideas:
      divisible:
        label: 나머지가 0이에요.
        means: [나머지가 0이다, 나누어떨어진다, 나머지가 없다]
      factor:
        label: x-3이 인수예요.
        means: [x-3이 인수이다, x-3을 인수로 갖는다, x-3으로 인수분해된다]
        ask: 그러면 $P(x)$는 어떤 인수를 갖나요?
    mistakes:
      three:
        means: [나머지가 3이다, 3이 남는다]
        title: 대입한 수를 나머지로 봄
        say: 나머지는 넣은 수인가요, 나온 값인가요?
    hints:
      - 나머지정리를 그대로 써 보세요.
    explain: 나머지가 0이므로 $x-3$은 $P(x)$의 인수예요.
