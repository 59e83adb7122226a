format: 1
id: inverse-matrix
title: 역행렬과 연립방정식
steps:
  - id: determinant
    title: 행렬식
    ask: 행렬 $A=\begin{pmatrix}2&1\\5&3\end{pmatrix}$의 행렬식은 얼마일까요?
    answer: 1
    mistakes:
      plus:
        answer: 11
        title: 두 곱을 더함
        say: 두 대각선의 곱을 더하나요, 빼나요?
    hints:
      - 대각선끼리 곱해 보세요.
    explain: $2\times3-1\times5=1$이에요.
  - id: meaning
    title: 역행렬의 뜻
    ask: $A$의 역행렬은 어떤 행렬인가요?
    ideas:
      identity:
        label: A와 곱하면 단위행렬이 되는 행렬이에요.
        means: [곱하면 단위행렬이 된다, 곱이 E이다, 곱하면 항등행렬이 나온다, 곱셈에 대한 역원이다]
    mistakes:
      reciprocal:
        means: [각 성분의 역수이다, 성분을 역수로 바꾼다]
        title: 성분마다 역수를 취함
        say: 그렇게 만든 행렬을 $A$와 곱하면 무엇이 나오나요?
    hints:
      - 어떤 수와 그 역수의 관계를 떠올려 보세요.
    explain: $AX=XA=E$를 만족하는 행렬 $X$예요.
  - id: how-solve
    title: 역행렬로 풀기
    ask: $A$의 역행렬이 있을 때 $AX=B$에서 $X$를 어떻게 구하나요?
    ideas:
      multiply:
        label: 양변에 A의 역행렬을 곱해요.
        means: [역행렬을 곱한다, 양변에 역행렬을 곱한다, A 인버스를 곱한다]
      left:
        label: 왼쪽에 곱해야 해요.
        means: [왼쪽에 곱한다, 앞에 곱한다, 왼쪽에서 곱한다]
        ask: 어느 쪽에 곱해야 하나요?
    mistakes:
      divide:
        means: [A로 나눈다, 양변을 나눈다]
        title: 행렬로 나눔
        say: 행렬에는 나눗셈이 없어요. 대신 무엇을 할 수 있나요?
      right:
        means: [오른쪽에 곱한다, 뒤에 곱한다]
        title: 오른쪽에 곱함
        say: $AXA^{-1}$에서 $A$를 없앨 수 있나요?
    hints:
      - $X$에 곱해진 $A$를 단위행렬로 만들어 보세요.
    explain: 양변의 왼쪽에 $A^{-1}$을 곱하면 $X=A^{-1}B$예요.
  - id: solve
    title: 연립방정식 풀기
    ask: 연립방정식 $2x+y=4$, $5x+3y=11$의 해를 순서쌍 $(x, y)$로 구해 볼까요?
    answer: (1, 2)
    hints:
      - 계수 행렬이 첫 문제의 $A$예요. 역행렬을 구해 보세요.
    explain: $x=3\times4-11=1$, $y=-5\times4+2\times11=2$예요.
  - id: always
    title: 늘 있을까
    ask: 영행렬이 아닌 정사각행렬은 언제나 역행렬을 가질까요?
    answer: 아니요
    hints:
      - 성분이 모두 1인 이차정사각행렬을 살펴보세요.
    explain: 행렬식이 0이면 역행렬이 없어요.
  - id: singular
    title: 역행렬이 없을 때
    ask: 계수 행렬의 역행렬이 없으면 연립방정식의 해는 어떻게 될까요?
    ideas:
      none:
        label: 해가 없을 수 있어요.
        means: [해가 없다, 불능이다, 두 직선이 평행하다]
        ask: 두 직선이 만나지 않는 경우에는 어떤가요?
      many:
        label: 해가 무수히 많을 수 있어요.
        means: [해가 무수히 많다, 해가 무한히 많다, 두 직선이 일치한다]
        ask: 두 식이 같은 직선을 나타내면 어떤가요?
    mistakes:
      unique:
        means: [해가 하나이다, 해가 0이다]
        title: 해가 하나로 정해진다고 봄
        say: $x+y=1$, $2x+2y=2$의 해를 찾아보세요.
    hints:
      - 두 식을 직선으로 그려 보세요.
    explain: 두 직선이 평행하면 해가 없고, 일치하면 해가 무수히 많아요.
