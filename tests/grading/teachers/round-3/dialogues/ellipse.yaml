format: 1
id: ellipse
title: 타원
steps:
  - id: foci
    title: 초점
    ask: 타원 $\frac{x^2}{25}+\frac{y^2}{9}=1$의 두 초점의 $x$좌표를 모두 구해 볼까요?
    answer: '{-4, 4}'
    mistakes:
      hyperbola:
        answer: '{-sqrt(34), sqrt(34)}'
        title: 쌍곡선의 관계식을 씀
        say: 그 점들은 타원의 안에 있나요, 밖에 있나요?
    hints:
      - 단축의 끝 점과 초점, 원점으로 직각삼각형을 그려 보세요.
    explain: '$c^2=25-9=16$이므로 -4와 4예요.'
  - id: distance-sum
    title: 거리의 합
    ask: 타원 $\frac{x^2}{16}+\frac{y^2}{36}=1$ 위의 한 점에서 두 초점까지의 거리의 합은 얼마일까요?
    answer: 12
    mistakes:
      minor:
        answer: 8
        title: 단축의 길이를 구함
        say: 이 타원은 가로와 세로 중 어느 쪽이 더 긴가요?
    hints:
      - 초점이 어느 축 위에 있는지 먼저 보세요.
    explain: 거리의 합은 장축의 길이와 같으므로 12예요.
  - id: on-major
    title: 초점의 자리
    ask: 타원의 두 초점은 언제나 장축 위에 있을까요?
    answer: 네
    hints:
      - 가로로 긴 타원과 세로로 긴 타원을 그려 보세요.
    explain: 두 초점을 지나는 축이 장축이에요.
  - id: why-string
    title: 실로 그리는 타원
    ask: 실의 양 끝을 두 압정에 묶고 연필로 팽팽하게 당기며 돌리면 왜 타원이 그려질까요?
    ideas:
      string:
        label: 실의 길이는 변하지 않아요.
        means: [실의 길이가 일정하다, 실의 길이가 변하지 않는다, 실 길이가 그대로이다]
      sum:
        label: 두 점까지의 거리의 합이 일정한 점들이 타원이에요.
        means: [거리의 합이 일정하다, 두 거리를 더하면 항상 같다, 두 초점까지 거리의 합이 같다]
        ask: 연필에서 두 압정까지의 거리 사이에는 어떤 관계가 있나요?
    mistakes:
      difference:
        means: [거리의 차가 일정하다, 두 거리를 빼면 항상 같다]
        title: 쌍곡선의 정의와 혼동함
        say: 한쪽 실이 길어지면 다른 쪽 실은 어떻게 되나요?
      equal:
        means: [두 초점까지의 거리가 서로 같다, 중심에서의 거리가 일정하다]
        title: 거리 자체가 같다고 생각함
        say: 연필이 한 압정 가까이 갔을 때도 그런가요?
    hints:
      - 연필이 움직여도 그대로인 것을 찾아보세요.
    explain: 실의 길이가 일정해서 연필에서 두 압정까지의 거리의 합이 일정하기 때문이에요.
  - id: why-circle
    title: 초점이 겹치면
    ask: 두 초점이 한 점으로 겹치면 타원이 원이 되는 까닭은 무엇일까요?
    ideas:
      radius:
        label: 한 점에서의 거리가 일정해져요.
        means: [한 점에서의 거리가 일정하다, 중심까지의 거리가 같다, 장축과 단축의 길이가 같아진다, a와 b가 같아진다]
    hints:
      - 겹친 점에서 곡선 위의 점까지의 거리를 생각해 보세요.
    explain: 같은 두 거리의 합이 일정하므로 한 점에서의 거리가 일정해져 원이 돼요.
  - id: why-axis
    title: 초점이 놓인 축
    ask: 타원 $\frac{x^2}{4}+\frac{y^2}{9}=1$의 초점이 $y$축 위에 있다는 것을 어떻게 알 수 있나요?
    ideas:
      larger:
        label: y 쪽의 분모가 더 커서 장축이 세로예요.
        means: [y의 분모가 더 크다, 9가 4보다 크다, 세로로 더 길다, 장축이 y축 위에 있다]
        ask: 식의 두 분모를 비교하면 어느 쪽으로 긴 타원인가요?
    mistakes:
      on-minor:
        means: [초점은 단축 위에 있다, 초점은 짧은 쪽에 있다]
        title: 초점이 단축 위에 있다고 생각함
        say: 네 꼭짓점을 찍어 보세요. 세로는 긴 쪽인가요, 짧은 쪽인가요?
    hints:
      - 두 축과 만나는 점을 구해 보세요.
    explain: 9가 4보다 커서 세로로 긴 타원이고, 초점은 장축 위에 있어요.
