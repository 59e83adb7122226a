# How one clause asks what a term means. A row is matched from the clause's start, and its group `term` is the term.
# `when: asked` confines it to a clause that a question mark follows. A term that `this-question` matches is no term.
matches: text
parts:
  context: '(?:.*(?:에서|인데) )?(?:(?:근데|그런데|그|저|혹시|쌤|선생님|아|음|여기서|잠깐|그럼) )*'
  named: '\s?(?:(?:이?라는|이?란|다는|단)\s?(?:게|건|것이|것은|거|말이|말은|말|뜻이)?|[이가은는]|의)?\s?(?:각각|정확히|대체|도대체|또|다)?\s?'
  its-meaning: '(?:뜻|의미|정의)[이가은는을를]?\s?(?:뭐|뭔|뭡|무엇|머|좀|알려|설명|모르|몰라|요?$)'
  which-meaning: '(?:무슨|뭔|먼|어떤)\s?(?:뜻|말|소리|의미|기호|개념|약자)|(?:뭘|무엇을|뭐를?|어디를?|(?<![가-힣])[머멀])\s?(?:뜻|말|의미|가리|나타)|같은\s?말이'
  is-what: '(?:뭐|(?<![나어더할])머)(?:예|에|야|였|엿|죠|지|냐|임|더라|요|여|꼬|고$)(?![도든])|(?<=[이가게] )(?:뭐|what)$|뭔(?:가[요여]?$|데|지)|뭡니|무엇(?:인|입|이(?![든라]))|(?<=[가-힣]{2}란)$|(?<=[다라]는 게)$'
rules:
  - id: look-up
    match: '^(?i:용어(?: ?:)?|what(?:''s| is| are| does)(?: an?| the)?) (?P<term>.+?)(?: mean)?$'
    effect: term
    examples: [용어 중근, what is a discriminant]
  - id: what-it-means
    match: '^(?P<term>\S.*?)@named(?:@its-meaning|@which-meaning|@is-what)'
    effect: term
    examples: [판별식이 뭐예요, 중근 뜻, 중근이라는 게 무슨 뜻이에요]
  - id: guessed-meaning
    match: '^(?=.*(?:(?:뜻|말|의미)(?:인가|이에|이야|이죠|이지|맞)|(?:말|뜻|의미)하는\s?[건거])[가-힣]{0,3}$)(?P<term>\S.*?)(?:이?라는\s?[게건]|[이가은는])\s'
    when: asked
    effect: term
    examples: [중근이라는 게 근이 하나라는 뜻인가요]
  - {id: words-before-the-term, match: '^@context', effect: context, examples: [근데 중근, ax²+bx에서 계수]}
  - {id: this-question, match: '^(?:(?:아까|이|그|지금|방금) )?(?:문제|질문)$|^(?:이게|그게|이거|그거|이|그|이건)$', effect: repeat, examples: [문제, 이거]}
