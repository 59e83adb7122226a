format: 1
id: r4-sample-mean
title: 표본평균
steps:
- id: step-1
  title: 확률변수인 까닭
  ask: 표본평균은 왜 확률변수일까요?
  ideas:
    idea-1:
      label: 표본마다 값이 달라요.
      means:
      - 표본마다 값이 다르다
      - 뽑을 때마다 달라진다
      - 표본에 따라 변한다
      - 우연히 정해진다
  hints:
  - 표본을 다시 뽑아 보세요.
  explain: 어떤 표본을 뽑느냐에 따라 값이 달라져요.
- id: step-2
  title: 모평균과 같을까
  ask: 표본평균은 언제나 모평균과 같을까요?
  answer: 아니요
  hints:
  - 큰 값만 뽑힌 표본을 생각해 보세요.
  explain: 기댓값은 모평균과 같지만 하나하나의 값은 다를 수 있어요.
- id: step-3
  title: 표준편차
  ask: 모표준편차가 12이고 표본의 크기가 36이에요. 표본평균의 표준편차는 얼마일까요?
  answer: 2
  hints:
  - 표본 크기의 제곱근을 쓰세요.
  explain: $12/6=2$예요.
- id: step-4
  title: 표본이 커지면
  ask: 표본의 크기가 커지면 표본평균의 분포에서 평균과 퍼진 정도는 어떻게 될까요?
  ideas:
    idea-1:
      label: 평균은 그대로예요.
      means:
      - 평균은 그대로다
      - 평균은 변하지 않는다
      - 평균은 모평균과 같다
    idea-2:
      label: 덜 퍼져요.
      means:
      - 분산이 작아진다
      - 표준편차가 줄어든다
      - 폭이 좁아진다
      - 평균 근처에 모인다
  mistakes:
    misconception:
      title: 더 퍼진다고 봄
      means:
      - 분산이 커진다
      - 더 넓게 퍼진다
      say: $n$은 분자에 있나요, 분모에 있나요?
  hints:
  - 두 공식에서 $n$을 찾아보세요.
  explain: 평균은 그대로이고 분산은 작아져요.
- id: step-5
  title: 표본의 크기
  ask: 모표준편차가 10일 때 표본평균의 표준편차가 1이 되려면 표본의 크기는 얼마여야 할까요?
  answer: 100
  hints:
  - 표준편차의 식을 세워 보세요.
  explain: $10/\sqrt{n}=1$이니 100이에요.
- id: step-6
  title: 임의추출
  ask: 전교생의 평균 키를 알려고 농구부만 조사하면 왜 안 될까요?
  ideas:
    idea-1:
      label: 표본이 치우쳐 있어요.
      means:
      - 표본이 치우친다
      - 전체를 대표하지 못한다
      - 임의추출이 아니다
      - 키 큰 학생만 뽑힌다
      - 편향된다
  hints:
  - 농구부와 다른 학생을 견주어 보세요.
  explain: 표본이 치우쳐 모집단을 대표하지 못해요.
