# What a student says about themselves or about the conversation, by the message's letters with the spaces removed.
matches: text
parts:
  i: '(?:^|[^가-힣]|아|진짜|역시|원래)(?:나|난|저|전|제|내)[는가]?(?:진짜|정말|역시|원래|너무|좀)*'
rules:
  - id: bad-at-maths
    match: '수학[을은이]?(?:진짜|정말|너무|원래|잘)*(?:못[하해함]|포기|젬병|체질이?아)|수포자|머리가?(?:나[쁜빠쁘]|안좋)|재능이?없|소질이?없|@i(?:바보|멍청|돌머리|안되나|안될|못하나|왜이렇게못|왜이러)|(?:바보|멍청이?)(?:인가|같[아다]|한가)'
    effect: discouraged
    examples: [나수학못하나봐, 저는바보인가봐요, 머리가나쁜가봐요]
  - id: keeps-failing
    match: '(?:계속|자꾸|맨날|또|다)틀[리려렸]|해도해도안|자괴감|울고싶|망[했함]|눈물'
    effect: discouraged
    examples: [자꾸틀리네요, 망했다]
  - id: not-heard
    match: '(?:못|안)알아(?:들|듣|먹)(?:어|냐|네|니|으시|는)|말귀|(?:내|제)말[을은좀]*(?:안|못|무시|들어)|(?:같은|똑같은)(?:말|질문|소리)만?(?:반복|하|계속)'
    effect: unheard
    examples: [왜못알아들어요, 같은말만반복하네]
  - id: said-already
    match: '(?:말했|적었|썼|보냈|답했|구했|[미까다써]했)(?:잖|자나|다[고구니]|는데요?\W*$)|(?:이미|아까|벌써|방금)(?:다)?(?:말했|적었|썼|보냈|답했|구했|했)(?:어요?|음|습니다|거든요?)\W*$'
    effect: said-already
    examples: [아니다말했잖아요, q는이미구했다고요, 그거이미했잖아요]
  - id: insists
    match: '^(?:아니|아|이거|그거|제답|내답|분명|진짜)*(?:맞는데|맞잖|맞다니까|맞다고|맞는거같은데|맞는것같은데)요?\W*$|채점이?(?:이상|잘못|틀)|(?:맞|정답)[은으]?(?:다고|로|걸로|거로|처리)(?:좀|해|쳐)+[주줘]'
    effect: insists
    examples: [맞는데요, 맞다고해주세요, 채점이이상해요]
  - id: fed-up
    match: '(?:하기|풀기|공부|수학|이거|진짜|너무)싫|짜증|빡[치쳐친]|열받|답답|스트레스|화[나난]|미치겠|돌겠|돌아버리|환장|아오|[씨시]발|ㅅㅂ|젠장'
    effect: frustrated
    examples: [아진짜하기싫다, 짜증나]
  - id: overwhelmed
    match: '머리가?(?:아[파프]|터[지질져]|깨[지질져]|안돌아)|토나와|어지러|(?:^|너무|아|진짜|넘)힘[들드][어다네]'
    effect: frustrated
    examples: [머리아파요, 너무힘들어요]
  - {id: bored, match: '재미없|노잼|지루|지겨|지겹|귀찮|피곤|지[쳤친쳐]', effect: weary, examples: [노잼, 귀찮아요]}
  - {id: hungry-or-sleepy, match: '배고[파프픈]|졸[려리린]|잠[와온]', effect: distracted, examples: [배고파, 졸려요]}
  - id: how-much-is-left
    match: '(?:몇(?:문제|개|단계)|얼마나|많이)[가이나]?(?:더)?남[았음은]|언제끝|(?:문제|질문)[가이]?(?:총|모두)?몇개'
    effect: how-much-is-left
    examples: [몇문제남았어요, 이거언제끝나요]
  - id: enjoys-it
    match: '^(?:[아오와우]|이거|진짜|정말|좀|너무|완전)*(?:재밌|재미있|신기하|신기해|쉽[네다]|대박)[가-힣]{0,3}\W*$'
    effect: pleased
    examples: [오신기하네요, 이거재밌다]
