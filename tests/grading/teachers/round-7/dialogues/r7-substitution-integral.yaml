format: 1
id: r7-substitution-integral
title: 치환적분
steps:
  - id: step-1
    title: '무엇을 치환할까'
    ask: '$\int 2x(x^2+1)^3 dx$에서 $t=x^2+1$로 놓으면 왜 좋을까요?'
    hints: ['t를 미분해 보세요.']
    explain: '도함수 2x가 곱해져 있어서 2x dx가 dt로 바뀌어요.'
    ideas:
      idea-1:
        label: '도함수가 곱해져 있어요.'
        means: ['미분하면 2x가 나온다', '도함수가 곱해져 있다', '2x dx가 dt가 된다', '속미분이 앞에 있다']
  - id: step-2
    title: '정적분'
    ask: '$\int_0^1 2x(x^2+1)^3 dx$의 값은 얼마일까요?'
    answer: 15/4
    hints: ['괄호 안을 t로 놓으세요.']
    explain: 't의 세제곱을 1부터 2까지 적분하면 15/4예요.'
  - id: step-3
    title: '적분 구간'
    ask: '정적분에서 치환할 때 위끝과 아래끝도 바꾸는 까닭은 무엇일까요?'
    hints: ['원래 구간은 어느 문자의 범위인가요?']
    explain: '적분 변수가 t로 바뀌었으니 t의 범위를 써야 해요.'
    ideas:
      idea-1:
        label: '적분 변수가 바뀌어요.'
        means: ['변수가 바뀐다', 't의 범위를 써야 한다', 'x와 t의 범위가 다르다', '원래 구간은 x의 범위이다']
    mistakes:
      confusion:
        title: '구간이 그대로라고 봄'
        say: 'x가 0일 때 t도 0인가요?'
        means: ['구간은 그대로이다', '안 바꿔도 된다', '범위가 똑같다']
  - id: step-4
    title: 'dx와 dt'
    ask: '$t=3x$로 치환할 때 $dx$를 그대로 $dt$로 바꿔도 될까요?'
    answer: 아니요
    hints: ['양변을 미분하세요.']
    explain: 'dt=3dx이니 1/3을 곱해야 해요.'
  - id: step-5
    title: '미분과의 관계'
    ask: '치환적분은 어떤 미분법과 어떤 관계가 있을까요?'
    hints: ['함수 안에 함수가 있을 때의 미분을 떠올리세요.']
    explain: '합성함수의 미분법을 거꾸로 한 거예요.'
    ideas:
      idea-1:
        label: '합성함수의 미분법과 이어져요.'
        means: ['합성함수의 미분', '연쇄법칙', '겉미분 곱하기 속미분']
      idea-2:
        label: '거꾸로 하는 과정이에요.'
        means: ['거꾸로 한다', '역과정이다', '반대로 한다', '되돌린다']
  - id: step-6
    title: '로그가 있는 적분'
    ask: '$\int_1^e \frac{\ln x}{x} dx$의 값은 얼마일까요?'
    answer: 1/2
    hints: ['로그를 t로 놓으세요.']
    explain: 't를 0부터 1까지 적분하면 1/2이에요.'
