format: 1
id: r6-induction
title: 수학적 귀납법
steps:
  - id: odd-sum
    title: 홀수의 합
    ask: '$1+3+5+\cdots+(2n-1)$을 $n$의 식으로 추측해 볼까요?'
    answer: n^2
    variables: {n: 자연수}
    hints:
      - n이 1, 2, 3일 때 계산해 보세요.
    explain: 1, 4, 9, 16이므로 $n^2$으로 추측해요.
  - id: not-enough
    title: 확인과 증명
    ask: '$n=100$까지 확인해도 왜 증명이 되지 않을까요?'
    ideas:
      infinite:
        label: 확인하지 않은 자연수가 무한히 남아요.
        means: [자연수는 무한히 많다, 더 큰 수에서 틀릴 수 있다, 반례가 있을 수 있다, 모든 경우를 확인하지 않았다]
    hints:
      - 101일 때는 어떨까요?
    explain: 자연수는 끝이 없어서 그 뒤에 반례가 있을 수 있어요.
  - id: two-steps
    title: 두 단계
    ask: 수학적 귀납법에서 보여야 하는 두 가지는 무엇인가요?
    ideas:
      base:
        label: n=1일 때 성립해요.
        means: [n=1일 때 성립한다, 첫 번째 경우가 참이다, 1을 넣어 확인한다]
      step:
        label: k일 때 성립하면 k+1일 때도 성립해요.
        means: [k일 때 성립하면 k+1일 때도 성립한다, k+1일 때 성립함을 보인다, 앞의 것이 참이면 다음 것도 참이다]
    hints:
      - 도미노를 모두 쓰러뜨리려면 무엇이 필요할까요?
    explain: n=1일 때 성립함과, k일 때 성립하면 k+1일 때도 성립함을 보여요.
  - id: next-term
    title: 더할 항
    ask: '$1+3+\cdots+(2k-1)=k^2$에서 $n=k+1$인 경우를 보이려면 양변에 무엇을 더해야 할까요?'
    answer: 2k + 1
    variables: {k: 자연수}
    hints:
      - 바로 다음 홀수를 생각하세요.
    explain: 다음 홀수 $2k+1$을 더해요.
  - id: skip-base
    title: 첫 단계 생략
    ask: '$n=1$일 때의 확인은 생략해도 될까요?'
    answer: 아니요
    hints:
      - 도미노를 세워 놓기만 하면 어떻게 되나요?
    explain: 첫 단계는 꼭 필요해요.
  - id: why-base
    title: 첫 단계의 역할
    ask: '$n=1$일 때의 확인이 왜 꼭 필요할까요?'
    ideas:
      start:
        label: 출발점이 참이어야 다음으로 이어져요.
        means: [출발점이 필요하다, 처음이 참이어야 다음도 참이다, 첫 도미노가 넘어져야 한다, 시작을 할 수 없다, 가정이 거짓일 수 있다]
    hints:
      - n=2일 때 성립한다는 근거는 어디서 오나요?
    explain: 출발점이 참이어야 2, 3, 4일 때로 차례로 이어져요.
