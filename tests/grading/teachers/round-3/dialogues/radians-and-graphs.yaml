format: 1
id: radians-and-graphs
title: 호도법과 삼각함수의 그래프
steps:
  - id: convert
    title: 호도법으로 바꾸기
    ask: 150도를 호도법으로 나타내 볼까요?
    answer: 5pi/6
    mistakes:
      full-turn:
        answer: 5pi/12
        title: 360도를 파이로 봄
        say: 반지름이 1인 원의 둘레는 얼마인가요?
    hints:
      - 180도가 몇 라디안인지 떠올려 보세요.
    explain: '$150\times\frac{\pi}{180}=\frac{5\pi}{6}$예요.'
  - id: range
    title: 치역
    ask: '$y=2\sin x+1$에서 $y$의 값의 범위를 구해 볼까요?'
    answer: -1 <= y <= 3
    variables: {y: 실수}
    hints:
      - '$\sin x$의 최댓값과 최솟값부터 생각해 보세요.'
    explain: '$2\sin x$가 -2 이상 2 이하이므로 $-1\le y\le 3$이에요.'
  - id: shift
    title: 사인과 코사인의 그래프
    ask: '$y=\sin x$의 그래프를 평행이동해서 $y=\cos x$의 그래프와 겹칠 수 있을까요?'
    answer: 네
    hints:
      - 두 그래프의 가장 높은 점을 비교해 보세요.
    explain: 왼쪽으로 $\frac{\pi}{2}$만큼 옮기면 겹쳐요.
  - id: what-radian
    title: 1라디안의 뜻
    ask: 1라디안은 어떤 각인지 부채꼴로 설명해 볼까요?
    ideas:
      arc-radius:
        label: 호의 길이가 반지름과 같을 때의 중심각이에요.
        means: [호의 길이가 반지름과 같다, 호와 반지름의 비가 1이다, 반지름만큼의 호에 대한 중심각이다, 단위원에서 호의 길이가 1이다]
        ask: 그 부채꼴에서 어떤 두 길이가 같은가요?
    mistakes:
      half-turn:
        means: [1라디안은 180도이다, 반 바퀴 도는 각이다]
        title: 파이 라디안과 혼동함
        say: 반원의 호는 반지름의 몇 배인가요?
      chord:
        means: [현의 길이가 반지름과 같다, 정삼각형이 되는 각이다]
        title: 호와 현을 혼동함
        say: 그러면 60도예요. 곧은 선 말고 굽은 선을 보세요.
    hints:
      - 반지름 길이의 실을 원 둘레에 감는다고 생각해 보세요.
    explain: 호의 길이가 반지름과 같은 부채꼴의 중심각이 1라디안이에요.
  - id: why-period
    title: 되풀이되는 까닭
    ask: 사인함수의 값이 $2\pi$마다 되풀이되는 까닭을 단위원으로 설명해 볼까요?
    ideas:
      same-point:
        label: 한 바퀴 돌면 같은 점으로 돌아와요.
        means: [한 바퀴 돌면 제자리이다, 같은 점으로 돌아온다, 동경이 일치한다, 같은 위치에 온다]
      height:
        label: 사인 값은 그 점의 y좌표예요.
        means: [사인은 y좌표이다, y좌표가 같다, 점의 높이가 같다]
        ask: 사인 값은 단위원 위의 점의 무엇인가요?
    mistakes:
      x-coordinate:
        means: [사인은 x좌표이다, 사인은 가로 길이이다]
        title: 사인과 코사인을 혼동함
        say: 각이 0일 때 점의 좌표와 사인 값을 비교해 볼까요?
    hints:
      - 각이 $2\pi$만큼 커질 때 점이 어디로 가는지 보세요.
    explain: 한 바퀴 돌면 같은 점에 오고, 사인 값은 그 점의 y좌표이므로 같아요.
  - id: why-half-period
    title: 주기가 짧아지는 까닭
    ask: '$y=\sin 2x$의 주기가 $y=\sin x$의 주기의 절반인 까닭은 무엇일까요?'
    ideas:
      faster:
        label: 각이 두 배 빨리 변해서 절반만 가도 한 바퀴를 돌아요.
        means: [각이 두 배 빨리 변한다, 두 배 빠르게 돈다, 절반만 가도 한 바퀴이다, x가 파이일 때 2파이가 된다]
    mistakes:
      amplitude:
        means: [높이가 두 배가 된다, 진폭이 두 배이다, 최댓값이 2이다]
        title: 주기와 진폭을 혼동함
        say: 2가 곱해진 것은 각인가요, 사인 값인가요?
    hints:
      - '$x$가 0에서 $\pi$까지 갈 때 $2x$를 따라가 보세요.'
    explain: 각이 두 배 빨리 변하므로 $x$가 $\pi$만 변해도 한 바퀴를 돌아요.
