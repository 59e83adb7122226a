# How a message asks for a calculation (`opening`), and the words after the formula that only ask for its value (`tail`).
matches: text
rules:
  - {id: equals-sign, match: '^[=＝]+\s*', effect: opening, examples: ['= 4*5']}
  - {id: calculate, match: '^계산기?[\s:]\s*', effect: opening, examples: ['계산 4*5', '계산기: 4*5']}
  - id: what-is-it
    match: '(?:[\s=＝?？□~]|\.$|(?:[은는을를]|이?면|의 ?값[은이]?)(?![가-힣])|[은는]?(?:얼마|몇|뭐)[가-힣]*|계산[가-힣]*|좀|해? ?(?:줘요?|주세요)|[은는이]?요|맞[가-힣]*|ㅋ|ㅎ){1,12}$'
    effect: tail
    examples: ['4*5=?', '4*5는 얼마예요?', 4*5 계산해 주세요]
