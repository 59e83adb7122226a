format: 1
id: r6-quadratic-inequality
title: 이차부등식
steps:
  - id: graph
    title: 그래프로 읽기
    ask: 부등식 $x^2-5x+4<0$의 해는 $y=x^2-5x+4$의 그래프에서 어떤 부분에 해당하나요?
    ideas:
      below:
        label: 그래프가 x축보다 아래에 있는 부분이에요.
        means: [x축보다 아래에 있다, x축 밑부분, y값이 음수이다, 두 근 사이]
    mistakes:
      above:
        means: [x축보다 위에 있다, y값이 양수이다, 두 근의 바깥쪽]
        title: 부등호를 반대로 읽음
        say: 그 부분에서 함숫값이 0보다 작은가요?
    hints:
      - 함숫값의 부호를 살펴보세요.
    explain: 그래프가 x축보다 아래에 있는 x의 범위예요.
  - id: solve
    title: 부등식 풀기
    ask: '$x^2-5x+4<0$을 만족하는 모든 정수의 합은 얼마일까요?'
    answer: 5
    hints:
      - 좌변을 인수분해하세요.
    explain: $1<x<4$이므로 $2+3=5$예요.
  - id: divide
    title: 나누어도 될까
    ask: '$x^2>3x$의 양변을 $x$로 나누어 $x>3$이라고 하면 왜 안 될까요?'
    ideas:
      negative:
        label: x가 음수이면 부등호 방향이 바뀌어요.
        means: [x가 음수일 수 있다, x의 부호를 모른다, 부등호 방향이 바뀔 수 있다, 음수인 해를 놓친다]
    hints:
      - x에 -1을 넣어 보세요.
    explain: x가 음수이면 나눌 때 부등호의 방향이 바뀌어요.
  - id: no-root
    title: 판별식이 음수이면
    ask: 판별식이 음수이면 이차부등식의 해는 항상 없을까요?
    answer: 아니요
    hints:
      - '$x^2+1>0$을 생각해 보세요.'
    explain: $x^2+1>0$의 해는 모든 실수예요.
  - id: always
    title: 항상 성립할 조건
    ask: 이차부등식 $ax^2+bx+c>0$이 모든 실수에서 성립하려면 그래프가 어때야 하나요? 모양과 위치를 말해 보세요.
    ideas:
      convex:
        label: 아래로 볼록해요.
        means: [아래로 볼록하다, a가 양수이다, 최고차항의 계수가 양수이다]
      no-meet:
        label: x축과 만나지 않아요.
        means: [x축과 만나지 않는다, 판별식이 음수이다, 실근이 없다, x축 위에 떠 있다]
    hints:
      - 함숫값이 늘 양수인 포물선을 그려 보세요.
    explain: 아래로 볼록하고 x축과 만나지 않아야 해요.
  - id: least
    title: 정수 k
    ask: 모든 실수 $x$에서 $x^2+4x+k>0$이 되는 정수 $k$의 최솟값은 얼마일까요?
    answer: 5
    hints:
      - 판별식을 써 보세요.
    explain: $16-4k<0$에서 $k>4$이므로 5예요.
