format: 1
id: r8-isosceles-triangle
title: 이등변삼각형의 성질
steps:
  - id: base-angle
    title: 밑각
    ask: '꼭지각이 40도인 이등변삼각형의 한 밑각은 몇 도일까요?'
    answer: 70
    hints:
      - '세 내각의 합을 떠올려 보세요.'
    explain: '$(180-40)/2=70$이에요.'

  - id: why-base-angles
    title: 밑각이 같은 까닭
    ask: 'AB=AC인 삼각형 ABC에서 각 A의 이등분선이 BC와 만나는 점을 D라고 해요. 이 선분을 이용해 각 B와 각 C가 같은 까닭을 근거와 함께 설명해 보세요.'
    ideas:
      congruent:
        label: 삼각형 ABD와 ACD는 합동이에요.
        means: [두 삼각형이 합동이다, ABD와 ACD가 합동이다, 완전히 포개어진다, 합동인 삼각형의 대응각이다]
        ask: '나뉜 두 삼각형은 서로 어떤 관계인가요?'
      sas:
        label: 두 변과 그 끼인각이 각각 같아요.
        means: [두 변과 끼인각이 같다, SAS 합동이다, 두 변과 그 사이 각이 같다, AD가 공통이고 나뉜 각이 같다]
        ask: '두 삼각형에서 같다고 알고 있는 변과 각은 어떤 조건에 맞나요?'
    mistakes:
      sss:
        means: [세 변의 길이가 같다, SSS 합동이다]
        title: 아직 모르는 변을 씀
        say: 'BD와 CD가 같다는 것은 처음부터 주어졌나요?'
    hints:
      - '선분 AD로 나뉜 두 삼각형을 비교해 보세요.'
    explain: 'AB=AC, AD는 공통, 끼인각이 같으니 두 삼각형은 SAS 합동이에요. 그래서 대응각 B와 C가 같아요.'

  - id: why-not-obtuse
    title: 둔각인 밑각
    ask: '이등변삼각형의 밑각은 왜 둔각이 될 수 없을까요?'
    ideas:
      over:
        label: 두 밑각만 더해도 180도를 넘어요.
        means: [합이 180도를 넘는다, 내각의 합이 180도여야 한다, 둔각이 두 개가 된다, 두 밑각을 더하면 180도보다 크다]
        ask: '밑각이 둔각이면 두 밑각의 합은 어떻게 되나요?'
    mistakes:
      sixty:
        means: [밑각은 항상 60도다, 세 각이 모두 같다]
        title: 정삼각형과 혼동함
        say: '꼭지각이 40도일 때도 그랬나요?'
    hints:
      - '한 밑각이 100도라고 해 보세요.'
    explain: '두 밑각이 같으니 둘 다 둔각이 되고, 합이 180도를 넘어 삼각형이 될 수 없어요.'

  - id: converse
    title: 두 각이 같은 삼각형
    ask: '두 내각이 50도, 80도인 삼각형은 이등변삼각형일까요?'
    answer: 네
    hints:
      - '나머지 한 각을 구해 보세요.'
    explain: '나머지 각이 50도라 두 각이 같아요.'
