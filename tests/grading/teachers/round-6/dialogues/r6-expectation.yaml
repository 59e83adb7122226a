format: 1
id: r6-expectation
title: 확률변수의 기댓값
steps:
  - id: how
    title: 구하는 방법
    ask: 이산확률변수의 기댓값은 어떻게 구하나요?
    ideas:
      multiply:
        label: 각 값에 그 확률을 곱해요.
        means: [값에 확률을 곱한다, 확률변수와 확률의 곱, 확률을 가중치로 한다]
      add:
        label: 그것을 모두 더해요.
        means: [모두 더한다, 전부 합한다, 곱의 합이다]
    mistakes:
      plain-mean:
        means: [개수로 나눈다, 값을 더해서 나눈다, 가운데 값을 고른다]
        title: 확률을 무시한 평균
        say: 자주 나오는 값과 드문 값을 똑같이 쳐도 될까요?
    hints:
      - 확률분포표의 두 줄을 어떻게 쓰나요?
    explain: 각 값에 그 확률을 곱해서 모두 더해요.
  - id: die
    title: 주사위
    ask: 주사위 한 개를 던져 나오는 눈의 수의 기댓값은 얼마일까요?
    answer: 7/2
    hints:
      - 각 눈이 나올 확률은 1/6이에요.
    explain: $21/6=3.5$예요.
  - id: possible
    title: 나올 수 있는 값일까
    ask: 기댓값은 반드시 확률변수가 가질 수 있는 값 중 하나일까요?
    answer: 아니요
    hints:
      - 주사위의 경우를 보세요.
    explain: 주사위에 3.5라는 눈은 없어요.
  - id: meaning
    title: 기댓값의 뜻
    ask: 주사위 눈의 기댓값이 3.5라는 것은 무슨 뜻일까요?
    ideas:
      long-run:
        label: 많이 던지면 평균이 3.5에 가까워져요.
        means: [많이 던졌을 때의 평균이다, 평균이 3.5에 가까워진다, 평균적으로 3.5가 나온다, 여러 번 반복한 평균이다]
    mistakes:
      mode:
        means: [가장 많이 나오는 값이다, 나올 확률이 가장 높다, 제일 자주 나온다]
        title: 최빈값과 혼동
        say: 3.5라는 눈이 나올 수 있나요?
    hints:
      - 천 번 던져서 기록한다고 생각해 보세요.
    explain: 아주 많이 던지면 나온 눈의 평균이 3.5에 가까워져요.
  - id: linear
    title: 기댓값의 성질
    ask: '$E(X)=4$일 때 $E(3X+2)$는 얼마일까요?'
    answer: 14
    hints:
      - 모든 값을 세 배 하면 평균은 어떻게 되나요?
    explain: $3\times4+2=14$예요.
  - id: lottery
    title: 복권
    ask: 1000원짜리 복권의 당첨금의 기댓값이 500원이에요. 계속 사면 왜 손해일까요?
    ideas:
      less:
        label: 평균적으로 받는 돈이 내는 돈보다 적어요.
        means: [기댓값이 가격보다 작다, 내는 돈이 받는 돈보다 많다, 평균 500원씩 잃는다, 이익의 기댓값이 음수이다]
    hints:
      - 한 장마다 내는 돈과 돌아오는 돈을 비교하세요.
    explain: 한 장마다 평균 500원씩 잃어요.
