format: 1
id: r5-prob-addition
title: 확률의 덧셈정리와 여사건
steps:
- id: step-1
  title: 또는
  ask: 주사위를 한 번 던져 2의 배수 또는 3의 배수가 나올 확률은 얼마일까요?
  answer: 2/3
  hints:
  - 눈을 적어 보세요.
  explain: 2, 3, 4, 6의 네 가지예요.
- id: step-2
  title: 빼는 까닭
  ask: 덧셈정리에서 왜 교집합의 확률을 뺄까요?
  ideas:
    idea-1:
      label: 두 번 더해져요.
      means:
      - 두 번 더해진다
      - 중복해서 셌다
      - 겹치는 부분이 있다
      - 양쪽에 모두 들어간다
  hints:
  - 눈 6을 보세요.
  explain: 겹치는 부분이 두 번 더해져요.
- id: step-3
  title: 그냥 더하기
  ask: 어떤 때에 두 확률을 그냥 더해도 될까요?
  ideas:
    idea-1:
      label: 배반일 때예요.
      means:
      - 배반사건이다
      - 동시에 일어나지 않는다
      - 교집합이 없다
      - 겹치지 않는다
  hints:
  - 뺄 것이 없는 때를 생각하세요.
  explain: 두 사건이 배반일 때예요.
  mistakes:
    wrong-idea:
      means:
      - 독립이다
      - 서로 영향을 주지 않는다
      title: 독립과 혼동
      say: 2의 배수와 3의 배수는 독립인데 그냥 더해도 됐나요?
- id: step-4
  title: 배반과 여사건
  ask: 배반인 두 사건은 언제나 서로의 여사건일까요?
  answer: 아니요
  hints:
  - 주사위로 예를 만들어 보세요.
  explain: 눈 1과 눈 2는 배반이지만 여사건이 아니에요.
- id: step-5
  title: 적어도
  ask: 동전 세 개를 던져 적어도 하나가 앞면일 확률은 얼마일까요?
  answer: 7/8
  hints:
  - 반대 경우를 생각하세요.
  explain: 1에서 1/8을 빼요.
- id: step-6
  title: 1에서 빼기
  ask: 여사건의 확률은 왜 1에서 빼서 구할까요?
  ideas:
    idea-1:
      label: 확률의 합이 1이에요.
      means:
      - 전체 확률이 1이다
      - 둘을 더하면 1이다
      - 합치면 전체가 된다
      - 둘 중 하나는 반드시 일어난다
  hints:
  - 두 사건을 합쳐 보세요.
  explain: 사건과 여사건은 겹치지 않고 합치면 전체예요.
