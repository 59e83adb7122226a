format: 1
id: r8-point-line-distance
title: 점과 직선 사이의 거리
steps:
  - id: distance
    title: 거리 구하기
    ask: '점 $(1, 2)$와 직선 $3x+4y+4=0$ 사이의 거리는 얼마일까요?'
    answer: 3
    hints:
      - '거리 공식의 분자와 분모를 따로 구해 보세요.'
    explain: '$|3+8+4|/5=3$이에요.'

  - id: why-perpendicular
    title: 수선으로 재는 까닭
    ask: '점과 직선 사이의 거리는 왜 그 점에서 직선에 내린 수선의 길이로 잴까요?'
    ideas:
      shortest:
        label: 수선이 가장 짧은 선분이에요.
        means: [가장 짧다, 최단 거리다, 수선의 발이 가장 가깝다, 비스듬히 그으면 더 길다, 빗변이 더 길다]
        ask: '점과 직선을 잇는 다른 선분들과 비교하면 수선의 길이는 어떤가요?'
    mistakes:
      all-same:
        means: [어디로 그어도 길이가 같다, 어느 점이든 거리가 같다]
        title: 모든 선분의 길이가 같다고 봄
        say: '직선 위의 아주 먼 점과 이어도 그럴까요?'
      midpoint:
        means: [직선의 중점을 지난다, 직선을 이등분한다]
        title: 수직이등분선과 혼동함
        say: '끝이 없는 직선에 한가운데가 있을까요?'
    hints:
      - '점에서 직선까지 선분을 여러 개 그어 보세요.'
    explain: '비스듬한 선분은 직각삼각형의 빗변이 되어 더 길어요. 수선이 가장 짧아요.'

  - id: why-absolute
    title: 절댓값을 쓰는 까닭
    ask: '거리 공식의 분자 $|ax_1+by_1+c|$에는 왜 절댓값을 씌울까요?'
    ideas:
      nonnegative:
        label: 거리는 음수가 될 수 없어요.
        means: [거리는 음수가 될 수 없다, 거리는 항상 0 이상이다, 대입한 값이 음수일 수 있다, 길이는 양수여야 한다, 마이너스를 없앤다]
        ask: '절댓값이 없으면 계산한 값의 부호에 어떤 문제가 생기나요?'
    mistakes:
      zero-denominator:
        means: [분모가 0이 되면 안 된다, 0으로 나눌 수 없다]
        title: 분모의 조건과 혼동함
        say: '분자의 절댓값이 분모를 바꾸나요?'
    hints:
      - '원점을 $3x+4y-5$에 대입해 보세요.'
    explain: '대입한 값은 음수일 수 있지만 거리는 0 이상이어야 해요.'

  - id: parallel
    title: 평행한 두 직선
    ask: '평행한 두 직선 사이의 거리를 구할 때, 한 직선 위에서 어느 점을 고르느냐에 따라 결과가 달라질까요?'
    answer: 아니요
    hints:
      - '곧은 기찻길을 떠올려 보세요.'
    explain: '평행선 사이의 간격은 어디서나 같아요.'
