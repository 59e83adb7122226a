format: 1
id: circle-equation
title: 원의 방정식
steps:
  - id: center
    title: 원의 중심
    ask: 원 $(x-2)^2+(y+3)^2=16$의 중심의 좌표는 무엇일까요?
    answer: (2, -3)
    mistakes:
      sign:
        answer: (-2, 3)
        title: 부호를 반대로 읽음
        say: 괄호 안을 0으로 만드는 값은 각각 얼마인가요?
    hints:
      - $(x-a)^2+(y-b)^2=r^2$과 비교해 보세요.
    explain: 중심은 $(2, -3)$이에요.
  - id: why-form
    title: 식이 나온 까닭
    ask: 원의 방정식은 왜 $(x-a)^2+(y-b)^2=r^2$ 꼴일까요?
    ideas:
      equidistant:
        label: 원 위의 점은 중심에서 거리가 일정해요.
        means: [중심에서 거리가 일정하다, 중심까지의 거리가 반지름이다, 한 점에서 같은 거리에 있다]
        ask: 원 위의 점들은 어떤 공통점이 있나요?
      formula:
        label: 두 점 사이의 거리 공식을 써요.
        means: [거리 공식을 쓴다, 피타고라스 정리를 쓴다, 두 점 사이의 거리를 제곱한다]
        ask: 제곱의 합은 어디서 나왔나요?
    mistakes:
      area:
        means: [원의 넓이 공식이다, 넓이가 일정하다]
        title: 넓이 공식과 혼동함
        say: 좌변은 두 점 $(x, y)$와 $(a, b)$에 대해 무엇을 나타내나요?
    hints:
      - 원의 정의를 떠올려 보세요.
    explain: 중심까지의 거리가 $r$임을 거리 공식으로 쓰고 양변을 제곱한 식이에요.
  - id: inside
    title: 원 위의 점
    ask: 점 $(3, 4)$는 원 $x^2+y^2=25$ 위에 있을까요?
    answer: 네
    hints:
      - 좌표를 대입해 보세요.
    explain: $9+16=25$이므로 원 위에 있어요.
  - id: range
    title: 원이 될 조건
    ask: $x^2+y^2-4x+2y+k=0$이 원이 되는 $k$의 범위를 구해 볼까요?
    answer: k < 5
    variables: {k: 실수}
    mistakes:
      equal:
        answer: k <= 5
        title: 등호를 넣음
        say: 등호가 성립할 때 반지름은 얼마인가요?
    hints:
      - 완전제곱식으로 고쳐 보세요.
    explain: $(x-2)^2+(y+1)^2=5-k$에서 우변이 양수여야 하므로 $k<5$예요.
  - id: why-no-circle
    title: 원이 아닌 까닭
    ask: $x^2+y^2=-1$은 왜 원이 아닐까요?
    ideas:
      nonnegative:
        label: 실수의 제곱의 합은 음수가 될 수 없어요.
        means: [제곱은 음수가 될 수 없다, 제곱의 합은 0 이상이다, 만족하는 실수가 없다, 반지름의 제곱이 음수이다]
    mistakes:
      radius:
        means: [반지름이 -1이다, 반지름이 마이너스 1이다]
        title: 우변을 반지름으로 봄
        say: 우변은 반지름 그 자체인가요?
    hints:
      - 좌변에 여러 수를 넣어 보세요.
    explain: 제곱의 합은 0 이상이라 이 식을 만족하는 점이 없어요.
  - id: tangent
    title: 접하는지 알아보기
    ask: 직선이 원에 접하는지 어떻게 알 수 있나요?
    ideas:
      distance:
        label: 중심과 직선 사이의 거리가 반지름과 같은지 봐요.
        means: [중심에서 직선까지의 거리가 반지름과 같다, 판별식이 0이다, 연립하면 중근을 갖는다, 교점이 하나이다]
    hints:
      - 직선을 원에 점점 가까이 옮겨 보세요.
    explain: 중심과 직선 사이의 거리가 반지름과 같거나, 연립한 식의 판별식이 0이면 접해요.
