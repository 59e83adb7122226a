format: 1
id: r6-centroid
title: 삼각형의 무게중심
steps:
  - id: meaning
    title: 무게중심 찾기
    ask: 삼각형의 무게중심은 어떻게 찾나요?
    ideas:
      medians:
        label: 세 중선의 교점이에요.
        means: [세 중선의 교점, 중선이 만나는 점, 꼭짓점과 대변의 중점을 잇는다, 중선을 그어 만나는 곳을 찾는다]
    mistakes:
      incenter:
        means: [각의 이등분선의 교점, 각을 이등분한다, 내접원의 중심]
        title: 내심과 혼동
        say: 그 점은 내심이에요. 변의 중점을 이용해 보세요.
    hints:
      - 각 변의 중점을 찍어 보세요.
    explain: 꼭짓점과 대변의 중점을 이은 세 중선의 교점이에요.
  - id: length
    title: 중선의 길이
    ask: 삼각형 ABC의 중선 AD의 길이가 12이고 G가 무게중심일 때, AG의 길이는 얼마일까요?
    answer: 8
    hints:
      - 무게중심이 중선을 나누는 비를 떠올려 보세요.
    explain: 꼭짓점부터 2 대 1로 나누므로 8이에요.
  - id: half-area
    title: 넓이의 이등분
    ask: 중선은 왜 삼각형의 넓이를 이등분할까요?
    ideas:
      base:
        label: 두 삼각형의 밑변의 길이가 같아요.
        means: [밑변의 길이가 같다, 밑변을 이등분한다, 밑변이 반으로 나뉜다]
      height:
        label: 높이가 같아요.
        means: [높이가 같다, 높이가 공통이다, 높이는 그대로이다]
    mistakes:
      congruent:
        means: [두 삼각형이 합동이다, 모양이 똑같다, 접으면 포개어진다]
        title: 합동이라고 생각함
        say: 한쪽으로 기운 삼각형에서도 두 조각이 포개어지나요?
    hints:
      - 삼각형의 넓이 공식을 떠올려 보세요.
    explain: 나뉜 두 삼각형은 밑변의 길이와 높이가 각각 같아요.
  - id: area
    title: 삼각형 GBC
    ask: 넓이가 36인 삼각형 ABC의 무게중심이 G일 때, 삼각형 GBC의 넓이는 얼마일까요?
    answer: 12
    hints:
      - 세 중선이 삼각형을 몇 조각으로 나누나요?
    explain: 전체의 1/3이므로 12예요.
  - id: outside
    title: 밖에 있을까
    ask: 둔각삼각형의 무게중심은 삼각형의 밖에 있을까요?
    answer: 아니요
    hints:
      - 중선을 직접 그어 보세요.
    explain: 중선이 모두 내부를 지나므로 무게중심도 내부에 있어요.
  - id: equilateral
    title: 정삼각형
    ask: 정삼각형에서는 왜 무게중심과 외심이 일치할까요?
    ideas:
      same-line:
        label: 중선이 변의 수직이등분선이에요.
        means: [중선이 수직이등분선이다, 중선이 변과 수직이다, 중선이 밑변을 수직이등분한다]
    hints:
      - 외심은 어떤 선들의 교점인가요?
    explain: 정삼각형의 중선은 변의 수직이등분선이기도 해서 교점이 같아요.
