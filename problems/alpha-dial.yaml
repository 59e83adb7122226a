# 봉우리가 둘인 목표에 정규분포 하나를 맞추는 문제
format: 1
id: alpha-dial
givens:
  weight: {default: 0.6, variants: [0.55, 0.65]}  # 왼쪽(큰) 봉우리의 무게
  peak: {default: 2.5, variants: [3]}            # 두 봉우리는 ±peak에 있어요
  width: {default: 0.8, variants: [0.7, 0.9]}    # 봉우리 하나의 표준편차
  coin: {default: 0.9, variants: [0.1]}          # 공정한 동전과 이어 볼 동전의 앞면 확률
require:
  - peak > 3 * width  # 봉우리가 충분히 떨어져 있어야 답이 뛰어요
  - abs(target_std - peak) > 0.02  # 봉우리의 자리를 답한 학생과 구별할 수 있어야 해요
quantities:
  right_weight: 1 - weight
  weights: [1 - right_weight, right_weight]
  spacing: 2 * peak
  left_peak: -spacing / 2
  right_peak: spacing / 2
  peaks: [left_peak, right_peak]
  target: mixture(weights, peaks, [width, width])
  target_mean: mean(target)
  target_variance: variance(target)
  target_std: sqrt(target_variance)
  second_moment: target_variance + target_mean^2
  grid_step: 0.05
  grid_std: round(target_std / grid_step) * grid_step
  # 이 비는 어느 두 분포로 재도 같아요
  hellinger_ratio: round(divergence([0.5, 0.5], [0.1, 0.9], 0) / hellinger([0.5, 0.5], [0.1, 0.9]))
  jump: critical_alpha(target)
  jump_before: round(jump - 0.2, 1)
  jump_after: round(jump + 0.3, 1)
  fair_coin: 0.5
  coins: [fair_coin, coin]
  m_middle: mean(coins)
  e_heads: sqrt(coins[1] * coins[2])
  e_tails: sqrt((1 - coins[1]) * (1 - coins[2]))
  e_middle: 1 / (1 + sqrt((1 - coins[1]) * (1 - coins[2]) / (coins[1] * coins[2])))
  # 학생이 값을 바꿔 물을 때만 쓰는 양
  tried_alpha: -1
  exponents: [(1 - tried_alpha) / 2, (1 + tried_alpha) / 2]
  exponent_sum: sum(exponents)
  factor: if(abs(tried_alpha) = 1, oo, 4 / (1 - tried_alpha^2))
  best_fit: fit_normal(target, tried_alpha)
  tried_p: [0.5, 0.5]
  tried_q: [0.9, 0.1]
  forward_kl: kl(tried_p, tried_q)
  reverse_kl: kl(tried_q, tried_p)
  tried_h2: hellinger(tried_p, tried_q)
  d_zero: hellinger_ratio * tried_h2
