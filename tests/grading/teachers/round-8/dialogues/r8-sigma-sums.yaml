format: 1
id: r8-sigma-sums
title: 수열의 합(시그마)
steps:
  - id: sum
    title: 합 구하기
    ask: '$\sum_{k=1}^{10}(2k+1)$의 값은 얼마일까요?'
    answer: 120
    hints:
      - '두 개의 합으로 나누어 보세요.'
    explain: '$2 \times 55+10=120$이에요.'

  - id: why-constant
    title: 상수의 합
    ask: '$\sum_{k=1}^{n} 3$은 왜 3이 아니라 $3n$일까요?'
    ideas:
      repeat:
        label: 3을 n번 더한 것이에요.
        means: [3을 n번 더한다, 3이 n개 있다, 항의 개수가 n개다, 같은 수를 n번 더한다]
        ask: '풀어 쓰면 3이 몇 개 나오나요?'
    mistakes:
      power:
        means: [3을 n번 곱한다, 3의 n제곱이다]
        title: 곱으로 봄
        say: '시그마는 어떤 계산을 줄여 쓴 기호인가요?'
      substitute:
        means: [k에 n을 대입한다, 마지막 항이 3n이다]
        title: 일반항을 3k로 봄
        say: '더하는 식 안에 k가 있나요?'
    hints:
      - 'n이 4일 때를 풀어 써 보세요.'
    explain: '모든 항이 3이고 항이 n개이니 3을 n번 더한 3n이에요.'

  - id: telescoping
    title: 분수 꼴의 합
    ask: '$\sum_{k=1}^{99}\frac{1}{k(k+1)}$을 일일이 더하지 않고 구하려고 해요. 각 항을 어떻게 바꾸고, 그러면 더할 때 어떤 일이 생기는지 설명해 보세요.'
    ideas:
      split:
        label: 각 항을 두 분수의 차로 나눠요.
        means: [부분분수로 나눈다, 두 분수의 차로 바꾼다, 분수 두 개로 쪼갠다, 빼기 꼴로 고친다]
        ask: '한 항을 분모가 k, k+1인 분수로 어떻게 나타낼까요?'
      cancel:
        label: 가운데 항들이 지워져요.
        means: [중간 항이 소거된다, 이웃한 항끼리 지워진다, 처음과 끝만 남는다, 가운데가 없어진다]
        ask: '바꾼 항을 차례로 더하면 가운데 항들은 어떻게 되나요?'
    mistakes:
      denominators:
        means: [분모끼리 더한다, 분모에 시그마를 씌운다]
        title: 분모만 따로 더함
        say: '1/2과 1/6을 그렇게 더해도 되나요?'
    hints:
      - '처음 세 항으로 실험해 보세요.'
    explain: '각 항을 $\frac{1}{k}-\frac{1}{k+1}$로 바꾸면 가운데가 지워지고 처음과 끝만 남아 99/100예요.'

  - id: product
    title: 곱의 합
    ask: '$\sum a_k b_k$는 언제나 $(\sum a_k)(\sum b_k)$와 같을까요?'
    answer: 아니요
    hints:
      - '항이 두 개일 때를 전개해 보세요.'
    explain: '$(a_1+a_2)(b_1+b_2)$에는 $a_1b_2+a_2b_1$이 더 있어요.'
