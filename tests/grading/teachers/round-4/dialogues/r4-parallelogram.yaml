format: 1
id: r4-parallelogram
title: 평행사변형의 성질
steps:
- id: step-1
  title: 같은 각
  ask: 평행사변형 ABCD에 대각선 AC를 그으면 각 BAC와 각 DCA는 왜 같을까요?
  ideas:
    idea-1:
      label: 대변이 평행해요.
      means:
      - 두 변이 평행하다
      - 대변이 평행하다
      - 평행선이다
    idea-2:
      label: 두 각은 엇각이에요.
      means:
      - 엇각이다
      - 엇각의 크기가 같다
      - 엇갈린 위치에 있다
  mistakes:
    misconception:
      title: 맞꼭지각과 혼동
      means:
      - 맞꼭지각이다
      - 맞꼭지각이 같다
      say: 두 각의 꼭짓점이 같은가요?
  hints:
  - 변 AB와 변 DC의 관계와 두 각의 위치를 보세요.
  explain: AB와 DC가 평행하고 두 각은 엇각이에요.
- id: step-2
  title: 대변의 길이
  ask: 삼각형 ABC와 삼각형 CDA를 이용해 AB=CD인 까닭을 설명해 보세요.
  ideas:
    idea-1:
      label: 두 삼각형이 합동이에요.
      means:
      - 두 삼각형이 합동이다
      - ASA 합동이다
      - 완전히 포개어진다
      - 한 변과 양 끝 각이 같다
  hints:
  - 두 삼각형은 변 AC를 함께 써요.
  explain: 두 삼각형이 ASA 합동이니 대응변의 길이가 같아요.
- id: step-3
  title: 이웃한 각
  ask: 평행사변형 ABCD에서 각 A가 70도이면 각 B는 몇 도일까요?
  answer: 110
  hints:
  - 이웃한 두 각의 합을 생각해 보세요.
  explain: $180-70=110$이에요.
- id: step-4
  title: 대각선의 길이
  ask: 평행사변형의 두 대각선은 언제나 길이가 같을까요?
  answer: 아니요
  hints:
  - 많이 기울여 그려 보세요.
  explain: 직사각형일 때만 같아요.
- id: step-5
  title: 교점까지
  ask: 평행사변형 ABCD의 대각선의 교점이 O이고 AC=14예요. AO는 얼마일까요?
  answer: 7
  hints:
  - O는 AC의 어디에 있나요?
  explain: O가 중점이니 7이에요.
- id: step-6
  title: 막대로 만들기
  ask: 두 막대의 한가운데를 겹쳐 엇갈리게 놓고 네 끝을 이으면 왜 평행사변형일까요?
  ideas:
    idea-1:
      label: 대각선이 서로를 이등분해요.
      means:
      - 대각선이 서로를 이등분한다
      - 대각선의 중점이 일치한다
      - 대각선이 서로를 반으로 나눈다
      - 대각선이 중점에서 만난다
  hints:
  - 막대는 사각형의 무엇이 되나요?
  explain: 두 대각선이 서로를 이등분하기 때문이에요.
