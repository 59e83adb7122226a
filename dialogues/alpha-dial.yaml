# 숫자는 problems/alpha-dial.yaml에서 계산해요. <<이름>> 자리에 그 값이 들어가요.
format: 1
id: alpha-dial
title: α-발산, 두 KL을 잇는 다이얼
summary: 두 분포의 차이를 재는 방식을 조금씩 바꾸면, 가장 좋은 근사는 어떻게 달라질까요?
order: 1
minutes: 35
problem: alpha-dial
skills:
  kl-direction: KL의 방향 읽기
  alpha-divergence: α-발산 계산하기
  moment-matching: 평균과 분산 맞추기
  local-minima: 극소점으로 답의 움직임 설명하기
  connection: 두 분포를 잇는 직선 구하기
statement: |-
  목표 $p=<<weight>>\,N(<<-peak>>,\ <<width>>^2)+<<1 - weight>>\,N(<<peak>>,\ <<width>>^2)$에 정규분포 $q$ 하나를 맞춰요.

  $\mathrm{KL}(a\|b)=\sum a\log\frac{a}{b}$

  $D_\alpha(p\|q)=\frac{4}{1-\alpha^2}\left(1-\sum p^{\frac{1-\alpha}{2}}q^{\frac{1+\alpha}{2}}\right)$

intro:
  - 반가워요! 오늘은 복잡한 분포를 단순한 분포로 흉내 내 볼 거예요. 낯선 말이 나오면 언제든 뜻을 물어보세요.
  - peer: 안녕, 나는 같이 배울 짝꿍이야. 가끔 틀린 말도 하니까 너무 믿지는 마!

