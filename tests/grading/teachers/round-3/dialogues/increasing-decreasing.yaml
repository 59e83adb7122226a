format: 1
id: increasing-decreasing
title: 함수의 증가와 감소
steps:
  - id: derivative
    title: 도함수 구하기
    ask: '$f(x)=x^3-3x^2+1$의 도함수를 구해 볼까요?'
    answer: 3x^2 - 6x
    variables: {x: 실수}
    mistakes:
      constant:
        answer: 3x^2 - 6x + 1
        title: 상수항을 남김
        say: 상수를 미분하면 얼마인가요?
    hints:
      - 항마다 따로 미분해 보세요.
    explain: 항마다 미분하면 $3x^2-6x$예요.
  - id: negative-range
    title: 도함수가 음수인 범위
    ask: '$f(x)=x^3-3x^2+1$의 도함수가 음수가 되는 $x$의 범위를 구해 볼까요?'
    answer: 0 < x < 2
    variables: {x: 실수}
    hints:
      - 도함수를 인수분해해 보세요.
    explain: '$3x(x-2)<0$에서 $0<x<2$이고, 여기서 함수는 감소해요.'
  - id: converse
    title: 증가하면 도함수는 양수일까
    ask: 미분가능한 함수가 증가하면 도함수의 값은 모든 점에서 양수일까요?
    answer: 아니요
    hints:
      - '$y=x^3$을 살펴보세요.'
    explain: '$y=x^3$은 증가하지만 $x=0$에서 미분계수가 0이에요.'
  - id: why-increase
    title: 도함수의 부호와 증가
    ask: 도함수가 양수인 구간에서 함수가 증가하는 까닭을 그래프로 설명해 볼까요?
    ideas:
      slope:
        label: 도함수의 값은 접선의 기울기예요.
        means: [도함수는 접선의 기울기이다, 접선의 기울기가 양수이다, 기울기가 0보다 크다, 순간변화율이 양수이다]
        ask: 도함수의 값은 그래프에서 무엇을 나타내나요?
      rises:
        label: 그래프가 오른쪽 위로 올라가요.
        means: [오른쪽 위로 올라간다, x가 커지면 y도 커진다, 그래프가 올라간다, 우상향한다]
    mistakes:
      above-axis:
        means: [함숫값이 양수이다, 그래프가 x축 위에 있다]
        title: 함숫값과 도함수의 값을 혼동함
        say: '$y=x$는 $x$가 음수일 때도 증가해요. 양수인 것은 무엇인가요?'
    hints:
      - 그래프에 접선을 몇 개 그어 보세요.
    explain: 접선의 기울기가 양수이므로 그래프가 오른쪽 위로 올라가요.
  - id: why-not-extreme
    title: 극값이 아닌 까닭
    ask: '$y=x^3$은 $x=0$에서 미분계수가 0인데도 왜 극값을 갖지 않을까요?'
    ideas:
      no-change:
        label: 좌우에서 도함수의 부호가 바뀌지 않아요.
        means: [도함수의 부호가 바뀌지 않는다, 좌우에서 모두 증가한다, 계속 증가한다, 양쪽 기울기가 모두 양수이다]
        ask: 0의 왼쪽과 오른쪽에서 도함수의 부호는 어떤가요?
    mistakes:
      not-differentiable:
        means: [미분이 불가능하다, 접선이 없다]
        title: 미분할 수 없다고 생각함
        say: 도함수 $3x^2$에 0을 넣으면 값이 나오지 않나요?
    hints:
      - 증감표를 만들어 보세요.
    explain: 0의 좌우에서 도함수가 모두 양수라 계속 증가하므로 극값이 아니에요.
  - id: why-always
    title: 늘 증가하는 함수
    ask: '$f(x)=x^3+2x$가 실수 전체에서 증가하는 까닭을 설명해 볼까요?'
    ideas:
      positive:
        label: 도함수가 언제나 양수예요.
        means: [도함수가 항상 양수이다, 미분하면 0보다 크다, 도함수의 최솟값이 2이다, 기울기가 항상 양수이다]
    mistakes:
      leading:
        means: [최고차항의 계수가 양수이다, 삼차함수는 항상 증가한다]
        title: 최고차항만 봄
        say: '$x^3-3x$도 최고차항이 같은데 늘 증가하나요?'
    hints:
      - 미분한 식이 가질 수 있는 값을 살펴보세요.
    explain: 도함수 $3x^2+2$가 언제나 양수이므로 실수 전체에서 증가해요.
