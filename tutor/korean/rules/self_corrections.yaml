# How a student takes something back. A `rejection` calls what came before it mistaken, and a `second thought` drops it,
# unless an `addition` follows. A `remark` on one's own answer is left out.
matches: text
parts:
  end: '(?![가-힣])'
  no-after-all: '아니(?:다|네요?|지|구나|군요?|었네요?|아니)@end'
  oh: '(?<![가-힣])(?:아+|앗|어|엇|헉|엥)[\s,.!]{0,5}'
  thought: '(?:줄|[다라]고|거라) ?(?:알았|생각했|봤|착각했)|[것거] ?같았|(?:[가나까지려]|거니) ?(?:했|싶었)|려고 ?했'
rules:
  - {id: no-after-all, match: '(?:@oh|(?<=[.?!,]) ?|(?<=요) )@no-after-all', effect: rejection, examples: [3 아 아니다 4]}
  - {id: oh-maybe-not, match: '(?<![가-힣])(?:아+|앗)[\s,.!]{1,5}(?:아닌가|아님|아니)@end', effect: rejection, examples: [3 아 아닌가 4]}
  - id: no-after-a-sentence
    match: '(?:(?<=[.?!요,]) ?|(?<=[아어라져다나]) (?=아니 ))(?:아니|아냐|아니야|아니고)@end'
    effect: rejection
    examples: [커져요 아니 작아져요]
  - id: had-thought
    match: '@thought(?:는데|지만|더니|으나|다가)(?:[\s,.]{0,5}@no-after-all)?'
    effect: rejection
    examples: [뛸 줄 알았는데 그대로예요, 1인가 했는데 2네요]
  - id: at-first
    match: '(?:(?<=처음엔 )|(?<=처음에는 )).{0,40}?[았었였했](?:는데|지만)'
    effect: rejection
    examples: [처음엔 3이었는데 4예요]
  - id: cancelled
    match: '(?<![가-힣])(?:(?:취소|정정)(?:이?요|임|할[게께래]요?|합니다|해요|하겠[가-힣]+|이에요|예요)?@end|(?:반대|거꾸로)(?:다|네요?|구나|였네|였다)@end)'
    effect: rejection
    examples: [3 취소 4, 커져요 반대네 작아져요]
  - id: my-slip
    match: '[.요다임] ?[이가] 아니라|잘못 ?(?:봤|말했|생각했|썼|읽었|쳤)[가-힣]*|(?:착각했|헷갈렸)[가-힣]*'
    effect: rejection
    examples: [3 잘못 봤어요 4, 커져요가 아니라 작아져요]
  - id: wait
    match: '잠깐만|잠깐(?:(?<![가-힣] 잠깐)|(?<=[요임음아어데] 잠깐)|(?=[,.!~]))|잠시만|잠만|(?:다시 ?)?생각(?:해 ?보니|하니)까?|다시 ?보니까?|(?<![가-힣])아 맞다'
    effect: second thought
    examples: [3 잠깐 4, 3 다시 보니까 4]
  - {id: that-too, match: '[^가-힣]*[가-힣]{0,4}도 ', effect: addition, examples: ['(1,3,6)도 돼요']}
  - id: understood
    match: '(?:(?:네|넵|예|ㅇㅇ)[ ,]{0,2})?(?:알겠습니다|알겠어요|이해했[가-힣]+|감사[가-힣]*)(?=[.!,~]|$)'
    effect: remark
    examples: [네 알겠습니다. 3이요]
  - {id: i-know-this, match: '(?:이거|이건|저) ?(?:알아요|알아|앎|쉽네요|쉬워요)@end', effect: remark, examples: [이거 알아요 3]}
  - {id: not-sure, match: '(?:확실|자신)(?:하진|하지는?|치는?|[은이]) ?(?:않|없)[가-힣]*', effect: remark, examples: [확실하진 않지만 3]}
  - id: may-be-wrong
    match: '(?:^|(?<=[.!?,] ))(?:틀릴 수도 있|틀렸을 수도 있|찍[어었는자])[가-힣]*'
    effect: remark
    examples: [틀릴 수도 있는데 3]
  - id: take-it-or-leave-it
    match: '(?:아니면|아님) ?말[고구]요?|(?<=[요다.] )이상입니다|(?:제|내) ?생각[엔에은]는?'
    effect: remark
    examples: [3 아님 말고, 제 생각엔 3]
