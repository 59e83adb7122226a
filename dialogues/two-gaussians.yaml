# 숫자는 problems/two-gaussians.yaml에서 계산해요. <<이름>> 자리에 그 값이 들어가요.
format: 1
id: two-gaussians
title: 폭만 다른 두 정규분포
summary: 평균이 같은 두 분포를 가려내는 판별기를 직접 만들고, 샘플로 확인해요.
order: 6
minutes: 30
requires: [three-piles, slope-cap]
problem: two-gaussians
skills:
  critic-gap: 판별기의 점수 차 구하기
  lipschitz: 1-립시츠 조건 따지기
  duality: 비용과 점수 차 잇기
  slope-cap: 기울기 상한의 역할 설명하기
statement: |-
  진짜는 $p=N(0,\ 1)$, 가짜는 $q=N(0,\ <<spread>>^2)$이에요.

  **점수 차**: $E_p[\varphi]-E_q[\varphi]$

  **1-립시츠**: $\varphi$가 끊기지 않고, 기울기의 크기가 어디서나 1 이하예요.

intro:
  - 지금까지는 흙이 몇 군데에만 있었죠. 오늘은 직선 전체에 종 모양으로 퍼진 정규분포를 다뤄요.
  - 진짜는 $p=N(0,\ 1)$, 가짜는 $q=N(0,\ <<spread>>^2)$이에요. 괄호 안은 평균과 분산이에요.

