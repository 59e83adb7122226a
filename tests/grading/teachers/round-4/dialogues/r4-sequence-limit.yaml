format: 1
id: r4-sequence-limit
title: 수열의 극한
steps:
- id: step-1
  title: 0으로 수렴
  ask: 수열 $1/n$은 왜 0으로 수렴할까요?
  ideas:
    idea-1:
      label: 분모가 한없이 커져요.
      means:
      - 분모가 한없이 커진다
      - 분모가 무한대로 간다
      - 분모만 계속 커진다
      - 점점 큰 수로 나눈다
  mistakes:
    misconception:
      title: 언젠가 0이 된다고 봄
      means:
      - 언젠가 0이 된다
      - 마지막 항이 0이다
      say: 몇째 항이 0인가요?
  hints:
  - 분자와 분모를 따로 보세요.
  explain: 분자는 그대로이고 분모만 한없이 커져요.
- id: step-2
  title: 분수식의 극한
  ask: 수열 $(3n+1)/(2n-1)$의 극한값은 얼마일까요?
  answer: 3/2
  hints:
  - 분자와 분모를 $n$으로 나눠 보세요.
  explain: 최고차항의 계수의 비 $3/2$이에요.
- id: step-3
  title: 발산하는 까닭
  ask: 수열 $(-1)^n$은 왜 수렴하지 않을까요?
  ideas:
    idea-1:
      label: 한 값에 가까워지지 않아요.
      means:
      - 진동한다
      - 1과 -1이 번갈아 나온다
      - 한 값에 가까워지지 않는다
      - 왔다 갔다 한다
  mistakes:
    misconception:
      title: 발산을 무한대로만 봄
      means:
      - 무한대로 간다
      - 한없이 커진다
      say: 1보다 큰 항이 있나요?
  hints:
  - 몇 항을 적어 보세요.
  explain: 두 값을 오가며 진동해요.
- id: step-4
  title: 양수의 극한
  ask: 모든 항이 양수인 수열이 수렴하면 극한값도 반드시 양수일까요?
  answer: 아니요
  hints:
  - 첫 질문의 수열을 보세요.
  explain: $1/n$의 극한값은 0이에요.
- id: step-5
  title: 사이에 낀 수열
  ask: $-1/n\le a_n\le 1/n$이면 왜 $a_n$이 0으로 수렴할까요?
  ideas:
    idea-1:
      label: 양쪽의 극한이 같아요.
      means:
      - 양쪽이 모두 0으로 수렴한다
      - 양쪽 극한이 같다
      - 샌드위치 정리
      - 조임 정리
  hints:
  - 양쪽 수열을 먼저 보세요.
  explain: 양쪽이 모두 0으로 수렴하니 사이에 낀 수열도 그래요.
- id: step-6
  title: 근호가 있는 극한
  ask: 수열 $\sqrt{n^2+4n}-n$의 극한값은 얼마일까요?
  answer: 2
  hints:
  - 유리화해 보세요.
  explain: 유리화하면 $4/(1+1)=2$로 수렴해요.
