format: 1
id: similarity-area
title: 닮음과 넓이비
steps:
  - id: area
    title: 큰 삼각형의 넓이
    ask: '닮음비가 2:3인 두 삼각형에서 작은 것의 넓이가 8이면 큰 것의 넓이는 얼마일까요?'
    answer: 18
    mistakes:
      linear:
        answer: 12
        title: 닮음비를 그대로 씀
        say: 밑변만 늘어나나요?
    hints:
      - 넓이의 비부터 구해 보세요.
    explain: '넓이비가 4:9이므로 18이에요.'
  - id: scaled
    title: 확대한 넓이
    ask: 넓이가 5인 도형의 모든 길이를 $k$배 하면 넓이는 얼마일까요?
    answer: 5k^2
    variables: {k: 양수}
    mistakes:
      once:
        answer: 5k
        title: 한 번만 곱함
        say: 정사각형의 변을 두 배로 늘려 그려 볼까요?
    hints:
      - 직사각형으로 생각해 보세요.
    explain: 넓이는 $k^2$배가 되어 $5k^2$이에요.
  - id: same-area
    title: 넓이가 같으면
    ask: 넓이가 같은 두 직사각형은 언제나 닮음일까요?
    answer: 아니요
    hints:
      - 넓이가 4인 직사각형을 여러 개 그려 보세요.
    explain: 가로 1, 세로 4인 것과 가로 2, 세로 2인 것은 닮음이 아니에요.
  - id: why-square
    title: 제곱이 되는 까닭
    ask: 직사각형을 3배로 확대하면 넓이는 왜 9배가 될까요?
    ideas:
      both:
        label: 가로와 세로가 모두 3배가 돼요.
        means: [가로와 세로가 모두 3배가 된다, 가로도 세로도 늘어난다, 두 방향으로 늘어난다]
        ask: 확대하면 어느 길이들이 달라지나요?
      product:
        label: 넓이는 두 길이의 곱이에요.
        means: [넓이는 가로 곱하기 세로이다, 3을 두 번 곱한다, 두 길이를 곱한다]
    mistakes:
      add:
        means: [3을 세 번 더한다, 늘어난 길이를 더한다]
        title: 덧셈으로 생각함
        say: 직사각형의 넓이는 어떻게 구하나요?
    hints:
      - 큰 직사각형을 처음 것으로 채워 보세요.
    explain: 가로와 세로가 모두 3배이고 넓이는 그 곱이라 9배예요.
  - id: why-similar
    title: 닮음인 까닭
    ask: 삼각형을 밑변에 평행한 직선으로 자르면 위쪽 삼각형은 왜 처음 것과 닮음일까요?
    ideas:
      angles:
        label: 두 쌍의 대응각이 같아요.
        means: [동위각이 같다, 두 각의 크기가 같다, AA 닮음이다, 대응각이 같다]
        ask: 두 삼각형의 각을 비교하면 어떤가요?
    mistakes:
      sides:
        means: [변의 길이가 같다, 두 삼각형이 합동이다]
        title: 합동과 혼동함
        say: 위쪽 삼각형이 더 작아요. 그래도 그대로인 것은 무엇일까요?
    hints:
      - 평행선의 성질을 떠올려 보세요.
    explain: 동위각이 같아 두 쌍의 각이 같으므로 AA 닮음이에요.
  - id: pizza
    title: 피자 고르기
    ask: 지름 40cm 피자 한 판이 지름 20cm 피자 두 판보다 양이 많은 까닭은 무엇일까요?
    ideas:
      four-times:
        label: 지름이 2배이면 넓이는 4배예요.
        means: [넓이가 4배이다, 넓이는 닮음비의 제곱이다, 작은 피자 네 판과 같다]
    mistakes:
      twice:
        means: [넓이가 2배이다, 양이 똑같다]
        title: 넓이도 2배라고 봄
        say: 두 원의 넓이를 직접 구해 볼까요?
    hints:
      - 원은 모두 닮음이에요.
    explain: 지름이 2배이면 넓이는 4배라서 작은 피자 네 판과 같아요.
