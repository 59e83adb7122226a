format: 1
id: r10-rationalize
title: '분모의 유리화: 근호를 위로 올리기'
steps:
  - id: single
    title: '근호가 하나일 때'
    ask: '$\frac{6}{\sqrt3}$의 분모를 유리화해 간단히 해 볼까요?'
    answer: '2sqrt(3)'
    mistakes:
      bottom-only:
        answer: '2'
        title: '분모에만 곱함'
        say: '분자에도 똑같이 곱했나요?'
    hints:
      - '분모에 무엇을 곱하면 근호가 없어질까요?'
    explain: '$\frac{6\sqrt3}{3}=2\sqrt3$이에요.'

  - id: why-same
    title: '값이 그대로인 까닭'
    ask: '분자와 분모에 $\sqrt3$을 곱해도 분수의 값이 변하지 않는 까닭은 무엇일까요?'
    ideas:
      times-one:
        label: '분자와 분모에 같은 수를 곱하는 것은 1을 곱하는 것과 같아요.'
        means: ['1을 곱하는 것과 같다', '분자와 분모에 같은 수를 곱한다', '약분하면 원래대로 돌아온다', '위아래에 똑같이 곱한다', '분자와 분모의 비가 그대로이다']
        ask: '분수 전체에는 결국 얼마를 곱한 셈인가요?'
    mistakes:
      approx:
        means: ['차이가 작아서 무시한다', '근삿값이 비슷하다']
        title: '어림으로만 같다고 봄'
        say: '$\frac12$과 $\frac36$도 비슷하기만 한가요?'
    hints:
      - '$\frac{\sqrt3}{\sqrt3}$의 값을 생각해 보세요.'
    explain: '$\frac{\sqrt3}{\sqrt3}=1$을 곱한 것이니 모양만 바뀌고 값은 그대로예요.'

  - id: conjugate
    title: '분모의 항이 둘일 때'
    ask: '$\frac{2}{\sqrt5-\sqrt3}$의 분모를 유리화해 볼까요?'
    answer: 'sqrt(5) + sqrt(3)'
    mistakes:
      sum-squares:
        answer: '(sqrt(5) + sqrt(3))/4'
        title: '분모를 제곱의 합으로 계산함'
        say: '$(a-b)(a+b)$를 전개하면 가운데 부호가 무엇인가요?'
    hints:
      - '가운데 부호만 바꾼 식을 곱해 보세요.'
    explain: '$\frac{2(\sqrt5+\sqrt3)}{5-3}=\sqrt5+\sqrt3$이에요.'

  - id: why-conjugate
    title: '부호를 바꿔 곱하는 까닭'
    ask: '분모가 $\sqrt5-\sqrt3$일 때 $\sqrt5+\sqrt3$을 곱하면 왜 분모의 근호가 없어질까요?'
    ideas:
      difference:
        label: '합과 차의 곱은 제곱의 차가 되어 제곱한 항만 남아요.'
        means: ['합차 공식을 쓴다', '제곱의 차가 된다', '각각 제곱이 된다', '가운데 항이 서로 지워진다', '제곱 빼기 제곱이 된다']
        ask: '어떤 곱셈 공식을 쓸 수 있나요?'
    mistakes:
      zero:
        means: ['분모가 0이 된다', '부호가 반대라서 곱하면 0이다']
        title: '곱이 0이 된다고 봄'
        say: '두 식은 모두 양수예요. 곱이 0일 수 있을까요?'
      square:
        means: ['완전제곱식이 된다', '같은 식을 두 번 곱한다']
        title: '완전제곱식과 혼동함'
        say: '곱하는 두 식이 똑같은가요?'
    hints:
      - '두 식의 곱을 직접 전개해 보세요.'
    explain: '$(a-b)(a+b)=a^2-b^2$이라 가운데 항은 지워지고 제곱한 항만 남아 $5-3=2$가 돼요.'

  - id: coefficients
    title: '두 유리수 찾기'
    ask: '$\frac{\sqrt2+1}{\sqrt2-1}=a+b\sqrt2$일 때 유리수 $a$, $b$를 순서쌍 $(a, b)$로 답해 볼까요?'
    answer: '(3, 2)'
    mistakes:
      no-middle:
        answer: '(3, 0)'
        title: '제곱할 때 가운데 항을 빠뜨림'
        say: '$(x+1)^2$을 전개하면 항이 몇 개인가요?'
    hints:
      - '분자와 분모에 $\sqrt2+1$을 곱하세요.'
    explain: '$(\sqrt2+1)^2=3+2\sqrt2$이니 $a=3$, $b=2$예요.'

  - id: decimal
    title: '어림값 구하기'
    ask: '$\sqrt2$를 1.414로 놓고, 분모를 유리화해 $\frac{1}{\sqrt2}$의 값을 소수 셋째 자리까지 구해 볼까요?'
    answer: '0.707'
    hints:
      - '분모를 자연수로 만든 뒤에 나누세요.'
    explain: '$\frac{\sqrt2}{2}$이니 $1.414\div2=0.707$이에요.'

  - id: becomes-rational
    title: '유리수가 될까'
    ask: '$\frac{1}{\sqrt2}$의 분모를 유리화하면 이 수는 유리수가 될까요?'
    answer: 아니요
    hints:
      - '유리화한 뒤의 분자를 보세요.'
    explain: '분모만 유리수가 될 뿐 값은 그대로예요. $\frac{\sqrt2}{2}$는 여전히 무리수예요.'
