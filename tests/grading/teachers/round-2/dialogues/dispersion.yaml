format: 1
id: dispersion
title: 산포도
steps:
  - id: deviations
    title: 편차
    ask: 자료 2, 4, 6, 8의 편차를 차례대로 말해 보세요.
    answer: [-3, -1, 1, 3]
    hints:
      - 평균부터 구해 보세요.
    explain: 평균 5를 빼면 -3, -1, 1, 3이에요.
  - id: variance
    title: 분산
    ask: 자료 2, 4, 6, 8의 분산은 얼마일까요?
    answer: 5
    mistakes:
      no-divide:
        answer: 20
        title: 개수로 나누지 않음
        say: 제곱을 다 더한 다음에 할 일이 남지 않았나요?
    hints:
      - 편차를 제곱해 보세요.
    explain: $(9+1+1+9)\div 4=5$예요.
  - id: zero
    title: 표준편차가 0
    ask: 표준편차가 0인 자료도 있을까요?
    answer: 네
    hints:
      - 전혀 흩어지지 않은 자료를 생각해 보세요.
    explain: 변량이 모두 같으면 표준편차가 0이에요.
  - id: why-square
    title: 제곱하는 까닭
    ask: 분산을 구할 때 왜 편차를 그냥 더하지 않고 제곱할까요?
    ideas:
      cancels:
        label: 편차를 그냥 더하면 늘 0이 돼요.
        means: [편차의 합이 0이다, 양수와 음수가 상쇄된다, 그냥 더하면 0이 된다, 음수를 없애려고 한다]
    mistakes:
      bigger:
        means: [값을 크게 만든다, 숫자가 너무 작다]
        title: 값을 키우려는 것으로 봄
        say: 0.5는 제곱하면 작아져요. 편차를 그대로 더해 볼까요?
    hints:
      - 앞에서 구한 편차를 모두 더해 보세요.
    explain: 편차의 합은 늘 0이라 제곱해서 상쇄되지 않게 해요.
  - id: why-unchanged
    title: 모두 5점씩 올리면
    ask: 모든 학생의 점수를 5점씩 올려도 표준편차가 그대로인 까닭은 무엇일까요?
    ideas:
      mean-moves:
        label: 평균도 5점 올라요.
        means: [평균도 5점 오른다, 평균도 같이 커진다, 평균도 똑같이 이동한다]
        ask: 평균은 어떻게 되나요?
      same-deviation:
        label: 편차는 그대로예요.
        means: [편차가 그대로이다, 평균과의 차이가 같다, 점수 사이의 간격이 변하지 않는다]
        ask: 각 점수에서 평균을 뺀 값은 어떻게 되나요?
    mistakes:
      mean-same:
        means: [평균이 그대로이다, 평균이 변하지 않는다]
        title: 평균이 그대로라고 봄
        say: 10점과 20점을 5점씩 올리고 평균을 구해 볼까요?
    hints:
      - 수직선에 점수를 찍고 함께 옮겨 보세요.
    explain: 평균도 5점 오르므로 편차가 그대로예요.
  - id: meaning
    title: 표준편차의 뜻
    ask: 평균이 같은 두 반에서 A반의 표준편차가 더 작아요. A반의 점수는 어떻다는 뜻일까요?
    ideas:
      clustered:
        label: 점수가 평균 가까이에 모여 있어요.
        means: [평균 가까이에 모여 있다, 점수가 고르다, 덜 흩어져 있다, 점수 차이가 작다]
    mistakes:
      better:
        means: [성적이 더 좋다, 점수가 더 높다]
        title: 성적이 높다는 뜻으로 봄
        say: 두 반의 평균은 같아요. 표준편차는 무엇을 재나요?
      worse:
        means: [성적이 더 나쁘다, 점수가 더 낮다]
        title: 성적이 낮다는 뜻으로 봄
        say: 모두 100점인 반의 표준편차는 얼마일까요?
    hints:
      - 49, 50, 51과 10, 50, 90을 비교해 보세요.
    explain: 점수가 평균 가까이에 모여 더 고르다는 뜻이에요.
