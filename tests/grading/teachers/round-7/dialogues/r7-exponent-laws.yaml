format: 1
id: r7-exponent-laws
title: 지수법칙
steps:
  - id: step-1
    title: '지수를 더하는 까닭'
    ask: '$a^3 \times a^4$을 계산할 때 왜 지수끼리 더할까요?'
    hints: ['거듭제곱을 풀어서 써 보세요.']
    explain: 'a를 3번 곱하고 4번 더 곱하니 모두 7번 곱한 거예요.'
    ideas:
      idea-1:
        label: '지수는 곱한 횟수예요.'
        means: ['지수는 곱한 횟수이다', '곱한 개수를 더한다', 'a를 7번 곱한다', 'a가 모두 7개이다']
  - id: step-2
    title: '곱셈'
    ask: '$2^3 \times 2^5 = 2^n$일 때 $n$은 얼마일까요?'
    answer: 8
    hints: ['2를 모두 몇 번 곱했나요?']
    explain: '3+5=8이에요.'
  - id: step-3
    title: '거듭제곱의 거듭제곱'
    ask: '$(a^2)^3$이 $a^5$이 아니라 $a^6$인 까닭을 설명해 보세요.'
    hints: ['괄호 안을 한 덩어리로 보세요.']
    explain: 'a의 제곱을 세 번 곱하니 지수는 2+2+2, 곧 2와 3의 곱이에요.'
    ideas:
      idea-1:
        label: '같은 거듭제곱을 세 번 곱해요.'
        means: ['a의 제곱을 세 번 곱한다', '2를 세 번 더한다', '두 개씩 세 묶음이다', '지수끼리 곱한다']
    mistakes:
      confusion:
        title: '지수끼리 더함'
        say: '괄호 안의 식이 몇 번 곱해지나요?'
        means: ['지수끼리 더한다', '2와 3을 더한다', '2 더하기 3이다']
  - id: step-4
    title: '덧셈에서도 될까'
    ask: '$a^2+a^3=a^5$은 항상 성립할까요?'
    answer: 아니요
    hints: ['a에 2를 넣어 보세요.']
    explain: '4+8은 32가 아니에요.'
  - id: step-5
    title: '나눗셈'
    ask: '$a \ne 0$일 때 $a^5 \div a^2$에서 왜 지수끼리 뺄까요?'
    hints: ['분수 꼴로 써 보세요.']
    explain: '분자와 분모에서 a가 두 개씩 약분되어 세 개가 남아요.'
    ideas:
      idea-1:
        label: '공통인 인수가 약분돼요.'
        means: ['약분된다', '분자와 분모에서 지워진다', 'a 두 개가 없어진다', 'a가 세 개 남는다']
  - id: step-6
    title: '간단히 하기'
    ask: '$(x^3)^4 \div x^2$을 간단히 해 보세요.'
    answer: x^10
    hints: ['괄호부터 푸세요.']
    explain: '지수는 12-2=10이에요.'
    variables: {x: 자연수}
