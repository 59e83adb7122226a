format: 1
id: r9-trig-addition
title: 삼각함수의 덧셈정리
steps:
  - id: sin75
    title: '75도의 사인'
    ask: '$\sin75^\circ$의 값을 근호를 써서 나타내 볼까요?'
    answer: (sqrt(6) + sqrt(2))/4
    mistakes:
      split:
        answer: (sqrt(2) + 1)/2
        title: '사인값끼리 더함'
        say: '그 값을 어림해서 1과 견주어 볼까요?'
    hints:
      - '75도를 특수각 둘의 합으로 나타내 보세요.'
    explain: '$\sin45^\circ\cos30^\circ+\cos45^\circ\sin30^\circ=\frac{\sqrt6+\sqrt2}{4}$예요.'

  - id: tangent
    title: '탄젠트의 덧셈정리'
    ask: '$\tan\alpha=2$, $\tan\beta=3$일 때 $\tan(\alpha+\beta)$의 값은 얼마일까요?'
    answer: -1
    mistakes:
      sign:
        answer: 5/7
        title: '분모의 부호를 틀림'
        say: '분모에서 두 값의 곱을 더하나요, 빼나요?'
    hints:
      - '분자에는 두 값의 합이, 분모에는 두 값의 곱이 들어가요. 부호에 주의하세요.'
    explain: '$\frac{2+3}{1-2\times3}=-1$이에요.'

  - id: why-not-split
    title: '그냥 더하면 안 되는 까닭'
    ask: '$\sin60^\circ+\sin45^\circ$는 약 1.57이에요. $\sin105^\circ$를 계산하지 않고도 이 값과 다르다는 것을 어떻게 알 수 있을까요?'
    ideas:
      bounded:
        label: '사인값은 1보다 클 수 없어요.'
        means: ['사인은 1을 넘을 수 없다', '사인의 최댓값은 1이다', '사인값은 1 이하이다', '더한 값이 1보다 크다', '사인의 범위를 벗어난다']
        ask: '사인값은 커 봐야 얼마까지인가요?'
    mistakes:
      obtuse-negative:
        means: ['둔각의 사인은 음수이다', '제2사분면에서 사인은 음수이다']
        title: '둔각의 사인을 음수로 생각함'
        say: '단위원에서 105도인 점의 $y$좌표는 부호가 어떤가요?'
      undefined:
        means: ['90도를 넘으면 사인값이 없다', '둔각에서는 사인이 정의되지 않는다']
        title: '둔각의 사인은 없다고 생각함'
        say: '단위원에서 사인을 어떻게 정했나요?'
    hints:
      - '사인함수의 그래프를 떠올려 보세요.'
    explain: '사인값은 언제나 $-1$ 이상 1 이하예요. 1.57은 1보다 크니 어떤 각의 사인값도 될 수 없어요.'

  - id: why-double-angle
    title: '배각의 공식 얻기'
    ask: '사인의 덧셈정리에서 $\sin2\alpha=2\sin\alpha\cos\alpha$를 어떻게 얻을 수 있을까요?'
    ideas:
      same-angle:
        label: '덧셈정리에서 두 각을 같게 놓아요.'
        means: ['두 각을 같게 놓는다', '베타에 알파를 대입한다', '2알파를 알파 더하기 알파로 본다', '같은 각을 두 번 더한다', '베타를 알파로 바꾼다']
        ask: '$\sin(\alpha+\beta)$의 $\beta$를 어떻게 하면 될까요?'
    mistakes:
      pull-out:
        means: ['2를 사인 밖으로 꺼낸다', '각이 두 배이면 사인도 두 배이다']
        title: '각의 계수를 밖으로 꺼냄'
        say: '$\sin60^\circ$가 $\sin30^\circ$의 두 배인가요?'
    hints:
      - '$2\alpha$를 덧셈으로 써 보세요.'
    explain: '$\beta=\alpha$로 놓으면 $\sin(\alpha+\alpha)=\sin\alpha\cos\alpha+\cos\alpha\sin\alpha=2\sin\alpha\cos\alpha$예요.'

  - id: cos-sign
    title: '코사인의 부호'
    ask: '$\cos(\alpha+\beta)=\cos\alpha\cos\beta+\sin\alpha\sin\beta$는 항상 성립할까요?'
    answer: 아니요
    hints:
      - '두 각에 모두 45도를 넣어 보세요.'
    explain: '가운데 부호가 빼기여야 해요. 주어진 우변은 $\cos(\alpha-\beta)$예요.'