steps:
  # 1. 직선 판별기가 놓치는 것
  - id: linear-gap
    title: φ(x) = x의 점수 차
    skill: critic-gap
    ask: 가장 단순한 판별기 $\varphi(x)=x$부터 써 봐요. 점수 차 $E_p[\varphi]-E_q[\varphi]$는 정확히 얼마일까요?
    answer: linear_gap
    partial:
      sample-figure:
        answer: [sampled_linear, -sampled_linear, 'round(sampled_linear, 4)', '-round(sampled_linear, 4)']
        title: 샘플로 잰 값
        say: 샘플을 뽑아 재면 그런 작은 수가 남아요. 뽑을 때마다 달라지는 오차예요. 분포의 평균으로 정확히 계산하면요?
    mistakes:
      std-gap:
        answer: [spread - 1, 1 - spread]
        title: 표준편차의 차를 구함
        say: 그건 표준편차의 차예요. 점수가 $x$ 그대로일 때, 평균 점수는 분포의 무엇과 같죠?
    hints:
      - $\varphi(x)=x$이면 평균 점수는 $x$의 평균이에요.
      - $N$ 뒤의 괄호에서 두 분포의 평균을 읽고, 하나에서 다른 하나를 빼 보세요.
    explain: 이 판별기의 점수 차는 평균의 차예요. 두 평균이 같으니 <<linear_gap|이에요>>.
    examples: {correct: [0이요], partial: [0.0002], std-gap: [1, -1]}

  # 같다고 답하면 다음 단계(where-commoner)를 먼저 묻고 돌아와요.
  - id: same-distribution
    title: 점수 차가 0이면 같은 분포일까
    skill: duality
    say:
      - peer: 점수 차가 없네. 그럼 가짜가 진짜랑 똑같아진 거잖아!
    ask: 그렇다면 두 분포는 같은 분포일까요?
    answer: 아니요
    choices:
      네: {means: [(분포가) 같다, p와 q가 같다]}
      아니요: {means: [분산이 다르다, 모양이 다르다, 평균만 같다, 가짜가 (진짜보다) 넓다, 가짜가 분산이 크다]}
    reasons: [평균이 같다, 가짜가 (진짜보다) 넓다, 가짜가 분산이 크다, 점수 차가 0이다, 분산, 직선, 꼬리]
    untrue: [진짜가 분산이 크다, 봉우리가 둘이다, 정규분포가 아니다]
    mistakes:
      same-mean-same-law:
        answer: 네
        title: 평균이 같으면 같은 분포라고 봄
        say: 평균은 같아요. 그런데 샘플이 나오는 곳도 같을까요?
        branch: where-commoner
    hints:
      - 우리가 써 본 판별기는 하나뿐이에요. 그 판별기는 분포의 무엇만 보았나요?
      - 정규분포는 두 수로 정해져요. 괄호 안의 둘째 수도 견줘 보세요.
    explain: 표준편차가 1과 <<spread|으로>> 달라요. 직선 판별기가 평균만 보느라 그 차이를 놓친 거예요.
    then: 판별기 하나가 차이를 못 찾았다고 해서 차이가 없는 건 아니에요. $W_1$은 **가장 좋은** 판별기로 잰 값이니까요.
    examples: {correct: [아니요], same-mean-same-law: [네]}

  - id: where-commoner
    title: 샘플이 나오는 곳
    skill: critic-gap
    say:
      - figure: bells
    ask: 가짜 샘플이 진짜 샘플보다 더 흔한 곳은 어디인가요?
    choices:
      centre: {label: 0에 가까운 곳, means: [가운데, 0 근처]}
      tails: {label: 0에서 먼 양쪽, means: [바깥, 절댓값이 크다, 꼬리, 멀다, 양 끝, 양쪽]}
      right: {label: 오른쪽만, means: [오른쪽, 양수]}
    answer: tails
    mistakes:
      wider-is-taller:
        answer: centre
        title: 넓은 분포가 가운데에도 많다고 봄
        say: 두 곡선 아래의 넓이는 같아요. 가운데에서는 어느 곡선이 더 높은가요?
      one-tail:
        answer: right
        title: 한쪽 꼬리만 봄
        say: 오른쪽 끝은 그래요. 왼쪽 끝에서는 어느 곡선이 위에 있나요?
    hints:
      - 곡선이 높은 곳에서 샘플이 자주 나와요.
      - 가짜의 곡선이 진짜의 곡선보다 위에 있는 구간을 모두 찾아보세요.
    explain: 가짜는 더 넓게 퍼져 있어서 0에서 먼 양쪽에 더 흔해요. 가운데에는 진짜가 더 흔하고요.
    examples: {correct: [0에서 먼 양쪽], wider-is-taller: [0에 가까운 곳]}

  # 2. 가장 좋은 판별기. 상수를 더한 식도 정답이라 성질로 채점해요.
  - id: best-critic
    title: 가장 좋은 판별기
    skill: lipschitz
    say:
      - 이 차이를 알아보는 판별기를 만들어 봐요. 그림에 식을 넣으면 규칙을 지키는지, 얼마나 잘 가르는지 볼 수 있어요.
      - figure: critic-pad
    ask: 1-립시츠이면서 점수 차가 가장 큰 $\varphi(x)$를 식으로 써 주세요.
    answer: best_critic
    # 마지막 조건은 상수만큼만 다르다는 뜻이에요. 아주 먼 곳에서 꺾인 식은 점수 차만으로는 가려지지 않아요.
    accept: allowed(student) and gap(real, fake, student) = distance and allowed(student - best_critic, 0)
    variables: {x: 실수}
    mistakes:
      sign-flipped:
        when: allowed(student) and gap(real, fake, student) < -negligible
        title: 가짜에 높은 점수를 줌
        say: 규칙은 지켰는데 점수 차가 음수예요. 0에서 먼 곳에 흔한 건 어느 쪽이었죠? 그쪽에 높은 점수를 줘야 할까요?
      breaks-lipschitz:
        when: not allowed(student)
        title: 1-립시츠 조건을 어김
        say:
          - text: 그 함수는 <<too_steep(student)>>에서 너무 가팔라요.
            when: steep(student) and 1 <= len(too_steep(student)) <= 2
          - text: $x=<<flaw_at(student)>>$에서 기울기가 <<slope_at(student, flaw_at(student))|이라서>> 한도를 넘어요. 기울기의 크기가 어디서나 1 이하이려면 어떤 모양이어야 할까요?
            when: steep(student)
          - text: 그 함수는 $x=<<flaw_at(student)>>$에서 끊기거나 값이 없어요. 1-립시츠 함수는 모든 실수에서 이어져 있어야 해요.
            when: not steep(student)
    partial:
      not-best:
        when: gap(real, fake, student) > negligible
        title: 규칙은 지켰지만 최대는 아님
        say:
          - text: 규칙을 지켰고 방향도 맞아요. 점수 차는 가장 좋은 판별기의 약 <<100 * gap(real, fake, student) / distance:0>>%예요.
            when: gap(real, fake, student) < 0.99 * distance
          - text: 규칙을 지켰고 거의 다 왔어요. 가장 좋은 판별기에 아주 조금 못 미쳐요.
            when: gap(real, fake, student) >= 0.99 * distance
          - 흙이 가는 방향으로 기울기를 한도까지 쓰지 않은 곳을 찾아 고쳐 볼까요?
    wrong: 규칙은 지켰지만 진짜와 가짜의 평균 점수가 벌어지지 않아요. 가운데와 바깥을 다르게 대해야 해요.
    hints:
      - 진짜가 흔한 곳은 높게, 가짜가 흔한 곳은 낮게 그려 보세요. 기울기는 한도껏 쓰고요.
      - id: right-slope
        ask: $x>0$에서는 가짜 흙이 바깥에서 가운데로 옮겨 와요. 여기서 가장 좋은 판별기의 기울기는 부호까지 얼마일까요?
        answer: slope_at(best_critic, 1)
        hints:
          - 점수는 흙이 가는 방향으로 올라가요.
          - 오른쪽으로 갈수록 점수가 내려가야 해요. 한도는 얼마였죠?
        explain: 오른쪽으로 갈수록 한도껏 내려가니 <<slope_at(best_critic, 1)|이에요>>.
        then: 왼쪽은 그 거울상이에요. 두 반직선을 식 하나로 써 보세요.
    explain: 0에서 가장 높고 양쪽으로 한도껏 내려가는 $\varphi(x)=<<best_critic>>$가 가장 좋아요.
    then:
      - peer: 뾰족한 지붕 모양이네. 통째로 위아래로 옮겨도 점수 차는 같겠고.
    examples:
      correct: ['-|x|', 3 - abs(x)]
      partial: ['-|x|/2', '-min(|x|, 100)']
      sign-flipped: ['|x|']
      breaks-lipschitz: [-x^2, '-2|x|']
      wrong: [x/2]

  - id: best-gap
    title: 가장 큰 점수 차
    skill: critic-gap
    say: 계산에 쓸 사실을 하나 드릴게요. 평균이 0이고 표준편차가 $\sigma$인 정규분포에서 $|x|$의 평균은 $\sigma\sqrt{2/\pi}$예요.
    ask: $\varphi(x)=<<best_critic>>$의 점수 차는 얼마일까요?
    answer: distance
    if_decimal: {branch: closed-form}
    partial:
      sample-figure:
        answer: [sampled_best, 'round(sampled_best, 4)']
        title: 샘플로 잰 값
        say: 샘플로 재면 그 값이 나와요. 표본 오차가 섞여 있어서 참값과는 조금 달라요. 평균의 식으로 정확히 구해 볼까요?
    mistakes:
      forgot-subtract:
        answer: fake_size
        title: 한쪽 평균만 구함
        say: 가짜 쪽에서 나오는 몫은 그게 맞아요. 진짜의 평균 점수는 어디에 넣었나요?
      sign-flipped:
        answer: -distance
        title: 점수 차의 부호를 바꿈
        say: 점수는 둘 다 음수예요. 0에 더 가까이 모인 진짜와 멀리 퍼진 가짜 가운데 평균 점수가 높은 쪽은 어디죠?
    hints:
      - 진짜와 가짜의 평균 점수를 따로 구해 보세요. 점수에 붙은 마이너스를 조심하고요.
      - id: fake-score
        ask: 가짜의 표준편차는 <<spread|이에요>>. 가짜의 평균 점수 $E_q[-|x|]$는 얼마죠?
        answer: -fake_size
        hints:
          - 방금 드린 식의 $\sigma$에 가짜의 표준편차를 넣어 보세요.
          - 절댓값의 평균에 마이너스를 붙이면 돼요.
        explain: $-<<spread>>\sqrt{2/\pi}$예요. 진짜의 평균 점수에서 이 값을 빼면 돼요.
    explain: $-\sqrt{2/\pi}-\left(-<<spread>>\sqrt{2/\pi}\right)=<<distance>>$, 소수로는 약 <<distance:4|이에요>>.
    then: 가장 좋은 판별기로 쟀으니, 이 값이 두 분포의 $W_1$이에요.
    examples:
      correct: [√(2/π), 0.798]
      partial: [0.8008]
      forgot-subtract: [2√(2/π)]
      sign-flipped: [-sqrt(2/pi)]

  - id: closed-form
    title: 정확한 꼴로 쓰기
    side: true
    ask: 소수로는 맞아요. 같은 값을 근호와 $\pi$를 써서 정확한 꼴로도 적어 볼까요?
    answer: distance
    form: exact
    hints:
      - 소수로 바꾸기 바로 전의 식을 떠올려 보세요. 근호는 `sqrt( )`, 원주율은 `pi`로 쓰면 돼요.
      - 두 평균 점수에 똑같이 들어 있는 근호를 묶어 내 보세요.
    explain: $(<<spread>>-1)\sqrt{2/\pi}=<<distance>>$, 이것이 정확한 꼴이에요.
    examples: {correct: [sqrt(2/pi)]}

  # 3. 샘플로 확인하기
  - id: sample-check
    title: 샘플로 잰 점수 차
    skill: critic-gap
    say:
      - 실제 학습에서는 분포의 식을 모르고 샘플만 있어요. 진짜와 가짜를 <<samples / 10000>>만 개씩 뽑아 두었어요.
      - figure: sample-pad
    ask: 그림의 판별기를 $<<best_critic>>$로 바꿔 보세요. 샘플로 잰 점수 차는 얼마인가요?
    answer: sampled_best
    tolerance: 4 * sampled_error
    partial:
      exact-value:
        answer: distance
        title: 식으로 구한 참값
        say: 그건 식으로 구한 참값이에요. 샘플로 재도 똑같이 나오는지, 그림 아래의 수를 읽어 주세요.
    wrong: 판별기의 식과 샘플 수를 확인해 보세요. 그림 아래에 샘플로 잰 값이 나와요.
    hints:
      - 그림의 판별기 칸에 `-abs(x)`라고 쓰면 돼요.
      - 그림 아래의 글에서 샘플로 잰 점수 차를 소수 셋째 자리쯤까지 읽어 주세요.
    explain: 샘플로 재면 약 <<sampled_best:4|이에요>>.
    then: 참값 <<distance:4|과>> 조금 어긋나죠. 샘플이 이만큼이면 <<sampled_error:3>> 안팎의 표본 오차는 흔해요.
    examples: {correct: [0.8008, 0.801], partial: [√(2/π)], wrong: [0.75]}

  - id: sorted-samples
    title: 샘플을 직접 옮기면
    skill: duality
    say: 같은 샘플로 흙을 직접 옮겨 볼 수도 있어요. 양쪽을 작은 것부터 줄 세워 같은 순번끼리 짝짓고, 거리의 평균을 내는 거예요.
    ask: 그렇게 구한 비용은 방금 샘플로 잰 점수 차와 견주면 어떨까요?
    choices:
      larger: {label: 훨씬 커요, means: [더 크다]}
      same: {label: 거의 같아요, value: 'round(sampled_distance, 4)', means: [같다, 비슷하다]}
      smaller: {label: 훨씬 작아요, means: [더 작다]}
    answer: same
    mistakes:
      cost-larger:
        answer: larger
        title: 가장 좋은 판별기도 비용에 못 미친다고 봄
        say: 서툰 판별기라면 비용에 한참 못 미치죠. 방금 쓴 판별기도 그런 것이었나요?
      cost-smaller:
        answer: smaller
        title: 점수 차가 비용을 넘는다고 봄
        say: 규칙을 지키는 판별기의 점수 차가 옮기는 비용을 넘을 수 있었나요?
    hints:
      - 줄 세워 짝짓는 것은 직선 위에서 가장 싼 방법이었어요.
      - 가장 싼 비용과 가장 큰 점수 차를 잇는 정리를 떠올려 보세요.
    explain: 쌍대에 따르면 가장 싼 비용과 가장 큰 점수 차는 같아요. 샘플에서도 거의 그대로 맞아요.
    then: 실제로 짝지어 보면 <<sampled_distance:4|이에요>>. 판별기로 잰 값은 <<sampled_best:4|이었고요>>.
    examples: {correct: [거의 같아요], cost-larger: [훨씬 커요]}

  - id: sharp-peak
    title: 뾰족한 꼭대기
    skill: lipschitz
    ask: 지붕 모양의 판별기는 꼭대기에서 미분할 수 없어요. 꼭대기를 사이에 둔 두 점에서도 1-립시츠 조건을 지킬까요?
    answer: 네
    choices:
      네: {means: [지킨다]}
      아니요: {means: [어긴다]}
    mistakes:
      needs-derivative:
        answer: 아니요
        title: 미분할 수 있어야 립시츠라고 봄
        say: 조건이 따지는 것은 두 점의 점수 차이와 거리예요. $x=-1$과 $x=2$에서 둘을 견줘 볼까요?
    hints:
      - 1-립시츠는 어느 두 점에서도 점수 차이가 거리를 넘지 않는다는 뜻이에요.
      - 꼭대기를 넘어가면 오른 만큼과 내린 만큼이 서로 지워져요.
    explain: 꼭대기를 넘는 길에서는 올랐다가 내려오니 점수 차이가 거리보다 작아요. 미분할 수 있는지는 조건에 없어요.
    examples: {correct: [네], needs-derivative: [아니요]}

  # 4. 규칙을 어긴 판별기
  - id: where-too-steep
    title: 포물선이 너무 가파른 곳
    skill: lipschitz
    say:
      - peer: 뾰족한 건 좀 불편해. 매끈한 포물선 $-x^2/<<divisor>>$도 가운데가 높잖아. 이걸 쓰면 안 돼?
    ask: $\varphi(x)=-x^2/<<divisor>>$의 기울기는 어디에서 크기가 1을 넘을까요? $x$의 범위로 답해 주세요.
    answer: steep_region
    variables: {x: 실수}
    mistakes:
      wrong-threshold:
        answer: [abs(x) > 1, abs(x) > divisor]
        title: 경계를 잘못 구함
        say: 그 경계의 $x$를 도함수에 넣어 보세요. 기울기의 크기가 딱 1이 되나요?
      inside:
        answer: abs(x) < edge
        title: 부등호의 방향을 바꿈
        say: 그 범위에는 꼭대기 $x=0$이 들어 있어요. 포물선은 꼭대기에서 가파른가요?
    hints:
      - 먼저 미분해서 기울기를 구하세요. 크기를 물었으니 왼쪽과 오른쪽을 모두 봐야 해요.
      - id: parabola-slope
        ask: $-x^2/<<divisor>>$의 도함수는 무엇이죠?
        answer: derivative(parabola, x)
        variables: {x: 실수}
        hints:
          - $x^2$을 미분하면 $2x$예요.
          - 앞에 붙은 부호와 분모는 그대로 따라와요.
        explain: <<derivative(parabola, x)|이에요>>. 이 식의 절댓값이 1보다 큰 범위를 찾으면 돼요.
    explain: 기울기의 크기는 $|x|$를 <<edge|으로>> 나눈 값이라, $|x| > <<edge>>$에서 1을 넘어요.
    then:
      - figure: parabola
    examples:
      correct: ['|x| > 2', x < -2 또는 x > 2]
      partial: [x > 2, '|x| ≥ 2']
      wrong-threshold: ['|x| > 4', '|x| > 1']
      inside: [-2 < x < 2]

  # 어림으로 써도 된다고 답하면 다음 단계(always-below)를 먼저 묻고 돌아와요.
  - id: usable-estimate
    title: 가까우면 써도 될까
    skill: slope-cap
    say:
      - peer: 그래도 점수 차를 재 보니까 <<parabola_gap:2>> 정도야. 참값 <<distance:3|이랑>> 비슷한데, 이만하면 된 거 아냐?
    ask: 이 포물선의 점수 차를 $W_1$으로 읽어도 될까요?
    answer: 아니요
    choices:
      네: {means: [쓴다, 비슷하다]}
      아니요: {means: [립시츠가 아니다, 기울기가 1보다 크다, 어긴다, 우연, 우연히 비슷하다, 자격이 없다]}
    reasons: [기울기가 크다, x > <<edge>>, 립시츠가 아니다, 규칙을 어긴다]
    untrue: [참값은 0이다, 미분이 안 된다, 표본이 적다, 표본 수, 음수]
    mistakes:
      close-enough:
        answer: 네
        title: 값이 가까우면 써도 된다고 봄
        say: 가깝다는 건 참값을 이미 알아서 하는 말이에요. 참값을 모를 때도 믿을 구석이 있는지 따져 봐요.
        branch: always-below
    hints:
      - 쌍대는 어떤 판별기들의 점수 차에 대한 정리였나요?
      - 방금 구한 범위를 떠올려 보세요. 이 포물선은 그 정리의 조건을 채우나요?
    explain: 이 포물선은 1-립시츠가 아니라서 쌍대가 아무것도 보장해 주지 않아요. 값이 가까운 건 우연이에요.
    examples: {correct: [아니요], close-enough: [네]}

  - id: always-below
    title: 규칙을 어긴 판별기의 오차
    skill: slope-cap
    say: 이 포물선의 점수 차는 참값보다 조금 작았어요.
    ask: 기울기 상한을 어긴 판별기의 점수 차는 언제나 참 $W_1$보다 작을까요?
    answer: 아니요
    choices:
      네: {means: [(점수 차가) (참값보다) 작다, 항상 작다, 항상 하한이다, (참값을) 넘지 못한다]}
      아니요: {means: [(점수 차가) (참값보다) 크다, 우연, 보장되지 않는다, 어느 쪽으로도 틀린다, 위로도 틀린다, 둘 다 가능하다, 그때그때, 경우에 따라 다르다, 알 수 없다]}
    reasons: [배, 반례, 이번만, 규칙을 지킬 때만]
    untrue: [항상 같다, 항상 0이다]
    mistakes:
      always-below:
        answer: 네
        title: 규칙을 어겨도 참값보다 작다고 봄
        say: 이 포물선에 10을 곱한 판별기도 상한을 어겨요. 그 점수 차는 얼마가 될까요?
      always-above:
        means: [항상 크다]
        title: 규칙을 어기면 늘 참값보다 크다고 봄
        say: 방금 본 포물선도 상한을 어겼어요. 그 점수 차가 참값보다 컸나요?
    hints:
      - 상한을 어기는 다른 판별기를 하나 만들어서 시험해 보세요.
      - id: doubled-parabola
        ask: 포물선의 점수 차는 정확히 <<parabola_gap|이에요>>. 이 판별기에 2를 곱하면 점수 차는 얼마가 되죠?
        answer: 2 * parabola_gap
        hints:
          - 모든 점수가 두 배가 되면 평균 점수는 어떻게 될까요?
          - 두 평균이 함께 두 배가 되면 그 차도 따라가요.
        explain: 두 배인 <<2 * parabola_gap|이에요>>. 참값 <<distance:3|과>> 견줘 보세요.
    explain: 포물선에 2를 곱하기만 해도 점수 차가 <<2 * parabola_gap|으로>> 참값을 넘어요.
    then: 일단 상한을 어기면, 잰 값이 참값보다 작을 수도, 클 수도 있어요. 어느 쪽인지조차 알 수 없죠.
    examples: {correct: [아니요], always-below: [네]}

  - id: lower-bound
    title: 믿을 수 있는 하한
    skill: duality
    ask: 참값을 모른 채 점수 차를 하나 쟀어요. "$W_1$은 적어도 이만큼이다"라고 장담할 수 있는 건 어떤 판별기로 쟀을 때일까요?
    choices:
      any: {label: 아무 판별기나, means: [아무, 모든 판별기]}
      smooth: {label: 매끈한 판별기, means: [매끈한 것, 미분이 된다]}
      allowed: {label: 1-립시츠 판별기, means: [립시츠, 규칙을 지킨다, 기울기가 1 이하다]}
    answer: allowed
    mistakes:
      any-critic-bounds:
        answer: [any, smooth]
        title: 규칙을 어긴 판별기도 하한을 준다고 봄
        say: 포물선에 큰 수를 곱한 판별기도 거기에 들어가요. 그 점수 차가 참값 이하였나요?
    hints:
      - 점수 차가 절대로 참값을 넘지 않는 판별기여야 해요.
      - 쌍대에서 $W_1$은 어떤 판별기들의 점수 차 가운데 최댓값이었죠?
    explain: $W_1$은 1-립시츠 판별기의 점수 차 가운데 최댓값이에요. 그러니 그 가운데 어느 것으로 재도 $W_1$ 이하예요.
    examples: {correct: [1-립시츠 판별기], any-critic-bounds: [매끈한 판별기]}

  - id: better-bound
    title: 더 나은 하한
    skill: duality
    ask: 1-립시츠 판별기 둘로 잰 정확한 점수 차가 서로 달라요. 큰 쪽이 언제나 참 $W_1$에 더 가까울까요?
    answer: 네
    choices:
      네: {means: [큰 쪽이 가깝다]}
      아니요: {means: [작은 쪽이 가깝다]}
    mistakes:
      may-overshoot:
        answer: 아니요
        title: 규칙을 지켜도 참값을 넘을 수 있다고 봄
        say: 두 점수 차 가운데 $W_1$보다 큰 것이 있을 수 있나요?
    hints:
      - 두 점수 차와 $W_1$을 수직선에 찍어 보세요.
      - 두 점수 차는 $W_1$의 어느 쪽에 놓이죠?
    explain: 둘 다 $W_1$ 이하이니 큰 쪽이 더 가까워요. 그래서 판별기는 점수 차를 키우는 쪽으로 학습해요.
    examples: {correct: [네], may-overshoot: [아니요]}

