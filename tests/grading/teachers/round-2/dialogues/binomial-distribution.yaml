format: 1
id: binomial-distribution
title: 이항분포
steps:
  - id: probability
    title: 앞면이 두 번
    ask: 동전을 4번 던질 때 앞면이 꼭 2번 나올 확률은 얼마일까요?
    answer: 3/8
    mistakes:
      one-order:
        answer: 1/16
        title: 한 가지 순서만 셈
        say: 앞앞뒤뒤 말고 다른 순서는 없나요?
      half:
        answer: 1/2
        title: 절반이라고 어림함
        say: 전체 16가지 중 몇 가지인지 세어 볼까요?
    hints:
      - 앞면이 나올 자리를 고르는 방법을 세어 보세요.
    explain: 16가지 중 6가지이므로 $\frac{3}{8}$이에요.
  - id: variance
    title: 분산
    ask: $X$가 이항분포 $B(n, \frac{1}{3})$을 따를 때 분산을 $n$의 식으로 나타내 보세요.
    answer: 2n/9
    variables: {n: 자연수}
    mistakes:
      mean:
        answer: n/3
        title: 평균을 답함
        say: 그것은 평균이에요. 분산에는 무엇을 더 곱하나요?
    hints:
      - 일어나지 않을 확률도 필요해요.
    explain: $npq=\frac{2n}{9}$이에요.
  - id: exactly
    title: 평균만큼 나올까
    ask: 동전을 100번 던지면 앞면이 반드시 50번 나올까요?
    answer: 아니요
    hints:
      - 두 번 던질 때를 먼저 생각해 보세요.
    explain: 50은 평균일 뿐이고 실제 횟수는 달라질 수 있어요.
  - id: conditions
    title: 이항분포인 까닭
    ask: 주사위를 10번 던져 1의 눈이 나온 횟수는 왜 이항분포를 따를까요?
    ideas:
      independent:
        label: 각 시행이 독립이에요.
        means: [시행이 독립이다, 서로 영향을 주지 않는다, 앞의 결과와 상관없다]
        ask: 앞에서 나온 눈과 다음에 나올 눈은 어떤 관계인가요?
      same-p:
        label: 확률이 매번 같아요.
        means: [확률이 일정하다, 매번 확률이 같다, 확률이 항상 1/6이다]
        ask: 1의 눈이 나올 확률은 던질 때마다 어떤가요?
    mistakes:
      half:
        means: [확률이 반반이다, 확률이 1/2이다]
        title: 결과가 둘이면 반반이라고 봄
        say: 여섯 눈 중에 1의 눈은 몇 개인가요?
    hints:
      - 첫 번째 던질 때와 두 번째 던질 때를 비교해 보세요.
    explain: 확률이 매번 같은 독립시행을 되풀이하기 때문이에요.
  - id: why-combination
    title: 조합을 곱하는 까닭
    ask: 이항분포의 확률을 구할 때 왜 ${}_nC_r$를 곱할까요?
    ideas:
      orders:
        label: 성공하는 자리를 고르는 방법이 그만큼 있어요.
        means: [성공하는 순서가 여러 가지이다, 성공할 자리를 고르는 경우의 수이다, n번 중 r번을 고른다, 몇 번째에 성공하는지가 다르다]
    hints:
      - 세 번 중 한 번 성공하는 경우를 모두 적어 보세요.
    explain: 성공할 자리를 고르는 방법이 ${}_nC_r$가지이고 각각의 확률이 같아요.
  - id: why-not
    title: 이항분포가 아닌 까닭
    ask: 흰 공 3개, 검은 공 4개에서 공을 도로 넣지 않고 3번 꺼내요. 흰 공의 개수는 왜 이항분포가 아닐까요?
    ideas:
      changes:
        label: 앞의 결과에 따라 확률이 달라져요.
        means: [확률이 달라진다, 독립이 아니다, 앞의 결과가 영향을 준다, 남은 공의 비율이 바뀐다]
    mistakes:
      few:
        means: [시행 횟수가 적다, 세 번밖에 안 꺼낸다]
        title: 횟수가 적어서라고 봄
        say: 동전을 세 번 던져도 이항분포예요. 무엇이 다를까요?
      unequal:
        means: [흰 공과 검은 공의 개수가 다르다, 확률이 반반이 아니다]
        title: 확률이 절반이어야 한다고 봄
        say: 주사위의 1의 눈도 절반은 아니었어요. 두 번째 꺼낼 때를 볼까요?
    hints:
      - 처음에 흰 공을 꺼낸 뒤의 주머니를 생각해 보세요.
    explain: 앞의 결과에 따라 확률이 달라져 독립시행이 아니에요.
