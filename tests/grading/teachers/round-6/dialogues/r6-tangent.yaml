format: 1
id: r6-tangent
title: 원과 접선
steps:
  - id: radius
    title: 접선과 반지름
    ask: 원의 접선과 접점을 지나는 반지름은 어떤 관계인가요?
    ideas:
      perpendicular:
        label: 서로 수직이에요.
        means: [수직이다, 직각을 이룬다, 90도로 만난다, 직교한다]
    hints:
      - 두 선이 이루는 각을 보세요.
    explain: 접선은 접점을 지나는 반지름과 수직이에요.
  - id: length
    title: 접선의 길이
    ask: 반지름이 5인 원의 중심에서 13만큼 떨어진 점에서 그은 접선의 길이는 얼마일까요?
    answer: 12
    hints:
      - 직각삼각형을 찾아보세요.
    explain: $\sqrt{169-25}=12$예요.
  - id: equal
    title: 두 접선의 길이
    ask: 원 밖의 한 점에서 그은 두 접선의 길이는 왜 같을까요?
    ideas:
      congruent:
        label: 두 직각삼각형이 합동이에요.
        means: [두 삼각형이 합동이다, RHS 합동이다, 빗변이 공통이고 반지름이 같다, 접으면 포개어진다]
    hints:
      - 원의 중심을 그 점과 두 접점에 각각 이어 보세요.
    explain: 빗변이 공통이고 반지름이 같아 두 직각삼각형이 합동이에요.
  - id: angle
    title: 중심각
    ask: 점 P에서 원 O에 그은 두 접선의 접점이 A, B이고 각 APB가 50도예요. 각 AOB는 몇 도일까요?
    answer: 130
    hints:
      - 사각형 PAOB의 내각의 합을 이용하세요.
    explain: $360-90-90-50=130$이에요.
  - id: inside
    title: 원 안의 점
    ask: 원의 내부에 있는 점에서 그 원에 접선을 그을 수 있을까요?
    answer: 아니요
    hints:
      - 직접 직선을 몇 개 그어 보세요.
    explain: 내부의 점에서는 접선을 그을 수 없어요.
  - id: why-inside
    title: 그을 수 없는 까닭
    ask: 원의 내부의 점을 지나는 직선은 왜 접선이 될 수 없을까요?
    ideas:
      two-points:
        label: 원과 항상 두 점에서 만나요.
        means: [두 점에서 만난다, 교점이 두 개이다, 할선이 된다, 원을 뚫고 지나간다, 중심까지의 거리가 반지름보다 작다]
    hints:
      - 접선은 원과 몇 번 만나나요?
    explain: 접선은 한 점에서만 만나야 하는데 이 직선은 두 점에서 만나요.
