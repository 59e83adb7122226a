# 까닭을 설명하는 질문과, 정답이 여럿인 반례 찾기를 보여 주는 본보기예요.
format: 1
id: jensen
title: 평균의 제곱과 제곱의 평균
summary: 아래로 볼록한 그래프에서 옌센 부등식을 찾아내고, 언제 깨지는지도 알아봐요.
minutes: 12
skills: {expectation: 기댓값 구하기, convexity: 볼록함으로 설명하기}

problem:
  givens:
    a: {default: 1, variants: [3]}
    b: {default: 5, variants: [7, 9]}
  quantities:
    X: points([a, b])
    middle: mean(X)
    mean_square: expectation(x^2, x, X)

statement: 동전을 던져 앞면이면 $X=<<a>>$, 뒷면이면 $X=<<b>>$예요. 함수는 $f(x)=x^2$이에요.
intro:
  - 안녕하세요! 평균을 내고 제곱하는 것과, 제곱하고 평균을 내는 것을 견주어 볼게요.
  - peer: 순서만 바꾼 거니까 똑같지 않을까?

steps:
  - id: mean-of-squares
    title: 제곱의 평균
    skill: expectation
    say: $X$의 평균은 <<middle|이고>>, 그 제곱은 <<middle^2|이에요>>.
    ask: 그럼 $X^2$의 평균 $E[X^2]$은 얼마일까요?
    answer: mean_square
    mistakes:
      square-of-mean:
        answer: middle^2
        title: 평균을 먼저 내고 제곱함
        say: 그건 평균을 먼저 낸 값이에요. $X^2$이 가질 수 있는 값은 무엇무엇인가요?
      no-weights:
        answer: a^2 + b^2
        title: 확률을 곱하지 않음
        say: 평균이 두 값보다도 클 수 있을까요? 각각이 나올 확률을 떠올려 보세요.
    hints:
      - 앞면일 때와 뒷면일 때의 $X^2$을 각각 구해 보세요.
      - <<a^2|과>> <<b^2|이>> 반반의 확률로 나와요.
    explain: <<a^2|과>> <<b^2>>의 평균이니 <<mean_square|이에요>>.
    then:
      - peer: 어, <<middle^2>>보다 크네. 우연인가?
    examples:
      correct: [13이요, (1+25)/2]
      square-of-mean: [9]

  - id: why
    title: 더 큰 까닭
    skill: convexity
    say:
      - 곡선 위의 두 점을 선분으로 이었어요. 선분의 한가운데 높이가 $E[f(X)]$예요.
      - figure: chord
    ask: 두 값을 어떻게 골라도 $E[f(X)] \ge f(E[X])$인 까닭을 그림으로 설명해 볼까요?
    ideas:                      # 두 생각이 모두 나와야 정답이에요. 하나만 말하면 빠진 쪽의 ask를 물어요.
      convex:
        label: 그래프가 아래로 볼록해요.
        means: [아래로 볼록하다, 볼록함수이다, 이계도함수가 양수이다, 기울기가 증가한다, 아래로 휘다, 그릇 모양, U자]
        ask: 그래프가 어떤 모양이어서 그럴까요?
      chord:
        label: 두 점을 이은 선분이 곡선보다 위에 있어요.
        means: [선분이 곡선보다 위에 있다, 선분이 위에 있다, 곡선이 아래에 있다, 빨간 점이 위에 있다]
        ask: 그런 모양이면 선분과 곡선은 서로 어떻게 놓이나요?
    untrue: [위로 볼록하다]
    partial:
      variance:
        means: [분산이 0 이상이다, 분산이 양수이다]
        say: $x^2$에서는 맞는 설명이에요. 다른 함수에도 통하도록, 그래프의 모양으로도 말해 볼까요?
    mistakes:
      increasing:
        means: [(함수가) 증가한다, 증가함수이다]
        title: 증가함수라서 성립한다고 생각함
        say: $\sqrt{x}$도 증가하는 함수예요. 그 그래프에 선분을 그어도 같은 그림이 될까요?
    hints:
      - 그림에서 두 값을 움직여 보세요. 선분과 곡선 사이에서 변하지 않는 것은 무엇인가요?
      - 곡선이 어느 쪽으로 휘어 있는지도 함께 말해 보세요.
    explain: 그래프가 아래로 볼록해서, 두 점을 이은 선분이 언제나 곡선보다 위에 있어요.
    then: 아래로 볼록한 $f$에서는 언제나 $E[f(X)] \ge f(E[X])$예요. 이것이 **옌센 부등식**이에요.
    examples:
      correct: [아래로 볼록해서 선분이 곡선보다 위에 있어요]
      partial: [볼록함수라서요, 현이 그래프보다 위에 있으니까요]
      increasing: [증가함수라서요]

  - id: counterexample
    title: 반례 찾기
    skill: convexity
    say:
      - peer: 그럼 어떤 함수를 가져와도 $E[f(X)] \ge f(E[X])$겠네!
    ask: 짝꿍의 말이 틀렸다는 걸 보여 주세요. 같은 $X$에서 $E[f(X)] < f(E[X])$가 되는 $f(x)$를 하나 찾아볼까요?
    answer: sqrt(x)             # 모범 답 하나. 채점은 accept의 조건으로 하고, student는 학생이 낸 식이에요.
    accept: (student(a) + student(b)) / 2 < student(middle)
    partial:
      shape-only:
        means: [위로 볼록하다, 오목함수, 로그함수]
        say: 좋은 생각이에요. 그런 함수 하나를 식으로 적어 볼까요?
    mistakes:
      straight:
        when: (student(a) + student(b)) / 2 = student(middle)
        title: 등호가 성립하는 함수를 듦
        say: 그 함수에서는 양쪽이 모두 <<student(middle)|으로>> 같아요. 그래프가 어떻게 휘어야 차이가 날까요?
    wrong: 그 함수에서는 $E[f(X)]=<<(student(a) + student(b)) / 2>>$, $f(E[X])=<<student(middle)>>$예요. 어느 쪽이 더 큰가요?
    hints:
      - 이번에는 선분이 곡선보다 아래에 있어야 해요.
      - 위로 볼록한 그래프를 가진 함수를 떠올려 보세요.
    explain: $\sqrt{x}$나 $-x^2$처럼 위로 볼록한 함수에서는 부등호가 뒤집혀요.
    then:
      - peer: 아래로 볼록하다는 조건을 빼먹으면 안 되는구나.
    examples:
      correct: [-x^2, f(x)=log x, 루트 x요]
      straight: [2x+1]
      wrong: [x^3]

