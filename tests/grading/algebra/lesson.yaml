format: 1
id: algebra
title: 대수
problem:
  givens:
    A: [[4, 1], [2, 3]]
    r: {default: 2, variants: [1/2, -1]}
steps:
  - {id: values, ask: '$A=<<A>>$의 고윳값을 모두 구해 보세요.', answer: eigenvalues(A), explain: 풀이예요.}
  - {id: characteristic, ask: '특성방정식을 λ로 적어 보세요.', answer: 'charpoly(A, λ) = 0', explain: 풀이예요.}
  - id: vector
    ask: 고윳값 5의 고유벡터를 하나 구해 보세요.
    answer: eigenvector(A, 5)
    mistakes:
      other: {answer: 'eigenvector(A, 2)', say: '곱하면 <<matmul(A, student)>>이에요. 몇 배인가요?'}
    explain: 풀이예요.
  - {id: plane, ask: '고유벡터를 하나 구해 보세요.', answer: 'eigenvector([[2, 0, 0], [0, 2, 0], [0, 0, 3]], 2)', explain: 풀이예요.}
  - {id: normal, ask: '법선벡터는요?', answer: 'multiple_of((1, 3))', explain: 풀이예요.}
  - {id: inverse, ask: '역행렬은요?', answer: inverse(A), wrong: '<<student>>를 곱하면 <<matmul(A, student)>>예요.', explain: 풀이예요.}
  - {id: flipped, ask: '전치행렬은요?', answer: transpose(A), explain: 풀이예요.}
  - {id: image, ask: '$A$에 $<<transpose((1, 2))>>$를 곱하면요?', answer: 'matmul(A, (1, 2))', explain: 풀이예요.}
  - {id: sine, ask: '$\sin x = \frac12$을 풀어 보세요.', answer: 'solve(sin(x) = 1/2, x)', explain: 풀이예요.}
  - {id: tangent, ask: '$\tan x = 1$을 풀어 보세요.', answer: 'solve(tan(x) = 1, x)', explain: 풀이예요.}
  - {id: degrees, ask: '$\sin x = \frac12$을 풀어 보세요.', answer: 'solve(sin(x°) = 1/2, x)', unit: 도, explain: 풀이예요.}
  - {id: mixed, ask: '$\frac53+\frac23$를 대분수로 적어 보세요.', answer: 5/3 + 2/3, form: mixed, explain: 풀이예요.}
  - {id: length, ask: '끈은 몇 m인가요?', answer: 10/3, unit: m, form: mixed, explain: 풀이예요.}
  - {id: surd, ask: '$\sqrt{48}$을 간단히 해 보세요.', answer: sqrt(48), form: simplified, explain: 풀이예요.}
  - {id: surds, ask: '근을 모두 구해 보세요.', answer: 'solve(x^2 - 2x - 7 = 0, x)', form: simplified, explain: 풀이예요.}
  - {id: rational, ask: '$\frac1{\sqrt3-1}$의 분모를 유리화해 보세요.', answer: 1/(sqrt(3) - 1), form: rationalised, explain: 풀이예요.}
  - {id: series, ask: '공비가 <<r>>인 등비급수의 합을 구하고, 발산하면 발산이라고 답하세요.', answer: 'if(abs(r) < 1, 1/(1 - r), 발산)', wrong: '<<student + 1>>일까요?', explain: 풀이예요.}
  - {id: sum, ask: '급수의 합은 얼마일까요?', answer: 'sum(1/2^k, k, 0, oo)', explain: 풀이예요.}
  - {id: endless, ask: '극한은 어떻게 될까요?', answer: 'limit(n^2, n, oo)', explain: 풀이예요.}
  - {id: swinging, ask: '극한은 어떻게 될까요?', answer: 'limit((-1)^n, n, oo)', explain: 풀이예요.}
  - {id: converges, ask: '이 급수는 수렴할까요, 발산할까요?', answer: 수렴, mistakes: {endless: {answer: 발산, say: 부분합을 보세요.}}, explain: 풀이예요.}
  - {id: settles, ask: '이 급수는 수렴할까요, 발산할까요?', answer: 수렴, explain: 공비가 1/2이라서 2로 수렴해요.}
  - {id: escapes, ask: '이 수열은 수렴할까요, 발산할까요?', answer: 발산, explain: 양의 무한대로 발산해요.}
  - {id: wavers, ask: '이 수열은 수렴할까요, 발산할까요?', answer: 발산, explain: 1과 -1 사이를 진동해요.}
  - {id: from-four, ask: '$2^n>10$은 언제 성립할까요?', answer: n >= 4, variables: {n: 자연수}, explain: 풀이예요.}
  - {id: up-to-three, ask: '$2^n<10$인 자연수 $n$의 범위를 구해 보세요.', answer: n <= 3, explain: 풀이예요.}
  - {id: integers, ask: '$k$는 정수예요. $k^2<5$를 풀어 보세요.', answer: -2 <= k <= 2, explain: 풀이예요.}
  - {id: not-yet-whole, ask: '정수 $x$의 개수를 구하려고 해요. 먼저 $x^2<9$를 풀어 보세요.', answer: -3 < x < 3, explain: 풀이예요.}
  - {id: circle, ask: '$x^2+y^2-4x+6y-3=0$을 표준형으로 고쳐 보세요.', answer: (x-2)^2 + (y+3)^2 = 16, explain: 풀이예요.}
  - {id: circles, ask: '두 원의 방정식을 구해 보세요.', answer: (x-1)^2 + (y-1)^2 = 1 or (x-5)^2 + (y-5)^2 = 25, explain: 풀이예요.}
  - {id: tangents, ask: '두 접선의 방정식을 구해 보세요.', answer: y = 2x - 1 or y = -2x - 1, explain: 풀이예요.}
  - {id: extreme, ask: '$x=1$에서 함수는 어떤가요?', answer: 'if(r > 0, 극대, 극소)', answer_words: [극대, 극소, 극값_없음], explain: 풀이예요.}
  - {id: below, ask: '$x^2-x-6<0$을 풀어 보세요.', answer: 'solve(x^2 - x - 6 < 0, x)', explain: 풀이예요.}
  - {id: flipping, ask: '$-x^2+5x-4<0$을 풀어 보세요.', answer: 'solve(-x^2 + 5x - 4 < 0, x)', show_working: true, explain: 풀이예요.}
  - {id: touching, ask: '$x^2-10x+25\le0$을 풀어 보세요.', answer: 'solve((x - 5)^2 <= 0, x)', explain: 풀이예요.}
  - {id: ratios, ask: '공비가 $2x$인 등비급수는 언제 수렴할까요?', answer: -1/2 < x < 1/2, form: evaluated, explain: 풀이예요.}
  - {id: tree, ask: '나무는 몇 m일까요?', answer: 3sqrt(3), unit: m, explain: 풀이예요.}
  - {id: cosine, ask: '점의 가로 좌표는 얼마일까요?', answer: -1/2, form: evaluated, explain: 풀이예요.}
