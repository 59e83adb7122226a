# The course's public names (lesson, step, misconception) with each step's answer on the default numbers.
# Reports and labelled messages refer to these, so they must not change.
alpha-dial:
  m-end: {right: KL(p‖q), mistakes: {swapped-kl: KL(q‖p)}}
  cover-or-seek: {right: 한 봉우리에 앉아요, mistakes: {covers-both: 두 봉우리를 다 덮어요}}
  hellinger: {right: 4, mistakes: {two-times: 2}}
  moment-mean: {right: -0.5, mistakes: {ignored-weights: 0, big-peak: -2.5}}
  moment-std: {right: 2.5768, near: 2.60, mistakes: {variance: 6.64, component-std: 0.8, peak-position: 2.5}}
  why-jump:
    right: 극소점이 따로 있는데 순위가 바뀌어서요
    mistakes: {grid-artefact: 수치 오차 때문이에요, divergence-breaks: 발산이 불연속이라서요}
  scheduling: {right: 아니요, mistakes: {shape-suffices: 네}}
binomial-dial:
  d-at-half: {right: 0.422291, near: 0.4, mistakes: {forgot-factor: 0.1056}}
  d-at-three-quarters: {right: 0.542122, mistakes: {forgot-factor: 0.1355}}
  which-smaller: {right: 0.5, mistakes: {picked-larger: 0.75}}
  jump-or-slide: {right: 연속으로 움직여요, mistakes: {jumps: 뛰어요}}
  what-differs: {right: 두 봉우리의 무게가 같아요, mistakes: {discreteness: 이산 분포예요}}
  which-branch: {right: 출발점에 달렸어요, mistakes: {fixed-side: 가운데에 머물러요}}
  quartic: {right: ±√(c/2), near: √(c/2), mistakes: {forgot-half: ±√c, took-the-hump: 0}}
three-piles:
  primal-cost: {right: 4/3, mistakes: {forgot-mass: 4, mean-gap: 2/3}}
  linear-gap: {right: 2/3, mistakes: {sign-flipped: -2/3, forgot-mass: 2}}
  best-scores: {right: '0,1,2,1,2,3,4', near: '0,1,2,3,4,5,6', mistakes: {breaks-lipschitz: '0,2,2,0,0,1,2'}}
  slope-on-path: {right: 1, mistakes: {flat: 0}}
rice-prices:
  transport-cost: {right: 32천 원, mistakes: {ignored-sacks: 7, all-to-farthest: 50}}
  best-list: {right: '(0,2,5), (1,3,6)', near: '(1,3,6)', mistakes: {ignored-constraint: '(0,2,7)'}}
  is-allowed: {right: 아니요, mistakes: {says-allowed: 네}}
  profits: {right: '32, 18, 32', mistakes: {forgot-purchase: '32, 18, 42'}}
  relation:
    right: 같아요
    near: 이익이 운송비를 넘지 않아요
    mistakes: {profit-larger: 이익이 더 커요, profit-smaller: 이익이 더 작아요}
  why-not-more:
    right: 포대마다 가격 차가 운송비 이하이고 그걸 모두 더하면 돼요
    mistakes: {by-example: 해 본 가격표가 다 그랬어요}
  when-equal: {right: 가격 차가 운송비와 같을 때요, mistakes: {same-prices: 모든 마을의 가격이 같을 때요}}
  mapping:
    right: 쌀은 분포고 가격표는 판별기예요
    near: 쌀은 분포예요
    mistakes: {swapped-roles: 가격표는 생성기예요}
slope-cap:
  distance: {right: 3, mistakes: {squared: 9}}
  gap-at-one: {right: 3, mistakes: {cap-is-gap: 1}}
  looser-cap: {right: 아니요, mistakes: {looser-is-better: 네}}
  gaps: {right: '6, 30', near: 6, mistakes: {still-three: '3, 3'}}
  gap-formula: {right: 3K, mistakes: {divided: 3/K, added: 3 + K}}
  no-cap: {right: 한없이 커지고 다르다는 것만 알아요, mistakes: {true-distance: 정확한 거리가 돼요}}
  must-be-one: {right: 고정된 K면 괜찮아요, mistakes: {only-one: 꼭 1이어야 해요}}
two-gaussians:
  linear-gap: {right: 0, near: 0.0002, mistakes: {std-gap: -1}}
  same-distribution: {right: 아니요, mistakes: {same-mean-same-law: 네}}
  best-critic: {right: '5 - |x|', near: '-|x|/2', mistakes: {sign-flipped: '|x|', breaks-lipschitz: '-2|x|'}}
  best-gap: {right: 0.797885, near: 0.8008, mistakes: {forgot-subtract: 2√(2/π), sign-flipped: -√(2/π)}}
  where-too-steep: {right: '|x| > 2', near: '|x| ≥ 2', mistakes: {wrong-threshold: '|x| > 4', inside: '|x| < 2'}}
  usable-estimate: {right: 아니요, mistakes: {close-enough: 네}}
  always-below: {right: 아니요, mistakes: {always-below: 네, always-above: 항상 커요}}
wgan-critic:
  js-value: {right: 0.693147, mistakes: {infinite: 무한대, zero: 0}}
  w1-value: {right: '|θ|', near: θ, mistakes: {squared: θ²}}
  why-js-stalls: {right: 기울기가 0이에요, mistakes: {too-large: 기울기가 폭발해요}}
  critic-output: {right: 점수, mistakes: {probability: 확률}}
