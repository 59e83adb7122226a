format: 1
id: r4-linear-equation-use
title: 일차방정식의 활용
steps:
- id: step-1
  title: 따라잡기
  ask: 동생이 집을 나선 뒤 형이 같은 길로 뒤따라가 만났어요. 두 사람의 (속력)×(시간)을 등호로 이을 수 있는 까닭은 무엇일까요?
  ideas:
    idea-1:
      label: 이동한 거리가 같아요.
      means:
      - 이동한 거리가 같다
      - 간 거리가 같다
      - 같은 거리를 갔다
      - 같은 만큼 이동했다
  mistakes:
    misconception:
      title: 걸린 시간이 같다고 봄
      means:
      - 걸린 시간이 같다
      - 이동한 시간이 같다
      say: 누가 먼저 출발했나요?
  hints:
  - 출발한 곳과 만난 곳을 그려 보세요.
  explain: 같은 곳에서 출발해 같은 곳에서 만났으니 이동한 거리가 같아요.
- id: step-2
  title: 만나는 시간
  ask: 동생이 분속 60 m로 출발한 지 10분 뒤 형이 분속 160 m로 따라갔어요. 형은 출발한 지 몇 분 뒤에 동생을 만날까요?
  answer: 6
  hints:
  - 형이 간 시간을 $x$분으로 놓아 보세요.
  explain: $160x=60(x+10)$에서 $x=6$이에요.
- id: step-3
  title: 소금물
  ask: 소금물에 물을 더 넣으면 왜 농도가 낮아질까요? 소금과 소금물의 양으로 설명해 보세요.
  ideas:
    idea-1:
      label: 소금의 양은 그대로예요.
      means:
      - 소금의 양은 그대로다
      - 소금의 양이 변하지 않는다
      - 소금의 양이 같다
      - 소금은 일정하다
    idea-2:
      label: 소금물의 양은 늘어요.
      means:
      - 소금물의 양이 늘어난다
      - 전체 양이 많아진다
      - 분모가 커진다
  mistakes:
    misconception:
      title: 소금이 준다고 봄
      means:
      - 소금이 줄어든다
      - 소금이 없어진다
      say: 소금을 밖으로 꺼낸 적이 있나요?
  hints:
  - 농도를 구하는 식의 분자와 분모를 보세요.
  explain: 소금의 양은 그대로인데 소금물의 양은 늘어나요.
- id: step-4
  title: 연속한 세 수
  ask: 연속한 세 자연수의 합이 48이에요. 가장 큰 수는 얼마일까요?
  answer: 17
  hints:
  - 가운데 수를 $x$로 놓아 보세요.
  explain: $3x=48$에서 가운데 수가 16이니 가장 큰 수는 17이에요.
- id: step-5
  title: 해와 답
  ask: 방정식의 해는 언제나 그대로 활용 문제의 답이 될까요?
  answer: 아니요
  hints:
  - 구한 값이 무엇을 뜻하는지 생각해 보세요.
  explain: 문제의 뜻에 맞는지 확인해야 해요.
- id: step-6
  title: 뜻에 맞는 답
  ask: 학생 수를 $x$로 놓고 풀었더니 $x=7.5$였어요. 왜 답이 될 수 없을까요?
  ideas:
    idea-1:
      label: 자연수여야 해요.
      means:
      - 자연수여야 한다
      - 정수여야 한다
      - 사람을 쪼갤 수 없다
      - 사람 수는 소수가 될 수 없다
  hints:
  - 교실의 학생을 세어 보세요.
  explain: 사람 수는 자연수여야 해요.
