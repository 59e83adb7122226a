format: 1
id: r5-tangent-line
title: 접선의 방정식
steps:
- id: step-1
  title: 기울기
  ask: $y=x^2$ 위의 점 (3, 9)에서 접선의 기울기는 얼마일까요?
  answer: 6
  hints:
  - 미분해 보세요.
  explain: 도함수 2x에 3을 넣어요.
- id: step-2
  title: 미분계수
  ask: 미분계수가 왜 접선의 기울기일까요?
  ideas:
    idea-1:
      label: 할선 기울기의 극한이에요.
      means:
      - 평균변화율의 극한이다
      - 할선이 접선에 가까워진다
      - 두 점이 한없이 가까워진다
      - 순간변화율이다
  hints:
  - 두 점을 잇는 직선에서 시작하세요.
  explain: 두 점을 한없이 가깝게 하면 할선이 접선에 다가가요.
- id: step-3
  title: 필요한 것
  ask: 접선의 방정식을 세우려면 무엇을 알아야 할까요?
  ideas:
    idea-1:
      label: 기울기가 필요해요.
      means:
      - 기울기를 안다
      - 미분계수를 구한다
      - 도함수에 대입한다
    idea-2:
      label: 접점이 필요해요.
      means:
      - 접점의 좌표
      - 지나는 한 점
      - 접하는 점을 안다
  hints:
  - 직선은 무엇으로 정해지나요?
  explain: 기울기와 접점의 좌표가 필요해요.
- id: step-4
  title: 방정식
  ask: 점 (3, 9)에서의 접선을 $y=$ 꼴로 쓸 때 우변은 무엇일까요?
  answer: 6x - 9
  hints:
  - 점과 기울기를 쓰세요.
  explain: $y=6(x-3)+9$예요.
  variables:
    x: 실수
- id: step-5
  title: 다시 만날까
  ask: 접선은 곡선과 언제나 한 점에서만 만날까요?
  answer: 아니요
  hints:
  - 삼차함수를 그려 보세요.
  explain: 다른 곳에서 다시 만날 수 있어요.
- id: step-6
  title: 뾰족점
  ask: $y=|x|$는 왜 원점에서 접선의 기울기를 정할 수 없을까요?
  ideas:
    idea-1:
      label: 좌우 기울기가 달라요.
      means:
      - 좌미분계수와 우미분계수가 다르다
      - 왼쪽과 오른쪽의 기울기가 다르다
      - 뾰족하다
      - 미분가능하지 않다
  hints:
  - 양쪽에서 다가가 보세요.
  explain: 좌우 미분계수가 달라요.
  mistakes:
    wrong-idea:
      means:
      - 불연속이다
      - 그래프가 끊어져 있다
      title: 불연속과 혼동
      say: 원점에서 연필을 떼야 하나요?
