# 범위로 답하는 질문, 움직이는 그림, 곁가지를 보여 주는 본보기예요.
format: 1
id: quadratic-inequality
title: 그래프로 푸는 이차부등식
summary: 포물선이 가로축의 위에 있는지 아래에 있는지를 보고 이차부등식을 풀어요.
minutes: 10
skills: {roots: 이차방정식 풀기, inequality: 이차부등식 풀기}

problem:
  givens:                       # 두 근을 먼저 정하고 식을 만들면 언제나 인수분해가 돼요.
    p: {default: -2, variants: [-1, -4]}
    q: {default: 3, variants: [5, 6]}
  quantities:
    f: expand((x - p)(x - q))
    inside: solve(f < 0, x)
    outside: solve(f >= 0, x)
    depth: -f((p + q) / 2)       # 꼭짓점이 가로축 아래로 내려간 깊이

statement: 이차함수 $f(x)=<<f>>$의 값이 어디서 양수이고 어디서 음수인지 알아봐요.
intro: 안녕하세요! 오늘은 공식을 외우지 않고, 그래프를 보면서 이차부등식을 풀어 볼게요.

steps:
  - id: roots
    title: 가로축과 만나는 곳
    skill: roots
    ask: 방정식 $<<f>>=0$의 해를 모두 구해 볼까요?
    answer: solve(f = 0, x)
    mistakes:
      flipped-signs:
        answer: '{-p, -q}'      # 중괄호로 시작하는 값은 작은따옴표로 감싸요.
        title: 근의 부호를 거꾸로 읽음
        say: $x=<<-p>>$을 식에 넣어 보세요. 정말 0이 되나요?
    hints:
      - 좌변을 두 일차식의 곱으로 나타내 보세요.
      - 곱해서 <<p*q>>, 더해서 <<-(p+q)|이>> 되는 두 수를 찾아보세요.
    explain: $<<factor(f)>>=0$이니 해는 <<p|과>> <<q|이에요>>.
    examples:
      correct: [-2와 3이요, x=3 또는 x=-2]
      partial: [3]
      flipped-signs: ['2, -3']

  - id: below
    title: 가로축 아래
    skill: inequality
    say:
      - 두 근은 그래프가 가로축과 만나는 곳이에요.
      - figure: parabola
    ask: 부등식 $<<f>><0$의 해는 무엇일까요?
    answer: inside
    mistakes:
      other-side:
        answer: solve(f > 0, x)
        title: 두 근의 안쪽과 바깥쪽을 바꿈
        say: 답한 범위에서 수를 하나 골라 확인해 볼게요.
        branch: try-a-number
      only-roots:
        answer: solve(f = 0, x)
        title: 방정식의 해를 답함
        say: 거기서는 값이 꼭 0이에요. 0보다 작아지는 곳은 어디일까요?
      like-equation:
        answer: [x < p, x < q]  # 둘 가운데 어느 것을 답해도 이 오개념이에요.
        title: 방정식처럼 인수를 따로 풂
        say: 두 인수가 모두 음수이면, 그 곱의 부호는 어떻게 될까요?
    partial:
      in-words: {means: 근 사이, say: 그 범위를 두 근의 값을 써서 부등식으로 적어 볼까요?}
    hints:
      - 함숫값이 음수라는 건 그래프가 어디에 있다는 뜻일까요?
      - 그래프가 가로축 아래로 내려가는 곳과 다시 올라오는 곳을 짚어 보세요.
    explain: 그래프는 두 근 사이에서만 가로축 아래에 있어요. 그래서 해는 $<<inside>>$이에요.
    examples:
      correct: [-2<x<3, -2보다 크고 3보다 작아요]
      partial: [-2<=x<=3]
      other-side: [x<-2 또는 x>3]
      like-equation: [x<3]

  - id: try-a-number
    side: true                  # 위의 branch로 들를 때만 물어요.
    ask: $x=<<q+1>>$일 때 $<<f>>$의 값은 얼마일까요?
    answer: f(q + 1)
    hints:
      - $x$가 있는 자리마다 그 수를 넣어 보세요.
      - 인수분해한 꼴 $<<factor(f)>>$에 넣으면 계산이 쉬워요.
    explain: 넣어서 계산하면 <<f(q + 1)|이에요>>.
    then: 양수가 나왔으니 이 수는 해가 아니에요.

  - id: above
    title: 등호가 있을 때
    skill: inequality
    say:
      - peer: 이제 알겠다! 이차부등식의 답은 언제나 두 근 사이구나.
      - 정말 그런지 부등호를 바꿔 볼게요.
    ask: 부등식 $<<f>> \ge 0$의 해는 무엇일까요?
    answer: outside
    mistakes:
      always-between:
        answer: ['solve(f <= 0, x)', inside]
        title: 해가 언제나 두 근 사이라고 생각함
        say: 짝꿍과 같은 생각이네요. 그 범위에서 그래프는 가로축의 위에 있나요, 아래에 있나요?
    partial:
      in-words: {means: 바깥쪽, say: 그 범위를 두 근의 값을 써서 부등식으로 적어 볼까요?}
    hints:
      - 이번에는 그래프가 가로축에 닿거나 그보다 위에 있는 곳을 찾아요.
      - 그런 곳이 한 덩어리인지 살펴보세요. 두 근에서도 부등식이 성립하나요?
    explain: 두 근의 바깥쪽에서는 양수이고 두 근에서는 0이에요. 그래서 해는 <<outside|이에요>>.
    then:
      - peer: 아, 외울 게 아니라 그래프를 봐야 하는구나.
    examples:
      correct: [x<=-2 또는 x>=3, -2 이하이거나 3 이상]
      partial: [x<-2 또는 x>3]
      always-between: [-2<=x<=3]

  - id: lift
    title: 언제나 양수가 되려면
    skill: inequality
    say:
      - 마지막이에요. 그림에서 $k$를 움직여 포물선을 들어 올려 보세요.
      - figure: parabola
    ask: 모든 실수 $x$에서 $<<f>>+k>0$이 되는 $k$의 범위는 무엇일까요?
    answer: k > depth
    mistakes:
      two-roots:
        answer: k < depth
        title: 판별식의 부호를 거꾸로 씀
        say: $k=0$도 그 범위에 들어가요. 그때 그래프가 모두 가로축 위에 있었나요?
    partial:
      method:
        means: [판별식이 음수이다, 판별식이 0보다 작다, 최솟값이 양수이다]
        say: 좋은 방법이에요. 그 조건을 $k$의 부등식으로 풀어 볼까요?
    hints:
      - 그래프에서 가장 낮은 점이 어디에 있어야 할까요?
      - id: vertex
        ask: $<<f>>$의 최솟값은 얼마일까요?
        answer: -depth
        explain: 꼭짓점은 두 근의 한가운데인 $x=<<(p + q) / 2>>$에 있고, 그 높이는 <<-depth>>예요.
    explain: 꼭짓점의 높이 $k-<<depth>>$가 양수여야 하니 $k><<depth>>$이에요.
    examples:
      correct: [k>25/4, 6.25보다 커야 해요]
      partial: [k>=25/4]
      two-roots: [k<25/4]

closing: 근을 찾고, 그래프를 그리고, 가로축의 위인지 아래인지 읽으면 돼요. 수고했어요!

figures:
  parabola:
    title: 포물선과 가로축
    alt: 아래로 볼록한 포물선이에요. k를 키우면 포물선이 위로 올라가요.
    controls:
      k: {label: 올리는 높이 k, from: 0, to: 30, step: 0.25, start: 0}
    plots:
      x: {label: x, from: p - 2, to: q + 2}
      y: {label: y}
      draw:
        - {curve: f + k, label: y = f(x) + k, color: blue}
        - {horizontal: 0, color: grey}
        - {shade: 'solve(f + k < 0, x)', label: 값이 음수인 곳, color: green, after: below}
