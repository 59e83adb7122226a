format: 1
id: r4-arithmetic-sequence
title: 등차수열
steps:
- id: step-1
  title: 등차수열인 까닭
  ask: 수열 3, 7, 11, 15, …는 왜 등차수열일까요?
  ideas:
    idea-1:
      label: 차가 일정해요.
      means:
      - 차가 일정하다
      - 4씩 커진다
      - 같은 수를 더한다
      - 간격이 같다
  mistakes:
    misconception:
      title: 등비수열과 혼동
      means:
      - 비가 일정하다
      - 같은 수를 곱한다
      say: 7/3과 11/7이 같은가요?
  hints:
  - 이웃한 항을 견주어 보세요.
  explain: 이웃한 항의 차가 4로 일정해요.
- id: step-2
  title: 일반항
  ask: 수열 3, 7, 11, 15, …의 일반항을 $n$의 식으로 나타내 보세요.
  answer: 4n - 1
  variables:
    n: 자연수
  hints:
  - 첫째항과 공차를 찾아보세요.
  explain: $3+4(n-1)=4n-1$이에요.
- id: step-3
  title: 하나 적게 더하기
  ask: 일반항에서 공차를 왜 $n$번이 아니라 $n-1$번 더할까요?
  ideas:
    idea-1:
      label: 둘째 항부터 더해요.
      means:
      - 첫째항에는 공차를 더하지 않는다
      - 둘째 항부터 더한다
      - 간격이 항보다 하나 적다
      - 간격이 n-1개다
  hints:
  - 처음 세 항을 적어 보세요.
  explain: 첫째항에는 공차를 더하지 않고 둘째 항부터 더해요.
- id: step-4
  title: 같은 수의 나열
  ask: 수열 5, 5, 5, …도 등차수열일까요?
  answer: 네
  hints:
  - 이웃한 항을 빼 보세요.
  explain: 공차가 0인 등차수열이에요.
- id: step-5
  title: 합 공식
  ask: 등차수열의 합을 거꾸로 쓴 합과 더하면 왜 계산이 쉬워지고, 끝에는 왜 2로 나눌까요?
  ideas:
    idea-1:
      label: 합이 일정해요.
      means:
      - 짝의 합이 같다
      - 합이 일정하다
      - 더한 값이 모두 같다
    idea-2:
      label: 두 번 더했어요.
      means:
      - 두 번 더했다
      - 합의 두 배다
      - 두 번씩 센다
  hints:
  - 위아래로 짝을 지어 보세요.
  explain: 짝의 합이 모두 같고, 같은 합을 두 번 더했으니 2로 나눠요.
- id: step-6
  title: 열 항의 합
  ask: 수열 3, 7, 11, …의 첫째항부터 열째 항까지의 합은 얼마일까요?
  answer: 210
  hints:
  - 열째 항부터 구해 보세요.
  explain: $10(3+39)/2=210$이에요.
