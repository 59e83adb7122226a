format: 1
id: geometric-sequence
title: 등비수열
steps:
  - id: general
    title: 일반항
    ask: 수열 3, 6, 12, 24, …의 일반항을 $n$의 식으로 나타내 보세요.
    answer: 3*2^(n-1)
    variables: {n: 자연수}
    mistakes:
      one-more:
        answer: 3*2^n
        title: 공비를 한 번 더 곱함
        say: $n=1$을 넣으면 첫째항이 나오나요?
    hints:
      - 공비를 몇 번 곱하는지 세어 보세요.
    explain: $a_n=3\cdot 2^{n-1}$이에요.
  - id: middle
    title: 등비중항
    ask: 4, $x$, 9가 이 순서로 등비수열이 되는 $x$를 모두 구해 보세요.
    answer: '{-6, 6}'
    mistakes:
      positive-only:
        answer: '{6}'
        title: 음수를 빠뜨림
        say: 공비가 꼭 양수여야 할까요?
    hints:
      - 이웃한 항의 비가 같다는 식을 세워 보세요.
    explain: $x^2=36$이므로 6과 -6이에요.
  - id: constant
    title: 같은 수만 있는 수열
    ask: 5, 5, 5, 5, …도 등비수열일까요?
    answer: 네
    hints:
      - 뒤 항을 앞 항으로 나누어 보세요.
    explain: 공비가 1인 등비수열이에요.
  - id: why-geometric
    title: 등비수열인 까닭
    ask: 해마다 10%씩 불어나는 예금의 잔액은 왜 등비수열일까요?
    ideas:
      ratio:
        label: 해마다 같은 수를 곱해요.
        means: [매년 1.1배가 된다, 같은 수를 곱한다, 비가 일정하다, 같은 비율로 늘어난다]
    mistakes:
      additive:
        means: [같은 금액이 더해진다, 차가 일정하다]
        title: 등차수열과 혼동함
        say: 100만 원의 첫해 이자와 둘째 해 이자가 같나요?
    hints:
      - 100만 원으로 세 해를 계산해 보세요.
    explain: 해마다 앞 잔액에 1.1을 곱하므로 비가 일정해요.
  - id: why-subtract
    title: 합 공식의 원리
    ask: 합 $S$에서 $rS$를 빼면 왜 식이 간단해질까요?
    ideas:
      overlap:
        label: 공비를 곱하면 항이 한 칸씩 밀려 겹쳐요.
        means: [항이 한 칸씩 밀린다, 같은 항이 겹친다, 공비를 곱하면 다음 항이 된다]
        ask: 각 항에 $r$를 곱하면 어떤 항이 되나요?
      cancel:
        label: 가운데 항이 지워져요.
        means: [가운데 항이 소거된다, 중간 항들이 없어진다, 처음과 끝만 남는다]
        ask: 빼고 나면 어떤 항이 남나요?
    hints:
      - 두 식을 위아래로 적어 보세요.
    explain: 항이 한 칸씩 밀려 겹치므로 빼면 가운데가 지워지고 양 끝만 남아요.
  - id: why-not-one
    title: 공비가 1일 때
    ask: 공비가 1이면 왜 $\frac{a(r^n-1)}{r-1}$을 쓸 수 없을까요?
    ideas:
      zero:
        label: 분모가 0이 돼요.
        means: [분모가 0이 된다, 0으로 나눌 수 없다, r-1이 0이다]
    mistakes:
      not-geometric:
        means: [등비수열이 아니다, 공비는 1이 될 수 없다]
        title: 공비 1을 인정하지 않음
        say: 5, 5, 5도 등비수열이었어요. 공식에 직접 넣어 볼까요?
      sum-zero:
        means: [합이 0이다, 더하면 0이 된다]
        title: 합이 0이라고 봄
        say: 5+5+5가 0인가요?
    hints:
      - $r=1$을 넣어 보세요.
    explain: 분모가 0이 되기 때문이에요. 이때 합은 $na$예요.
