format: 1
id: triangle-centers
title: 삼각형의 외심과 내심
steps:
  - id: find-circumcenter
    title: 외심 찾기
    ask: 삼각형의 외심은 어떻게 찾나요?
    ideas:
      bisector:
        label: 변의 수직이등분선의 교점이에요.
        means: [수직이등분선의 교점, 수직이등분선이 만나는 점, 변의 수직이등분선을 긋는다]
    mistakes:
      angle:
        means: [각의 이등분선의 교점, 각을 이등분한다]
        title: 내심과 혼동함
        say: 그 점에서 세 꼭짓점까지의 거리가 같을까요?
      median:
        means: [중선의 교점, 꼭짓점과 중점을 잇는다]
        title: 무게중심과 혼동함
        say: 두 꼭짓점에서 같은 거리에 있는 점들은 어떤 선 위에 있나요?
    hints:
      - 두 점에서 같은 거리에 있는 점들을 그려 보세요.
    explain: 세 변의 수직이등분선이 만나는 점이 외심이에요.
  - id: radius
    title: 외접원의 반지름
    ask: 세 변의 길이가 6, 8, 10인 직각삼각형의 외접원의 반지름은 얼마일까요?
    answer: 5
    mistakes:
      diameter:
        answer: 10
        title: 지름을 답함
        say: 빗변은 외접원에서 무엇이 되나요?
    hints:
      - 직각삼각형의 외심은 어디에 있나요?
    explain: 외심이 빗변의 중점이므로 반지름은 5예요.
  - id: inside
    title: 외심의 위치
    ask: 외심은 언제나 삼각형의 내부에 있을까요?
    answer: 아니요
    hints:
      - 둔각삼각형을 그려 보세요.
    explain: 둔각삼각형의 외심은 외부에 있어요.
  - id: incenter
    title: 내심의 성질
    ask: 내심은 어떤 선들이 만나는 점이고, 거리에 관해 어떤 성질이 있나요?
    ideas:
      angle:
        label: 세 내각의 이등분선의 교점이에요.
        means: [각의 이등분선의 교점, 내각의 이등분선이 만난다, 각을 반으로 나누는 선]
        ask: 내심을 찾으려면 어떤 선을 그어야 하나요?
      distance:
        label: 세 변까지의 거리가 같아요.
        means: [세 변까지의 거리가 같다, 변에 이르는 거리가 같다, 변에 내린 수선의 길이가 같다]
        ask: 내심에서 어디까지의 거리가 같나요?
    mistakes:
      vertices:
        means: [꼭짓점까지의 거리가 같다, 세 꼭짓점에서 같은 거리에 있다]
        title: 외심의 성질과 혼동함
        say: 내접원은 삼각형의 어디에 닿나요?
    hints:
      - 삼각형 안에 꼭 맞는 원을 그려 보세요.
    explain: 내심은 세 내각의 이등분선의 교점이고 세 변까지의 거리가 같아요.
  - id: area
    title: 내접원과 넓이
    ask: 둘레가 24이고 내접원의 반지름이 $r$인 삼각형의 넓이를 $r$의 식으로 나타내 볼까요?
    answer: 12r
    variables: {r: 실수}
    hints:
      - 내심과 세 꼭짓점을 이어 삼각형 셋으로 나눠 보세요.
    explain: $\frac12\times r\times24=12r$이에요.
  - id: why-isosceles
    title: 이등변삼각형인 까닭
    ask: 점 O가 삼각형 ABC의 외심일 때 삼각형 OAB는 왜 이등변삼각형일까요?
    ideas:
      radii:
        label: OA와 OB는 외접원의 반지름이라 길이가 같아요.
        means: [둘 다 반지름이다, OA와 OB가 같다, 꼭짓점까지의 거리가 같다, 반지름의 길이가 같다]
    hints:
      - 외접원을 함께 그려 보세요.
    explain: OA와 OB는 모두 외접원의 반지름이에요.
