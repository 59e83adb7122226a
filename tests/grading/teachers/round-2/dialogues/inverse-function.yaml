format: 1
id: inverse-function
title: 역함수
steps:
  - id: formula
    title: 역함수의 식
    ask: $f(x)=2x+6$의 역함수를 $x$의 식으로 나타내 보세요.
    answer: x/2 - 3
    variables: {x: 실수}
    mistakes:
      reciprocal:
        answer: 1/(2x+6)
        title: 역수와 혼동함
        say: $f(0)=6$이에요. 그 식에 6을 넣으면 0으로 돌아오나요?
    hints:
      - $y=2x+6$을 $x$에 대해 풀어 보세요.
    explain: $x$에 대해 풀고 문자를 바꾸면 $y=\frac{x}{2}-3$이에요.
  - id: value
    title: 역함수의 값
    ask: $f(x)=x^3+1$일 때 $f^{-1}(9)$는 얼마일까요?
    answer: 2
    hints:
      - 무엇을 넣어야 9가 나오는지 찾아보세요.
    explain: $f(2)=9$이므로 2예요.
  - id: always
    title: 늘 있을까
    ask: 모든 함수는 역함수를 가질까요?
    answer: 아니요
    hints:
      - 상수함수를 생각해 보세요.
    explain: 일대일대응일 때만 역함수가 있어요.
  - id: why-none
    title: 역함수가 없는 까닭
    ask: 실수 전체에서 정의한 $y=x^2$은 왜 역함수가 없을까요?
    ideas:
      not-one-to-one:
        label: 서로 다른 두 수가 같은 값으로 가요.
        means: [일대일대응이 아니다, 하나의 y에 x가 두 개이다, 서로 다른 x의 함숫값이 같다, 가로선과 두 점에서 만난다]
    mistakes:
      curve:
        means: [그래프가 곡선이다, 직선이 아니다]
        title: 곡선이면 역함수가 없다고 봄
        say: $y=x^3$도 곡선인데 역함수가 있어요. 무엇이 다를까요?
    hints:
      - 함숫값 4에서 거꾸로 가 보세요.
    explain: 2와 -2가 모두 4로 가므로 일대일대응이 아니에요.
  - id: why-mirror
    title: 대칭인 까닭
    ask: 함수와 역함수의 그래프는 왜 직선 $y=x$에 대칭일까요?
    ideas:
      swap:
        label: 두 좌표가 서로 바뀌어요.
        means: [x와 y가 서로 바뀐다, 좌표의 순서가 바뀐다, 입력과 출력이 바뀐다]
        ask: $(a, b)$가 $f$의 그래프 위에 있으면 역함수의 그래프에서는 어떻게 되나요?
    mistakes:
      sign:
        means: [부호가 바뀐다, 부호가 반대이다]
        title: 부호가 바뀐다고 봄
        say: $f(1)=3$이면 역함수는 어느 점을 지나나요?
    hints:
      - $f(1)=3$일 때 두 그래프가 지나는 점을 찍어 보세요.
    explain: $(a, b)$가 $(b, a)$로 바뀌고 두 점은 $y=x$에 대칭이에요.
  - id: why-order
    title: 순서가 바뀌는 까닭
    ask: $(g\circ f)^{-1}=f^{-1}\circ g^{-1}$에서 왜 순서가 바뀔까요?
    ideas:
      undo:
        label: 역함수는 한 일을 되돌려요.
        means: [원래대로 되돌린다, 거꾸로 돌아간다, 처음 값으로 돌아온다]
        ask: 역함수는 어떤 일을 하는 함수인가요?
      last-first:
        label: 나중에 한 것부터 풀어야 해요.
        means: [나중에 한 것을 먼저 푼다, g를 먼저 되돌린다, 마지막 것부터 취소한다]
    mistakes:
      commute:
        means: [교환법칙이 성립한다, 순서는 상관없다]
        title: 합성의 순서가 상관없다고 봄
        say: 1을 더하고 두 배 한 것과 두 배 하고 1을 더한 것이 같나요?
    hints:
      - 양말과 신발을 신었다가 벗는 일을 떠올려 보세요.
    explain: 원래대로 되돌리려면 나중에 한 $g$부터 풀어야 해요.
