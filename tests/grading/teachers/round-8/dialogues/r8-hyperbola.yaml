format: 1
id: r8-hyperbola
title: 쌍곡선
steps:
  - id: focus
    title: 초점
    ask: '쌍곡선 $\frac{x^2}{9}-\frac{y^2}{16}=1$의 두 초점 사이의 거리는 얼마일까요?'
    answer: 10
    hints:
      - '초점의 좌표부터 구해 보세요.'
    explain: '$c^2=9+16=25$이므로 두 초점 사이의 거리는 10이에요.'

  - id: definition
    title: 쌍곡선의 뜻
    ask: '쌍곡선은 어떤 점들을 모은 도형인지 두 초점을 이용해 설명해 보세요.'
    ideas:
      difference:
        label: 두 초점까지의 거리의 차가 일정해요.
        means: [거리의 차가 일정하다, 두 거리를 빼면 항상 같다, 거리의 차가 주축의 길이다, 거리 차이가 변하지 않는다]
        ask: '두 초점까지의 거리로 만든 어떤 값이 늘 같은가요?'
    mistakes:
      ellipse:
        means: [거리의 합이 일정하다, 두 거리를 더하면 같다]
        title: 타원과 혼동함
        say: '그런 점들이 한없이 멀리까지 뻗어 갈 수 있을까요?'
      parabola:
        means: [초점과 준선까지 거리가 같다, 두 초점에서 같은 거리에 있다]
        title: 같은 거리인 점으로 봄
        say: '꼭짓점에서 두 초점까지의 거리를 재어 볼까요?'
    hints:
      - '타원의 정의와 비교해 보세요.'
    explain: '두 초점까지의 거리의 차가 일정한 점들의 모임이에요.'

  - id: why-no-intercept
    title: y축과 만나지 않는 까닭
    ask: '쌍곡선 $\frac{x^2}{9}-\frac{y^2}{16}=1$이 $y$축과 만나지 않는 까닭을 식으로부터 설명해 보세요.'
    ideas:
      negative-square:
        label: x=0이면 y의 제곱이 음수가 되어 실수 해가 없어요.
        means: [y의 제곱이 음수가 된다, 실근이 없다, 제곱해서 음수인 실수는 없다, y가 허수가 된다, 만족하는 실수 y가 없다]
        ask: 'x에 0을 넣으면 y의 제곱은 어떤 수가 되나요?'
    mistakes:
      asymptote:
        means: [y축이 점근선이다, y축에 한없이 가까워진다]
        title: 반비례 그래프와 혼동함
        say: '이 쌍곡선의 점근선을 구해 볼까요?'
      zero-denominator:
        means: [분모가 0이 된다, 0으로 나눌 수 없다]
        title: 분모가 0이라고 봄
        say: 'x는 분자와 분모 중 어디에 있나요?'
    hints:
      - 'y축 위의 점은 x좌표가 얼마인가요?'
    explain: 'x=0을 넣으면 $y^2=-16$인데 이를 만족하는 실수는 없어요.'

  - id: meets-asymptote
    title: 점근선
    ask: '쌍곡선은 아주 멀리 가면 자신의 점근선과 만날까요?'
    answer: 아니요
    hints:
      - '점근선의 식을 대입해 보세요.'
    explain: '대입하면 0=1이 되어 교점이 없어요. 가까워지기만 해요.'
