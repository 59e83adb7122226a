format: 1
id: r8-integration-by-parts
title: 부분적분
steps:
  - id: definite
    title: 정적분
    ask: '$\int_0^1 x e^x\,dx$의 값은 얼마일까요?'
    answer: 1
    hints:
      - '$x$를 미분할 쪽으로 놓아 보세요.'
    explain: '$[xe^x-e^x]_0^1=1$이에요.'

  - id: why-choose-x
    title: 미분할 함수 고르기
    ask: '$\int x e^x\,dx$에서 왜 $x$를 미분할 쪽으로, $e^x$을 적분할 쪽으로 고를까요? 두 함수 각각에 대해 말해 보세요.'
    ideas:
      simpler:
        label: x는 미분하면 간단해져요.
        means: [x를 미분하면 1이 된다, 미분하면 간단해진다, 차수가 낮아진다, x가 없어진다, 미분하면 상수가 된다]
        ask: 'x는 미분하면 어떻게 되나요?'
      same:
        label: 지수함수는 적분해도 그대로예요.
        means: [적분해도 그대로다, 지수함수는 적분하기 쉽다, 적분해도 모양이 변하지 않는다, 적분하면 자기 자신이다]
        ask: '지수함수는 적분하면 어떻게 되나요?'
    mistakes:
      position:
        means: [앞에 있는 것을 미분한다, 먼저 쓰여 있어서]
        title: 적힌 순서로 고름
        say: '$e^x x$로 적혀 있으면 고르는 법이 달라질까요?'
    hints:
      - '반대로 골랐을 때 남는 적분과 비교해 보세요.'
    explain: 'x는 미분하면 1이 되고 $e^x$은 적분해도 그대로라 남는 적분이 쉬워져요.'

  - id: origin
    title: 공식의 유래
    ask: '부분적분 공식은 어떤 미분법에서 어떻게 얻을 수 있을까요?'
    ideas:
      product-rule:
        label: 곱의 미분법에서 나와요.
        means: [곱의 미분법, 두 함수의 곱을 미분한다, 곱미분 공식, fg를 미분한다]
        ask: '어떤 꼴의 함수를 미분하는 공식에서 시작하나요?'
      integrate:
        label: 양변을 적분하고 이항해요.
        means: [양변을 적분한다, 적분해서 이항한다, 거꾸로 한 것이다, 양쪽에 인테그랄을 씌운다]
        ask: '그 공식의 양변에 무엇을 하나요?'
    mistakes:
      chain:
        means: [합성함수의 미분법, 연쇄법칙]
        title: 치환적분과 혼동함
        say: '공식에 함수 속의 함수가 나오나요?'
    hints:
      - '공식의 두 적분을 한쪽으로 모아 보세요.'
    explain: '곱의 미분법의 양변을 적분하고 한 항을 이항하면 돼요.'

  - id: log
    title: 로그의 적분
    ask: '$\int \ln x\,dx$도 부분적분으로 구할 수 있을까요?'
    answer: 네
    hints:
      - '보이지 않게 곱해진 수가 있어요.'
    explain: '$1 \times \ln x$로 보면 $x\ln x-x+C$가 나와요.'
