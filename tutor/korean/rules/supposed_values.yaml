# What the words around a value in a what-if make of it. With no row it is the new value.
#   old: the value that is replaced    more, less: how far it moves    listed, ratio: another value of its list follows
#   rate: it only says what the next value is for    unread: a move that fixes no new value
#   label: it only says whose the next value is    name: it is part of a name
matches: tokens
parts:
  counter: '걸음|장|곳|스텝|자리|지점|위치|마을'
  by: '+씩|만큼|만|을|를|가|이|쯤* ( ( @counter | 씩|정도|만큼 ) +_* )? 다|모두|전부|같이|통째로?'
  right: '오른쪽|오른|뒤 쪽? +으로|로|에'
  left: '왼쪽|왼 쪽? +으로|로|에 | _ 쪽 +으로'
  rises: '늘다|늘리다|늘어나다|오르다|올리다|올라가다|커지다|키우다|크다|증가|많다|많아지다|높다|높이다|멀다|멀어지다|더하다|추가|비싸다|비싸지다|넓다|넓어지다|길다|길어지다|무겁다|빠르다'
  falls: '줄다|줄이다|줄어들다|내리다|내려가다|작아지다|작다|감소|적다|적어지다|낮다|낮추다|가깝다|가까워지다|가까이|빼다|깎다|싸다|좁다|좁아지다|좁히다|당기다|다가오다|다가가다|덜|짧다|짧아지다|가볍다|느리다'
rules:
  - {id: mean-of, match: '+의 평균|기댓값', effect: name, examples: ['|x|의 평균은']}
  - {id: ratio, match: '대 #', effect: ratio, examples: ['(3) 대 (7)이면']}
  - {id: instead, match: '@counter? ( +가|이? 아니다 | 대신|말고|말다 )', effect: old, examples: [5가 아니라 8이면, 5 대신 8이면]}
  - {id: from-to, match: '@counter? +에서|부터 # @counter? +로|으로|까지', effect: old, examples: [5에서 9로 바꾸면]}
  - {id: per-two, match: '+을|를|당|마다? # ( +에 # | +당|마다 )', effect: rate, examples: [1개를 1km에 2천 원이면]}
  - id: the-one-at
    match: '( @counter? +에 있다 -었? -는|던|은 | ( +의 _? | +에? ) 자리|흙|무더기|봉우리|짜리 | -ㄴ|던 | +을|를|이|가|만 &( # ) ) &( +_* ( _ +_* )* # )'
    effect: old
    examples: [6에 있는 진짜를 7로 옮기면, 6을 7로 옮기면]
  - {id: whose, match: '+의 /noun +이|가|을|를? #', effect: label, examples: [자리 1의 점수가 5면]}
  - {id: listed, match: '( COMMA | +랑|이랑|와|과|하고 )? &( # )', effect: listed, examples: ['1, 2, 9에 있으면']}
  - {id: per, match: '@counter? ( +에 &( # ) | +당|마다 | 당|마다|걸음당 ) | 걸음|스텝 +에', effect: rate, examples: [1km당 2천 원이면]}
  - {id: stated-outright, match: '@counter? +로|으로|까지|에', effect: new, examples: [8로 늘리면]}
  - {id: rises-first, before: '@right 더?', match: '', effect: more, examples: [오른쪽으로 2만큼 밀면]}
  - {id: falls-first, before: '@left 더?', match: '', effect: less, examples: [왼쪽으로 2만큼 밀면]}
  - {id: rises, match: '@by 더? ( @rises | @right )', effect: more, examples: [2만큼 늘리면]}
  - {id: falls, match: '@by 더? ( @falls | @left )', effect: less, examples: [2만큼 줄이면]}
  - {id: further, match: '@by 더', effect: more, examples: [2만큼 더 가면]}
  - {id: moves, match: '@by 옮기다|밀다|이동|움직이다', effect: unread, examples: [2만큼 옮기면]}
