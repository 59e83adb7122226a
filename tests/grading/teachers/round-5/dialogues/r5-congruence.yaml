format: 1
id: r5-congruence
title: 삼각형의 합동
steps:
- id: step-1
  title: 대응변
  ask: 삼각형 ABC와 DEF가 이 순서로 합동이고 AB=5, BC=7이에요. EF의 길이는 얼마일까요?
  answer: 7
  hints:
  - 꼭짓점의 순서를 보세요.
  explain: EF는 BC의 대응변이에요.
- id: step-2
  title: 대응각
  ask: 같은 두 삼각형에서 각 A가 80도, 각 B가 40도라면 각 F는 몇 도일까요?
  answer: 60
  hints:
  - 내각의 합을 쓰세요.
  explain: 각 F는 각 C와 같아 60도예요.
- id: step-3
  title: 세 각
  ask: 세 각이 각각 같은 두 삼각형은 언제나 합동일까요?
  answer: 아니요
  hints:
  - 정삼각형을 여러 개 그려 보세요.
  explain: 크기가 다를 수 있어요.
- id: step-4
  title: 세 각의 까닭
  ask: 세 각이 같은 것만으로는 왜 부족할까요?
  ideas:
    idea-1:
      label: 크기가 다를 수 있어요.
      means:
      - 크기가 다를 수 있다
      - 변의 길이가 다를 수 있다
      - 확대해도 각은 그대로이다
      - 닮음일 뿐이다
  hints:
  - 복사기를 떠올려 보세요.
  explain: 모양은 같아도 크기가 다를 수 있어요.
  mistakes:
    wrong-idea:
      means:
      - 각이 같으면 변도 같다
      - 각이 같으면 넓이도 같다
      title: 넓이도 같다고 봄
      say: 정삼각형은 모두 포개어지나요?
- id: step-5
  title: 끼인각
  ask: 두 변과 한 각으로 합동을 말할 때 왜 끼인각이어야 할까요?
  ideas:
    idea-1:
      label: 아니면 하나로 정해지지 않아요.
      means:
      - 삼각형이 하나로 정해지지 않는다
      - 삼각형이 두 개 생길 수 있다
      - 다른 모양이 나올 수 있다
      - 끼인각이어야 나머지 변이 정해진다
  hints:
  - 컴퍼스로 작도해 보세요.
  explain: 끼인각이 아니면 서로 다른 삼각형이 두 개 생길 수 있어요.
- id: step-6
  title: 대각선
  ask: AB=AD, CB=CD인 사각형에서 삼각형 ABC와 ADC는 왜 합동일까요?
  ideas:
    idea-1:
      label: AC가 공통이에요.
      means:
      - AC가 공통이다
      - 한 변을 공유한다
      - 대각선을 같이 쓴다
    idea-2:
      label: 세 변이 같아요.
      means:
      - 세 변의 길이가 같다
      - SSS 합동이다
      - 대응변이 모두 같다
  hints:
  - 남은 변을 보세요.
  explain: AC가 공통이라 세 변이 각각 같아요.
