# The student picks the list that earns most, and is sent to look between B and C.
- {step: transport-cost, student: 6*2 + 4*5 해서 3만 2천 원이요, verdict: correct}
- step: best-list
  student: (0, 2, 7)이 제일 많이 남아요
  verdict: wrong
  misconception: ignored-constraint
  hears: [이익이 4만 원, B와 C 사이를 한번 보세요, 규칙을 지키나요]
- step: is-allowed
  student: 아니요, 규칙을 어기네요
  verdict: correct
  hears: [되팔이가 한 포대에 2천 원씩, 모두 골라 주세요]
- {step: best-list, student: '그럼 (0, 2, 5)요', verdict: partial}
# is-allowed was answered on the way, so it is not asked again.
- {step: best-list, student: '(1, 3, 6)도요', verdict: correct, hears: [이익은 차례로]}
- {step: profits, student: '32, 18, 32', verdict: correct, hears: [이익이 그대로예요, 가격표 만들어 보기]}
- step: own-list
  student: 3, 5, 11
  verdict: wrong
  misconception: breaks-between-b-and-c
  hears: [B와 C의 값이 6천 원 차이, 한 포대에 3천 원씩]
- {step: own-list, student: '3, 5, 8', verdict: correct, hears: [어떤 관계인가요]}
- {step: relation, student: 둘이 똑같아요, verdict: correct, hears: [왜 그럴까요]}
- {step: why-not-more, student: 포대마다 가격 차가 운송비 이하니까요, verdict: partial, hears: [어떻게 넘어갈까요]}
- {step: why-not-more, student: 그걸 모두 더하면 돼요, verdict: correct, hears: [같아지는 건 언제일까요]}
- {step: when-equal, student: 쌀이 가는 길에서 가격 차가 운송비와 같을 때요, verdict: correct}
- {step: certificate, student: 네, verdict: correct}
- {step: dual-objective, student: 6b+4c, verdict: wrong, misconception: forgot-purchase}
- {step: dual-objective, student: 6b+4c-10a요, verdict: correct, hears: [자리를 바꿨죠]}
- {step: dual-size, student: 50개요, verdict: correct}
- step: mapping
  student: 쌀은 흙이고 가격표는 판별기예요
  verdict: correct
  hears: [1-립시츠 조건, 상수를 더해도, 택배비]
