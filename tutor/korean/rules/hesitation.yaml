# Dots inside a sentence are dropped. Those before a change of mind ("3.. 아 4") stay.
matches: text
parts:
  dots: '(?:\.{2,9}|…) ?'
rules:
  - {id: dots-before-particle, match: '@dots(?=[은는](?![가-힣]))', effect: '', examples: {답.. 은 3: 답은 3}}
  - id: dots-after-particle
    match: '(?:(?<=[이가은는을를랑와과에로진게건])|(?<=끼리|보다|에서))(?<![인은는건다던한]가)@dots(?![.?아어음앗잠]|$)'
    effect: ' '
    examples: {규칙이.. 뭐였죠: 규칙이 뭐였죠}
