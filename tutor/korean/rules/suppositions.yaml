# Marks anywhere in a what-if: the word that ends what it `supposes`, a `swap` of two things, which item of a list is
# meant (`first` to `last`), a value that is for `each` of several things, a word that is `idle` in naming what is asked,
# a sign that it is some `other-question` than for a value, and a comparison that is left `unread`.
matches: tokens
rules:
  - id: if
    match: '_ +_* -었? -면|으면|라면|이라면|다면|ㄴ다면|어도|아도|여도|라도|이라도|더라도 | 때|땐|경우|치다|가정'
    effect: supposes
    examples: [3이면 얼마예요, 3일 때는요, 3이어도 같아요?]
  - {id: swap, match: '바꾸다|바뀌다|맞바꾸다|뒤바뀌다|반대|거꾸로', effect: swap, examples: [진짜와 가짜를 바꾸면]}
  - {id: first, match: '첫째|첫번째|첫|처음 | 맨|제일|가장 왼쪽|앞', effect: first, examples: [첫 번째 무더기가]}
  - {id: second, match: '둘째|두번째|가운데|중간', effect: second, examples: [가운데 무더기가]}
  - {id: third, match: '셋째|세번째', effect: third, examples: [세 번째 무더기가]}
  - {id: last, match: '마지막|끝 | 맨|제일|가장 오른쪽|뒤', effect: last, examples: [마지막 무더기가]}
  - {id: each, match: '각각|둘다|모두|전부|다|똑같이|씩', effect: each, examples: [둘 다 5면]}
  - {id: why, match: '왜|어째서|이유|까닭', effect: other-question, examples: [3이면 왜 그래요]}
  - {id: may-it, match: '-어도|아도|여도|라도|이라도 되다|괜찮다|상관없다 | 안 되다 | 뜻|의미|유도', effect: other-question, examples: [3이어도 돼요?]}
  - {id: than-another, match: '!( 지금|원래|아까|전|처음 ) _ +보다 #', effect: unread, examples: [가짜보다 2만큼 크면]}
  - id: idle
    match: >-
      얼마|얼마나|몇|몇개|뭐|무엇|어디|어떻다|어케|값|답|정답|결과|그림|그래프|계산|궁금|알리다|보이다|구하다|그리다|말하다|주다|하다|되다
      | 그때|때|땐|경우|이때|그럼|그러면|만약|만약에|혹시|근데|그런데|선생님|쌤|질문|정도|똑같다|같다|그대로|여전히|변화|차이|배|번|개|거|것
    effect: idle
    examples: [값은 얼마예요]
