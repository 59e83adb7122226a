format: 1
id: set-operations
title: 집합의 연산
steps:
  - id: difference
    title: 차집합
    ask: '$A=\{1,2,3,4\}$, $B=\{3,4,5\}$일 때 $A-B$를 구해 볼까요?'
    answer: '{1, 2}'
    mistakes:
      reversed:
        answer: '{5}'
        title: 빼는 순서를 바꿈
        say: 어느 집합에서 어느 집합의 원소를 덜어 내는 건가요?
      intersection:
        answer: '{3, 4}'
        title: 교집합을 구함
        say: 그 원소들은 남길 것인가요, 덜어 낼 것인가요?
    hints:
      - A의 원소 가운데 B에도 있는 것을 지워 보세요.
    explain: A에만 속하는 원소는 1과 2예요.
  - id: union-count
    title: 합집합의 원소의 개수
    ask: '$n(A)=12$, $n(B)=9$, $n(A\cap B)=4$일 때 $n(A\cup B)$는 얼마일까요?'
    answer: 17
    hints:
      - 벤 다이어그램의 각 부분에 개수를 적어 보세요.
    explain: '$12+9-4=17$이에요.'
  - id: subset
    title: 교집합과 합집합
    ask: '$A\cap B$는 언제나 $A\cup B$의 부분집합일까요?'
    answer: 네
    hints:
      - 벤 다이어그램에 두 집합을 칠해 보세요.
    explain: 두 집합에 모두 속하는 원소는 합집합에도 속해요.
  - id: why-subtract
    title: 교집합을 빼는 까닭
    ask: 합집합의 원소의 개수를 구할 때 $n(A)+n(B)$에서 $n(A\cap B)$를 빼는 까닭은 무엇일까요?
    ideas:
      twice:
        label: 공통인 원소를 두 번 세었어요.
        means: [겹치는 부분을 두 번 센다, 교집합이 두 번 더해진다, 중복해서 센다, 공통 원소가 중복된다]
        ask: 두 집합에 모두 속하는 원소는 몇 번 세어졌나요?
    mistakes:
      excluded:
        means: [교집합은 합집합에 속하지 않는다, 겹치는 원소는 합집합에서 제외된다]
        title: 합집합에 교집합이 빠진다고 생각함
        say: '$\{1,2\}$와 $\{2,3\}$의 합집합에 2는 들어 있나요?'
    hints:
      - A의 원소를 세고 이어서 B의 원소를 세면서 표시해 보세요.
    explain: 공통인 원소를 두 번 세었으므로 한 번 빼 줘요.
  - id: why-order
    title: 차집합의 순서
    ask: '$A-B$와 $B-A$가 보통 서로 다른 까닭을 두 집합의 뜻으로 설명해 볼까요?'
    ideas:
      only-a:
        label: A-B는 A에만 속하는 원소의 집합이에요.
        means: [A에만 속한다, A에만 있는 원소이다, A에서 겹치는 부분을 뺀다]
      only-b:
        label: B-A는 B에만 속하는 원소의 집합이에요.
        means: [B에만 속한다, B에만 있는 원소이다, B에서 겹치는 부분을 뺀다]
        ask: '$B-A$에는 어떤 원소가 남나요?'
    mistakes:
      sign:
        means: [부호가 반대이다, 음수가 나온다]
        title: 수의 뺄셈처럼 생각함
        say: 차집합은 원소의 값끼리 빼는 것일까요?
    hints:
      - 벤 다이어그램에 각각 칠해 보세요.
    explain: 앞의 것은 A에만 속하는 원소를, 뒤의 것은 B에만 속하는 원소를 모은 집합이에요.
  - id: why-de-morgan
    title: 드모르간의 법칙
    ask: '$(A\cup B)^c$과 $A^c\cap B^c$이 같은 까닭을 말로 설명해 볼까요?'
    ideas:
      neither:
        label: 둘 다 A에도 B에도 속하지 않는 원소의 집합이에요.
        means: [A에도 B에도 속하지 않는다, 어느 쪽에도 들어가지 않는다, 두 집합의 바깥 부분이다, 벤 다이어그램에서 같은 부분이다]
    mistakes:
      distribute:
        means: [여집합을 그대로 분배한다, 합집합과 교집합은 같다]
        title: 기호만 옮긴다고 생각함
        say: 가운데 기호가 바뀐 것을 보세요. 왼쪽 집합의 원소는 어디에 있나요?
    hints:
      - 합집합의 밖에 있는 원소 하나를 떠올려 보세요.
    explain: 합집합에 속하지 않는다는 것은 A에도 속하지 않고 B에도 속하지 않는다는 뜻이에요.
