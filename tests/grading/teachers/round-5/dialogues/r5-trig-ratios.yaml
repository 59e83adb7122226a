format: 1
id: r5-trig-ratios
title: 삼각비
steps:
- id: step-1
  title: 사인
  ask: 빗변이 5, 각 A의 대변이 3인 직각삼각형에서 $\sin A$는 얼마일까요?
  answer: 3/5
  hints:
  - 사인의 뜻을 떠올려 보세요.
  explain: 대변을 빗변으로 나눠요.
- id: step-2
  title: 크기
  ask: 삼각형을 두 배로 확대하면 사인값도 두 배가 될까요?
  answer: 아니요
  hints:
  - 직접 계산해 보세요.
  explain: 그대로예요.
- id: step-3
  title: 각만으로
  ask: 삼각비는 왜 삼각형의 크기와 상관없이 각만으로 정해질까요?
  ideas:
    idea-1:
      label: 닮음이에요.
      means:
      - 닮음이다
      - 모양이 같다
      - 확대한 것이다
    idea-2:
      label: 변의 비가 같아요.
      means:
      - 변의 비가 일정하다
      - 비율이 같다
      - 분모와 분자가 같은 배로 커진다
  hints:
  - 두 삼각형은 어떤 관계인가요?
  explain: 한 예각이 같은 직각삼각형은 닮음이라 변의 비가 같아요.
  mistakes:
    wrong-idea:
      means:
      - 합동이다
      - 변의 길이가 같다
      title: 합동과 혼동
      say: 크기가 달라도 포개어지나요?
- id: step-4
  title: 1보다 작다
  ask: 예각의 사인값은 왜 1보다 작을까요?
  ideas:
    idea-1:
      label: 빗변이 가장 길어요.
      means:
      - 빗변이 가장 길다
      - 높이가 빗변보다 짧다
      - 분모가 분자보다 크다
  hints:
  - 어느 변으로 나누나요?
  explain: 분모인 빗변이 가장 길어요.
- id: step-5
  title: 높이
  ask: 길이 10인 사다리가 땅과 30도를 이뤄요. 꼭대기의 높이는 얼마일까요?
  answer: 5
  hints:
  - 사다리가 빗변이에요.
  explain: 10에 사인 30도를 곱해요.
- id: step-6
  title: 탄젠트
  ask: 45도의 탄젠트는 왜 1일까요?
  ideas:
    idea-1:
      label: 밑변과 높이가 같아요.
      means:
      - 밑변과 높이가 같다
      - 직각이등변삼각형이다
      - 사인과 코사인이 같다
      - 가로와 세로가 같다
  hints:
  - 나머지 한 각을 구해 보세요.
  explain: 직각이등변삼각형이라 밑변과 높이가 같아요.
