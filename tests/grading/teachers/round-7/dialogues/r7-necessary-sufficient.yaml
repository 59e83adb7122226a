format: 1
id: r7-necessary-sufficient
title: 필요조건과 충분조건
steps:
  - id: step-1
    title: '충분조건'
    ask: 'p가 q이기 위한 충분조건이라는 것은 무슨 뜻일까요?'
    hints: ['명제나 진리집합으로 말해 보세요.']
    explain: 'p이면 반드시 q라는 뜻이에요.'
    ideas:
      idea-1:
        label: 'p이면 q가 참이에요.'
        means: ['p이면 q이다', 'p가 참이면 q도 참이다', 'P가 Q에 포함된다', 'P는 Q의 부분집합이다']
    mistakes:
      confusion:
        title: '방향을 거꾸로 봄'
        say: '어느 쪽이 가정인가요?'
        means: ['q이면 p이다', 'Q가 P에 포함된다', 'Q는 P의 부분집합이다']
  - id: step-2
    title: '배수'
    ask: '4의 배수인 것은 짝수이기 위한 충분조건일까요?'
    answer: 네
    hints: ['4의 배수 중에 홀수가 있나요?']
    explain: '4의 배수는 모두 짝수예요.'
  - id: step-3
    title: '충분하지 않은 까닭'
    ask: '$x^2=4$는 왜 $x=2$이기 위한 충분조건이 아닐까요?'
    hints: ['방정식을 풀어 보세요.']
    explain: 'x가 -2일 수도 있어요.'
    ideas:
      idea-1:
        label: '반례가 있어요.'
        means: ['x가 -2일 수도 있다', '-2가 반례이다', '음수인 해도 있다', '2 말고 다른 해가 있다']
  - id: step-4
    title: '최솟값'
    ask: '$1 \le x \le 5$가 $x \le a$이기 위한 충분조건일 때 $a$의 최솟값은 얼마일까요?'
    answer: 5
    hints: ['수직선에 그려 보세요.']
    explain: '범위 전체가 들어가려면 a는 5 이상이에요.'
  - id: step-5
    title: '필요충분조건'
    ask: '필요충분조건인 두 조건의 진리집합은 어떤 관계일까요? 설명해 보세요.'
    hints: ['포함 관계를 양쪽으로 써 보세요.']
    explain: '서로를 포함하니 두 집합이 같아요.'
    ideas:
      idea-1:
        label: '두 진리집합이 같아요.'
        means: ['진리집합이 같다', '서로를 포함한다', '두 집합이 일치한다', '원소가 똑같다']
  - id: step-6
    title: '필요조건'
    ask: '$x^2+ax-6=0$이 $x=2$이기 위한 필요조건일 때 $a$는 얼마일까요?'
    answer: 1
    hints: ['어느 쪽이 가정인지 보고 대입하세요.']
    explain: '4+2a-6=0이니 a=1이에요.'
