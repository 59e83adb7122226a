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
  target: mixture([weight, 1 - weight], [-peak, peak], [width, width])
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
  m_middle: (0.5 + coin) / 2
  e_heads: sqrt(0.5 * coin)
  e_tails: sqrt(0.5 * (1 - coin))
  e_middle: 1 / (1 + sqrt((1 - coin) / coin))
