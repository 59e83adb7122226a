format: 1
id: simultaneous-equations
title: 연립방정식
steps:
  - id: solve
    title: 해 구하기
    ask: $x+y=7$, $x-y=3$의 해를 순서쌍 $(x, y)$로 말해 보세요.
    answer: (5, 2)
    mistakes:
      swapped:
        answer: (2, 5)
        title: 순서를 바꿈
        say: 둘째 식에도 넣어 확인해 볼까요?
    hints:
      - 두 식을 변끼리 더해 보세요.
    explain: 더하면 $2x=10$이므로 $x=5$, $y=2$예요.
  - id: rabbits
    title: 닭과 토끼
    ask: 닭과 토끼가 모두 10마리이고 다리는 28개예요. 토끼는 몇 마리일까요?
    answer: 4
    mistakes:
      chickens:
        answer: 6
        title: 닭의 수를 답함
        say: 어느 동물을 어느 문자로 놓았는지 다시 볼까요?
    hints:
      - 마릿수로 식 하나, 다리 수로 식 하나를 세워 보세요.
    explain: $x+y=10$, $2x+4y=28$에서 $y=4$예요.
  - id: always-one
    title: 해의 개수
    ask: 연립일차방정식의 해는 언제나 한 쌍일까요?
    answer: 아니요
    hints:
      - 두 직선의 위치 관계를 떠올려 보세요.
    explain: 해가 없거나 무수히 많을 수도 있어요.
  - id: why-add
    title: 가감법의 목적
    ask: 가감법에서 두 식을 더하거나 빼는 까닭은 무엇일까요?
    ideas:
      eliminate:
        label: 미지수 하나를 없애려는 거예요.
        means: [미지수 하나를 없앤다, 문자를 소거한다, 문자가 하나만 남는다, 미지수를 줄인다]
    mistakes:
      smaller:
        means: [숫자를 작게 만든다, 계수를 줄인다]
        title: 수를 작게 하는 것이 목적이라고 봄
        say: 더하면 수가 커지기도 해요. 더한 식에서 무엇이 달라졌나요?
    hints:
      - $x+y=7$과 $x-y=3$을 더하면 $y$는 어떻게 되나요?
    explain: 미지수 하나를 없애면 일차방정식이 되어 풀 수 있어요.
  - id: why-intersection
    title: 교점과 해
    ask: 두 그래프의 교점이 왜 연립방정식의 해일까요?
    ideas:
      on-both:
        label: 교점은 두 직선 모두의 위에 있어요.
        means: [두 직선 위에 모두 있다, 두 그래프가 모두 지난다, 두 직선의 공통인 점이다]
        ask: 교점은 어느 직선 위에 있는 점인가요?
      satisfies:
        label: 그 좌표는 두 식을 모두 만족해요.
        means: [두 식을 동시에 만족한다, 대입하면 둘 다 성립한다, 두 방정식의 공통인 해이다]
    hints:
      - 직선 위의 점의 좌표를 그 직선의 식에 넣어 보세요.
    explain: 교점은 두 직선 위에 모두 있으므로 그 좌표가 두 식을 동시에 만족해요.
  - id: why-none
    title: 해가 없는 까닭
    ask: $x+y=1$, $x+y=3$은 왜 해가 없는지 그래프로 설명해 보세요.
    ideas:
      parallel:
        label: 두 직선이 평행해서 만나지 않아요.
        means: [두 직선이 평행하다, 교점이 없다, 만나지 않는다, 기울기가 같고 절편이 다르다]
        ask: 두 직선을 그리면 서로 어떻게 놓이나요?
    mistakes:
      same-line:
        means: [두 직선이 일치한다, 그래프가 겹친다]
        title: 평행과 일치를 혼동함
        say: 두 직선의 $y$절편을 각각 구해 볼까요?
    hints:
      - 두 식을 $y$에 대해 풀어 보세요.
    explain: 기울기가 같고 절편이 달라 두 직선이 평행하므로 교점이 없어요.
