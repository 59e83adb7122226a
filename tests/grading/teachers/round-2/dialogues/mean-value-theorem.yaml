format: 1
id: mean-value-theorem
title: 평균값 정리
steps:
  - id: find-c
    title: c 구하기
    ask: $f(x)=x^2$에 대해 구간 $[1, 5]$에서 평균값 정리를 만족하는 $c$는 얼마일까요?
    answer: 3
    mistakes:
      slope:
        answer: 6
        title: 평균변화율을 답함
        say: 그 값은 기울기예요. 접선이 그 기울기를 갖는 곳은 어디인가요?
    hints:
      - 평균변화율부터 구해 보세요.
    explain: 평균변화율이 6이고 $2c=6$이므로 $c=3$이에요.
  - id: bound
    title: 함숫값의 범위
    ask: 미분가능한 함수 $f$가 $f(0)=1$이고 도함수의 값이 늘 2 이상 3 이하예요. $f(2)=k$일 때 $k$의 범위는 무엇일까요?
    answer: 5 <= k <= 7
    hints:
      - 구간 $[0, 2]$의 평균변화율을 $k$로 나타내 보세요.
    explain: $2\le\frac{k-1}{2}\le 3$이므로 $5\le k\le 7$이에요.
  - id: unique
    title: 하나뿐일까
    ask: 평균값 정리를 만족하는 $c$는 언제나 하나뿐일까요?
    answer: 아니요
    hints:
      - 일차함수를 생각해 보세요.
    explain: 적어도 하나 있다는 뜻이고 여러 개일 수도 있어요.
  - id: geometry
    title: 그래프에서의 뜻
    ask: 평균값 정리는 그래프에서 무슨 뜻일까요?
    ideas:
      parallel:
        label: 양 끝을 이은 직선과 평행한 접선이 있어요.
        means: [할선과 평행한 접선이 있다, 양 끝점을 이은 직선과 접선이 평행하다, 접선의 기울기가 평균변화율과 같다, 두 직선의 기울기가 같다]
    mistakes:
      midpoint:
        means: [구간의 한가운데이다, 항상 중점에서 접한다]
        title: c가 늘 중점이라고 봄
        say: $y=x^3$을 구간 $[0, 3]$에서 살펴보면 어떤가요?
    hints:
      - 양 끝을 이은 직선을 위아래로 밀어 보세요.
    explain: 양 끝을 이은 직선과 평행한 접선이 구간 안에 적어도 하나 있어요.
  - id: why-fails
    title: 쓸 수 없는 까닭
    ask: $f(x)=|x|$에는 구간 $[-1, 1]$에서 왜 평균값 정리를 쓸 수 없을까요?
    ideas:
      corner:
        label: 0에서 미분가능하지 않아요.
        means: [0에서 미분가능하지 않다, 미분이 안 된다, 뾰족한 점이 있다, 좌우 미분계수가 다르다]
        ask: 원점에서 접선을 그을 수 있나요?
    mistakes:
      discontinuous:
        means: [불연속이다, 그래프가 끊어져 있다]
        title: 불연속이라고 봄
        say: 연필을 떼지 않고 그릴 수 있지 않나요?
    hints:
      - 원점 근처의 모양을 보세요.
    explain: 연속이지만 $x=0$에서 미분가능하지 않아요.
  - id: speeding
    title: 구간 단속
    ask: 제한 속도가 시속 100km인 길에서 10km를 5분에 달렸어요. 과속한 순간이 꼭 있는 까닭은 무엇일까요?
    ideas:
      average:
        label: 평균 속도가 시속 120km예요.
        means: [평균 속도가 120이다, 평균 속도가 제한 속도보다 크다, 평균 속력이 100을 넘는다]
        ask: 이 구간의 평균 속도는 어떤가요?
      instant:
        label: 순간 속도가 평균 속도와 같은 때가 있어요.
        means: [순간 속도가 평균 속도와 같은 때가 있다, 120으로 달린 순간이 있다, 순간변화율이 평균변화율과 같아진다]
        ask: 평균 속도와 순간 속도 사이에는 어떤 관계가 있나요?
    mistakes:
      always:
        means: [계속 120으로 달렸다, 속도가 항상 일정하다]
        title: 내내 평균 속도로 달렸다고 봄
        say: 빨라졌다 느려졌다 했다면 어떨까요?
    hints:
      - 한 시간이면 몇 km를 갈 빠르기인가요?
    explain: 평균 속도가 시속 120km이고, 순간 속도가 그와 같은 때가 반드시 있어요.
