format: 1
id: complex-numbers
title: 복소수
steps:
  - id: product
    title: 켤레복소수의 곱
    ask: $(3+2i)(3-2i)$는 얼마일까요?
    answer: 13
    mistakes:
      plus-one:
        answer: 5
        title: i의 제곱을 1로 계산함
        say: $i^2$은 얼마였나요?
    hints:
      - 합차 공식으로 전개해 보세요.
    explain: $9-4i^2=13$이에요.
  - id: imaginary-roots
    title: 허근을 가질 조건
    ask: $x^2+4x+k=0$이 허근을 갖는 실수 $k$의 범위를 구해 보세요.
    answer: k > 4
    mistakes:
      reversed:
        answer: k < 4
        title: 부등호가 반대임
        say: $k=0$이면 근이 무엇인가요?
    hints:
      - 판별식의 부호를 생각해 보세요.
    explain: $16-4k<0$이므로 $k>4$예요.
  - id: real-is-complex
    title: 실수와 복소수
    ask: 실수 3도 복소수일까요?
    answer: 네
    hints:
      - $a+bi$ 꼴로 쓸 수 있는지 보세요.
    explain: $3=3+0i$이므로 복소수예요.
  - id: why-not-real
    title: 실근이 없는 까닭
    ask: $x^2=-1$을 만족하는 실수는 왜 없을까요?
    ideas:
      nonnegative:
        label: 실수의 제곱은 0 이상이에요.
        means: [실수의 제곱은 0 이상이다, 제곱하면 음수가 될 수 없다, 음수도 제곱하면 양수이다]
    mistakes:
      minus-one:
        means: [음수를 제곱하면 음수이다, -1을 제곱하면 된다]
        title: 음수의 제곱을 음수로 봄
        say: $(-1)\times(-1)$은 얼마인가요?
    hints:
      - 양수, 0, 음수를 각각 제곱해 보세요.
    explain: 어떤 실수든 제곱하면 0 이상이에요.
  - id: why-conjugate
    title: 켤레를 곱하는 까닭
    ask: $\frac{1}{1+i}$을 계산할 때 분모와 분자에 $1-i$를 곱하는 까닭과, 그래도 되는 까닭을 말해 보세요.
    ideas:
      real-denominator:
        label: 분모가 실수가 돼요.
        means: [분모가 실수가 된다, 분모의 i가 없어진다, 분모를 실수화한다]
        ask: 곱하고 나면 분모는 어떤 수가 되나요?
      same-value:
        label: 1을 곱한 셈이라 값은 그대로예요.
        means: [1을 곱한 것과 같다, 값이 변하지 않는다, 분모와 분자에 같은 수를 곱한다]
        ask: $\frac{1-i}{1-i}$를 곱해도 괜찮은 까닭은 무엇인가요?
    mistakes:
      zero:
        means: [분모가 0이 된다, 분모를 0으로 만든다]
        title: 분모가 0이 된다고 봄
        say: $(1+i)(1-i)$를 전개해 볼까요?
    hints:
      - 분모의 유리화를 떠올려 보세요.
    explain: 1을 곱한 셈이라 값은 그대로이고 분모는 실수 2가 돼요.
  - id: why-cycle
    title: 거듭제곱의 규칙
    ask: $i$의 거듭제곱은 왜 네 번마다 되풀이될까요?
    ideas:
      fourth:
        label: i를 네 번 곱하면 1이에요.
        means: [i의 네제곱이 1이다, 네 번 곱하면 1이 된다, i^4=1이다]
    hints:
      - $i^2$부터 차례로 계산해 보세요.
    explain: $i^4=1$이라 네 번 더 곱해도 값이 같아요.
