# Taking up the offer of a worked example. A bare `yes` counts only where it is no answer to the open question.
matches: text
rules:
  - id: show-it
    match: '^(?:(?:네+|예|응|그럼|좋아요?)[,. ]*)?(?:(?:예제|예시|그거)[로를]? ?)?(?:보여|볼[게래]|보고 싶|보겠|계산해)|^예제[로요]*[.!~]*$'
    effect: show
    examples: [예제 보여 주세요, 네 볼래요]
  - {id: plain-yes, match: '^(?:네+|넵|넹|예|응|ㅇㅇ|ㅇㅋ|좋아요?|그래요?|괜찮아요|부탁해요|부탁드려요)[.!~ ]*$', effect: 'yes', examples: [네]}
