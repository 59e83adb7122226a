# 한 점짜리 분포 둘을 놓고 판별기의 기울기 상한을 바꿔 보는 문제
format: 1
id: slope-cap
givens:
  spot: {default: 3, variants: [4, 6, 7]}  # 진짜의 자리. 가짜는 0에 있어요
  small_cap: {default: 2, variants: [5]}
  large_cap: {default: 10, variants: [8, 20]}
quantities:
  fake_spot: 0
  apart: spot - fake_spot
  real_spot: fake_spot + apart
  distance: w1([real_spot], [fake_spot])
  gaps: [small_cap * distance, large_cap * distance]
  near_spot: 0.1
  big_gap: 600
  # 학생이 값을 바꿔 물을 때만 쓰는 양
  tried_cap: 1
  best_gap: tried_cap * distance
  rate_factor: 1 / tried_cap
