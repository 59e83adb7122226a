format: 1
id: inscribed-angle
title: 원주각
steps:
  - id: from-central
    title: 중심각에서 원주각으로
    ask: 호 AB에 대한 중심각이 110도일 때, 호 AB에 대한 원주각은 몇 도일까요?
    answer: 55
    mistakes:
      doubled:
        answer: 220
        title: 중심각을 두 배 함
        say: 그림을 그려 보면 원주각과 중심각 중 어느 쪽이 더 큰가요?
    hints:
      - 원주각과 중심각의 관계를 떠올려 보세요.
    explain: 원주각은 중심각의 절반이므로 55도예요.
  - id: opposite
    title: 내접사각형의 대각
    ask: 원에 내접하는 사각형 ABCD에서 각 A가 $x$도일 때, 각 C는 몇 도인지 $x$의 식으로 나타내 볼까요?
    answer: 180 - x
    variables: {x: 실수}
    hints:
      - 두 각에 대한 중심각을 그려 보세요.
    explain: 마주 보는 두 각의 합이 180도이므로 $180-x$도예요.
  - id: same-arc
    title: 같은 호의 원주각
    ask: 한 호에 대한 원주각의 크기는 모두 같을까요?
    answer: 네
    hints:
      - 꼭짓점을 옮길 때 중심각이 어떻게 되는지 보세요.
    explain: 모두 같은 중심각의 절반이라 크기가 같아요.
  - id: why-right
    title: 반원의 원주각
    ask: 반원에 대한 원주각이 90도인 까닭을 설명해 볼까요?
    ideas:
      straight:
        label: 반원의 중심각은 180도예요.
        means: [중심각이 180도이다, 중심각이 평각이다, 지름은 180도이다]
        ask: 반원에 대한 중심각은 몇 도인가요?
      half:
        label: 원주각은 중심각의 절반이에요.
        means: [원주각은 중심각의 절반이다, 중심각은 원주각의 두 배이다, 중심각을 2로 나눈다, 그 절반이다]
    mistakes:
      equal:
        means: [원주각과 중심각이 같다, 중심각이 90도이다]
        title: 원주각과 중심각을 같다고 봄
        say: 지름의 양 끝과 중심을 이어 보세요. 중심에 어떤 각이 생기나요?
    hints:
      - 중심각부터 구해 보세요.
    explain: 중심각이 180도이고 원주각은 그 절반이므로 90도예요.
  - id: why-isosceles
    title: 증명 속의 이등변삼각형
    ask: 중심이 O인 원 위에 두 점 P, A가 있어요. 삼각형 OPA에서 각 P와 각 A가 같은 까닭은 무엇일까요?
    ideas:
      radii:
        label: OP와 OA는 반지름이라 길이가 같아요.
        means: [반지름의 길이가 같다, 둘 다 반지름이다, OP와 OA가 같다]
        ask: 선분 OP와 선분 OA는 원에서 무엇인가요?
      base:
        label: 이등변삼각형의 두 밑각은 같아요.
        means: [이등변삼각형이다, 두 밑각이 같다, 이등변삼각형의 성질이다]
    mistakes:
      equilateral:
        means: [정삼각형이다, 세 변의 길이가 같다]
        title: 정삼각형으로 봄
        say: 점 A를 P 가까이로 옮겨도 세 변이 같을까요?
    hints:
      - 삼각형의 변의 길이를 비교해 보세요.
    explain: 두 변이 반지름으로 같은 이등변삼각형이므로 두 밑각이 같아요.
  - id: why-cyclic
    title: 대각의 합
    ask: 원에 내접하는 사각형에서 마주 보는 두 각의 합이 180도인 까닭은 무엇일까요?
    ideas:
      whole:
        label: 두 각에 대한 중심각을 합하면 360도이고, 원주각의 합은 그 절반이에요.
        means: [중심각의 합이 360도이다, 두 호를 합하면 원 전체이다, 중심각을 더하면 한 바퀴이다, 360도의 절반이다]
        ask: 두 각이 바라보는 호를 이어 붙이면 무엇이 되나요?
    mistakes:
      both-right:
        means: [두 각이 모두 90도이다, 마주 보는 각의 크기가 같다]
        title: 직사각형만 생각함
        say: 원 위에 네 점을 한쪽으로 치우치게 찍어도 그럴까요?
    hints:
      - 두 각에 대한 호를 서로 다른 색으로 칠해 보세요.
    explain: 두 중심각의 합이 360도이므로 두 원주각의 합은 그 절반인 180도예요.
