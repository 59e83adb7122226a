format: 1
id: dot-product
title: 벡터의 내적
steps:
  - id: compute
    title: 내적 계산
    ask: 두 벡터 $(2, 3)$과 $(4, -1)$의 내적은 얼마일까요?
    answer: 5
    mistakes:
      sign:
        answer: 11
        title: 부호를 놓침
        say: 둘째 성분끼리 곱한 값의 부호를 볼까요?
    hints:
      - 같은 자리의 성분끼리 곱해 보세요.
    explain: $8-3=5$예요.
  - id: perpendicular
    title: 수직이 되는 값
    ask: 두 벡터 $(t, 2)$와 $(t-1, -3)$이 수직이 되는 $t$를 모두 구해 보세요.
    answer: '{-2, 3}'
    hints:
      - 수직일 때 내적이 얼마인지 떠올려 보세요.
    explain: $t^2-t-6=0$이므로 -2와 3이에요.
  - id: is-vector
    title: 내적의 결과
    ask: 두 벡터의 내적은 벡터일까요?
    answer: 아니요
    hints:
      - 계산한 결과에 방향이 있었나요?
    explain: 내적은 실수예요.
  - id: why-zero
    title: 수직이면 0인 까닭
    ask: 수직인 두 벡터의 내적은 왜 0일까요?
    ideas:
      cos-zero:
        label: 직각의 코사인이 0이에요.
        means: [코사인 90도가 0이다, 코사인 값이 0이다, 정사영의 길이가 0이다, cos90이 0이다]
    mistakes:
      cancel:
        means: [두 벡터가 상쇄된다, 방향이 반대이다]
        title: 합이 영벡터인 경우와 혼동함
        say: $(1, 0)$과 $(0, 1)$은 서로 반대 방향인가요?
    hints:
      - 크기와 각으로 쓴 내적의 정의를 보세요.
    explain: $\cos 90^\circ=0$을 곱하기 때문이에요.
  - id: negative
    title: 내적이 음수이면
    ask: 내적이 음수이면 두 벡터가 이루는 각은 어떨까요? 까닭도 말해 보세요.
    ideas:
      obtuse:
        label: 각이 90도보다 커요.
        means: [둔각이다, 90도보다 크다, 직각보다 크다]
        ask: 그 각을 직각과 비교하면 어떤가요?
      cos-negative:
        label: 코사인이 음수여야 해요.
        means: [코사인이 음수이다, 코사인이 0보다 작다, 부호는 코사인이 정한다]
        ask: 내적의 정의에서 음수가 될 수 있는 것은 무엇인가요?
    mistakes:
      negative-length:
        means: [크기가 음수이다, 길이가 음수이다]
        title: 크기가 음수라고 봄
        say: 화살표의 길이가 0보다 작을 수 있나요?
      acute:
        means: [예각이다, 90도보다 작다]
        title: 예각이라고 봄
        say: $\cos 60^\circ$의 부호는 무엇인가요?
    hints:
      - $|\vec a||\vec b|\cos\theta$에서 각각의 부호를 보세요.
    explain: 크기는 양수이므로 코사인이 음수이고, 각은 90도보다 커요.
  - id: self
    title: 자기 자신과의 내적
    ask: $\vec a\cdot\vec a$는 왜 $|\vec a|^2$일까요?
    ideas:
      angle-zero:
        label: 이루는 각이 0도라 코사인이 1이에요.
        means: [이루는 각이 0도이다, 코사인이 1이다, 방향이 같다, 성분의 제곱의 합이다]
    hints:
      - 같은 화살표 둘을 겹쳐 그려 보세요.
    explain: 각이 0도라 코사인이 1이므로 크기를 두 번 곱한 값이에요.
