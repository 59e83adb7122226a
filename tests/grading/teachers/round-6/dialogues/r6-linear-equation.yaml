format: 1
id: r6-linear-equation
title: 일차함수와 일차방정식
steps:
  - id: to-function
    title: 함수로 바꾸기
    ask: '$2x+y-6=0$을 $y$에 대하여 풀면 $y$는 어떤 식일까요?'
    answer: -2x + 6
    variables: {x: 실수}
    hints:
      - 나머지 항을 우변으로 이항하세요.
    explain: $y=-2x+6$이에요.
  - id: why-intersection
    title: 교점과 해
    ask: 두 직선의 교점의 좌표가 왜 연립방정식의 해가 될까요?
    ideas:
      both:
        label: 교점은 두 방정식을 모두 만족해요.
        means: [두 식을 모두 만족한다, 두 직선 위에 동시에 있다, 두 방정식의 공통인 해이다, 대입하면 둘 다 성립한다]
    hints:
      - 직선 위의 점의 좌표를 그 방정식에 대입하면 어떻게 되나요?
    explain: 교점은 두 직선 위에 모두 있으므로 두 방정식을 동시에 만족해요.
  - id: intersection
    title: 교점 구하기
    ask: 두 직선 $y=x+1$, $y=-2x+7$의 교점의 $x$좌표는 얼마일까요?
    answer: 2
    hints:
      - 두 식의 우변을 같다고 놓으세요.
    explain: $x+1=-2x+7$에서 $x=2$예요.
  - id: no-solution
    title: 해가 없는 까닭
    ask: 연립방정식 $y=2x+1$, $y=2x-3$의 해가 없는 까닭을 기울기와 그래프로 설명해 보세요.
    ideas:
      slope:
        label: 기울기가 같아 평행해요.
        means: [기울기가 같다, 두 직선이 평행하다, 기울기가 둘 다 2이다]
      no-meet:
        label: 두 직선이 만나지 않아요.
        means: [만나지 않는다, 교점이 없다, 겹치는 점이 없다]
    hints:
      - 두 직선을 한 좌표평면에 그려 보세요.
    explain: 기울기가 같고 y절편이 달라 평행하므로 교점이 없어요.
  - id: vertical
    title: 세로 직선
    ask: 직선 $x=3$은 일차함수의 그래프일까요?
    answer: 아니요
    hints:
      - 함수의 뜻을 떠올려 보세요.
    explain: 이 직선은 함수의 그래프가 될 수 없어요.
  - id: why-not-function
    title: 함수가 아닌 까닭
    ask: 직선 $x=3$은 왜 함수의 그래프가 아닐까요?
    ideas:
      many:
        label: x 하나에 y가 여러 개 대응해요.
        means: [y값이 여러 개이다, y가 하나로 정해지지 않는다, y가 무수히 많다, y는 아무 값이나 된다]
    hints:
      - 직선 위의 점을 세 개 적어 보세요.
    explain: x가 3일 때 y의 값이 하나로 정해지지 않아요.
