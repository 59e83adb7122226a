format: 1
id: roots-and-coefficients
title: 이차방정식의 근과 계수
steps:
  - id: sum-product
    title: 두 근의 합과 곱
    ask: '$2x^2-6x+1=0$의 두 근의 합과 곱을 차례로 적어 볼까요?'
    answer: '[3, 1/2]'
    mistakes:
      sign:
        answer: '[-3, 1/2]'
        title: 합의 부호를 틀림
        say: '$(x-1)(x-2)$를 전개해서 일차항의 계수와 두 근의 합을 비교해 볼까요?'
    hints:
      - 양변을 이차항의 계수로 나누어 보세요.
    explain: 합은 $-\frac{b}{a}=3$, 곱은 $\frac{c}{a}=\frac{1}{2}$이에요.
  - id: squares
    title: 제곱의 합
    ask: '$x^2-5x+3=0$의 두 근을 $\alpha$, $\beta$라 할 때 $\alpha^2+\beta^2$은 얼마일까요?'
    answer: 19
    mistakes:
      no-cross:
        answer: 25
        title: 합을 제곱하기만 함
        say: '$(\alpha+\beta)^2$을 전개하면 어떤 항이 더 있나요?'
    hints:
      - 곱셈 공식을 변형해 보세요.
    explain: '$(\alpha+\beta)^2-2\alpha\beta=25-6=19$예요.'
  - id: imaginary
    title: 허근일 때도
    ask: 두 근이 허수일 때도 근과 계수의 관계가 성립할까요?
    answer: 네
    hints:
      - '$x^2+1=0$의 두 근으로 확인해 보세요.'
    explain: 허근일 때도 똑같이 인수분해되므로 성립해요.
  - id: why-relation
    title: 관계가 나오는 까닭
    ask: '$x^2+px+q=0$의 두 근의 합이 $-p$, 곱이 $q$인 까닭을 인수분해로 설명해 볼까요?'
    ideas:
      expand:
        label: 두 근으로 인수분해한 식을 전개해요.
        means: [인수분해한 식을 전개한다, 두 일차식의 곱을 전개한다, 괄호를 푼다, 전개해 본다]
      compare:
        label: 원래 식과 계수를 비교해요.
        means: [계수를 비교한다, 계수가 서로 같다, 일차항과 상수항을 비교한다, 항등식이다]
        ask: 그렇게 얻은 식과 원래 식에서 무엇을 견주어 보나요?
    mistakes:
      formula:
        means: [공식이 그렇다, 그렇게 외웠다]
        title: 공식이라고만 말함
        say: 그 공식은 어디에서 나왔을까요? 두 근으로 식을 만들어 보세요.
    hints:
      - '$(x-\alpha)(x-\beta)$에서 시작해 보세요.'
    explain: 전개하면 $x^2-(\alpha+\beta)x+\alpha\beta$이고, 원래 식과 계수를 비교하면 돼요.
  - id: why-opposite
    title: 두 근의 부호
    ask: '$x^2+3x-7=0$을 풀지 않고도 두 실근의 부호가 다르다는 것을 어떻게 알 수 있나요?'
    ideas:
      product:
        label: 두 근의 곱이 음수예요.
        means: [두 근의 곱이 음수이다, 곱이 -7이다, 곱이 0보다 작다, 상수항이 음수이다]
        ask: 부호가 다른 두 수를 곱하면 어떻게 되나요? 이 방정식에서는요?
    mistakes:
      sum:
        means: [두 근의 합이 음수이다, 합이 -3이다]
        title: 합으로 부호를 판단함
        say: -1과 -2도 합이 음수인데, 부호가 서로 다른가요?
      discriminant:
        means: [판별식이 양수이다, 판별식이 0보다 크다]
        title: 판별식으로 부호를 판단함
        say: 그것으로 서로 다른 두 실근이 있다는 건 알아요. 부호는 무엇으로 알 수 있을까요?
    hints:
      - 근과 계수의 관계 두 가지 중 부호를 알려 주는 쪽을 찾아보세요.
    explain: 두 근의 곱이 -7로 음수이므로 한 근은 양수, 한 근은 음수예요.
  - id: why-rational
    title: 합에는 근호가 없는 까닭
    ask: 근의 공식으로 구한 두 근에는 근호가 있는데, 두 근을 더하면 왜 근호가 없을까요?
    ideas:
      cancel:
        label: 근호 부분의 부호가 반대라 더하면 없어져요.
        means: [루트 앞의 부호가 반대이다, 근호 부분이 상쇄된다, 루트끼리 더하면 0이다, 플러스 마이너스가 서로 지워진다]
    hints:
      - 두 근을 따로 적어 놓고 다른 곳을 찾아보세요.
    explain: 한 근은 근호 부분을 더하고 다른 근은 빼므로, 두 근을 더하면 상쇄돼요.
