format: 1
id: r6-binomial
title: 이항정리
steps:
  - id: why-combination
    title: 조합이 나오는 까닭
    ask: '$(a+b)^5$에서 $a^3b^2$의 계수는 왜 ${}_5C_2$일까요?'
    ideas:
      choose:
        label: 다섯 괄호에서 b를 꺼낼 두 개를 고르는 경우의 수예요.
        means: [다섯 개 중 두 개를 고른다, b를 뽑을 괄호를 고른다, a를 세 번 선택하는 경우의 수, aaabb를 나열하는 경우의 수]
    hints:
      - 괄호 다섯 개를 늘어놓고 전개한다고 생각해 보세요.
    explain: 다섯 괄호 중 b를 꺼낼 두 개를 고르는 방법마다 이 항이 하나씩 나와요.
  - id: coefficient
    title: 계수 구하기
    ask: '$(x+2)^5$에서 $x^3$의 계수는 얼마일까요?'
    answer: 40
    mistakes:
      no-power:
        answer: 10
        title: 상수의 거듭제곱을 빠뜨림
        say: x를 고르지 않은 괄호에서는 무엇이 곱해지나요?
    hints:
      - 일반항을 써 보세요.
    explain: $10\times2^2=40$이에요.
  - id: symmetric
    title: 좌우 대칭
    ask: 이항계수는 왜 ${}_nC_r={}_nC_{n-r}$로 좌우 대칭일까요?
    ideas:
      rest:
        label: 뽑을 것을 고르면 남길 것도 정해져요.
        means: [뽑는 것과 남기는 것이 같다, 고르면 나머지가 정해진다, 안 뽑을 것을 고르는 것과 같다, a와 b를 바꿔도 같다]
    hints:
      - 다섯 명 중 당번 두 명을 정하는 방법을 생각해 보세요.
    explain: r개를 뽑는 것은 남길 n-r개를 정하는 것과 같아요.
  - id: terms
    title: 항의 개수
    ask: '$(a+b)^6$을 전개하여 정리하면 항이 6개일까요?'
    answer: 아니요
    hints:
      - b의 지수로 가능한 수를 적어 보세요.
    explain: b의 지수가 0부터 6까지이므로 7개예요.
  - id: why-sum
    title: 이항계수의 합
    ask: '${}_nC_0+{}_nC_1+\cdots+{}_nC_n$이 왜 $2^n$일까요?'
    ideas:
      substitute:
        label: 전개식에 1을 대입하면 계수의 합이 돼요.
        means: [x에 1을 대입한다, a와 b에 1을 넣는다, (1+1)^n을 전개한다, 부분집합의 개수와 같다]
    hints:
      - '$(1+x)^n$의 전개식을 써 보세요.'
    explain: $(1+x)^n$의 전개식에 $x=1$을 대입하면 돼요.
  - id: sum
    title: 합 구하기
    ask: '${}_6C_1+{}_6C_2+\cdots+{}_6C_6$은 얼마일까요?'
    answer: 63
    hints:
      - 빠진 항이 있는지 보세요.
    explain: $2^6-1=63$이에요.
