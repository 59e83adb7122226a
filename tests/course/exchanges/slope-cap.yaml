# The student thinks that a looser cap measures better, and is sent to work out the gaps.
- {step: distance, student: 3만큼 가야 하니까 3이요, verdict: correct}
- {step: gap-at-one, student: 그것도 3, verdict: correct, hears: [거리도 더 잘 재겠지]}
- step: looser-cap
  student: 네, 더 정확해질 것 같아요
  verdict: wrong
  misconception: looser-is-better
  hears: [실제 거리 3과 견줘 보세요, 상한이 2일 때와 10일 때]
- {step: gaps, student: 6이랑 30이요, verdict: correct, hears: [꼼짝도 안 했는데, 더 정확하게 잴까요]}
# gaps was answered on the way, so it is not asked again.
- {step: looser-cap, student: '아니요, 점수 차만 커져요', verdict: correct, hears: [식으로 써 볼까요]}
- {step: gap-formula, student: 3K요, verdict: correct, hears: [눈금만 다른 자]}
- {step: closer-fake, student: 네, verdict: correct}
- {step: no-cap, student: 한없이 커져요, verdict: partial, hears: [알 수 있는 것과 알 수 없는 것]}
- {step: no-cap, student: 다르다는 것만 알 수 있어요, verdict: correct, hears: [JS 발산, 같은 약점]}
- {step: must-be-one, student: 고정된 K면 괜찮을 것 같아요, verdict: correct, hears: [학습률, 등수는 안 바뀌지]}
