format: 1
id: square-roots
title: 제곱근과 무리수
steps:
  - id: roots-of-49
    title: 49의 제곱근
    ask: 49의 제곱근을 모두 구해 볼까요?
    answer: '{-7, 7}'
    mistakes:
      positive-only:
        answer: '{7}'
        title: 음의 제곱근을 빠뜨림
        say: 제곱해서 49가 되는 수가 그것뿐일까요?
    hints:
      - 제곱해서 49가 되는 수를 찾아보세요.
    explain: 7과 -7을 제곱하면 모두 49예요.
  - id: diagonal
    title: 정사각형의 한 변
    ask: 넓이가 12인 정사각형의 한 변의 길이는 얼마일까요?
    answer: 2sqrt(3)
    mistakes:
      half:
        answer: 6
        title: 넓이를 2로 나눔
        say: 그 길이를 한 변으로 하는 정사각형의 넓이를 구해 볼까요?
    hints:
      - 한 변의 길이를 제곱하면 넓이가 돼요.
    explain: 제곱해서 12가 되는 양수이므로 $\sqrt{12}=2\sqrt{3}$이에요.
  - id: root-irrational
    title: 근호가 있으면 무리수일까
    ask: 근호를 써서 나타낸 수는 모두 무리수일까요?
    answer: 아니요
    hints:
      - 근호 안에 1부터 9까지 넣어 보세요.
    explain: '$\sqrt{4}=2$는 유리수예요.'
  - id: why-no-negative
    title: 음수의 제곱근
    ask: 실수 중에 -4의 제곱근이 없는 까닭은 무엇일까요?
    ideas:
      nonnegative:
        label: 어떤 실수든 제곱하면 0 이상이에요.
        means: [제곱하면 0 이상이다, 제곱해서 음수가 되는 수는 없다, 제곱하면 음수가 될 수 없다, 음수도 제곱하면 양수이다]
        ask: 양수, 0, 음수를 각각 제곱하면 부호가 어떻게 되나요?
    mistakes:
      negative-square:
        means: [음수를 제곱하면 음수이다, -2를 제곱하면 -4이다]
        title: 음수의 제곱을 음수로 생각함
        say: '$(-2)\times(-2)$를 계산해 볼까요?'
    hints:
      - 2와 -2를 각각 제곱해 보세요.
    explain: 실수를 제곱하면 언제나 0 이상이므로 제곱해서 -4가 되는 실수는 없어요.
  - id: what-irrational
    title: 무리수의 소수 표현
    ask: 무리수를 소수로 나타내면 어떤 특징이 있는지 설명해 볼까요?
    ideas:
      endless:
        label: 소수점 아래가 끝없이 이어져요.
        means: [무한소수이다, 끝없이 계속된다, 끝나지 않는다, 무한히 이어진다]
      no-repeat:
        label: 되풀이되는 마디가 없어요.
        means: [순환하지 않는다, 반복되지 않는다, 순환마디가 없다, 비순환소수이다]
        ask: 0.333…은 유리수예요. 무리수는 이 수와 무엇이 다른가요?
    mistakes:
      all-infinite:
        means: [무한소수는 모두 무리수이다, 순환소수도 무리수이다]
        title: 무한소수를 모두 무리수로 봄
        say: '$\frac{1}{3}$을 소수로 나타내 볼까요?'
    hints:
      - 1.41421356…을 0.5, 0.333…과 견주어 보세요.
    explain: 무리수는 순환하지 않는 무한소수예요.
  - id: why-compare
    title: 크기 비교
    ask: '$\sqrt{10}$이 3보다 큰 까닭을 설명해 볼까요?'
    ideas:
      square:
        label: 두 양수를 제곱해 비교하면 10이 9보다 커요.
        means: [10이 9보다 크다, 3은 루트 9이다, 제곱해서 비교한다, 3을 제곱하면 9이다]
    mistakes:
      inside:
        means: [10이 3보다 크다, 루트가 있으면 더 크다]
        title: 근호 안의 수와 바로 비교함
        say: 그렇다면 $\sqrt{4}$도 3보다 클까요?
    hints:
      - 3을 근호를 써서 나타내 보세요.
    explain: '$3=\sqrt{9}$이고 10이 9보다 크므로 $\sqrt{10}$이 더 커요.'
