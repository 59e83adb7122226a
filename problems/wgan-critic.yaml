# 겹치지 않는 두 좁은 봉우리. 진짜는 0에, 가짜는 θ에 있어요.
format: 1
id: wgan-critic
givens:
  start: {default: 4, variants: [3, 5]}  # 생성기가 출발하는 θ
quantities:
  apart_js: js([1, 0], [0, 1])
  apart_w1: w1([0], [theta])
  critic_steps: 5
  rounds: len(wgan_run(start))
