format: 1
id: r9-matrix-product
title: 행렬의 곱셈
steps:
  - id: entry
    title: '곱의 성분'
    ask: '$A=\begin{pmatrix}1&2\\3&4\end{pmatrix}$, $B=\begin{pmatrix}2&5\\1&3\end{pmatrix}$일 때 $AB$의 $(1, 2)$ 성분은 얼마일까요?'
    answer: 11
    mistakes:
      entrywise:
        answer: 10
        title: '같은 자리끼리 곱했거나 행과 열을 바꿈'
        say: '$A$의 어느 행과 $B$의 어느 열을 썼나요?'
    hints:
      - '$A$의 제1행과 $B$의 제2열을 보세요.'
    explain: '$1\times5+2\times3=11$이에요.'

  - id: power
    title: '행렬의 거듭제곱'
    ask: '$A=\begin{pmatrix}1&3\\0&1\end{pmatrix}$일 때 $A^n$의 $(1, 2)$ 성분을 $n$의 식으로 나타내 볼까요?'
    answer: 3n
    variables: {n: 자연수}
    mistakes:
      entry-power:
        answer: 3^n
        title: '성분을 그대로 거듭제곱함'
        say: '$A$와 $A$를 직접 곱해 볼까요?'
    hints:
      - '$A^2$과 $A^3$을 직접 구해 보세요.'
    explain: '$A$를 한 번 곱할 때마다 3씩 커져서 3, 6, 9, …이니 $3n$이에요.'

  - id: why-undefined
    title: '곱할 수 없는 까닭'
    ask: '$A$와 $B$가 모두 $2\times3$ 행렬이면 왜 곱 $AB$를 구할 수 없을까요?'
    ideas:
      sizes:
        label: '앞 행렬의 열의 개수와 뒤 행렬의 행의 개수가 달라요.'
        means: ['A의 열의 개수와 B의 행의 개수가 다르다', '앞의 열과 뒤의 행의 수가 같아야 한다', '곱할 성분의 짝이 안 맞는다', '안쪽 숫자가 다르다', '가로줄은 3개짜리인데 세로줄은 2개짜리이다']
        ask: '$A$의 한 행과 $B$의 한 열에 든 성분의 개수는 서로 어떤가요?'
    mistakes:
      square-only:
        means: ['정사각행렬끼리만 곱할 수 있다', '정사각행렬이 아니다']
        title: '정사각행렬만 곱할 수 있다고 생각함'
        say: '$2\times3$ 행렬과 $3\times1$ 행렬도 곱할 수 없나요?'
    hints:
      - '$AB$의 $(1, 1)$ 성분을 구하려고 해 보세요.'
    explain: '$A$의 열은 3개, $B$의 행은 2개예요. 이 둘이 같아야 성분을 하나씩 짝지어 곱할 수 있어요.'

  - id: why-expansion
    title: '곱셈 공식이 안 되는 까닭'
    ask: '이차정사각행렬 $A$, $B$에서 $(A+B)^2=A^2+2AB+B^2$은 왜 항상 성립하지는 않을까요?'
    ideas:
      noncommutative:
        label: '행렬의 곱셈에서는 교환법칙이 성립하지 않아요.'
        means: ['교환법칙이 성립하지 않는다', 'AB와 BA가 다를 수 있다', '곱하는 순서를 바꾸면 결과가 달라진다', 'AB와 BA를 합칠 수 없다', '곱하는 순서가 중요하다']
        ask: '전개했을 때 가운데 나오는 두 항은 서로 어떤가요?'
    mistakes:
      distributive:
        means: ['분배법칙이 성립하지 않는다', '괄호를 풀 수 없다']
        title: '분배법칙이 안 된다고 생각함'
        say: '$A(B+C)=AB+AC$는 행렬에서도 맞아요. 전개한 다음을 볼까요?'
      associative:
        means: ['결합법칙이 성립하지 않는다', '묶는 방법에 따라 달라진다']
        title: '결합법칙과 혼동함'
        say: '$(AB)C=A(BC)$는 행렬에서도 맞아요. 다른 법칙은 어떤가요?'
    hints:
      - '$(A+B)(A+B)$를 한 항씩 전개해 보세요.'
    explain: '전개하면 $A^2+AB+BA+B^2$이에요. $AB$와 $BA$가 다를 수 있어서 $2AB$로 합칠 수 없어요.'

  - id: zero-product
    title: '곱이 영행렬일 때'
    ask: '영행렬이 아닌 두 행렬을 곱해서 영행렬이 될 수도 있을까요?'
    answer: 네
    hints:
      - '성분 하나만 1이고 나머지는 0인 행렬끼리 곱해 보세요.'
    explain: '$\begin{pmatrix}1&0\\0&0\end{pmatrix}$과 $\begin{pmatrix}0&0\\0&1\end{pmatrix}$의 곱은 영행렬이에요.'
