# 겹치지 않는 두 좁은 봉우리. 진짜는 home에, 가짜는 θ에 있어요.
format: 1
id: wgan-critic
givens:
  home: 0          # 진짜의 자리
  start: 4         # 생성기가 출발하는 θ
  line_gap: 0.5    # 가까이 붙인 두 직선의 간격
  walk: 120        # 걸음 수를 세어 볼 생성기의 걸음
variants:
  - {home: 1, start: 5, line_gap: 0.2, walk: 80}
  - {home: 2, start: 5, line_gap: 0.3, walk: 150}
  - {home: -1, start: 3, line_gap: 0.1, walk: 200}
  - {home: -2, start: 3, line_gap: 0.4, walk: 60}
quantities:
  apart_js: js([1, 0], [0, 1])
  apart_w1: w1([home], [theta])
  away: start - home
  critic_steps: 5
  rounds: len(wgan_run(away))
  critic_total: critic_steps * walk
  # 학생이 값을 바꿔 물을 때만 쓰는 양
  tried_theta: start
  peak_gap: tried_theta - home
  tried_w1: w1([home], [home + peak_gap])
  span: max(5, tried_w1)  # 그림이 담을 범위
  tried_js: if(peak_gap = 0, 0, apart_js)
  tried_kl: if(peak_gap = 0, 0, oo)
  lines_w1: abs(line_gap)
  lines_js: if(line_gap = 0, 0, apart_js)
  arrivals: ['wgan_run(away)[rounds][2] + home', 'gan_run(away)[rounds][2] + home']
