# 양 끝이 높은 목표에 이항족을 맞추는 문제
format: 1
id: binomial-dial
givens:
  side: {default: 0.45, variants: [0.455, 0.46, 0.465, 0.47]}  # 결과 0과 2의 확률
require:
  - has_critical(target) and not jumps(target)  # 답이 뛰지 않고 갈라져야 해요
quantities:
  hollow: 1 - 2 * side
  target: [(1 - hollow) / 2, hollow, (1 - hollow) / 2]
  middle: round(fit_binomial(target, -1)[1], 2)
  high: round(fit_binomial(target, 1)[1], 2)
  low: 1 - high
  model_middle: masses(binomial_dist(2, middle))
  model_high: masses(binomial_dist(2, high))
  d_middle: divergence(target, model_middle, 0)
  d_high: divergence(target, model_high, 0)
  overlap_middle: 1 - d_middle / 4
  overlap_high: 1 - d_high / 4
  split: critical_alpha(target)
  probe: round(split + 0.03, 2)  # 갈라진 직후의 α
  best_at_probe: fit_binomial(target, probe)[1]
  nudged: middle - 0.05
  quartic_minima: minimisers(x^4 - c * x^2, x, c > 0)
  # 견주어 볼 정규분포 예와, 그 무게를 반반으로 바꾼 것
  uneven: 0.6
  uneven_target: mixture([uneven, 1 - uneven], [-2.5, 2.5], [0.8, 0.8])
  even_target: mixture([0.5, 0.5], [-2.5, 2.5], [0.8, 0.8])
  even_jump: critical_alpha(even_target)
  # 학생이 값을 바꿔 물을 때만 쓰는 양
  tried_m: 0.5
  tried_alpha: 0
  tried_c: 1
  tried_weight: 0.5
  tried_weights: [tried_weight, 1 - tried_weight]
  tried_model: masses(binomial_dist(2, tried_m))
  d_zero: divergence(target, tried_model, 0)
  d_alpha: divergence(target, tried_model, tried_alpha)
  overlap: 1 - d_zero / 4
  both_kls: ['kl(target, tried_model)', 'kl(tried_model, target)']
  best_m: fit_binomial(target, tried_alpha)[1]
  tried_quartic: x^4 - tried_c * x^2
  quartic_bottom: minimisers(tried_quartic, x)
  tried_jump: critical_alpha(mixture(tried_weights, [-2.5, 2.5], [0.8, 0.8]))