closing:
  - 판별기를 신경망으로 만들 때도 할 일은 둘이에요. 직선으로는 못 보던 차이를 볼 만큼 **모양이 자유로워야** 하고, 그러면서 **기울기 상한을 지켜야** 해요.
  - peer: 직선은 얌전한데 눈이 어둡고, 포물선은 눈은 밝은데 규칙을 어겼네.
  - |-
    오늘 배운 것을 모아 볼게요.

    - 판별기 하나의 점수 차가 0이어도 두 분포는 다를 수 있어요.
    - 폭만 다를 때는 $<<best_critic>>$가 가장 좋고, 오늘의 $W_1$은 <<distance|이었어요>>.
    - 1-립시츠 판별기의 점수 차만 $W_1$의 하한이 돼요.

figures:
  bells:
    title: 진짜와 가짜의 분포
    alt: 0을 가운데에 둔 두 종 모양 곡선이에요. 진짜는 좁고 높으며, 가짜는 넓고 낮아요.
    plots:
      x: {label: x, from: -3 * spread, to: 3 * spread}
      y: {label: 확률밀도, from: 0}
      draw:
        - {curve: 'pdf(real, x)', label: 진짜 p, color: blue}
        - {curve: 'pdf(fake, x)', label: 가짜 q, color: orange}

  critic-pad:
    title: 판별기 시험해 보기
    alt: 첫 그래프는 써 넣은 판별기이고 너무 가파른 곳은 음영이에요. 둘째 그래프는 두 분포예요. 판별기의 성적은 그림 아래에 있어요.
    controls:
      critic: {label: 판별기 φ(x), formula: x, start: x, answers: best-critic}
    plots:
      - x: {label: x, from: -3 * spread, to: 3 * spread}
        y: {label: 점수}
        draw:
          - {shade: too_steep(critic), label: 너무 가파른 곳, color: red}
          - {curve: critic, label: 내 판별기, color: green}
      - x: {label: x, from: -3 * spread, to: 3 * spread}
        y: {label: 확률밀도, from: 0}
        draw:
          - {curve: 'pdf(real, x)', label: 진짜 p, color: blue}
          - {curve: 'pdf(fake, x)', label: 가짜 q, color: orange}
    notes:
      - text: 규칙을 지켜요. 점수 차는 가장 좋은 판별기의 약 <<100 * gap(real, fake, critic) / distance:0>>%예요.
        when: allowed(critic)
      - text: $x=<<flaw_at(critic)>>$ 근처에서 너무 가파르거나 끊겨 있어요. 1-립시츠가 아니에요.
        when: not allowed(critic)
      - text: 점수 차는 <<gap(real, fake, critic):4>>, $W_1$은 <<distance:4|이에요>>.
        after: best-gap

  sample-pad:
    title: 샘플로 재 보기
    alt: 써 넣은 판별기의 그래프예요. 샘플로 잰 점수 차와 그 오차는 그림 아래에 있어요.
    controls:
      critic: {label: 판별기 φ(x), formula: x, start: x}
      size: {label: 한쪽의 샘플 수, start: samples, from: 1000, to: samples, step: 1000}
    plots:
      x: {label: x, from: -3 * spread, to: 3 * spread}
      y: {label: 점수}
      draw:
        - {shade: too_steep(critic), label: 너무 가파른 곳, color: red}
        - {curve: critic, label: 내 판별기, color: green}
    notes:
      - 샘플 <<size>>개씩으로 잰 점수 차는 **<<sample_gap(real, fake, critic, size):4>>**, 표본 오차는 <<sample_error(real, fake, critic, size):4>> 안팎이에요.
      - text: 같은 샘플을 줄 세워 짝지은 비용은 <<sample_w1(real, fake, size):4|이에요>>.
        after: sorted-samples

  parabola:
    title: 포물선 판별기와 지붕 판별기
    alt: 포물선은 가운데에서는 지붕 모양보다 완만하지만, 0에서 <<edge>>보다 멀어지면 더 가팔라져요. 그 범위가 음영이에요.
    plots:
      x: {label: x, from: -3 * edge, to: 3 * edge}
      y: {label: 점수}
      draw:
        - {shade: steep_region, label: 포물선이 너무 가파른 곳, color: red}
        - {curve: parabola, label: 포물선, color: orange}
        - {curve: best_critic, label: 가장 좋은 판별기, color: blue, dashed: true}

# 이 수업에서만 같은 뜻으로 보는 말
words:
  가짜: [q, fake]
  진짜: [p]
  참값: [바서슈타인, 진짜 거리, 실제 값, 실제 거리, 진짜 값]
  쓰다: [읽다, 해석, 사용, 믿다, 간주, 취급, 인정]
  규칙: [립시츠, 상한]
