format: 1
id: exponential
title: 지수함수
steps:
  - id: value
    title: 함숫값
    ask: $f(x)=2^x$일 때 $f(-3)$은 얼마일까요?
    answer: 1/8
    mistakes:
      negative:
        answer: -8
        title: 음의 지수를 음수로 봄
        say: 지수가 1 줄 때마다 값은 몇 배가 되나요?
    hints:
      - $2^2$, $2^1$, $2^0$에 이어서 적어 보세요.
    explain: $2^{-3}=\frac18$이에요.
  - id: axis
    title: x축과 만날까
    ask: $y=2^x$의 그래프는 $x$축과 만날까요?
    answer: 아니요
    hints:
      - $2^x=0$이 되는 $x$를 찾아보세요.
    explain: $2^x$은 항상 양수라서 만나지 않아요.
  - id: why-point
    title: 늘 지나는 점
    ask: $y=a^x$의 그래프는 왜 밑에 관계없이 점 $(0, 1)$을 지날까요?
    ideas:
      zero-power:
        label: 0제곱은 언제나 1이에요.
        means: [0제곱은 1이다, 지수가 0이면 1이다, x에 0을 넣으면 1이 나온다]
    mistakes:
      base-one:
        means: [밑이 1이다, a가 1이다]
        title: 밑이 1이라고 봄
        say: 밑이 2나 3일 때도 그 점을 지나요. 왜 그럴까요?
    hints:
      - 점의 좌표를 식에 대입해 보세요.
    explain: 양수 $a$에 대해 언제나 $a^0=1$이에요.
  - id: inequality
    title: 지수부등식
    ask: 부등식 $(\frac12)^x>\frac14$을 풀어 볼까요?
    answer: x < 2
    variables: {x: 실수}
    mistakes:
      no-flip:
        answer: x > 2
        title: 부등호를 그대로 둠
        say: $x=3$을 넣으면 성립하나요?
    hints:
      - 양변의 밑을 같게 만들어 보세요.
    explain: 밑이 1보다 작으므로 $x<2$예요.
  - id: why-flip
    title: 방향이 바뀌는 까닭
    ask: 방금 지수끼리 비교할 때 부등호의 방향이 왜 바뀌었나요?
    ideas:
      base:
        label: 밑이 0과 1 사이예요.
        means: [밑이 1보다 작다, 밑이 0과 1 사이이다, 1보다 작은 수를 곱한다]
        ask: 밑의 크기는 어떤가요?
      decreasing:
        label: 지수가 커질수록 값이 작아져요.
        means: [감소함수이다, 지수가 커질수록 값이 작아진다, 곱할수록 작아진다, 그래프가 내려간다]
        ask: 지수가 커지면 함숫값은 어떻게 되나요?
    mistakes:
      negative-base:
        means: [밑이 음수이다, 음수로 나누었다]
        title: 음수 때문이라고 봄
        say: $\frac12$은 음수인가요?
    hints:
      - $y=(\frac12)^x$의 그래프를 그려 보세요.
    explain: 밑이 0과 1 사이이면 감소함수라서 값이 클수록 지수는 작아요.
  - id: why-not-one
    title: 밑이 1이 아닌 까닭
    ask: 지수함수에서 밑이 1인 경우는 왜 뺄까요?
    ideas:
      constant:
        label: 값이 늘 1인 상수함수가 돼요.
        means: [상수함수가 된다, 값이 항상 1이다, 몇 번 곱해도 1이다, 값이 변하지 않는다]
    hints:
      - $y=1^x$에 여러 수를 넣어 보세요.
    explain: $1^x$은 늘 1이라 상수함수가 돼요.