closing: 평균과 함수의 순서를 바꾸면 값이 달라져요. 어느 쪽이 큰지는 그래프가 휜 방향이 정해요. 수고했어요!

terms:
  기댓값: {means: '값마다 그 확률을 곱해 더한 평균이에요. $E[X]$로 적어요.', also: [E]}
  볼록함수: {means: 그래프가 그릇처럼 아래로 휜 함수예요., also: [아래로 볼록]}
words:
  선분: [현, 직선, 할선]
  곡선: [그래프, 포물선]

figures:
  chord:
    title: 곡선과 선분
    alt: 포물선 위의 두 점을 선분으로 잇고, 한가운데에서 선분과 곡선에 점을 하나씩 찍었어요.
    controls:
      a: {label: 앞면의 값, from: -4, to: 4, step: 1}
      b: {label: 뒷면의 값, from: 5, to: 10, step: 1}
    plots:
      x: {label: x, from: -4, to: 10}
      y: {label: y}
      draw:
        - {curve: x^2, label: 곡선, color: blue}
        - {line: [(a, a^2), (b, b^2)], label: 선분, color: orange}
        - {dots: [(middle, mean_square)], label: 'E[f(X)]', color: red}
        - {dots: [(middle, middle^2)], label: 'f(E[X])', color: green}
