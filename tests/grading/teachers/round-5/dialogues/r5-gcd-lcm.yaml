format: 1
id: r5-gcd-lcm
title: 최대공약수와 최소공배수
steps:
- id: step-1
  title: 최대공약수
  ask: 24와 36의 최대공약수는 얼마일까요?
  answer: 12
  hints:
  - 두 수를 소인수분해해 보세요.
  explain: $2^2\times3=12$예요.
- id: step-2
  title: 작은 지수
  ask: 소인수분해로 최대공약수를 구할 때 왜 지수가 작은 쪽을 고를까요?
  ideas:
    idea-1:
      label: 두 수를 모두 나누어야 해요.
      means:
      - 두 수를 모두 나누어야 한다
      - 둘 다의 약수여야 한다
      - 공통으로 들어 있는 만큼만 쓴다
      - 큰 쪽을 고르면 나누어떨어지지 않는다
  hints:
  - 8은 24와 36의 약수인가요?
  explain: 두 수를 모두 나누어야 하는데, 큰 지수를 고르면 한쪽을 나누지 못해요.
- id: step-3
  title: 버스
  ask: 6분마다, 8분마다 떠나는 두 버스가 함께 떠났어요. 몇 분 뒤에 처음으로 다시 함께 떠날까요?
  answer: 24
  hints:
  - 떠나는 시각을 각각 적어 보세요.
  explain: 6과 8의 최소공배수인 24분 뒤예요.
- id: step-4
  title: 왜 최소공배수
  ask: 버스 문제에서 왜 최소공배수를 구할까요?
  ideas:
    idea-1:
      label: 함께 떠나는 때는 공배수예요.
      means:
      - 두 수의 공통인 배수이다
      - 6의 배수이면서 8의 배수이다
      - 배수가 겹친다
      - 공배수일 때 만난다
    idea-2:
      label: 처음은 가장 작은 수예요.
      means:
      - 가장 작은 수이다
      - 처음 만나는 때이다
      - 가장 빠른 시각이다
  hints:
  - 함께와 처음이라는 말을 따로 생각해 보세요.
  explain: 함께 떠나는 때는 공배수이고, 처음은 그중 가장 작은 수예요.
- id: step-5
  title: 서로소
  ask: 서로소인 두 수는 언제나 둘 다 소수일까요?
  answer: 아니요
  hints:
  - 이웃한 두 자연수를 떠올려 보세요.
  explain: 8과 9는 합성수이지만 서로소예요.
- id: step-6
  title: 서로소의 뜻
  ask: 8과 9는 왜 서로소일까요?
  ideas:
    idea-1:
      label: 공약수가 1뿐이에요.
      means:
      - 공약수가 1뿐이다
      - 최대공약수가 1이다
      - 공통인 소인수가 없다
      - 1 말고는 겹치는 약수가 없다
  hints:
  - 약수를 모두 적어 보세요.
  explain: 공약수가 1뿐이에요.
  mistakes:
    wrong-idea:
      means:
      - 둘 다 소수이다
      - 8과 9가 소수이다
      title: 소수와 혼동
      say: 8의 약수는 몇 개인가요?
