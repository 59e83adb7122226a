# Signs of how a message's values hang together: one is concluded (`so`), replaces what came before (`correction`),
# or is only a step with work still to do (`unfinished`).
matches: tokens
rules:
  - id: therefore
    match: >-
      -니까|으니까|니깐|니|으니|라서|어서|여서|므로|으므로 | /verb -면|으면|어|더니 | →
      | 그래서|따라서|그러면|그럼|그러니까|결국|즉|총|so
    effect: so
    examples: [분산이 9라서 3]
  - id: change-of-mind
    match: >-
      OH|NO|역시|아니요|아차|잠깐|잠깐만|잠시만|정정|수정|취소|오타|실수|잘못|죄송|깜빡|까먹다|빼먹다|실제로|사실|농담|구라|뻥|wait|no|oops|sorry|actually
      | 다시 계산|보다|생각|풀다|하다 | 바꾸다|고치다 -ㄹ게|ㄹ래 | 지금|이제 +은|ㄴ
    effect: correction
    examples: [3이요 앗 오타 4요]
  - id: still-to-do
    match: >-
      곱하다|나누다|더하다|합하다|빼다|씌우다|취하다|뒤집다|붙이다 -어야|면|ㄹ | 아직 ( ... 남다|안|못 | -_ ) | 더 곱하다|나누다|더하다|계산 | 끝 +_? 아니다 | 답 +은 이제|아직
    effect: unfinished
    examples: [3인데 여기에 더 곱해야 해요]
