format: 1
id: sine-cosine-laws
title: 사인법칙과 코사인법칙
steps:
  - id: radius
    title: 외접원의 반지름
    ask: 삼각형 ABC에서 $a=6$, $A=30^\circ$일 때 외접원의 반지름은 얼마일까요?
    answer: 6
    mistakes:
      diameter:
        answer: 12
        title: 지름을 답함
        say: $\frac{a}{\sin A}$는 원의 어떤 길이인가요?
    hints:
      - 사인법칙을 적어 보세요.
    explain: $2R=12$이므로 $R=6$이에요.
  - id: third-side
    title: 나머지 한 변
    ask: 두 변이 2와 3이고 끼인각이 $60^\circ$인 삼각형의 나머지 변의 길이는 얼마일까요?
    answer: sqrt(7)
    mistakes:
      no-root:
        answer: 7
        title: 제곱근을 구하지 않음
        say: 구한 값은 길이인가요, 길이의 제곱인가요?
    hints:
      - 코사인법칙을 써 보세요.
    explain: $4+9-6=7$이므로 $\sqrt{7}$이에요.
  - id: proportional
    title: 변과 각
    ask: 삼각형에서 한 각이 다른 각의 두 배이면 마주 보는 변도 늘 두 배일까요?
    answer: 아니요
    hints:
      - 직각이등변삼각형을 보세요.
    explain: 변은 각이 아니라 각의 사인값에 비례해요.
  - id: pythagoras
    title: 피타고라스 정리와의 관계
    ask: 직각삼각형에서 코사인법칙이 왜 피타고라스 정리가 될까요?
    ideas:
      cos-zero:
        label: 직각의 코사인은 0이에요.
        means: [코사인 90도가 0이다, 코사인 값이 0이 된다, cos90이 0이다]
        ask: 직각의 코사인은 얼마인가요?
      vanishes:
        label: 마지막 항이 없어져요.
        means: [마지막 항이 사라진다, 코사인 항이 없어진다, 제곱의 합만 남는다]
    mistakes:
      cos-one:
        means: [코사인 90도가 1이다, 코사인 값이 1이 된다]
        title: 사인값과 혼동함
        say: 단위원에서 90도인 점의 $x$좌표는 얼마인가요?
    hints:
      - $A=90^\circ$를 넣어 보세요.
    explain: $\cos 90^\circ=0$이라 마지막 항이 없어져요.
  - id: why-obtuse
    title: 둔각인 까닭
    ask: $a^2>b^2+c^2$이면 왜 각 A가 둔각일까요?
    ideas:
      negative:
        label: 각 A의 코사인이 음수가 돼요.
        means: [코사인이 음수이다, cos A가 0보다 작다, 코사인 값이 마이너스이다]
        ask: $\cos A$의 부호는 어떻게 되나요?
    mistakes:
      longest:
        means: [a가 가장 긴 변이다, 가장 긴 변의 대각은 둔각이다]
        title: 가장 큰 각은 둔각이라고 봄
        say: 예각삼각형에도 가장 긴 변은 있어요. 코사인법칙을 써 볼까요?
    hints:
      - 코사인법칙을 $\cos A$에 대해 풀어 보세요.
    explain: $b^2+c^2-a^2<0$이라 코사인이 음수이므로 둔각이에요.
  - id: why-not-sine
    title: 법칙 고르기
    ask: 세 변의 길이만 알 때 사인법칙으로 각을 바로 구하기 어려운 까닭은 무엇일까요?
    ideas:
      need-pair:
        label: 마주 보는 변과 각 한 쌍을 알아야 해요.
        means: [아는 각이 하나도 없다, 변과 대각 한 쌍이 필요하다, 각을 하나는 알아야 한다, 미지수가 두 개이다]
    mistakes:
      right-only:
        means: [직각삼각형에서만 쓸 수 있다, 직각삼각형이 아니다]
        title: 직각삼각형에만 쓴다고 봄
        say: 사인법칙은 모든 삼각형에서 성립해요. 식에 아는 값을 넣어 볼까요?
    hints:
      - $\frac{a}{\sin A}=\frac{b}{\sin B}$에서 모르는 것을 세어 보세요.
    explain: 사인법칙은 마주 보는 변과 각 한 쌍이 필요한데 아는 각이 없어요.