steps:
  # 1. KL 발산과 그 두 방향
  - id: kl-of-same
    title: 같은 분포의 KL
    skill: kl-direction
    say:
      - 흉내 낼 분포를 **목표** $p$, 우리가 조절하는 분포를 **모형** $q$라고 할게요. 둘이 얼마나 다른지 재는 수가 **발산**이에요.
      - 가장 널리 쓰는 것은 **KL 발산** $\mathrm{KL}(p\|q)=\sum p\log\frac{p}{q}$예요. 결과마다 두 확률의 비에 로그를 씌우고, 앞에 쓴 분포를 무게 삼아 더해요.
    ask: 몸풀기부터 해요. 모형이 목표와 완전히 같으면 KL 발산은 얼마일까요?
    answer: 0
    mistakes:
      forgot-log:
        answer: 1
        title: 로그를 빠뜨림
        say: 두 확률의 비는 그 값이 맞아요. 거기에 로그를 씌우면요?
    hints:
      - 두 분포가 같으면 비 $\frac{p}{q}$가 어떻게 되는지부터 보세요.
      - 비는 어느 결과에서나 1이에요. 여기에 로그를 씌워 보세요.
    explain: 비가 어디서나 1이고 $\log 1=0$이라서, 다 더해도 0이에요.
    then: 두 분포가 조금이라도 다르면 KL은 양수가 돼요. 그런데 거리와 달리, 앞뒤를 바꿔 쓰면 값이 달라져요.
    examples: {correct: [0이요, 영], forgot-log: [1]}

  - id: missed-outcome
    title: 모형이 놓친 결과
    skill: kl-direction
    say: 목표를 앞에 쓴 $\mathrm{KL}(p\|q)$를 정방향, 모형을 앞에 쓴 $\mathrm{KL}(q\|p)$를 역방향이라고 불러요.
    ask: 목표에서는 자주 나오는 결과에 모형이 확률을 거의 주지 않았어요. 이때 $\mathrm{KL}(p\|q)$는 커질까요, 작아질까요?
    choices:
      grows: {label: 커져요, means: [크다, 무한]}
      shrinks: {label: 작아져요, means: [작다, '0']}
    answer: grows
    mistakes:
      ratio-upside-down:
        answer: shrinks
        title: 확률의 비를 거꾸로 봄
        say: $\frac{p}{q}$에서 0에 가까운 쪽은 분자인가요, 분모인가요?
    hints:
      - 그 결과의 항 $p\log\frac{p}{q}$ 하나만 떼어서 보세요.
      - $p$는 그대로 두고 $q$를 10분의 1, 100분의 1로 줄여 보세요. 비가 어떻게 되나요?
    explain: 분모 $q$가 0에 다가가면 비가 한없이 커지고, 무게 $p$도 작지 않으니 KL이 크게 뛰어요.
    then: 그러니까 KL은 **앞에 쓴 분포가 자주 가는 곳**을 뒤에 쓴 분포가 비워 두면 큰 벌점을 줘요.
    examples: {correct: [커져요], ratio-upside-down: [작아져요]}

  # 2. 다이얼의 양 끝
  - id: exponents
    title: α-발산의 두 지수
    skill: alpha-divergence
    say:
      - peer: 그럼 정방향 아니면 역방향, 둘 중 하나만 골라야 해? 중간은 없어?
      - 있어요. 옛날 라디오에 달린 손잡이를 떠올려 보세요. 한쪽으로 돌리면 여러 방송이 섞여 들어오고, 반대로 돌리면 한 방송만 또렷해지죠.
      - 발산에도 그런 다이얼 $\alpha$가 있어요. 아마리의 규약으로 쓴 **α-발산**은 이렇게 생겼어요.
      - $$D_\alpha(p\|q)=\frac{4}{1-\alpha^2}\left(1-\sum p^{\frac{1-\alpha}{2}}q^{\frac{1+\alpha}{2}}\right)$$
    ask: 식이 커 보이지만 눈여겨볼 곳은 두 지수 $\frac{1-\alpha}{2}$, $\frac{1+\alpha}{2}$뿐이에요. 둘을 더하면 얼마일까요?
    answer: 1
    variables: {alpha: 실수}
    mistakes:
      forgot-denominator:
        answer: 2
        title: 분모를 빠뜨림
        say: 분자끼리 더하면 그렇죠. 분모는 어디로 갔나요?
    hints:
      - 분모가 같으니 분자끼리 더하면 돼요.
      - 분자에서 $-\alpha$와 $+\alpha$가 만나면 어떻게 되는지 보세요.
    explain: 분자에서 $\alpha$가 지워져 $\frac{2}{2}=1$이에요.
    then: 합이 늘 같으니, $\alpha$는 정해진 몫을 목표와 모형에 어떻게 나눠 줄지 고르는 손잡이예요.
    examples: {correct: [1이요], forgot-denominator: [2]}

  - id: m-end
    title: α → −1 쪽 끝
    skill: kl-direction
    say:
      - $\alpha=\pm1$에서는 맨 앞의 분모가 0이라 극한을 취하는데, 그러면 KL이 나와요. 지수가 1에 다가가는 분포가 무게 노릇을 해요.
    ask: $\alpha\to-1$일 때 $D_\alpha(p\|q)$는 어느 KL이 될까요?
    buttons: false
    choices:
      forward:
        label: KL(p‖q)
        means: [p‖q, forward, p가 앞이다, q가 뒤다, p로 평균을 낸다, m 사영, 덮는다]
      reverse:
        label: KL(q‖p)
        means: [q‖p, reverse, q가 앞이다, p가 뒤다, q로 평균을 낸다, e 사영, seeking]
    answer: forward
    untrue: [JS, 헬링거, KL의 평균]
    mistakes:
      swapped-kl:
        answer: reverse
        title: 두 KL의 방향을 바꿈
        say: 두 지수에 $\alpha=-1$을 직접 넣어 볼까요? 지수가 살아남는 쪽은 목표인가요, 모형인가요?
    hints:
      - KL에서 무게 노릇을 하는 분포는 앞에 쓴 쪽이었어요. 지수를 보고 그 분포를 찾아보세요.
      - id: target-exponent
        ask: $p$의 지수 $\frac{1-\alpha}{2}$에 $\alpha=-1$을 넣으면 얼마죠?
        answer: 1
        hints:
          - 음수를 빼면 더하는 셈이에요.
          - 분자부터 계산하고 분모로 나눠 보세요.
        explain: $\frac{1-(-1)}{2}=1$이에요. 이때 $q$의 지수는 0이고요.
    explain: $\alpha\to-1$이면 $p$의 지수가 1, $q$의 지수가 0으로 가요. 목표가 무게가 되니 $\mathrm{KL}(p\|q)$예요.
    then: 이 끝을 **m 쪽**이라고 불러요. m은 섞음(mixture)의 머리글자예요.
    examples: {correct: [KL(p‖q), 정방향 KL이요], swapped-kl: [KL(q‖p)]}

  - id: e-end
    title: α → +1 쪽 끝
    skill: kl-direction
    ask: 이번에는 다이얼을 반대로 끝까지 돌려요. $\alpha\to+1$이면 어느 KL이 될까요?
    choices:
      forward:
        label: KL(p‖q)
        means: [p‖q, forward, p가 앞이다, q가 뒤다, p로 평균을 낸다, m 사영, 덮는다]
      reverse:
        label: KL(q‖p)
        means: [q‖p, reverse, q가 앞이다, p가 뒤다, q로 평균을 낸다, e 사영, seeking]
    answer: reverse
    untrue: [JS, 헬링거, KL의 평균]
    mistakes:
      swapped-kl:
        answer: forward
        title: 두 KL의 방향을 바꿈
        say: 그건 방금 본 m 쪽 끝이었죠. $\alpha$의 부호를 바꾸면 두 지수는 어떻게 되나요?
    hints:
      - 아까처럼 두 지수에 값을 넣어 보세요.
      - 지수가 1이 되는 분포가 KL의 앞자리에 와요.
    explain: 이번에는 $q$의 지수가 1로 가요. 모형이 무게가 되니 $\mathrm{KL}(q\|p)$예요.
    then: 이쪽은 지수함수(exponential)의 머리글자를 따서 **e 쪽**이에요. 두 KL이 다이얼 하나로 이어졌네요.
    examples: {correct: [KL(q‖p), 역방향 KL], swapped-kl: [KL(p‖q)]}

  - id: cover-or-seek
    title: α = +1의 근사
    skill: kl-direction
    say:
      - 이제 실제로 맞춰 봐요. 목표는 봉우리가 둘이에요. 자리 <<-peak>>에 무게 <<weight>>, 자리 <<peak>>에 무게 <<1 - weight|이>> 있고, 각 봉우리의 표준편차는 <<width|이에요>>.
      - figure: target
      - 모형은 봉우리가 하나뿐인 정규분포(가우시안)예요. 평균과 표준편차만 고를 수 있어요. 값이 연속으로 나오니 발산의 합 $\sum$은 적분으로 읽으면 돼요.
    ask: $\alpha=+1$에서 발산을 가장 작게 하는 모형은 두 봉우리를 다 덮을까요, 한 봉우리에 앉을까요?
    choices:
      both: {label: 두 봉우리를 다 덮어요, means: [모두, 덮는다, 넓다]}
      one:
        label: 한 봉우리에 앉아요
        means: [하나, 앉는다, 버린다, 큰 쪽, 큰 봉우리, 왼쪽, <<weight>>, <<-peak>>]
    answer: one
    untrue: [작은 쪽, 작은 봉우리, 오른쪽, <<1 - weight>>, 가운데에 앉는다, 가운데에 좁다, 골짜기에 좁다, 골짜기에 앉는다, 사이에 앉는다]
    mistakes:
      covers-both:
        answer: both
        title: 역방향 KL도 넓게 덮는다고 봄
        say: 넓게 펴면 모형이 가운데 빈 골짜기에도 자주 가게 돼요. 거기서 $q\log\frac{q}{p}$는 어떻게 될까요?
    hints:
      - 이 끝에서는 모형이 앞자리예요. 모형이 자주 가는 곳을 목표가 비워 두면 벌점이 커요.
      - id: empty-valley
        ask: 그림에서 두 봉우리의 한가운데는 목표가 자주 가는 곳인가요?
        answer: 아니요
        choices:
          네: {means: [자주 간다]}
          아니요: {means: [비어 있다, 드물다, 확률이 0이다, 낮다]}
        hints:
          - 가운데에서 곡선의 높이를 보세요.
          - 곡선이 낮을수록 그 근처의 값은 드물게 나와요.
        explain: 가운데는 곡선이 바닥에 붙어 있어서 목표가 거의 가지 않아요.
    explain: $\mathrm{KL}(q\|p)$는 목표가 비어 있는 곳에 모형이 가는 것을 몹시 싫어해요. 그래서 골짜기를 피해 더 무거운 봉우리 하나에 앉아요.
    then:
      - e 쪽은 큰 봉우리 하나를 **찾고**, m 쪽은 어느 봉우리도 놓치지 않으려고 넓게 **덮어요**.
      - peer: 한 방송만 또렷하게 듣는 게 e 쪽, 다 섞어 듣는 게 m 쪽이구나.
    examples: {correct: [한 봉우리에 앉아요], covers-both: [둘 다 덮어요]}

  - id: projection
    title: m-사영 고르기
    skill: kl-direction
    say:
      - 모형들 가운데 목표에 가장 가까운 것을 고르는 일을 **사영**이라고 해요. 점에서 바닥으로 수선을 내리는 것과 닮았어요.
      - m 쪽 끝의 KL로 재서 고르면 **m-사영**, e 쪽 끝의 KL로 재서 고르면 **e-사영**이에요.
    ask: 결과가 셋이고 목표는 $p=(\frac12,\frac12,0)$이에요. 모형이 $A=(1,0,0)$과 $B=(\frac13,\frac13,\frac13)$뿐이라면, m-사영은 어느 쪽일까요?
    shuffle: false
    choices:
      narrow: {label: 모형 A, value: '(1, 0, 0)', means: [A, 좁은 쪽, 하나에 몰린 쪽]}
      wide: {label: 모형 B, value: '(1/3, 1/3, 1/3)', means: [B, 넓은 쪽, 고른 쪽, 균등]}
    answer: wide
    mistakes:
      swapped-projection:
        answer: narrow
        title: m-사영과 e-사영을 바꿈
        say: 둘째 결과를 보세요. 목표는 절반이나 가는데 그 모형은 확률을 얼마 주나요? 그때 $p\log\frac{p}{q}$는요?
    hints:
      - m 쪽 끝은 목표가 앞자리인 $\mathrm{KL}(p\|q)$였어요.
      - 목표가 가는 결과를 비워 두는 모형이 있는지 찾아보세요.
    explain: $A$는 목표가 가는 둘째 결과를 비워 둬서 $\mathrm{KL}(p\|A)$가 무한대예요. $\mathrm{KL}(p\|B)=\log\frac32$이니 m-사영은 $B$예요.
    examples: {correct: [모형 B, B요], swapped-projection: [A요]}

  - id: other-projection
    title: e-사영 고르기
    skill: kl-direction
    ask: 같은 목표 $p=(\frac12,\frac12,0)$에서 이번에는 e-사영을 찾아요. 뽑히는 모형이 달라질까요?
    answer: 네
    choices:
      네: {means: [A가 뽑힌다, A, 달라진다]}
      아니요: {means: [B가 뽑힌다, 그대로다]}
    mistakes:
      one-nearest:
        answer: 아니요
        title: 가장 가까운 모형은 방향과 상관없다고 봄
        say: 셋째 결과를 보세요. 방금 고른 모형은 가는데 목표는 비워 둔 곳이에요. 거기서 $q\log\frac{q}{p}$는 어떻게 되죠?
    hints:
      - 이번에는 모형이 앞자리인 $\mathrm{KL}(q\|p)$로 재요.
      - 목표가 가지 않는 결과에 확률을 주는 모형이 있는지 찾아보세요.
    explain: $B$는 목표가 비워 둔 셋째 결과에 가서 $\mathrm{KL}(B\|p)$가 무한대예요. $\mathrm{KL}(A\|p)=\log 2$이니 e-사영은 $A$예요.
    then: 목표도 후보도 그대로인데, 어느 KL로 수선을 내리느냐에 따라 닿는 곳이 달라요.
    examples: {correct: [네], one-nearest: [아니요]}

  # 3. 다이얼의 한가운데
  - id: symmetric
    title: D₀에서 자리 바꾸기
    skill: alpha-divergence
    say: 양 끝을 봤으니 한가운데도 볼까요? $\alpha=0$을 넣으면 $D_0=4\left(1-\sum\sqrt{pq}\right)$예요.
    ask: $p$와 $q$의 자리를 맞바꿔도 $D_0$의 값은 같을까요?
    answer: 네
    choices:
      네: {means: [(값이) 같다, 대칭이다, 순서와 상관없다, (값이) 변하지 않는다]}
      아니요: {means: [(값이) 다르다]}
    mistakes:
      always-asymmetric:
        answer: 아니요
        title: 발산은 늘 비대칭이라고 봄
        say: KL은 그랬죠. 그런데 이 식에서 $\sqrt{pq}$를 $\sqrt{qp}$로 바꿔 쓰면 무엇이 달라지나요?
    hints:
      - 식에서 두 분포가 나오는 곳을 찾아보세요.
      - 두 분포는 곱으로만 나와요. 곱하는 순서를 바꿔서 써 보세요.
    explain: $pq=qp$이니 맞바꿔도 그대로예요. $D_0$은 대칭인 발산이에요.
    examples: {correct: [네], always-asymmetric: [아니요]}

  - id: hellinger
    title: D₀과 헬링거 거리
    skill: alpha-divergence
    say: 대칭인 것 가운데 **헬링거 거리**라는 것도 있어요. 그 제곱을 $H^2=\frac12\sum(\sqrt p-\sqrt q)^2$으로 정할게요.
    ask: $D_0$은 $H^2$의 몇 배일까요?
    answer: hellinger_ratio
    mistakes:
      two-times:
        answer: hellinger_ratio / 2
        title: H² 앞의 ½을 빠뜨림
        say: $\sum(\sqrt p-\sqrt q)^2$과 견주면 그렇죠. $H^2$ 앞에 붙은 $\frac12$도 셈에 넣었나요?
    hints:
      - $(\sqrt p-\sqrt q)^2$을 전개해 보세요. 확률은 다 더하면 1이에요.
      - id: hellinger-expanded
        ask: $S=\sum\sqrt{pq}$라고 할게요. $H^2=\frac12\left(\sum p+\sum q-2S\right)$를 $S$만으로 나타내면요?
        answer: 1 - S
        variables: {S: 실수}
        hints:
          - $\sum p$와 $\sum q$는 각각 확률을 모두 더한 값이에요.
          - 괄호 안을 먼저 정리하고 반으로 나눠 보세요.
        explain: $\frac12(1+1-2S)=1-S$예요. 이제 $D_0$의 식과 견줘 보세요.
    explain: 전개하면 $H^2=1-\sum\sqrt{pq}$예요. $D_0$은 여기에 <<hellinger_ratio|을>> 곱한 것이에요.
    examples: {correct: [4배요, 네 배], two-times: [2배]}

  # 4. m 쪽의 답은 손으로 구할 수 있어요
  - id: why-moments
    title: 정방향 KL이 고르는 중심
    skill: moment-matching
    say:
      - 다시 봉우리 둘인 목표로 가요. $\alpha=-1$에서는 가장 좋은 정규분포를 손으로 구할 수 있어요.
      - 중심이 $\mu$, 폭이 $\sigma$인 정규분포의 식을 $q$에 넣으면 이렇게 돼요. $E_p$는 목표에서 뽑은 $x$로 낸 기댓값이에요.
      - $$\mathrm{KL}(p\|q)=\log\sigma+\frac{E_p[(x-\mu)^2]}{2\sigma^2}+\text{상수}$$
    ask: $\mu$는 $E_p[(x-\mu)^2]$에만 들어 있어요. 이 값을 가장 작게 하려면 $\mu$를 목표의 어디에 두어야 할까요?
    choices:
      mean: {label: 목표의 평균, means: [평균, 무게 중심]}
      mode: {label: 가장 높은 봉우리, means: [봉우리, 꼭대기]}
      median: {label: 목표의 중앙값, means: [중앙값]}
    answer: mean
    mistakes:
      highest-peak:
        answer: mode
        title: 가장 흔한 자리가 제곱 거리도 줄인다고 봄
        say: 그러면 맞은편 봉우리가 아주 멀어지고, 그 거리는 제곱으로 불어나요. 그쪽으로 조금 다가가면 득과 실 가운데 어느 쪽이 클까요?
      median:
        answer: median
        title: 거리의 제곱을 거리로 봄
        say: 거리를 그대로 더할 때는 그래요. 제곱해서 더할 때도 그럴까요? 세 값 0, 0, 3으로 시험해 보세요.
    hints:
      - 제곱을 풀면 $E_p[x^2]-2\mu E_p[x]+\mu^2$이에요. $\mu$의 이차함수죠.
      - 그 이차함수를 $\mu$로 미분해서 0이 되는 곳을 찾아보세요.
    explain: $E_p[x^2]-2\mu E_p[x]+\mu^2$은 $\mu=E_p[x]$, 곧 목표의 평균에서 가장 작아요.
    then:
      - 그때 분자는 목표의 분산 $V$가 돼요. 남은 $\log\sigma+\frac{V}{2\sigma^2}$도 미분해 보면 $\sigma^2=V$에서 가장 작고요.
      - 그래서 정방향 KL은 평균과 분산을 목표와 똑같이 맞춰요. 이것을 **모멘트 일치**라고 해요.
    examples: {correct: [목표의 평균, 평균이요], highest-peak: [가장 높은 봉우리], median: [중앙값]}

  - id: moment-mean
    title: α = −1에서의 평균
    skill: moment-matching
    ask: 봉우리는 <<-peak>>(무게 <<weight>>), <<peak>>(무게 <<1 - weight>>)에 있어요. $\alpha=-1$에서 가장 좋은 모형의 평균은 얼마일까요?
    answer: target_mean
    mistakes:
      ignored-weights:
        answer: 0
        title: 봉우리의 무게를 빼고 평균 냄
        say: 두 봉우리의 딱 중간이네요. 두 봉우리의 무게가 같았나요?
      big-peak:
        answer: -peak
        title: 큰 봉우리의 자리를 평균으로 봄
        say: 큰 봉우리에 앉는 건 다이얼의 어느 끝이었죠? 지금은 작은 봉우리도 셈에 넣어야 해요.
    hints:
      - 목표 전체의 평균을 구하면 돼요. 무거운 봉우리 쪽으로 조금 끌려가겠죠.
      - id: left-share
        ask: 봉우리마다 자리에 무게를 곱해서 더할 거예요. 왼쪽 봉우리의 몫은 얼마죠?
        answer: -peak * weight
        hints:
          - 왼쪽 봉우리의 자리는 음수예요.
          - 자리 <<-peak>>에 무게 <<weight|을>> 곱해 보세요.
        explain: <<-peak>>에 <<weight|을>> 곱하면 <<-peak * weight|이에요>>. 오른쪽 몫도 같은 식으로 구해서 더하면 돼요.
    explain: 자리에 무게를 곱해 더해요. $<<weight>>\times(<<-peak>>)+<<1 - weight>>\times<<peak>>$의 값은 <<target_mean|이에요>>.
    examples: {correct: [-0.5, 마이너스 2분의 1], ignored-weights: [0], big-peak: [-2.5요]}

  - id: moment-std
    title: α = −1에서의 표준편차
    skill: moment-matching
    say: 계산이 번거로우면 `= 1.5^2 + 3`처럼 등호로 시작해 보세요. 답으로 치지 않고 계산만 해 드려요.
    ask: 봉우리 하나하나의 표준편차는 <<width|이었죠>>. 그럼 이 모형의 표준편차는 얼마일까요?
    answer: target_std
    partial:
      grid-figure:
        when: student = grid_std
        title: 격자에서 읽은 값
        say: 후보를 <<grid_step>> 간격으로만 훑으면 그 값이 나와요. 참값은 눈금 사이에 있으니 분산에서 직접 구해 볼까요?
    mistakes:
      variance:
        answer: target_variance
        title: 분산을 표준편차로 답함
        say: 중요한 값을 구했어요. 그런데 그 수는 분산인가요, 표준편차인가요?
      component-std:
        answer: width
        title: 봉우리 하나의 폭만 봄
        say: 그건 봉우리 하나의 폭이에요. 그렇게 좁은 종 하나로 떨어져 있는 두 봉우리를 덮을 수 있을까요?
      peak-position:
        answer: peak
        title: 봉우리의 자리를 표준편차로 봄
        say: 그건 0에서 봉우리까지의 거리예요. 평균이 0이었나요? 봉우리 자체의 폭은 어디에 들어갔죠?
    hints:
      - 분산 $E[x^2]-(E[x])^2$부터 구해 보세요. $E$는 평균을 낸다는 기호예요.
      - id: second-moment
        ask: 한 봉우리에서 $x^2$의 평균은 자리의 제곱에 그 봉우리의 분산을 더한 값이에요. 목표 전체의 $E[x^2]$은 얼마죠?
        answer: second_moment
        hints:
          - 두 봉우리는 자리의 제곱도 폭도 같아요.
          - $<<peak>>^2+<<width>>^2$을 계산해 보세요.
        explain: 어느 봉우리에서나 $<<peak>>^2+<<width>>^2=<<second_moment>>$, 그래서 전체로도 같은 값이에요.
    explain: 분산은 $<<second_moment>>-(<<target_mean>>)^2=<<target_variance>>$, 표준편차는 그 제곱근인 약 <<target_std:3|이에요>>.
    then:
      - peer: 봉우리 하나보다 훨씬 넓네. 둘 다 덮으려고 한껏 퍼진 거구나.
    examples:
      correct: [2.58, 2.6, 루트 6.64]
      partial: [2.60]
      variance: [6.64]
      component-std: [0.8]
      peak-position: [2.5]

  # 5. 다이얼을 돌려 보는 실험
  - id: dial-guess
    title: 다이얼을 돌리면
    predict: true
    say: 한쪽 끝의 답은 넓은 종, 반대쪽 끝의 답은 좁은 종이에요. 그 사이가 궁금하죠?
    ask: 먼저 예상해 봐요. $\alpha$를 $-1$에서 $+1$까지 천천히 올리면 가장 좋은 모형은 어떻게 변할까요?
    choices:
      slides: {label: 조금씩 좁아지며 옮겨 가요, means: [서서히 변한다, 연속으로 변한다]}
      jumps: {label: 어느 순간 확 바뀌어요, means: [뛴다, 갑자기 바뀐다]}

  - id: find-jump
    title: 다이얼 실험
    skill: local-minima
    say:
      - 직접 돌려 보세요. $\alpha$마다 가장 좋은 정규분포를 그려 드릴게요.
      - figure: dial
    ask: 모형이 넓은 종에서 좁은 종으로 바뀌는 $\alpha$는 대략 얼마인가요?
    answer: jump
    tolerance: 0.06
    wrong: 그 $\alpha$의 바로 앞뒤에서는 모양이 거의 그대로예요. 모양이 크게 달라지는 곳을 더 찾아볼까요?
    hints:
      - $\alpha$를 큼직하게 옮겨 보면서 종이 넓은 곳과 좁은 곳을 하나씩 찾아보세요.
      - $\alpha=<<jump_before>>$에서는 아직 넓고, $\alpha=<<jump_after>>$에서는 벌써 좁아요. 그 사이를 좁혀 가 보세요.
    explain: $\alpha$가 약 <<jump:3|을>> 지나는 순간이에요.
    then:
      - recall: dial-guess
      - 중간 모양은 없었어요. 넓은 채로 버티다가 $\alpha\approx<<jump:3>>$에서 큰 봉우리로 단번에 뛰어요.
    examples: {correct: [0.35쯤, 0.3], wrong: [0.8]}

  - id: why-jump
    title: 그렇게 움직이는 까닭
    skill: local-minima
    say:
      - peer: 이상하다. 다이얼은 살살 돌렸잖아. 컴퓨터가 계산을 대충 한 거 아니야?
    ask: $\alpha$는 매끄럽게 변하는데 가장 좋은 모형은 왜 갑자기 뛸까요?
    ideas:
      minima:
        label: 서로 떨어진 극소점이 여러 개 있어요.
        means: [해가 여럿이다, 해가 따로 있다, 극소점끼리 순위, 다른 극소점, 넓은 해와 좁은 해, 극소점이 하나가 아니다]
        ask: 그렇게 자리를 다투는 후보들은 발산의 그래프에서 어떤 점들일까요? 몇 개나 있죠?
      swap:
        label: 그 가운데 가장 낮은 것이 어느 순간 바뀌어요.
        means: [깊이가 바뀐다, 뒤바뀐다, 더 깊어진다, 최소점이 옮겨 간다, 이긴다]
        ask: $\alpha$를 돌리는 동안 그 점들의 높이를 견주면, 뛰는 순간에 무슨 일이 일어날까요?
    untrue: [학습률, 무작위, 목표가 바뀐다, 봉우리가 움직인다, 무게가 바뀐다, 봉우리가 없어진다]
    mistakes:
      grid-artefact:
        means: [격자, 수치 오차, 오차, 간격]
        title: 계산 오차 탓으로 봄
        say: 아무리 촘촘하고 정확하게 계산해도 같은 곳에서 뛰어요. 계산 탓이 아니라면, 발산의 그래프가 어떻게 생겼길래 그럴까요?
      divergence-breaks:
        means: [발산이 불연속이다, 발산이 뛴다, 발산이 무한대다, 발산이 정의되지 않는다, 분모가 0이다, 특이점]
        title: 발산 자체가 끊긴다고 봄
        say: 모형을 하나 고정하면 $D_\alpha$는 $\alpha$를 따라 매끄럽게 변해요. 값은 매끄러운데 1등만 갑자기 달라지는 일은 언제 생길까요?
    hints:
      - 발산을 땅의 높이라고 생각해 보세요. 우리는 가장 낮은 곳을 찾고 있고, $\alpha$를 돌리면 땅이 서서히 기울어요.
      - id: one-bowl
        ask: 땅이 둥근 그릇 하나처럼 생겼다면, 살짝 기울였을 때 가장 낮은 곳이 멀리 건너뛸 수 있을까요?
        answer: 아니요
        choices:
          네: {means: [건너뛴다, 있다]}
          아니요: {means: [조금만 움직인다, 살짝만 움직인다]}
        hints:
          - 그릇에 구슬을 넣고 살짝 기울여 보세요.
          - 구슬이 얼마나 멀리 움직일지 떠올려 보세요.
        explain: 그릇이 하나면 바닥은 조금만 움직여요.
        then: 그럼 건너뛰려면 땅이 어떻게 생겨야 하고, 기울이는 동안 무슨 일이 있어야 할까요?
    explain: 넓은 종과 좁은 종이 서로 떨어진 극소점으로 함께 있어요. 둘의 높이는 서서히 변하지만, 순위가 뒤집히는 순간 1등은 건너편으로 넘어가요.
    then:
      - figure: rivals
      - 점선이 1등을 놓친 극소점들이에요. 뛰는 곳 근처에서는 넓은 종 하나와 봉우리마다 하나씩이 함께 있어요. 봉우리의 무게도 바꿔 보세요.
    examples:
      correct: [극소점이 여러 개 있는데 순위가 바뀌어서요]
      partial: [극소점이 여러 개라서요]
      grid-artefact: [수치 오차 때문이에요]

  # 6. 학습에 쓴다면
  - id: scheduling
    title: α 스케줄링과 다양성
    skill: kl-direction
    say:
      - 이 다이얼을 **강화학습**에 써 볼까요? 보상을 많이 받은 답을 더 자주 내게 하는 학습인데, 하다 보면 답이 몇 가지로 쏠리곤 해요.
      - 보통은 모형이 기준 분포에서 멀어지면 KL만큼 벌칙을 줘요. 그 KL을 $D_\alpha$로 바꾸고, 학습 도중에 $\alpha$를 계획대로 돌릴 수도 있겠죠.
      - peer: 초반엔 m 쪽으로 넓게 두고 막판에 e 쪽으로 조이면 되겠다. 그럼 쏠릴 걱정은 끝이네!
    ask: 이렇게 $\alpha$를 스케줄링하는 것만으로 답의 다양성이 지켜질까요?
    answer: 아니요
    choices:
      네: {means: [(다양성이) 유지된다, (붕괴를) 막는다, 넓게 덮는다]}
      아니요: {means: [보상, 벌칙이 없어도 붕괴한다, 다양성이 줄어든다, 다양성이 없다]}
    reasons: [벌칙을 빼도, 벌칙이 없어도, 벌칙이 0이어도, 발산의 모양만 바꾼다, 하나로 쏠린다]
    untrue: [스케줄링 자체가 안 된다, α와 상관없는 상수다, α는 영향을 안 준다, 보상이 작다, 학습률]
    mistakes:
      shape-suffices:
        answer: 네
        title: 발산의 모양만 바꾸면 된다고 봄
        say: 벌칙을 통째로 없애고 학습해도 답은 쏠려요. 그렇다면 쏠리게 미는 힘은 어디에서 올까요?
    hints:
      - 모형을 움직이는 힘은 벌칙 하나가 아니에요. 다른 하나는 무엇이었죠?
      - 보상이 높은 답은 더 자주 나오고, 그래서 또 보상을 받아요. $\alpha$를 돌리면 이 되풀이가 사라지는지 생각해 보세요.
    explain: 그것만으로는 부족해요. 벌칙의 모양을 바꿔도 보상은 잘된 답 쪽으로 계속 밀거든요.
    then: 쏠림의 주된 원인은 보상이에요. KL 벌칙이 아예 없는 학습에서도 다양성은 무너져요.
    examples: {correct: [아니요], shape-suffices: [네]}

  # 7. 곧은 길도 고르는 다이얼
  - id: m-midpoint
    title: m 쪽 직선의 한가운데
    skill: connection
    say:
      - 하나만 더요. $\alpha$는 분포와 분포 사이에서 어떤 길을 직선으로 칠지도 정해요. 이 약속을 **α-접속**이라고 해요.
      - m 쪽의 직선은 확률을 그대로 섞는 길이에요.
    ask: 앞면 확률이 0.5인 동전과 <<coin>>인 동전을 m 쪽의 직선으로 이어요. 그 한가운데에서 앞면 확률은 얼마일까요?
    answer: m_middle
    mistakes:
      forgot-halving:
        answer: 0.5 + coin
        title: 더하기만 하고 나누지 않음
        say: 뒷면도 그렇게 구해서 더하면 1이 되나요? 두 동전을 얼마씩 섞어야 하죠?
    hints:
      - 한가운데는 두 동전을 반씩 섞은 곳이에요.
      - 두 앞면 확률의 평균을 내 보세요.
    explain: 0.5와 <<coin|을>> 반씩 섞으면 <<m_middle|이에요>>.
    examples: {correct: [0.7], forgot-halving: [1.4]}

  - id: e-midpoint
    title: e 쪽 직선의 한가운데
    skill: connection
    say: e 쪽의 직선은 로그 확률을 섞는 길이에요. 로그를 반씩 섞는 것은 두 확률을 곱해 제곱근을 씌우는 것과 같고, 끝으로 합이 1이 되게 나눠 줘요.
    ask: 앞면 확률이 0.5와 <<coin>>인 두 동전을 이번에는 e 쪽의 직선으로 이어요. 한가운데의 앞면 확률은 얼마일까요?
    answer: e_middle
    mistakes:
      same-line:
        answer: m_middle
        title: 직선은 하나뿐이라고 봄
        say: 그건 확률을 그대로 섞은 값이에요. 앞면끼리, 뒷면끼리 곱해서 제곱근을 씌우면 어떻게 되나요?
      forgot-normalising:
        answer: e_heads
        title: 합을 1로 맞추지 않음
        say: 앞면의 몫은 잘 구했어요. 뒷면의 몫과 더하면 1이 되나요?
    hints:
      - 앞면의 몫과 뒷면의 몫을 따로 구한 다음, 둘의 합으로 나눠 보세요.
      - 두 몫은 $\sqrt{0.5\times<<coin>>}$, $\sqrt{0.5\times<<1 - coin>>}$이에요. 둘의 비부터 구하면 쉬워요.
    explain: 앞면의 몫은 약 <<e_heads:3>>, 뒷면의 몫은 약 <<e_tails:3|이에요>>. 합이 1이 되게 나누면 앞면은 <<e_middle:2|이에요>>.
    then:
      - 양 끝이 같은데 한가운데가 <<m_middle|과>> <<e_middle:2|으로>> 달라요. 서로 다른 길을 직선이라고 부르는 거죠.
      - 이 두 접속처럼 $\alpha$와 $-\alpha$의 접속은 늘 짝을 이뤄요. $p$와 $q$의 자리를 바꾸면 $D_\alpha$가 $D_{-\alpha}$로 바뀌기 때문이에요.
    examples: {correct: [0.75, 3/4], same-line: [0.7], forgot-normalising: [0.671]}

