# Notation, chat spelling and grammar that the analyser reads in one form only, rewritten in order.
# \uE000 to \uF8FF stand in for formulas.
matches: text
parts:
  end: '(?![가-힣])'
  after-formula: '(?<=[\ue000-\uf8ff])'
rules:
  - {id: not-a-member, match: '∉ ?\{?(\w+)\}?', effect: '는 \1 아님', examples: {x∉정수: x는 정수 아님}}
  - {id: member, match: '∈ ?\{([가-힣]+)\}', effect: '는 \1임', examples: {'x∈{정수}': x는 정수임}}
  - {id: closed-interval, match: '\[ ?(-?[\d.]+) ?, ?(-?[\d.]+) ?\]', effect: '\1에서 \2 사이', examples: {'[0, 1]': 0에서 1 사이}}
  - {id: tilde-range, match: '(?<![\d.])(\d) ?~ ?(\d)(?![\d.])(?: ?사이)?', effect: '\1에서 \2 사이', examples: {0~1: 0에서 1 사이}}
  - {id: subscript, match: '(?<=[a-zα-ω])_\{?(\d)\}?', effect: '\1', examples: {w_1: w1}}
  - {id: thousands, match: '(?<![\d,.])(\d{1,2}),(\d00)(?![\d,])', effect: '\1\2', examples: {'1,500원': 1500원}}
  - {id: dots-after-number, match: '(?<=\d)\.\.', effect: ' ..', examples: {3..: 3 ..}}
  - {id: bare-point, match: '(?<![\w.)])\.(?=\d)', effect: '0.', examples: {'.5': '0.5'}}
  - {id: lone-plus, match: '(?<=[면는은]) \+(?=[,.]|$|[이고가로임])', effect: ' 플러스', examples: {'짝수면 +, 끝': '짝수면 플러스, 끝'}}
  - {id: lone-minus, match: '(?<=[면는은]) -(?=[,.]|$|[이고가로임])', effect: ' 마이너스', examples: {홀수면 -로: 홀수면 마이너스로}}
  - {id: lone-sign, match: '(?<=면 )([음양])(?=[ ,.]|$|이|임)', effect: '\1수', examples: {짝수면 양: 짝수면 양수}}
  - {id: each-not-angle, match: '(?<![가-힣])각 (?=변[을의에이과]|항[을의에이]|꼭짓점|계급|자리)', effect: '각각의 ', examples: {각 변을: 각각의 변을}}
  - {id: whatever-it-is, match: '(?<=[이가] )(?:뭐든|얼마든|몇이든)지?', effect: '아무 값이어도', examples: {a가 뭐든 1: a가 아무 값이어도 1}}
  - {id: ratio-not-elegy, match: '(?<![가-힣])비가@end(?! [오와온올안내])', effect: 비율이, examples: {변의 비가 같다: 변의 비율이 같다}}
  - {id: first-degree, match: '(?<![\d.])1차', effect: 일차, examples: {1차함수: 일차함수}}
  - {id: second-degree, match: '(?<![\d.])2차', effect: 이차, examples: {2차식: 이차식}}
  - {id: third-degree, match: '(?<![\d.])3차', effect: 삼차, examples: {3차식: 삼차식}}
  - id: shared-counter
    match: '(?<![\d.])(\d)( ?(?:,|이?랑|[와과]|하고) ?\d ?번)'
    effect: '\1번\2'
    examples: {'1, 3번': '1번, 3번'}

  - {id: dwae-for-doe, match: '돼(?=[는고면니지죠네나겠])', effect: 되, examples: {돼는데: 되는데}}
  - {id: anh-for-an, match: '않 ?(?=[되돼됨될됩된])', effect: '안 ', examples: {않돼요: 안 돼요}}
  - {id: an-dae, match: '안 ?[대데](?=[요여용]?@end)|안되여', effect: 안 돼, examples: {안대요: 안 돼요}}
  - {id: daem, match: '댐(?:(?<=[도면]댐)|(?<=[도면] 댐))', effect: ' 됨', examples: {하면댐: 하면 됨}}
  - {id: an-for-anh, match: '(?<=[지진]) ?안(?=[아음고나는습을았죠네])', effect: ' 않', examples: {같지 안아요: 같지 않아요}}
  - id: eop
    match: '업(?:(?<![가-힣]업)(?=[음어는고다으]|습니)|(?<=[수게건가]업)(?=[음어으]|습니))'
    effect: 없
    examples: {근이 업어요: 근이 없어요}
  - {id: eop-in-compound, match: '(?<=상관|관계)업', effect: 없, examples: {상관업음: 상관없음}}
  - {id: pause-before-guess, match: '@after-formula[~.! ]+(?=겠)', effect: '', examples: {"\ue000~ 겠죠": "\ue000겠죠"}}
  - id: dialect-copula
    match: '@after-formula ?(?:이?옵니다|올시다|임다|입니디|입니더|이?라예|이?랑께요?|이?여유|인디요?|이?지라|이?지 싶은데)@end'
    effect: 입니다
    examples: {"\ue000이라예": "\ue000입니다"}
  - id: dialect-tag-question
    match: '@after-formula ?(?:아이가|아입니꺼|아니냐고|아녀유?\?)'
    effect: ' 아닌가요'
    examples: {"\ue000 아이가": "\ue000 아닌가요"}
  - {id: gat, match: '(?<=[것거]) ?갔(?=아)', effect: ' 같', examples: {큰 것 갔아요: 큰 것 같아요}}
  - {id: bakke, match: '바[께게](?= ?[없안못])', effect: 밖에, examples: {하나바께 없어요: 하나밖에 없어요}}
  - id: as-you-know
    match: '자[나너](?<=[가-힣]{3})(?=[요여용]?@end)|잖[아음슴어냐니소]|잖습니까'
    effect: 거든
    examples: {같잖아요: 같거든요, 크자나: 크거든}
  - id: playful-yo
    match: '[용염욤욥여유영](?<=[아어해돼라서네나가까데져려워와봐에예러겨쳐춰뀌내커이다임음됨].)@end'
    effect: 요
    examples: {같아용: 같아요}
  - {id: playful-jyo, match: '[쥬죵졍]@end|져(?<=[니겠겟같없있잇맞되하않]져)@end', effect: 죠, examples: {맞쥬: 맞죠, 없져: 없죠}}
  - {id: cross-for-no, match: '(?<=[가-힣] )[xX×](?=[.!,]| ?$)', effect: ㄴㄴ, examples: {연속 x: 연속 ㄴㄴ}}
  - {id: neo-for-neoh, match: '너(?=으[면니]|어[도서])', effect: 넣, examples: {0을 너으면: 0을 넣으면}}
  - {id: it, match: '잇(?=[음어습고죠네을]|는[데게 ]|으[니면])', effect: 있, examples: {근이 잇어요: 근이 있어요}}
  - {id: playful-nida, match: '니[당더]@end', effect: 니다, examples: {같습니당: 같습니다}}
  - {id: seum, match: '[슴슘](?<=[있없같않].)다?@end', effect: 음, examples: {없슴: 없음}}
  - {id: yo-after-noun-ending, match: '요(?<=[음임됨함름짐큼]요)@end', effect: '', examples: {같음요: 같음}}
  - {id: guyo, match: '구(?<=[가-힣]구)(?=요@end)', effect: 고, examples: {같구요: 같고요}}
  - {id: jeo-for-jyeo, match: '저(?<=[라아어해워커]저)(?=[서요])', effect: 져, examples: {커저요: 커져요}}
  - {id: kkeo, match: '꺼(?= ?같|[예에야임])', effect: ' 거', examples: {클꺼 같아요: 클 거 같아요}}
  - {id: gaen, match: '갠(?=[데가])', effect: ' 개인', examples: {두갠데: 두 개인데}}
  - {id: jel, match: '젤(?<![가-힣]젤)(?!리)', effect: '제일 ', examples: {젤커요: 제일 커요}}
  - {id: both-unspaced, match: '둘다(?![르른름를])', effect: '둘 다 ', examples: {둘다커요: 둘 다 커요}}
  - {id: adding, match: '더해(?=[도서요야봐봤])', effect: 합해, examples: {더해서: 합해서}}

  - id: cut-short-cannot-be
    match: '리가(?<=[을일릴를클될할낼 ]리가)(?= ?(?:[ㅋㅎ.,!?~]|요|$))'
    effect: 리가 없다
    examples: {같을 리가: 같을 리가 없다}
  - id: with-respect-to
    match: '에 ?(?:대해서?|대하여|대한|관해서?|관한|의해서?)(?=[는도]? )'
    effect: 에
    examples: {x에 대해 대칭: x에 대칭}
  - {id: far-from, match: '기는 ?커녕', effect: 지 않고, examples: {줄기는커녕: 줄지 않고}}
  - {id: must-be, match: '여야(?<=[하수이]여야)', effect: 이어야, examples: {양수여야: 양수이어야}}
  - {id: compared-with, match: '에 ?비(?:해서?는?|하면)', effect: 보다, examples: {평균에 비해: 평균보다}}
