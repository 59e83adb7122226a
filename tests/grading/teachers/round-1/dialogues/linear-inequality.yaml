format: 1
id: linear-inequality
title: 일차부등식
steps:
  - id: solve
    title: 부등식 풀기
    ask: 부등식 $-2x+1>7$을 풀어 볼까요?
    answer: x < -3
    variables: {x: 실수}
    mistakes:
      no-flip:
        answer: x > -3
        title: 부등호 방향을 그대로 둠
        say: $x=0$을 처음 부등식에 넣어 보세요. 성립하나요?
    hints:
      - 상수항을 먼저 우변으로 옮겨 보세요.
    explain: $-2x>6$의 양변을 $-2$로 나누면 $x<-3$이에요.
  - id: why-flip
    title: 방향이 바뀐 까닭
    ask: 방금 풀이에서 부등호의 방향이 왜 바뀌었을까요?
    ideas:
      negative:
        label: 양변을 음수로 나누었어요.
        means: [음수로 나누었다, 음수를 곱했다, 마이너스로 나누었다, x의 계수가 음수이다]
    mistakes:
      transpose:
        means: [이항했기 때문이다, 이항하면 방향이 바뀐다, 반대쪽으로 넘겨서]
        title: 이항하면 방향이 바뀐다고 봄
        say: $2<5$의 양변에서 1을 빼면 방향이 바뀌나요?
    hints:
      - 마지막 줄에서 양변에 무엇을 했는지 보세요.
    explain: 양변을 음수로 나누면 대소 관계가 뒤집혀요.
  - id: subtract
    title: 같은 수 빼기
    ask: $a<b$이면 언제나 $a-5<b-5$일까요?
    answer: 네
    hints:
      - 수직선에서 두 점을 함께 옮겨 보세요.
    explain: 양변에서 같은 수를 빼도 부등호의 방향은 그대로예요.
  - id: count
    title: 살 수 있는 개수
    ask: 700원짜리 빵을 1000원짜리 상자 하나에 담아 5000원 이하로 사려고 해요. 빵은 최대 몇 개 살 수 있을까요?
    answer: 5
    mistakes:
      round-up:
        answer: 6
        title: 올림함
        say: 그만큼 사면 상자까지 모두 얼마인가요?
    hints:
      - 빵의 개수를 $x$로 놓고 부등식을 세워 보세요.
    explain: $700x+1000\le5000$에서 $x\le\frac{40}{7}$이므로 최대 5개예요.
  - id: number-line
    title: 수직선에 나타내기
    ask: $x>2$를 수직선에 어떻게 나타내는지 말로 설명해 볼까요?
    ideas:
      open:
        label: 2에는 빈 동그라미를 그려요.
        means: [빈 동그라미를 그린다, 속이 빈 점을 찍는다, 2는 포함하지 않는다, 동그라미를 색칠하지 않는다]
        ask: 2가 있는 자리는 어떻게 표시하나요?
      right:
        label: 오른쪽으로 선을 그어요.
        means: [오른쪽으로 긋는다, 오른쪽으로 화살표를 그린다, 오른쪽을 칠한다]
        ask: 선은 어느 쪽으로 긋나요?
    mistakes:
      closed:
        means: [2를 포함한다, 꽉 찬 점을 찍는다]
        title: 경계를 포함함
        say: $2>2$는 참인가요?
    hints:
      - 1, 2, 3 가운데 해가 되는 수를 찾아보세요.
    explain: 2에 빈 동그라미를 그리고 오른쪽으로 화살표를 그어요.
  - id: why-not-linear
    title: 일차부등식이 아닌 까닭
    ask: $2x+3>2x-1$은 왜 일차부등식이 아닐까요?
    ideas:
      vanish:
        label: 정리하면 일차항이 없어져요.
        means: [x가 없어진다, 일차항이 사라진다, 상수만 남는다, x의 계수가 0이 된다]
    hints:
      - 모든 항을 좌변으로 옮겨 보세요.
    explain: 정리하면 $4>0$이 되어 일차항이 남지 않아요.
