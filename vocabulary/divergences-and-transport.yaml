format: 1
title: 발산과 최적 수송
terms:
  # 확률의 기초
  분포:
    means: 어떤 값이 얼마나 자주 나오는지를 나타낸 것이에요. 확률을 모두 더하면 1이에요.
    covers: [확률분포, distribution]
  확률밀도:
    means: 연속인 값의 분포를 그린 곡선의 높이예요. 곡선 아래의 넓이가 그 구간의 확률이에요.
    covers: [밀도, density, pdf]
  평균:
    means: 값마다 그 확률을 곱해서 모두 더한 것이에요. $E_p[f]$는 $p$에서 뽑은 $x$로 잰 $f(x)$의 평균이에요.
    covers: [기댓값, 기대값, expectation, mean, E, E_p, E_q]
  가중평균:
    means: 값마다 무게를 곱해 더한 평균이에요. 무게의 합은 1로 맞춰요.
    covers: [가중 평균]
  분산:
    means: 평균에서 벗어난 정도를 제곱해서 평균 낸 값이에요. $E[x^2]-(E[x])^2$으로도 구해요.
    covers: [variance]
  표준편차:
    means: 분포가 퍼진 폭을 나타내는 수예요. 분산의 양의 제곱근이고, 흔히 $\sigma$로 써요.
    covers: [표준 편차, 시그마, σ, std]
  정규분포:
    means: 봉우리가 하나인 종 모양의 분포예요. $N(\mu,\sigma^2)$은 평균이 $\mu$, 표준편차가 $\sigma$라는 뜻이에요.
    covers: [정규 분포, 가우시안, 가우스 분포, gaussian, N]
  혼합분포:
    means: 여러 분포를 정해진 무게로 섞은 분포예요. 무게에 따라 분포 하나를 고른 뒤 거기서 값을 뽑는다고 생각하면 돼요.
    covers: [혼합 분포, mixture]
  이항족:
    means: 앞면이 나올 확률이 $m$인 동전을 여러 번 던질 때 앞면 수가 따르는 분포들이에요. $m$을 하나 정하면 분포가 하나 정해져요.
    covers: [이항분포, 이항 분포, binomial]
  봉우리:
    means: 분포의 그래프에서 주변보다 높이 솟은 곳이에요. 그 근처의 값이 자주 나와요.
    covers: [모드, mode]
  무게:
    means: 한 봉우리나 한 자리가 차지하는 확률의 몫이에요.
    covers: [가중치, 질량, weight]
  샘플:
    means: 분포에서 무작위로 뽑은 값이에요. 샘플로 낸 평균은 참값과 조금 어긋나고, 많이 뽑을수록 덜 어긋나요.
    covers: [표본, sample]
  표본 오차:
    means: 샘플을 유한 개만 뽑아서 생기는 어긋남이에요. 대략 샘플 수의 제곱근에 반비례해요.
    covers: [표본오차, 샘플링 오차, 샘플 오차]
  누적:
    means: 왼쪽 끝부터 그 자리까지 있는 양을 모두 더한 것이에요.
    covers: [누적량, 누적분포, 쌓인 양, cdf]
  모멘트:
    means: $E[x]$, $E[x^2]$처럼 거듭제곱의 평균이에요. 모형의 평균과 분산을 목표와 같게 두는 것을 모멘트 일치라고 해요.
    covers: [모멘트 일치, 적률, moment matching]

  # 발산
  목표:
    means: 우리가 흉내 내려는 분포예요. $p$로 써요.
    covers: [목표 분포, 타깃, target]
  모형:
    means: 목표에 가까워지도록 우리가 조절하는 분포예요. $q$로 써요.
    covers: [모델, model]
  근사:
    means: 고를 수 있는 모형 가운데 목표와 가장 덜 다른 것을 찾는 일, 또는 그렇게 찾은 모형이에요.
    covers: [피팅, fit]
  발산:
    means: 두 분포가 얼마나 다른지 재는 수예요. 같으면 0, 다르면 양수예요. 거리와 달리 두 분포의 순서에 따라 값이 달라지기도 해요.
    covers: [다이버전스, divergence]
  KL 발산:
    means: '$\mathrm{KL}(a\|b)=\sum a\log\frac{a}{b}$예요. 두 확률의 비에 로그를 씌우고, 앞에 쓴 분포를 무게로 삼아 평균 내요.'
    covers: [KL, 케이엘, 쿨백-라이블러, 쿨백 라이블러, ‖]
  정방향 KL:
    means: 목표를 앞에 쓴 $\mathrm{KL}(p\|q)$가 정방향(forward), 모형을 앞에 쓴 $\mathrm{KL}(q\|p)$가 역방향(reverse)이에요.
    covers: [역방향 KL, 정방향, 순방향, 역방향, forward, reverse, 포워드, 리버스]
  α-발산:
    means: '$D_\alpha(p\|q)=\frac{4}{1-\alpha^2}\left(1-\sum p^{\frac{1-\alpha}{2}}q^{\frac{1+\alpha}{2}}\right)$이에요. $\alpha$를 하나 고를 때마다 발산이 하나 나와요.'
    covers: [알파 발산, α 발산, 알파, α, alpha, D_α, D0, D_0, D₀]
  아마리의 규약:
    means: 정보기하학자 아마리가 쓴 $\alpha$의 눈금이에요. 두 KL이 $\alpha=\pm1$에 놓여요. 책에 따라 다른 눈금을 쓰기도 해요.
    covers: [아마리, 규약, amari]
  다이얼:
    means: $\alpha$를 라디오의 손잡이에 빗댄 말이에요. 돌리면 두 분포의 차이를 재는 방식이 조금씩 바뀌어요.
  m 쪽:
    means: 다이얼의 $\alpha=-1$ 끝이에요. m은 섞음(mixture)의 머리글자이고, 이 끝에서 모형을 맞추는 일을 m-사영이라고 해요.
    covers: [m쪽, m-사영, m 사영]
  e 쪽:
    means: 다이얼의 $\alpha=+1$ 끝이에요. e는 지수(exponential)의 머리글자이고, 이 끝에서 모형을 맞추는 일을 e-사영이라고 해요.
    covers: [e쪽, e-사영, e 사영]
  사영:
    means: 모형들 가운데 목표에 가장 가까운 것을 고르는 일이에요. 점에서 평면으로 수선을 내리는 것과 비슷해요.
    covers: [projection]
  봉우리 덮기:
    means: 모형이 넓게 퍼져 여러 봉우리에 걸치면 덮는다고 하고, 봉우리 하나에만 맞추면 앉는다 또는 찾는다고 해요.
    covers: [덮는, 덮기, 앉는, 봉우리 찾기, mode covering, mode seeking]
  헬링거 거리:
    means: 확률에 제곱근을 씌워서 잰 두 분포의 거리예요. 여기서는 그 제곱을 $H^2=\frac12\sum(\sqrt p-\sqrt q)^2$으로 정해요.
    covers: [헬링거, hellinger, H², H^2]
  JS 발산:
    means: '두 분포를 반씩 섞은 $M$을 두고 $\mathrm{JS}=\frac12\mathrm{KL}(p\|M)+\frac12\mathrm{KL}(q\|M)$으로 재는 발산이에요.'
    covers: [JS, JSD, 젠슨-섀넌, 젠슨 섀넌, 옌센-섀넌]
  내트:
    means: 자연로그로 계산했을 때 정보량의 단위예요. 밑이 2인 로그를 쓰면 단위가 비트가 돼요.
    covers: [nat, nats, 나트, 자연로그]
  접속:
    means: 분포들의 공간에서 어떤 길을 직선으로 칠지 정하는 약속이에요. 약속이 바뀌면 두 분포를 잇는 직선도 바뀌어요.
    covers: [connection]

  # 함수와 최적화
  대칭:
    means: 두 쪽을 맞바꿔도 그대로라는 뜻이에요. 발산이라면 두 분포의 순서를, 그래프라면 왼쪽과 오른쪽을 바꿔 봐요.
  로그:
    means: 밑을 몇 제곱해야 그 수가 되는지를 나타낸 값이에요. 이 수업들의 $\log$는 밑이 $e$인 자연로그이고, 곱을 합으로 바꿔 줘요.
    covers: [log, logarithm]
  지수:
    means: 거듭제곱 $a^n$에서 오른쪽 위에 작게 쓰는 수 $n$이에요. 지수가 $\frac12$이면 제곱근이에요.
    covers: [exponent]
  근호:
    means: 제곱근을 나타내는 기호예요. `sqrt(5)`나 `루트 5`라고 쓰면 돼요.
    covers: [제곱근, 루트, sqrt]
  유효숫자:
    means: 맨 앞의 0들을 빼고 센 자릿수예요. 0.037은 유효숫자가 두 자리예요.
  인수분해:
    means: 식을 여러 식의 곱으로 고쳐 쓰는 일이에요. 곱이 0이면 그 가운데 하나는 0이에요.
  반직선:
    means: 한 점에서 시작해 한쪽으로만 끝없이 뻗는 직선의 일부예요.
  반례:
    means: 어떤 주장이 맞지 않는 예예요. 하나만 있어도 ‘언제나 그렇다’는 주장은 무너져요.
  최댓값:
    means: 고를 수 있는 것 가운데 가장 큰 값이에요. $\max$ 아래에는 무엇을 바꿔 가며 고르는지 적어요. $\min$은 가장 작은 값이에요.
    covers: [최솟값, max]
  파이:
    means: 그리스 문자 둘을 모두 파이라고 읽어요. $\varphi$는 판별기의 이름이고, $\pi$는 원주율이에요. 원주율은 `pi`라고 쓰면 돼요.
    covers: [π, 원주율]
  극한:
    means: 변수를 어떤 값에 한없이 가까이 보낼 때 식이 다가가는 값이에요.
    covers: [limit]
  극소점:
    means: 바로 근처에서는 함숫값이 가장 낮은 점, 곧 골짜기의 바닥이에요. 전체에서 가장 낮은 점은 최소점이라고 해요.
    covers: [극소, 극값, 국소 최소, 지역 최소, 최소점, 골짜기, local minimum]
  연속:
    means: 입력을 조금만 바꾸면 결과도 조금만 바뀐다는 뜻이에요. 그렇지 않고 값이 건너뛰면 불연속이에요.
    covers: [불연속, 점프]
  가지:
    means: 하나이던 답이 둘 이상으로 갈라질 때, 그 한 갈래를 가리켜요.
    covers: [분기, 갈래, branch]
  격자 탐색:
    means: 후보를 일정한 간격으로 늘어놓고 하나씩 다 계산해 보는 방법이에요. 눈금 사이에 있는 답은 가까운 눈금으로 나와요.
    covers: [격자, 그리드, grid]
  기울기:
    means: 입력이 1만큼 변할 때 출력이 변하는 양이에요. 변수가 여럿이면 그래디언트라고 해요. 기울기의 크기는 부호를 뗀 값이에요.
    covers: [그래디언트, 그레이디언트, 미분, 도함수, gradient, slope]
  경사하강법:
    means: 지금 자리의 기울기를 보고 값이 낮아지는 쪽으로 조금씩 걷는 학습 방법이에요. 샘플로 기울기를 어림하면 SGD라고 해요.
    covers: [경사 하강법, 경사하강, SGD]
  학습률:
    means: 학습에서 한 걸음의 크기를 정하는 수예요. 기울기에 이 수를 곱한 만큼 움직여요.
    covers: [러닝 레이트, learning rate]
  RMSprop:
    means: 최근 기울기의 크기로 걸음을 나누어 주는 학습 방법이에요. 기울기가 작아도 걸음이 덜 줄어요.
  손실:
    means: 학습이 줄이려고 하는 값이에요. 학습하는 동안 이 값을 그린 그래프가 학습 곡선이에요.
    covers: [손실 함수, 학습 곡선, 로스, loss]
  절댓값:
    means: 수에서 부호를 뗀 크기, 곧 0에서 떨어진 거리예요. 채팅에는 `|x|`나 `abs(x)`로 쓰면 돼요.
    covers: [절대값, abs]
  상한:
    means: 넘지 못하게 정해 둔 한계예요. 기울기 상한이 $K$라면 기울기의 크기가 어디서나 $K$ 이하여야 해요.
    covers: [기울기 상한, 캡, cap]
  하한:
    means: 참값이 적어도 이만큼은 된다고 보장해 주는 값이에요.
    covers: [아래쪽 어림, 하계, lower bound]
  닫힌 꼴:
    means: 소수로 어림하지 않고 분수, 근호, $\pi$ 같은 기호로 정확하게 쓴 식이에요.
    covers: [정확한 꼴, 닫힌 형태, closed form]
  선형계획:
    means: 일차 부등식과 등식을 지키면서 일차식을 가장 크거나 작게 만드는 문제예요.
    covers: [선형 계획, 선형계획법]

  # 수송과 쌍대
  바서슈타인 거리:
    means: 한 분포를 다른 분포 모양으로 옮기는 가장 싼 비용이에요. 옮긴 양에 옮긴 거리를 곱해 모두 더하고, $W_1$으로 써요.
    covers: [바서슈타인, 와서스타인, 바서스타인, wasserstein, W1, W_1, W₁]
  흙 무더기:
    means: 확률을 땅에 쌓인 흙에 빗댄 말이에요. 확률이 큰 자리일수록 흙이 많아요.
    covers: [흙더미, 무더기]
  수송 계획:
    means: 어디에서 어디로 얼마씩 옮길지 정한 것이에요. 가장 싼 계획을 찾는 문제가 수송 문제예요.
    covers: [수송 문제, 수송, 최적 수송, 운송 계획, 짝짓기, 수송 경로]
  운송비:
    means: 물건을 옮기는 데 드는 돈이에요. 많이 옮길수록, 멀리 옮길수록 커져요.
  가격표:
    means: 마을마다 쌀 한 포대의 값을 적어 둔 표예요. 괄호 안에 A, B, C 마을의 값을 차례로 써요.
  이익:
    means: 팔아서 받은 돈에서 사느라 쓴 돈을 뺀 것이에요.
    covers: [이윤, 남는 돈, 남기는 돈]
  되팔이:
    means: 싼 곳에서 사서 비싼 곳으로 옮겨 파는 사람이에요. 가격 차에서 운송비를 뺀 만큼을 벌어요.
    covers: [차익 거래, 차익거래]
  점수 차:
    means: 진짜가 받은 평균 점수에서 가짜가 받은 평균 점수를 뺀 값, $E_p[\varphi]-E_q[\varphi]$예요.
    covers: [점수차, gap]
  점수표:
    means: 자리마다 매긴 점수를 차례로 적은 것이에요. 판별기를 표로 쓴 셈이에요.
  1-립시츠:
    means: 어느 두 점을 잡아도 $|\varphi(x)-\varphi(y)|\le|x-y|$인 함수예요. 그래프가 너무 가파르면 안 된다는 조건이에요.
    covers: [립시츠, 립쉬츠, 립시츠 조건, lipschitz, 제약]
  립시츠 상수:
    means: 두 점의 출력 차를 입력 차로 나눈 크기가 가장 클 때의 값이에요. 그래프에서 가장 가파른 곳의 기울기 크기예요.
    covers: [K-립시츠]
  쌍대:
    means: 한 최적화 문제를 반대쪽에서 바라본 짝 문제예요. 가장 작게 만드는 문제에는 가장 크게 만드는 문제가 짝이 돼요.
    covers: [쌍대성, 쌍대 문제, duality, 칸토로비치-루빈슈타인]
  칸토로비치:
    means: 물자를 가장 싸게 옮기는 문제와 그 쌍대를 연구한 소련의 수학자예요. 루빈슈타인은 함께 논문을 쓴 동료예요.
    covers: [루빈슈타인, kantorovich, rubinstein]

  # 기계학습
  GAN:
    means: 가짜를 만드는 생성기와 가짜를 가려내는 판별기를 겨루게 하며 학습시키는 방법이에요. 생성적 적대 신경망의 줄임말이에요.
    covers: [생성적 적대 신경망, 적대 신경망]
  WGAN:
    means: 진짜와 가짜의 차이를 바서슈타인 거리로 재는 GAN이에요. 2017년에 나왔어요.
    covers: [바서슈타인 GAN]
  생성기:
    means: 진짜 데이터를 닮은 샘플을 만들어 내는 쪽이에요. 생성기가 만드는 샘플의 분포가 가짜 분포 $q$예요.
    covers: [생성자, generator]
  판별기:
    means: 입력마다 수를 하나 내놓아 진짜와 가짜를 가르는 함수예요. $\varphi$(파이)로 쓰고, 진짜에 더 큰 값을 주려고 해요.
    covers: [판별자, 비평가, 크리틱, critic, discriminator, φ, phi]
  진짜 분포:
    means: 실제 데이터의 분포 $p$를 진짜, 그것을 흉내 내어 만든 분포 $q$를 가짜라고 불러요.
    covers: [가짜 분포, 가짜]
  θ:
    means: 그리스 문자 세타예요. 생성기가 조절하는 값을 나타내요. 채팅에는 theta나 세타라고 써도 돼요.
    covers: [세타, theta]
  신경망:
    means: 간단한 함수를 여러 층으로 겹쳐 만든 함수예요. 안에 든 수들을 학습으로 조절해 여러 모양을 만들어요.
    covers: [뉴럴넷, neural network]
  최소최대:
    means: 같은 값을 두고 한쪽은 키우려 하고 다른 쪽은 줄이려 하는 겨루기예요.
    covers: [미니맥스, minimax, 최소 최대]
  비포화 손실:
    means: 판별기가 가짜를 쉽게 가려낼 때도 생성기가 받는 신호가 덜 약해지도록 바꾼 GAN의 손실이에요.
    covers: [비포화, non-saturating]
  모드 붕괴:
    means: 생성기가 진짜 데이터의 여러 종류 가운데 몇 가지만 되풀이해 만드는 현상이에요.
    covers: [mode collapse]
  강화학습:
    means: 모형이 낸 답에 보상을 주고, 보상이 큰 답을 더 자주 내도록 학습시키는 방법이에요.
    covers: [강화 학습, RL]
  보상:
    means: 강화학습에서 모형의 답이 얼마나 좋았는지 매겨 주는 수예요.
    covers: [리워드, reward]
  KL 벌칙:
    means: 모형이 기준 분포에서 멀어질수록 KL 발산만큼 감점하는 항이에요.
    covers: [벌칙, 벌점, 페널티, 패널티, penalty]
  스케줄링:
    means: 학습이 진행되는 동안 설정값을 미리 짠 계획대로 바꾸는 일이에요.
    covers: [스케줄, scheduling]
  다양성:
    means: 모형이 여러 가지 답을 고루 내는 정도예요. 엔트로피로 재고, 답이 한두 가지로 쏠리면 붕괴했다고 해요.
    covers: [엔트로피, 엔트로피 붕괴]
