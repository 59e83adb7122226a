# The whole numbers that a question confines its variable to, by the words that end in the name of their set.
matches: text
rules:
  - {id: natural, match: '(?:자연수|양의 정수)$', effect: from one, examples: [만족하는 자연수, 양의 정수]}
  - {id: not-negative, match: '음이 아닌 정수$', effect: from zero, examples: [음이 아닌 정수]}
  - {id: integer, match: '(?<!음의 )정수$', effect: any integer, examples: [만족하는 정수]}
