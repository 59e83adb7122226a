# The student expects a jump, is sent to sweep α, and finds that the answer slides.
- {step: model-at-half, student: '0.25, 0.5, 0.25요', verdict: correct}
- {step: d-at-half, student: 계산하니 0.422 나왔어요, verdict: correct}
- {step: d-at-three-quarters, student: 이번엔 0.542요, verdict: correct}
- {step: which-smaller, student: 0.5일 때가 더 작네요, verdict: correct, hears: [보나 마나 뛰겠지]}
- step: jump-or-slide
  student: 지난번처럼 한순간에 뛸 것 같아요
  verdict: wrong
  misconception: jumps
  hears: [직접 훑어볼까요, m에 따른 발산, 0.86에 맞춰 보세요]
- {step: read-the-dial, student: 0.628이네요, verdict: correct, hears: [0.5도 0.75도 아닌 값, 한순간에 뛸까요]}
- step: jump-or-slide
  student: 아, 연속으로 움직이는군요
  verdict: correct
  hears: [둘로 갈라지는데, 내가 틀렸다, 무엇이 다른가요]
- step: what-differs
  student: 이번에는 두 봉우리 무게가 같아요
  verdict: correct
  hears: [거울에 비친 듯한, 어느 가지에 자리 잡을까요]
- {step: which-branch, student: 출발점에 따라 달라요, verdict: correct, hears: [가장 단순한 본보기]}
- {step: quartic, student: x = ±√(c/2), verdict: correct, hears: [대칭이기만 하면]}
- {step: symmetric-guess, student: 이번처럼 미끄러져요}
- step: symmetric-jump
  student: 0.65쯤이요
  verdict: correct
  hears: [이번처럼 미끄러져요, 예상했죠, 반례가 나왔네요]
- step: jump-cause
  student: 새 극소점이 멀리 따로 생기는지 제자리에서 자라는지
  verdict: correct
  hears: [뛰지 않는다는 보장은 아니에요]
