format: 1
id: r6-solids
title: 입체도형의 겉넓이와 부피
steps:
  - id: side
    title: 옆면의 가로
    ask: 원기둥의 전개도에서 옆면의 가로 길이는 왜 $2\pi r$일까요?
    ideas:
      circumference:
        label: 밑면의 둘레와 같아요.
        means: [밑면의 둘레와 같다, 원의 둘레이다, 원주와 같다, 밑면을 한 바퀴 감싼다]
    hints:
      - 통조림의 상표를 떼어 펼친다고 생각해 보세요.
    explain: 옆면이 밑면을 한 바퀴 감싸므로 가로는 밑면의 둘레와 같아요.
  - id: surface
    title: 원기둥의 겉넓이
    ask: 밑면의 반지름이 3, 높이가 5인 원기둥의 겉넓이는 얼마일까요?
    answer: 48*pi
    mistakes:
      one-base:
        answer: 39*pi
        title: 밑면을 하나만 셈
        say: 원기둥의 밑면은 몇 개인가요?
    hints:
      - 밑넓이와 옆넓이를 따로 구하세요.
    explain: $18\pi+30\pi=48\pi$예요.
  - id: cone-cylinder
    title: 뿔과 기둥
    ask: 밑면과 높이가 같은 원뿔과 원기둥의 부피는 어떤 관계인지 설명해 보세요.
    ideas:
      third:
        label: 원뿔의 부피는 원기둥의 1/3이에요.
        means: [원뿔은 원기둥의 1/3이다, 원기둥이 원뿔의 3배이다, 원뿔로 세 번 부으면 가득 찬다, 원뿔 세 개가 원기둥 하나와 같다]
    mistakes:
      half:
        means: [절반이다, 원기둥이 2배이다, 원뿔은 원기둥의 1/2이다]
        title: 절반이라고 생각함
        say: 물을 붓는 실험에서 몇 번 부어야 가득 찼나요?
    hints:
      - 원뿔 그릇으로 원기둥 그릇에 물을 붓는 실험을 떠올려 보세요.
    explain: 원뿔의 부피는 원기둥의 부피의 1/3이에요.
  - id: pyramid
    title: 사각뿔의 부피
    ask: 밑면이 한 변 6인 정사각형이고 높이가 5인 사각뿔의 부피는 얼마일까요?
    answer: 60
    hints:
      - 기둥의 부피부터 구해 보세요.
    explain: $36\times5\div3=60$이에요.
  - id: same-volume
    title: 부피가 같으면
    ask: 부피가 같은 두 입체도형은 겉넓이도 항상 같을까요?
    answer: 아니요
    hints:
      - 쌓기나무 여덟 개를 여러 모양으로 쌓아 보세요.
    explain: 모양에 따라 겉넓이는 달라져요.
  - id: cut
    title: 두부 자르기
    ask: 두부를 반으로 자르면 전체 겉넓이가 늘어나요. 왜 그럴까요?
    ideas:
      new-face:
        label: 잘린 면이 새로 생겨요.
        means: [단면이 새로 생긴다, 자른 면이 더해진다, 안쪽 면이 드러난다, 면이 두 개 늘어난다]
    hints:
      - 칼이 지나간 자리를 보세요.
    explain: 단면 두 개가 새로 겉면이 돼요.
