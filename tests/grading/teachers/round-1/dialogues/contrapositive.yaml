format: 1
id: contrapositive
title: 명제와 대우
steps:
  - id: truth-set
    title: 진리집합
    ask: 전체집합이 10 이하의 자연수일 때 조건 ‘$x$는 8의 약수이다’의 진리집합을 구해 볼까요?
    answer: '{1, 2, 4, 8}'
    hints:
      - 작은 수부터 차례로 나누어 보세요.
    explain: 진리집합은 $\{1, 2, 4, 8\}$이에요.
  - id: how
    title: 대우 만들기
    ask: 명제의 대우는 어떻게 만드나요?
    ideas:
      swap:
        label: 가정과 결론의 자리를 바꿔요.
        means: [가정과 결론을 바꾼다, 순서를 바꾼다, 앞뒤를 뒤집는다, p와 q의 자리를 바꾼다]
        ask: 가정과 결론의 자리는 그대로 두나요?
      negate:
        label: 가정과 결론을 모두 부정해요.
        means: [둘 다 부정한다, 각각 부정한다, 가정과 결론을 부정한다]
        ask: 자리를 바꾸는 것 말고 또 무엇을 하나요?
    mistakes:
      only-conclusion:
        means: [결론만 부정한다, 뒤만 부정한다]
        title: 결론만 부정함
        say: 그렇게 만든 명제는 원래 명제와 참, 거짓이 같을까요?
    hints:
      - 역과 무엇이 다른지 생각해 보세요.
    explain: 가정과 결론을 각각 부정하고 자리를 바꿔요.
  - id: converse
    title: 역도 참일까
    ask: 명제가 참이면 그 역도 언제나 참일까요?
    answer: 아니요
    hints:
      - 4의 배수와 짝수의 관계를 생각해 보세요.
    explain: 4의 배수는 짝수이지만 짝수 6은 4의 배수가 아니에요.
  - id: negation
    title: 조건의 부정
    ask: 실수 $x$에 대한 조건 $x>3$의 부정을 부등식으로 적어 볼까요?
    answer: x <= 3
    variables: {x: 실수}
    mistakes:
      strict:
        answer: x < 3
        title: 등호를 빠뜨림
        say: $x=3$은 어느 쪽에 들어가나요?
    hints:
      - 수직선에서 남는 부분을 칠해 보세요.
    explain: 3보다 크지 않으므로 $x\le3$이에요.
  - id: why-false
    title: 거짓인 까닭
    ask: 명제 ‘소수는 모두 홀수이다’는 왜 거짓일까요?
    ideas:
      two:
        label: 2는 소수이지만 짝수예요.
        means: [2는 짝수인 소수이다, 2가 반례이다, 짝수인 소수가 있다, 2는 홀수가 아니다]
    mistakes:
      converse:
        means: [9는 소수가 아니다, 소수가 아닌 홀수가 있다]
        title: 역의 반례를 듦
        say: 반례는 가정을 만족해야 해요. 그 수는 소수인가요?
    hints:
      - 소수를 작은 것부터 적어 보세요.
    explain: 2는 소수이지만 홀수가 아니므로 반례예요.
  - id: why-proof
    title: 대우로 증명하기
    ask: 어떤 명제 대신 그 대우를 증명해도 되는 까닭은 무엇일까요?
    ideas:
      equivalent:
        label: 명제와 대우는 참, 거짓이 일치해요.
        means: [참 거짓이 같다, 대우가 참이면 명제도 참이다, 서로 동치이다, 진릿값이 일치한다]
    mistakes:
      always-true:
        means: [대우는 항상 참이다, 대우는 무조건 맞다]
        title: 대우는 늘 참이라고 봄
        say: 거짓인 명제의 대우는 어떨까요?
    hints:
      - 진리집합의 포함 관계를 벤 다이어그램으로 그려 보세요.
    explain: $P\subset Q$와 $Q^c\subset P^c$는 같은 말이라 명제와 대우의 참, 거짓이 일치해요.
