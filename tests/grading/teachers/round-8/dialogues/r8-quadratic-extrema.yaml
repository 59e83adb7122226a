format: 1
id: r8-quadratic-extrema
title: 이차함수의 최대와 최소
steps:
  - id: minimum
    title: 최솟값
    ask: '이차함수 $y=x^2-4x+7$의 최솟값은 얼마일까요?'
    answer: 3
    hints:
      - '완전제곱식이 들어간 꼴로 고쳐 보세요.'
    explain: '$y=(x-2)^2+3$이므로 최솟값은 3이에요.'

  - id: why-no-max
    title: 최댓값이 없는 까닭
    ask: '$x$가 모든 실수일 때 $y=x^2-4x+7$은 왜 최댓값이 없을까요?'
    ideas:
      unbounded:
        label: 그래프가 아래로 볼록해서 값이 한없이 커져요.
        means: [한없이 커진다, 아래로 볼록하다, 끝없이 올라간다, 이차항의 계수가 양수다, 무한대로 간다]
        ask: 'x가 꼭짓점에서 멀어질수록 y는 어떻게 되나요?'
    mistakes:
      concave:
        means: [위로 볼록하다, 한없이 내려간다]
        title: 볼록한 방향을 혼동함
        say: 'x에 2, 10, 100을 넣어 볼까요?'
      discriminant:
        means: [판별식이 음수다, x축과 만나지 않는다]
        title: 실근의 유무와 혼동함
        say: '$y=-x^2-1$에도 최댓값이 없나요?'
    hints:
      - '그래프의 양쪽 끝을 생각해 보세요.'
    explain: '그래프가 아래로 볼록해서 양쪽으로 갈수록 y가 한없이 커져요.'

  - id: restricted
    title: 범위가 있을 때
    ask: '$3 \le x \le 5$에서 $y=(x-2)^2+3$의 최솟값은 3이 아니에요. 왜 그런지, 그리고 최솟값은 어디에서 생기는지 설명해 보세요.'
    ideas:
      outside:
        label: 꼭짓점이 범위 밖에 있어요.
        means: [꼭짓점이 범위 밖에 있다, 2가 범위에 포함되지 않는다, 축이 구간을 벗어난다, x가 2가 될 수 없다]
        ask: '꼭짓점의 x좌표와 주어진 범위를 비교하면 어떤가요?'
      endpoint:
        label: 축에 가까운 왼쪽 끝에서 최소예요.
        means: [왼쪽 끝에서 최소다, x가 3일 때 최소다, 축에 가까운 끝점에서 생긴다, 3을 대입하면 가장 작다]
        ask: '범위 안에서 그래프가 가장 낮은 곳은 어디인가요?'
    mistakes:
      right-end:
        means: [x가 5일 때 최소다, 오른쪽 끝에서 최소다]
        title: 반대쪽 끝을 고름
        say: '양 끝의 함숫값을 비교해 볼까요?'
    hints:
      - '그래프에서 주어진 범위만 진하게 그려 보세요.'
    explain: '꼭짓점의 x좌표 2가 범위 밖이에요. 축에 가까운 끝 x=3에서 최솟값 4를 가져요.'

  - id: has-minimum
    title: 최솟값이 있을까
    ask: '$x$가 모든 실수일 때 $y=-x^2+2x$는 최솟값을 가질까요?'
    answer: 아니요
    hints:
      - '그래프의 모양을 그려 보세요.'
    explain: '위로 볼록해서 값이 한없이 작아져요.'