closing:
  - |-
    오늘 배운 것을 모아 볼게요.

    - $\alpha=-1$(m 쪽)은 $\mathrm{KL}(p\|q)$예요. 평균과 분산을 맞추며 넓게 덮어요.
    - $\alpha=+1$(e 쪽)은 $\mathrm{KL}(q\|p)$예요. 봉우리 하나를 찾아가요.
    - 한가운데의 $D_0=<<hellinger_ratio>>H^2$은 대칭이에요.
    - 떨어져 있는 극소점들의 순위가 뒤집히면 답이 뛰어요.
    - $\alpha$는 두 분포를 잇는 직선(접속)도 골라요.

figures:
  target:
    title: 봉우리가 둘인 목표
    alt: 자리 <<-peak>>에 높은 봉우리, 자리 <<peak>>에 낮은 봉우리가 있고 그 사이는 바닥에 붙은 곡선이에요.
    plots:
      x: {label: x, from: -8, to: 8}
      y: {label: 확률밀도, from: 0}
      draw: {curve: 'pdf(target, x)', label: 목표 p, color: blue}

  dial:
    title: α 다이얼
    alt: 봉우리가 둘인 목표 위에, 고른 α에서 가장 좋은 정규분포를 겹쳐 그렸어요. 그 평균과 표준편차는 그림 아래에 있어요.
    controls:
      alpha: {label: α, start: -1, from: -1, to: 1, step: 0.01, answers: find-jump}
    quantities:
      best: fit_normal(target, alpha)
    plots:
      x: {label: x, from: -8, to: 8}
      y: {label: 확률밀도, from: 0, to: 0.6}
      draw:
        - {curve: 'pdf(target, x)', label: 목표 p, color: blue}
        - {curve: 'pdf(normal(best[1], best[2]), x)', label: 가장 좋은 모형 q, color: orange}
    notes: 가장 좋은 모형의 평균은 <<best[1]:3>>, 표준편차는 <<best[2]:3|이에요>>.

  rivals:
    title: 1등을 다투는 극소점들
    alt: 첫 그래프는 목표와 극소점마다의 정규분포예요. 둘째 그래프는 넓은 종과 좁은 종의 발산을 α에 따라 그린 것이고, 두 선이 엇갈리는 곳에서 답이 뛰어요.
    controls:
      alpha: {label: α, start: 'round(jump, 1)', from: -1, to: 1, step: 0.01}
      weight: {label: 왼쪽 봉우리의 무게, from: 0.3, to: 0.7, step: 0.05}
    quantities:
      minima: normal_minima(target, alpha)
      second: minima[min(2, len(minima))]
      third: minima[len(minima)]
    plots:
      - x: {label: x, from: -8, to: 8}
        y: {label: 확률밀도, from: 0, to: 0.6}
        draw:
          - {curve: 'pdf(target, x)', label: 목표 p, color: blue}
          - {curve: 'pdf(normal(second[1], second[2]), x)', label: 다른 극소점, color: grey, dashed: true}
          - {curve: 'pdf(normal(third[1], third[2]), x)', color: grey, dashed: true}
          - {curve: 'pdf(normal(minima[1][1], minima[1][2]), x)', label: 가장 낮은 극소점, color: orange}
      - x: {label: α, from: -1, to: 1}
        y: {label: 발산, from: 0, to: 2}
        draw:
          - {line: wide_values(target), label: 넓은 종, color: blue}
          - {line: 'peak_values(target, argmax([weight, 1 - weight]))', label: 큰 봉우리의 좁은 종, color: orange}
          - {vertical: alpha, label: 지금의 α, color: grey, dashed: true}
    notes:
      - 지금 극소점은 <<len(minima)>>개예요. 가장 낮은 것은 평균 <<minima[1][1]:3>>, 표준편차 <<minima[1][2]:3|이에요>>.
      - 이 무게에서는 $\alpha\approx<<jump:3>>$에서 순위가 뒤집혀요.

# 이 수업에서만 같은 뜻으로 보는 말
words:
  p: [목표, 진짜, 피, data]
  q: [모형, 큐]
  forward: [포워드, 정방향, 순방향, 전방, 전향, fkl, inclusive]
  reverse: [리버스, 역방향, 역, 후방, backward, rkl, exclusive]
  seeking: [시킹, seek, zero forcing]
  덮다: [커버, 커버링, 감싸다, 걸치다, 아우르다, 포함, 포괄, 품다, 껴안다, cover, covers, covering]
  앉다: [붙다, 잡다, 고르다, 택하다, 선택, 집중, 올라타다, 쏠리다, 몰리다, 몰빵, 올인, 꽂히다, seeking]
  버리다: [포기, 무시, 놓치다]
  해: [후보, 솔루션, 근사, 피팅, 모형, 최소점, 극소점, 안정점, solution, fit]
  깊이: [깊다, 얕다, 작다, 좋다, 높이, 최소점, 순위]
  깊어지다: [작아지다]
  옮겨 가다: [넘어가다, 이동, 건너가다]
  발산: [d, dα, 발산값, 함수, 식, 공식, 손실]
