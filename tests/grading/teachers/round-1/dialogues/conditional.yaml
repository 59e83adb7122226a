format: 1
id: conditional
title: 조건부확률
steps:
  - id: outcomes
    title: 남는 경우
    ask: 주사위를 한 번 던져 짝수가 나왔다고 해요. 가능한 눈을 모두 말해 볼까요?
    answer: '{2, 4, 6}'
    hints:
      - 주사위의 눈을 적고 홀수를 지워 보세요.
    explain: 가능한 눈은 2, 4, 6이에요.
  - id: probability
    title: 조건부확률 구하기
    ask: 짝수의 눈이 나왔을 때 그 눈이 소수일 확률은 얼마일까요?
    answer: 1/3
    mistakes:
      joint:
        answer: 1/6
        title: 곱사건의 확률을 구함
        say: 짝수인 것을 이미 알아요. 가능한 경우는 몇 가지인가요?
    hints:
      - 남은 눈 가운데 소수를 세어 보세요.
    explain: 2, 4, 6 중 소수는 2뿐이므로 $\frac13$이에요.
  - id: why-denominator
    title: 분모가 바뀌는 까닭
    ask: 방금 분모가 왜 6이 아니라 3이었을까요?
    ideas:
      reduced:
        label: 표본공간이 짝수인 경우로 줄었어요.
        means: [표본공간이 줄어든다, 짝수인 경우만 생각한다, 홀수는 제외된다, 짝수가 세 개이다]
    mistakes:
      primes:
        means: [소수가 세 개이다, 소수의 개수가 분모이다]
        title: 조건을 뒤바꿈
        say: 이미 일어났다고 알려 준 사건은 무엇인가요?
    hints:
      - 문제에서 이미 알려 준 것이 무엇인지 보세요.
    explain: 짝수가 나왔다는 조건 때문에 2, 4, 6이 새 표본공간이 돼요.
  - id: symmetric
    title: 순서를 바꾸면
    ask: $P(A|B)$와 $P(B|A)$는 언제나 같을까요?
    answer: 아니요
    hints:
      - 두 확률을 정의대로 적어 보세요.
    explain: 분자는 같지만 분모가 $P(B)$와 $P(A)$로 달라요.
  - id: independent
    title: 독립의 뜻
    ask: 두 사건이 서로 독립이라는 것은 무슨 뜻인가요?
    ideas:
      no-effect:
        label: 한 사건이 일어나도 다른 사건의 확률이 변하지 않아요.
        means: [서로 영향을 주지 않는다, 확률이 변하지 않는다, 조건부확률이 원래 확률과 같다, 확률이 그대로이다]
        ask: 한 사건이 일어났다는 것을 알면 다른 사건의 확률은 어떻게 되나요?
    mistakes:
      exclusive:
        means: [동시에 일어나지 않는다, 교집합이 없다, 겹치지 않는다]
        title: 배반과 혼동함
        say: 동전의 앞면과 주사위의 6은 독립이에요. 함께 나올 수 없나요?
    hints:
      - $P(B|A)$와 $P(B)$를 비교해 보세요.
    explain: $P(B|A)=P(B)$, 곧 한 사건이 다른 사건의 확률을 바꾸지 않는다는 뜻이에요.
  - id: without-replacement
    title: 다시 넣지 않을 때
    ask: 흰 공 3개, 검은 공 2개에서 흰 공 하나를 꺼내고 다시 넣지 않았어요. 다음에 흰 공이 나올 확률은 왜 $\frac24$일까요?
    ideas:
      total:
        label: 전체 공이 4개로 줄었어요.
        means: [전체가 4개이다, 전체 개수가 줄었다, 남은 공이 네 개이다]
        ask: 분모 4는 어디서 나왔나요?
      white:
        label: 흰 공이 2개 남았어요.
        means: [흰 공이 2개 남았다, 흰 공이 하나 줄었다, 흰 공이 두 개이다]
    hints:
      - 지금 주머니 속을 그려 보세요.
    explain: 남은 공 4개 중 흰 공이 2개예요.
