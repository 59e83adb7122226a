# What joins a value to the very next one: `and` makes a list of them, `or` offers them as alternatives,
# `beside` only sets them side by side, and `so` concludes the second from the first.
matches: tokens
parts:
  place: '( -ㄹ|ㄴ? 때|경우|곳|구간|부분|데|쪽 )?'
  hedge: '정도|쯤? ( -요|에|ㅂ니다|ㅁ|ㄴ가|ㄹ까|ㄴ지 | -ㄹ 수 +도 ( 있다 -고 )? | +도 -ㄹ지 | 같다 +도 -기 ( 하다 -고 )? )?'
rules:
  - id: either
    match: '@place @hedge /break* ( +나|이나 | -거나|든 | 또는|혹은|or|vs|내지 | 아니다 -면|ㅁ ) /break* #'
    effect: or
    examples: [3 아니면 4, 3 또는 4]
  - id: both
    match: '@place COMMA? ( +와|과|랑|이랑|하고 | -고|구|며 | 그리고|and|하고 | 다음 +_? ) COMMA? 그리고? # | +와|과|랑|이랑|하고 ( DOTS | OH )+ # +도'
    effect: and
    examples: [3이랑 4]
  - {id: in-a-row, match: '@place COMMA* #', effect: row, examples: ['3, 4']}
  - {id: one-after-another, match: '@hedge /break* #', effect: beside, examples: ['3이요. 4요']}
