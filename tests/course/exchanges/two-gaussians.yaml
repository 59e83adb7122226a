# The student takes a gap of 0 for equality, and later a near miss for an estimate.
- {step: linear-gap, student: 샘플로 재니 0.0002예요, verdict: partial, hears: [뽑을 때마다 달라지는 오차]}
- {step: linear-gap, student: 정확히는 0이요, verdict: correct, hears: [같은 분포일까요]}
- step: same-distribution
  student: 네, 같은 것 같아요
  verdict: wrong
  misconception: same-mean-same-law
  hears: [샘플이 나오는 곳도 같을까요, 더 흔한 곳은 어디인가요]
- {step: where-commoner, student: 바깥쪽이요, verdict: correct, hears: [같은 분포일까요]}
- {step: same-distribution, student: '아니요, 분산이 달라요', verdict: correct, hears: [판별기 시험해 보기]}
- {step: best-critic, student: '-|x|/2', verdict: partial, hears: [약 50%]}
- {step: best-critic, student: '그럼 -|x|요', verdict: correct}
- {step: best-gap, student: 0.7979요, verdict: correct, hears: [정확한 꼴로도]}
- {step: closed-form, student: sqrt(2/pi), verdict: correct, hears: [20만 개씩]}
- {step: sample-check, student: 0.8008이 나와요, verdict: correct, hears: [표본 오차]}
- {step: sorted-samples, student: 거의 같아요, verdict: correct, hears: [짝지어 보면 0.8008]}
- {step: sharp-peak, student: 네, verdict: correct}
- {step: where-too-steep, student: '|x| > 2일 때요', verdict: correct, hears: [이만하면 된 거 아냐]}
- step: usable-estimate
  student: 네, 그 정도면 써도 될 것 같아요
  verdict: wrong
  misconception: close-enough
  hears: [참값을 모를 때도, 언제나 참]
- {step: always-below, student: '아니요, 클 수도 있어요', verdict: correct, hears: ['작을 수도, 클 수도', 읽어도 될까요]}
- {step: usable-estimate, student: 안 돼요. 1-립시츠가 아니니까요, verdict: correct, hears: [장담할 수 있는 건]}
- step: lower-bound
  student: 1-립시츠 판별기
  verdict: correct
- {step: better-bound, student: 네, verdict: correct, hears: [모양이 자유로워야, 기울기 상한을 지켜야]}
