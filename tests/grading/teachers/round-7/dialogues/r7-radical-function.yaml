format: 1
id: r7-radical-function
title: 무리함수
steps:
  - id: step-1
    title: '정의역'
    ask: '$y=\sqrt{x-2}$의 정의역은 왜 실수 전체가 아닐까요?'
    hints: ['x에 0을 넣어 보세요.']
    explain: '함숫값이 실수이려면 근호 안이 0 이상이어야 해요.'
    ideas:
      idea-1:
        label: '근호 안은 0 이상이어야 해요.'
        means: ['근호 안이 0 이상이어야 한다', '루트 안은 음수가 될 수 없다', '루트 안이 음수면 허수가 된다', 'x가 2보다 작으면 실수가 아니다']
  - id: step-2
    title: '정의역의 끝'
    ask: '$y=\sqrt{6-2x}$의 정의역에서 가장 큰 수는 얼마일까요?'
    answer: 3
    hints: ['근호 안의 부호를 보세요.']
    explain: '6-2x가 0 이상이니 x는 3 이하예요.'
  - id: step-3
    title: '평행이동'
    ask: '$y=\sqrt{x-2}+1$의 그래프는 $y=\sqrt{x}$의 그래프를 어떻게 옮긴 것일까요?'
    hints: ['시작점을 비교하세요.']
    explain: '오른쪽으로 2, 위로 1만큼 옮겼어요.'
    ideas:
      idea-1:
        label: '오른쪽으로 2만큼 옮겨요.'
        means: ['오른쪽으로 2만큼', 'x축 방향으로 2만큼', 'x축으로 2 평행이동']
      idea-2:
        label: '위로 1만큼 옮겨요.'
        means: ['위로 1만큼', 'y축 방향으로 1만큼', 'y축으로 1 평행이동']
    mistakes:
      confusion:
        title: '좌우를 거꾸로 봄'
        say: '근호 안이 0이 되는 x는 얼마인가요?'
        means: ['왼쪽으로 2만큼', 'x축 방향으로 -2만큼', '왼쪽으로 옮긴다']
  - id: step-4
    title: '음수인 정의역'
    ask: '$y=\sqrt{-x}$는 $x=-4$에서 정의될까요?'
    answer: 네
    hints: ['직접 넣어 보세요.']
    explain: '근호 안이 4이니 함숫값은 2예요.'
  - id: step-5
    title: '대칭'
    ask: '$y=\sqrt{x}$와 $y=x^2\ (x \ge 0)$의 그래프는 왜 직선 $y=x$에 대칭일까요?'
    hints: ['한 식을 x에 대해 풀어 보세요.']
    explain: 'x와 y를 바꾼 역함수 관계이기 때문이에요.'
    ideas:
      idea-1:
        label: '서로 역함수예요.'
        means: ['서로 역함수이다', 'x와 y를 바꾼 식이다', '정의역과 치역이 서로 바뀐다']
  - id: step-6
    title: '교점'
    ask: '$y=\sqrt{x+2}$와 $y=x$의 교점의 x좌표는 얼마일까요?'
    answer: 2
    hints: ['제곱해서 푼 뒤 대입해 확인하세요.']
    explain: '-1과 2 중 원래 식에 맞는 것은 2예요.'
