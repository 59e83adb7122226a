# How a message that may hold a question is cut into sentences (`break`), and what marks a sentence: it is `asked` without
# a question mark, it is a `premise` of the question beside it, it `turns` to a new matter, or it is `musing` aloud.
matches: text
rules:
  - {id: punctuation, match: '(?:[?？\n]|(?<!\d)!|!(?=\s*근데)|(?<!\.)\.(?![\d.]))[?!.~ㅠㅜㅋㅎ]*\s*', effect: break, examples: ['3이요. 왜요?']}
  - id: polite-ending
    match: '(?:(?<=[^필중주\s]요)|(?<=죠)|(?<=니다))[,~ㅠㅜㅋㅎ.]*\s+(?!\S+[예에]요\?|아니면)'
    effect: break
    examples: [3이요 왜 나눠요]
  - {id: but, match: '[,\s]+(?=(?:근데|그런데|그나저나|그리고 왜)\s?)', effect: break, examples: [12 근데 왜 나눠요]}
  - id: answer-then-question
    match: '(?:(?<=같은데)|(?<=나왔는데)|(?<=같긴 한데)|(?<=\d인데)(?<!\S \S인데)(?<!\S \S\S인데)(?<![=.]\d인데)),?\s+(?=\S)'
    effect: break
    examples: [3인 것 같은데 왜 나눠요, 3인데 왜 나눠요]
  - id: question-ending
    match: '(?:[되하있없않았었했왔겠쓰맞같르지오]나요|[^니]까요|[인한는은건던른큰뭔]가요|[습입합됩]니까|[는되하]냐|안 ?되나|[있없]나|건가|건지|(?:뭐|머)(?:예요|에요|야|임|죠|지))$'
    effect: asked
    examples: [음수도 되나요]
  - id: recalls-what-was-said
    match: '(?:잖아요?|[다라]면서요?|[다라]고 ?(?:했|하셨|배웠)[가-힣]*|(?<!같은|왔는)데요?)$'
    effect: premise
    examples: [평균이 0이라고 했잖아요]
  - {id: by-the-way, match: '^(?:근데|그런데|그나저나|그럼|그러면|그리고|혹시|질문)', effect: turns, examples: [근데 음수도 돼요]}
  - {id: to-oneself, match: '[^요죠]$', effect: musing, examples: [오차인가]}
