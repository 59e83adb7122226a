format: 1
id: continuity
title: 함수의 연속
steps:
  - id: definition
    title: 연속의 뜻
    ask: $f(a)$가 정의되어 있어요. $f(x)$가 $x=a$에서 연속이려면 어떤 조건이 더 필요한가요?
    ideas:
      limit:
        label: 극한값이 존재해요.
        means: [극한값이 존재한다, 좌극한과 우극한이 같다, 극한이 있다]
        ask: 왼쪽과 오른쪽에서 다가갈 때 어떠해야 하나요?
      equal:
        label: 극한값과 함숫값이 같아요.
        means: [극한값과 함숫값이 같다, 극한이 f(a)와 같다, 함숫값이 극한과 일치한다]
        ask: 극한값과 $f(a)$는 어떤 관계여야 하나요?
    mistakes:
      differentiable:
        means: [미분가능해야 한다, 그래프가 매끄러워야 한다]
        title: 미분가능과 혼동함
        say: $y=|x|$는 원점에서 끊어져 있나요?
    hints:
      - 그래프가 끊어지는 경우들을 그려 보세요.
    explain: 극한값이 존재하고 그 값이 함숫값과 같아야 해요.
  - id: fill
    title: 구멍 메우기
    ask: $x\ne2$에서 $f(x)=\frac{x^2-4}{x-2}$예요. $x=2$에서 연속이려면 $f(2)$는 얼마여야 할까요?
    answer: 4
    mistakes:
      zero:
        answer: 0
        title: 분자만 보고 0이라고 함
        say: 분모도 0으로 가요. 먼저 약분해 볼까요?
    hints:
      - 분자를 인수분해해 보세요.
    explain: 약분하면 $x+2$이므로 극한값 4와 같아야 해요.
  - id: limit-enough
    title: 극한만 있으면 될까
    ask: 어떤 점에서 극한값이 존재하면 그 점에서 반드시 연속일까요?
    answer: 아니요
    hints:
      - 구멍이 뚫린 그래프를 떠올려 보세요.
    explain: 함숫값이 없거나 극한값과 다르면 불연속이에요.
  - id: points
    title: 불연속인 점
    ask: $f(x)=\frac{1}{x^2-2x-3}$이 불연속인 $x$의 값을 모두 구해 볼까요?
    answer: '{-1, 3}'
    hints:
      - 함수가 정의되지 않는 곳을 찾아보세요.
    explain: 분모가 $(x+1)(x-3)$이므로 $x=-1$, $x=3$이에요.
  - id: why-jump
    title: 불연속인 까닭
    ask: $x<0$에서 $f(x)=-1$, $x\ge0$에서 $f(x)=1$인 함수는 왜 $x=0$에서 불연속일까요?
    ideas:
      sides:
        label: 좌극한과 우극한이 달라요.
        means: [좌극한과 우극한이 다르다, 극한값이 없다, 극한이 존재하지 않는다, 양쪽에서 다가가는 값이 다르다]
    mistakes:
      undefined:
        means: [함숫값이 없다, 0에서 정의되지 않는다]
        title: 함숫값이 없다고 봄
        say: $x=0$은 $x\ge0$에 들어가지 않나요?
    hints:
      - 0의 양옆에서 그래프를 따라가 보세요.
    explain: 좌극한은 $-1$, 우극한은 1이라 극한값이 없어요.
  - id: ivt
    title: 사잇값 정리
    ask: $f(x)=x^3+x-1$일 때 $f(x)=0$이 0과 1 사이에서 실근을 갖는 까닭은 무엇일까요?
    ideas:
      continuous:
        label: 함수가 연속이에요.
        means: [연속함수이다, 구간에서 연속이다, 그래프가 끊어지지 않는다, 그래프가 이어져 있다]
        ask: 그래프가 $x$축을 건너뛸 수는 없나요? 왜 그런가요?
      sign:
        label: 양 끝의 함숫값의 부호가 달라요.
        means: [부호가 다르다, 음수에서 양수로 바뀐다, 함숫값의 곱이 음수이다, f(0)은 음수이고 f(1)은 양수이다]
    hints:
      - $f(0)$과 $f(1)$을 구해 보세요.
    explain: 연속이고 $f(0)<0<f(1)$이므로 사잇값 정리에 따라 실근이 있어요.
