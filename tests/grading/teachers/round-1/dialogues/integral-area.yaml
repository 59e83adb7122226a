format: 1
id: integral-area
title: 정적분과 넓이
steps:
  - id: compute
    title: 정적분 계산
    ask: $\int_0^2 x^2\,dx$는 얼마일까요?
    answer: 8/3
    mistakes:
      no-divide:
        answer: 8
        title: 계수를 나누지 않음
        say: 구한 부정적분을 미분하면 $x^2$이 되나요?
    hints:
      - 부정적분을 먼저 구해 보세요.
    explain: $\frac13x^3$에 2와 0을 넣어 빼면 $\frac83$이에요.
  - id: always-area
    title: 언제나 넓이일까
    ask: 정적분의 값은 언제나 그래프와 $x$축 사이의 넓이와 같을까요?
    answer: 아니요
    hints:
      - $\int_0^1(-1)\,dx$를 계산해 보세요.
    explain: 그래프가 $x$축 아래에 있으면 정적분은 음수예요.
  - id: why-zero
    title: 0이 되는 까닭
    ask: $\int_{-1}^1 x\,dx$가 왜 0인지 그래프로 설명해 볼까요?
    ideas:
      negative:
        label: x축 아래 부분은 음수로 계산돼요.
        means: [x축 아래는 음수이다, 아래쪽 넓이는 뺀다, 부호가 반대이다]
        ask: $x$축 아래 부분은 정적분에서 어떻게 계산되나요?
      symmetric:
        label: 위아래의 넓이가 같아 상쇄돼요.
        means: [두 넓이가 같다, 원점 대칭이다, 서로 상쇄된다, 기함수이다]
    mistakes:
      no-area:
        means: [넓이가 0이다, 넓이가 없다]
        title: 넓이가 0이라고 봄
        say: 그려 보면 삼각형이 둘 보여요. 정말 넓이가 없나요?
    hints:
      - 원점의 왼쪽과 오른쪽을 나누어 보세요.
    explain: 넓이가 같은 두 삼각형 중 아래쪽이 음수로 계산되어 상쇄돼요.
  - id: formula
    title: 넓이의 식
    ask: $t>0$일 때 곡선 $y=3x^2+1$과 $x$축, $y$축, 직선 $x=t$로 둘러싸인 넓이를 $t$의 식으로 나타내 볼까요?
    answer: t^3 + t
    variables: {t: 실수}
    hints:
      - 0부터 $t$까지 적분해 보세요.
    explain: $\int_0^t(3x^2+1)\,dx=t^3+t$예요.
  - id: how-area
    title: x축 아래의 넓이
    ask: 그래프가 $x$축 위아래를 오갈 때 넓이는 어떻게 구하나요?
    ideas:
      absolute:
        label: 절댓값을 씌워 적분해요.
        means: [절댓값을 씌워 적분한다, 음수인 부분은 부호를 바꾼다, 구간을 나누어 넓이를 더한다, 아래 부분을 위로 접어 올린다]
    mistakes:
      after:
        means: [전체를 적분한 뒤 절댓값을 씌운다, 그냥 적분한다]
        title: 한꺼번에 적분함
        say: 그 방법을 $\int_{-1}^1x\,dx$에 쓰면 넓이가 나오나요?
    hints:
      - 넓이는 음수가 될 수 없다는 점을 생각해 보세요.
    explain: 부호가 바뀌는 곳에서 구간을 나누어 $|f(x)|$를 적분해요.
  - id: between
    title: 두 곡선 사이
    ask: 두 곡선으로 둘러싸인 부분의 넓이를 구하는 방법을 설명해 볼까요?
    ideas:
      intersections:
        label: 교점을 구해 적분 구간을 정해요.
        means: [교점을 구한다, 만나는 점을 찾는다, 두 식을 연립한다]
        ask: 어디서부터 어디까지 적분할지는 어떻게 정하나요?
      difference:
        label: 위의 식에서 아래 식을 빼서 적분해요.
        means: [위에서 아래를 빼서 적분한다, 두 함수의 차를 적분한다, 큰 함수에서 작은 함수를 뺀다]
        ask: 어떤 식을 적분하나요?
    mistakes:
      add:
        means: [두 함수를 더해서 적분한다, 두 넓이를 더한다]
        title: 두 함수를 더함
        say: 두 곡선 사이의 세로 길이는 어떻게 구하나요?
    hints:
      - $y=x$와 $y=x^2$을 그려 보세요.
    explain: 교점 사이에서 위의 식에서 아래 식을 뺀 것을 적분해요.