words:
  log 2: [ln 2, 로그 2, '0.693', '0.6931']
  기울기: [그래디언트, 그레이디언트, 그레디언트, 그라디언트, 경사, 미분, 미분값, 도함수, 미분계수, 변화율, 구배, ∇, ∂, gradient, gradients, grad, slope, derivative]
  기울기가 없다: [vanishing gradient, 배니싱]
  극소점: [극소, 극솟값, 극소해, 국소 최소, 국소 최소점, 국소 최솟값, 국소 최적, 국소 최적해, 국소해, 지역 최소, 지역 최소점, 지역 최솟값, 지역 최적, 지역 최적해, 지역해,
    로컬 미니멈, 로컬 미니마, 로컬 민, 로컬 최소, 로컬, 골짜기, 골, 웅덩이, 구덩이, 계곡, 우물, local min, local minimum, local minima, local optimum,
    local optima, minima, basin, valley]
  최소점: [최소, 최솟값, 최저, 최저점, 최적, 최적해, 최적점, 전역 최소, 전역 최솟값, 전역 최적, 글로벌, 글로벌 미니멈, global, global min, global minimum,
    global optimum, minimum, min, argmin]
  극대점: [극대, 극댓값, 언덕, local max, local maximum]
  순위: [순서, 등수, 랭킹, 서열, 우열, 대소, 우위, 1등, 일등, 1위, 승자, 승패, rank, ranking, winner]
  따로: [따로따로, 별개, 별도, 분리, 각각, 떨어지다, 공존, 경쟁, separate, distinct]
  상한: [상한선, 상계, 한계, 한도, 캡, 제한, 바운드, cap, bound, upper bound, limit]
  하한: [하계, 하한선, lower bound]
  수치 오차: [계산 오차, 반올림, 반올림 오차, 부동 소수점, 수치 문제, 수치적, 수치 해석, 정밀도, 버그, numerical, numerical error, floating point, rounding]
  격자: [그리드, 띄엄띄엄, 해상도, 듬성듬성, 성기다, 촘촘하다, 촘촘히, grid, resolution, coarse]
  분포: [확률 분포, 확률 질량, 질량, 밀도, distribution, distributions, mass, density, measure]
  이산: [이산적, 이산형, 이산 분포, 디스크리트, 띄엄띄엄, 막대, discrete, pmf]
  평균: [기댓값, 중심, mean, average, expectation]
  분산: [퍼진 정도, 표준편차, 편차, 퍼짐, 폭, 너비, 산포, σ, variance, var, std, sd, sigma, spread]
  봉우리: [봉, 모드, 피크, 산, 최빈값, mode, modes, peak, peaks]
  무게: [가중치, 비중, 웨이트, weight, weights]
  목표: [타깃, 타겟, target]
  모형: [모델, model]
  학습: [훈련, 트레이닝, 최적화, training, learning]
  학습률: [러닝 레이트, 학습 속도, 스텝 크기, 보폭, lr, learning rate, step size]
  손실: [로스, 손실 함수, 목적 함수, loss, objective]
  출발점: [시작점, 초깃값, 초기치, 초기화, 초기, 시작, 출발, 처음, 첫 위치, 시작값, 출발값, 스타트, 시드, init, initial, initialization, start, starting point, seed]
  보상: [리워드, 인센티브, reward, rewards]
  벌칙: [벌점, 벌금, 페널티, 패널티, penalty]
  다양성: [다양하다, 엔트로피, diversity, entropy]
  판별기: [판별자, 판별 함수, 비평가, 비평자, 크리틱, 감별자, 구분자, 점수 함수, 퍼텐셜, 포텐셜, φ, 파이, phi, critic, discriminator, potential]
  생성기: [생성자, 생성 모델, 제너레이터, generator]
  점수: [스코어, 점수값, score, scores]
  점수 차: [점수 차이, 갭, gap, score gap]
  립시츠: [1-립시츠, 립쉬츠, 립시치, 리프시츠, 립쉬치, lip, lip1, lipschitz, 1-lipschitz]
  바서슈타인: [바서슈타인 거리, 와서스타인, 바서스타인, 워서스타인, w1, wasserstein, emd]
  발산: [다이버전스, divergence]
  KL: [케이엘, 쿨백, kld, dkl]
  JS: [jsd, 젠슨 섀넌, jensen shannon]
  크다: [위]
  작다: [아래, 밑]
  둘 다: [양]
  연속: [이어서]
  더하다: [적분]
  곱하다: [배수, 비례, 스케일, 스케일링, 눈금, 척도, scale, scaled, scaling]
---
{}
