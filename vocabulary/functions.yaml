format: 1
title: 중학교 함수
terms:
  # 좌표평면과 그래프
  좌표:
    means: 점의 위치를 나타내는 수나 순서쌍이에요.
  순서쌍:
    means: 순서를 정해 두 수를 짝 지은 것이에요.
  x축:
    means: 좌표평면의 가로 수직선이에요.
  y축:
    means: 좌표평면의 세로 수직선이에요.
  좌표축:
    means: '$x$축과 $y$축을 함께 이르는 말이에요.'
  원점:
    means: 두 좌표축이 만나는 점 (0, 0)이에요.
  좌표평면:
    means: 좌표축을 그어 점의 위치를 순서쌍으로 나타내는 평면이에요.
  x좌표:
    means: 순서쌍의 첫째 수로, 가로 위치를 나타내요.
  y좌표:
    means: 순서쌍의 둘째 수로, 세로 위치를 나타내요.
  사분면:
    means: 좌표축이 평면을 나눈 네 부분이에요. 좌표축은 들어가지 않아요.
  제1사분면:
    means: 두 좌표가 모두 양수인 부분이에요.
    also: [1사분면]
  제2사분면:
    means: '$x$좌표는 음수, $y$좌표는 양수인 부분이에요.'
    also: [2사분면]
  제3사분면:
    means: 두 좌표가 모두 음수인 부분이에요.
    also: [3사분면]
  제4사분면:
    means: '$x$좌표는 양수, $y$좌표는 음수인 부분이에요.'
    also: [4사분면]
  변수:
    means: 여러 값을 가질 수 있는 문자예요.
  상수:
    means: 값이 정해져 변하지 않는 수나 문자예요.
  그래프:
    means: 두 변수의 값을 짝 지은 점을 좌표평면에 모두 나타낸 것이에요.
  주기적 변화:
    means: 같은 모양이 일정한 간격으로 되풀이되는 변화예요.
  # 정비례와 반비례
  정비례:
    means: 한 양이 2배, 3배가 될 때 다른 양도 2배, 3배가 되는 관계예요.
  반비례:
    means: 한 양이 2배, 3배가 될 때 다른 양은 $\frac12$배, $\frac13$배가 되는 관계예요.
  비례상수:
    means: '$y=ax$나 $y=\frac ax$에서 0이 아닌 수 $a$예요.'
  관계식:
    means: 두 변수 사이의 관계를 나타낸 식이에요.
  # 일차함수
  함수:
    means: '$x$의 값을 정할 때마다 $y$의 값이 꼭 하나 정해지는 관계예요.'
  함숫값:
    means: 함수에서 $x$의 값에 따라 정해진 $y$의 값이에요.
    also: [함수값]
  일차함수:
    means: '$y=ax+b$ 꼴의 함수예요. $a$는 0이 아니에요.'
    also: [1차함수]
  평행이동:
    means: 도형의 모든 점을 같은 방향으로 같은 거리만큼 옮기는 것이에요.
  x절편:
    means: 그래프가 $x$축과 만나는 점의 $x$좌표예요.
  y절편:
    means: 그래프가 $y$축과 만나는 점의 $y$좌표예요.
  증가량:
    means: 나중 값에서 처음 값을 뺀 것이에요. 음수일 수도 있어요.
    also: [변화량]
  기울기:
    means: '$y$의 증가량을 $x$의 증가량으로 나눈 값이에요.'
    also: [slope]
  직선의 방정식:
    means: 그래프가 직선이 되는 방정식 $ax+by+c=0$이에요. $a$, $b$가 모두 0이면 안 돼요.
  # 이차함수
  이차함수:
    means: '$y$가 $x$의 이차식으로 나타나는 함수예요.'
    also: [2차함수]
  포물선:
    means: 이차함수의 그래프와 같은 모양의 곡선이에요.
  포물선의 축:
    means: 접으면 포물선의 양쪽이 겹치는 직선이에요.
  포물선의 꼭짓점:
    means: 포물선이 자신의 축과 만나는 점이에요.
  축의 방정식:
    means: 포물선의 축을 $x=p$ 꼴로 쓴 식이에요.
  아래로 볼록:
    means: 그래프가 U처럼 가운데가 내려간 모양이에요.
  위로 볼록:
    means: 그래프가 산처럼 가운데가 올라간 모양이에요.
  이차함수의 표준형:
    means: 꼭짓점이 드러나는 $y=a(x-p)^2+q$ 꼴이에요.
  이차함수의 일반형:
    means: 전개해 놓은 $y=ax^2+bx+c$ 꼴이에요.
  최댓값:
    means: 함숫값 가운데 가장 큰 값이에요.
    also: [최대값]
  최솟값:
    means: 함숫값 가운데 가장 작은 값이에요.
    also: [최소값]
words:
  x축: [가로축, 가로 축, 엑스축]
  y축: [세로축, 세로 축, 와이축]
  x좌표: [가로 좌표, 가로 위치, 엑스 좌표]
  y좌표: [세로 좌표, 세로 위치, 와이 좌표]
  기울기: [기울어진 정도, 경사도, 기운 정도, 경사]
  교점: [만나는 점, 교차점, 교차하는 점, 만나는 곳, 크로스되는 점]
  꼭짓점: [꼭지점]
  아래로 볼록: [U자 모양, 위로 열린 모양, U자, 웃는 입 모양, 컵 모양]
  위로 볼록: [뒤집힌 U자, 아래로 열린 모양, 산 모양, 엎어진 U자]
  x절편: [엑스 절편, x 절편]
  y절편: [와이 절편, y 절편]
  증가량: [늘어난 양, 변한 양]
  이차항의 계수: [x제곱 앞의 수, 제곱 앞 숫자, 'x^2의 계수']
  x의 계수: [x 앞의 숫자, x 앞의 수, x에 곱해진 수]
  상수항: [뒤에 더한 수, x 없는 항]
  평행이동: [그대로 밀다, 그대로 옮기다]
  평행하다: [나란하다]
  함숫값: [출력값, 결괏값]
  최댓값: [가장 큰 값, 제일 큰 값]
  최솟값: [가장 작은 값, 제일 작은 값]
  대칭축: [접는 선]
  직선: [곧은 선, 일자 선]
  가파르다: [경사가 급하다]
opposites:
  - [정비례, 반비례]
  - [위로 볼록, 아래로 볼록]
  - [최댓값, 최솟값]
  - [x축, y축]
  - [x절편, y절편]
  - [직선, 곡선]
  - [일차함수, 이차함수]
---
# 좌표평면과 그래프
ordered-pair-order:
  about: [순서쌍, 좌표, 순서, 위치, 점]
  says: 순서쌍의 앞은 가로, 뒤는 세로 위치예요.
  forms: [앞의 수가 x좌표이다, 뒤의 수가 y좌표이다, 순서가 바뀌면 위치가 다르다, 가로와 세로가 바뀐다, x좌표와 y좌표가 바뀐다, 순서가 중요하다, 두 수의 역할이 다르다, 가로를 먼저 쓴다,
    좌석의 행과 열이 다르다, x좌표가 서로 다르다, 앞이 가로이다, 뒤가 세로이다, 다른 점이 된다, 위치가 달라진다, x가 먼저이다, '(a,b)≠(b,a)']
  why: 두 수의 역할이 달라서 순서를 바꾸면 다른 곳을 가리켜요.
  misconceptions:
    same-numbers-same-point:
      title: 수가 같으면 같은 점으로 봄
      means: [숫자가 같으면 같은 점이다, 합이 같으면 같은 점이다, y좌표를 먼저 쓴다, 작은 수를 먼저 쓴다]
      say: '(1, 3)과 (3, 1)을 찍어 볼까요?'
    swap-axes: &swap-axes
      title: 가로와 세로를 바꿔 앎
      means: [x좌표는 세로 위치이다, y좌표는 가로 위치이다, 앞의 수가 높이이다, 순서쌍은 두 수의 곱이다]
      say: '$x$축은 어느 방향으로 뻗어 있나요?'
axis-in-no-quadrant:
  about: [사분면, 좌표축, 축 위, 원점, 속하]
  says: 좌표축 위의 점은 어느 사분면에도 들지 않아요.
  forms: [좌표축 위에 있다, 축은 경계이다, 0은 양수도 음수도 아니다, 좌표 하나가 0이다, 0은 부호가 없다, x축 위의 점이다, y축 위의 점이다, 사분면은 축을 포함하지 않는다,
    경계선에 걸쳐 있다, 사분면 사이에 있다, 축 위에 있다, 선 위에 있다, 경계에 있다, x좌표가 0이다, y좌표가 0이다, 플러스도 마이너스도 아니다]
  why: 사분면은 좌표의 부호로 나누는데 0은 양수도 음수도 아니에요.
  misconceptions:
    axis-in-both:
      title: 축 위의 점을 사분면에 넣음
      means: [두 사분면에 모두 속한다, 원점은 제1사분면이다, 0은 양수이다, 가까운 사분면에 속한다]
      say: '(3, 0)의 두 좌표의 부호를 말해 볼까요?'
    axis-not-point:
      title: 축 위의 점은 좌표가 없다고 생각함
      means: [축 위의 점은 좌표가 없다, 0은 음수이다, 0은 수가 아니다, 원점은 모든 사분면에 속한다]
      say: 원점에서 오른쪽으로 3칸 간 점의 좌표는요?
quadrant-by-signs:
  about: [사분면, 부호, 좌표, 양수, 음수]
  says: 사분면은 두 좌표의 부호로 정해져요.
  forms: [좌표의 부호로 정해진다, 사분면마다 부호가 다르다, x의 부호가 좌우를 정한다, y의 부호가 위아래를 정한다, x가 음수이면 왼쪽이다, y가 음수이면 아래쪽이다, x가 양수이면 오른쪽이다,
    y가 양수이면 위쪽이다, 부호의 조합을 본다, 부호가 방향을 나타낸다, 부호를 본다, 플러스 마이너스로 안다, x와 y의 부호로 안다, 부호로 구분한다]
  why: '$x$좌표의 부호는 좌우를, $y$좌표의 부호는 위아래를 정해요.'
  misconceptions:
    quadrant-by-size:
      title: 크기나 시계 방향으로 정함
      means: [수의 크기로 사분면을 정한다, 오른쪽 아래가 제2사분면이다, x좌표만 보면 된다, 왼쪽 위가 제1사분면이다]
      say: '(1, -2)와 (100, -200)을 찍어 볼까요?'
    quadrant-order: &quadrant-order
      title: 사분면의 차례를 잘못 앎
      means: [둘 다 음수이면 제4사분면이다, 둘 다 양수이면 제2사분면이다, 왼쪽 아래가 제4사분면이다, 왼쪽 위가 제4사분면이다]
      say: 네 사분면에 점을 하나씩 찍고 번호를 붙여 볼까요?
    swap-axes: *swap-axes
reflection-in-x-axis:
  about: [x축, 대칭, 부호, 접, 좌표]
  says: '$x$축에 대칭이면 $y$의 부호만 바뀌어요.'
  forms: [y의 부호만 바뀐다, y좌표의 부호가 반대이다, 위아래만 뒤집힌다, x축으로 접으면 겹친다, 같은 x에서 y가 반대이다, 함숫값의 부호가 반대이다, y에 마이너스를 곱한다,
    x축에서 같은 거리만큼 반대쪽이다, 물에 비친 모양이다, 높이만 반대가 된다, x는 그대로이다, 위아래가 바뀐다, y만 반대이다, '(x,-y)', '(a,-b)', y 대신 -y를 넣는다]
  why: '$x$축으로 접으면 좌우는 그대로이고 위아래만 뒤집혀요.'
  misconceptions:
    flip-named-coordinate:
      title: 축 이름과 같은 좌표를 바꿈
      means: [x축 대칭은 x의 부호를 바꾼다, 두 좌표의 부호가 모두 바뀐다, x와 y를 맞바꾼다, 좌우가 뒤집힌다]
      say: '(2, 3)을 찍고 $x$축으로 접어 볼까요?'
    swap-axes: *swap-axes
reflection-in-y-axis:
  about: [y축, 대칭, 부호, 좌표]
  says: '$y$축에 대칭이면 $x$의 부호만 바뀌어요.'
  forms: [x의 부호만 바뀐다, x좌표의 부호가 반대이다, 좌우만 뒤집힌다, y축으로 접으면 겹친다, 높이는 그대로이다, '(-x,y)', '(-a,b)', x 대신 -x를 넣는다]
  why: '$y$축으로 접으면 높이는 그대로이고 좌우만 바뀌어요.'
  misconceptions:
    flip-y-for-y-axis: &flip-y-for-y-axis
      title: y축 대칭에서 y를 바꿈
      means: [y축 대칭은 y의 부호를 바꾼다, y축 대칭은 위아래가 뒤집힌다, y축 대칭은 둘 다 바뀐다, y축 대칭은 x와 y를 맞바꾼다]
      say: '(2, 3)을 찍고 $y$축으로 접어 볼까요?'
    origin-one-sign: &origin-one-sign
      title: 원점 대칭에서 하나만 바꿈
      means: [원점 대칭은 x만 바뀐다, 원점 대칭은 y만 바뀐다, 원점 대칭은 x와 y를 맞바꾼다, 원점 대칭은 90도 돌린다]
      say: '(2, 3)에서 원점을 지나 같은 만큼 더 가 볼까요?'
reflection-in-origin:
  about: [원점, 대칭, 부호, 좌표]
  says: 원점에 대칭이면 두 좌표의 부호가 모두 바뀌어요.
  forms: [두 좌표의 부호가 바뀐다, x와 y 모두 반대이다, 원점 반대편에 있다, 180도 돌린다, '(-x,-y)', 원점이 두 점의 중점이다, 두 축으로 한 번씩 접는다]
  why: 좌우와 위아래가 모두 뒤집혀요.
  misconceptions:
    origin-one-sign: *origin-one-sign
    flip-y-for-y-axis: *flip-y-for-y-axis
graph-is-solution-set:
  about: [그래프, 위의 점, 지나, 대입, 좌표, 직선]
  says: 그래프 위의 점은 그 식을 만족해요.
  forms: [좌표를 대입하면 성립한다, 점이 식을 만족한다, 그래프는 해를 모은 것이다, 좌표가 방정식의 해이다, x를 넣으면 그 y가 나온다, 식에 맞는 점들을 찍었다, 넣으면 양변이 같다,
    함숫값이 y좌표와 같다, 대입하면 참이다, 순서쌍을 모두 나타낸 것이다, 좌표를 대입한다, 점을 식에 넣는다, 식이 성립한다, 해의 모임이다, 넣으면 맞는다, 'f(a)=b']
  why: 식을 참이 되게 하는 순서쌍을 모두 찍은 것이 그래프예요.
  misconceptions:
    plotted-points-only: &plotted-points-only
      title: 찍은 점만 해로 봄
      means: [정수인 점만 해이다, 표에 있는 점만 지난다, 가까우면 그래프 위의 점이다, x좌표만 맞으면 된다]
      say: '$y=2x$에서 $x=0.5$인 점은 어디에 있나요?'
    substitute-swapped: &substitute-swapped
      title: 좌표를 바꾸어 넣음
      means: [x와 y를 바꿔 넣어도 된다, y좌표를 x에 넣는다, y좌표만 맞으면 된다, 눈으로 보면 지난다]
      say: '(1, 3)에서 $x$ 자리에 넣을 수는 무엇인가요?'
flat-graph-no-change:
  about: [그래프, 수평, 구간, 평평, 멈, 변화]
  says: 그래프가 수평이면 그동안 값이 변하지 않아요.
  forms: [y의 값이 변하지 않는다, 시간이 지나도 그대로이다, 거리가 변하지 않는다, 높이가 일정하다, 변화량이 0이다, 시간만 흐른다, 세로축 값이 같다, 늘지도 줄지도 않는다, 기울기가 0이다,
    같은 값이 유지된다, 변화가 없다, y가 그대로이다, 값이 일정하다, 거리가 그대로이다, 높이가 안 변한다]
  why: 오른쪽으로 가도 세로 위치가 그대로예요.
  misconceptions:
    graph-as-picture: &graph-as-picture
      title: 그래프를 길의 그림으로 봄
      means: [평평한 길을 간다, 그래프는 길의 모양이다, 평지를 걷는다, 시간이 멈춘다]
      say: 세로축은 무엇을 나타내나요?
    flat-is-zero: &flat-is-zero
      title: 수평을 값이 0인 것으로 봄
      means: [수평이면 값이 0이다, 수평이면 출발점에 돌아왔다, 수평이면 가장 빠르다, 수평이면 계속 증가한다]
      say: 수평인 부분의 세로축 눈금을 읽어 볼까요?
steeper-is-faster:
  about: [그래프, 기울기, 가파, 빠르, 속력, 완만]
  says: 가파를수록 같은 가로 변화에 세로가 많이 변해요.
  forms: [같은 시간에 더 많이 변한다, 가파를수록 빠르다, 기울기의 절댓값이 크다, 한 칸에 더 많이 올라간다, y가 더 빨리 변한다, 같은 시간에 더 멀리 간다, 경사가 더 급하다,
    변화율이 더 크다, 완만할수록 느리다, 같은 x에 y가 더 많이 변한다, 기울기가 더 크다, 더 가파르다, 더 빨리 올라간다, 더 많이 변한다, 짧은 시간에 많이 간다]
  why: 기울기의 절댓값은 $x$가 1 늘 때 $y$가 변하는 크기예요.
  misconceptions:
    higher-is-faster:
      title: 높이와 빠르기를 혼동함
      means: [위에 있으면 무조건 빠르다, 오르막길을 간다, 선이 길수록 빠르다, y절편이 클수록 가파르다]
      say: 두 그래프에서 가로 한 칸 동안의 변화를 재어 볼까요?
    gentle-is-faster:
      title: 가파름과 빠르기를 거꾸로 앎
      means: [완만할수록 빠르다, 가파를수록 느리다, x축에 가까울수록 기울기가 크다, 가파르면 힘들어서 느리다]
      say: 같은 1분 동안 어느 쪽이 더 많이 변했나요?
    graph-as-picture: *graph-as-picture
container-width:
  about: [그릇, 물병, 물의 높이, 용기, 폭, 높이, 물을]
  says: 폭이 넓은 곳에서는 물의 높이가 천천히 올라가요.
  forms: [폭이 넓을수록 천천히 찬다, 폭이 좁을수록 빨리 찬다, 단면적이 달라진다, 넓으면 물이 더 필요하다, 물이 넓게 퍼진다, 밑넓이와 높이 변화가 반비례한다, 그릇의 폭이 변한다,
    좁으면 높이가 많이 오른다, 넓으면 채우는 데 오래 걸린다, 굵기에 따라 차는 속도가 다르다, 넓으면 천천히 오른다, 좁으면 빨리 오른다, 폭이 달라진다]
  why: 같은 양의 물이 더 넓게 퍼지기 때문이에요.
  misconceptions:
    copy-container:
      title: 그릇 모양을 그래프로 옮김
      means: [그래프가 그릇과 같은 모양이다, 넓을수록 빨리 찬다, 물을 점점 세게 붓는다, 물의 높이가 내려간다]
      say: 물 한 컵을 대야와 좁은 병에 부으면 어떻게 다를까요?
    width-irrelevant:
      title: 폭과 높이의 관계를 놓침
      means: [그릇 모양은 상관없다, 좁을수록 천천히 찬다, 넓으면 물이 줄어든다, 높이는 항상 일정하게 오른다]
      say: 같은 물을 접시와 컵에 부으면 높이가 같나요?
discrete-or-connected:
  about: [그래프, 자연수, 이어, 점, 선, 범위]
  says: 그래프가 점인지 선인지는 $x$가 가질 수 있는 값에 달려 있어요.
  forms: [x의 범위에 따라 다르다, x가 자연수뿐이면 점이다, 사이의 값이 없으면 끊어진다, 모든 수이면 점이 이어진다, 점이 촘촘해지면 선이 된다, 개수는 소수가 될 수 없다,
    사이에도 점이 무수히 많다, 연속인 양이면 선이다, 간격을 좁히면 이어진다, 정의역이 다르다, 사이 값이 없다, 점이 무수히 많다, 점이 모여 선이 된다]
  why: 사이의 값이 모두 가능해야 점이 빈틈없이 이어져요.
  misconceptions:
    always-connect:
      title: 점은 언제나 이어야 한다고 생각함
      means: [그래프는 항상 선이다, 보기 좋으라고 잇는다, 점만 있으면 그래프가 아니다, 점은 무조건 잇는다]
      say: 사람 수가 $x$일 때 $x=1.5$는 무슨 뜻일까요?
    plotted-points-only: *plotted-points-only
# 정비례와 반비례
direct-proportion:
  about: [정비례, 비례, 관계, 배, 'y=ax']
  says: '$x$가 몇 배가 되면 $y$도 같은 배가 돼요.'
  forms: [x가 2배이면 y도 2배이다, 같은 배수로 변한다, x와 y의 비가 일정하다, y를 x로 나눈 값이 일정하다, 'y=ax 꼴이다', y는 x의 상수배이다, 원점을 지나는 직선이다,
    하나당 양이 일정하다, 두 배 세 배로 같이 변한다, x에 일정한 수를 곱한다, 'y=ax', 'y/x=a', y/x가 일정하다, 비율이 일정하다, 똑같이 2배가 된다, 같은 배로 커진다,
    몫이 일정하다]
  why: '$y=ax$이면 $y$를 $x$로 나눈 값이 일정해요.'
  misconceptions:
    both-increase: &both-increase
      title: 함께 늘면 정비례로 봄
      means: [같이 늘기만 하면 정비례이다, 직선이면 모두 정비례이다, 차가 일정하면 정비례이다, a가 음수이면 반비례이다]
      say: '$y=x+1$에서 $x$가 1, 2, 3일 때 $y$를 구해 볼까요?'
    direct-as-inverse: &direct-as-inverse
      title: 정비례를 반비례와 혼동함
      means: [정비례는 곱이 일정하다, 정비례는 합이 일정하다, 정비례는 곡선이다, 'y=x+1도 정비례이다', 정비례는 x와 y가 항상 같다]
      say: 한 개 500원인 사탕 1, 2, 3개의 값을 써 볼까요?
    any-decrease: &any-decrease
      title: 줄어들면 반비례로 봄
      means: [줄어들기만 하면 반비례이다, 합이 일정하면 반비례이다, 기울기가 음수이면 반비례이다, 분수가 있으면 반비례이다]
      say: '$y=10-x$에서 $x$가 1에서 2가 되면 $y$는 몇 배가 되나요?'
passes-through-origin:
  about: [원점, 정비례, 그래프, 지나, 'y=ax']
  says: '$x$가 0이면 $y$도 0이에요.'
  forms: [x가 0이면 y도 0이다, 0을 넣으면 0이 나온다, 0에 무엇을 곱해도 0이다, 상수항이 없다, y절편이 0이다, 더하는 수가 없다, 안 사면 값도 0원이다, 처음 값이 0이다,
    원점을 대입하면 성립한다, b가 0이다, 'x=0이면 y=0이다', 0을 대입하면 0이다, 'a×0=0', 'b=0', 0을 곱하면 0이다, '(0,0)이 식에 맞는다']
  why: 0에는 어떤 수를 곱해도 0이고 따로 더하는 수가 없어요.
  misconceptions:
    all-through-origin:
      title: 그래프는 모두 원점을 지난다고 생각함
      means: [모든 직선은 원점을 지난다, 그래프는 항상 원점에서 시작한다, 기울기가 0이라서 지난다, 양수일 때만 원점을 지난다]
      say: '$y=x+2$도 원점을 지나나요?'
    direct-as-inverse: *direct-as-inverse
    both-increase: *both-increase
inverse-proportion:
  about: [반비례, 관계, 곱, 'y=a/x', 배]
  says: 두 양의 곱이 일정해요.
  forms: [곱이 일정하다, x가 2배이면 y는 절반이다, xy가 항상 같다, 'y=a/x 꼴이다', 역수 배로 변한다, 직사각형의 넓이가 일정하다, 정해진 양을 x로 나눈다,
    x가 3배이면 y는 3분의 1이다, 곱하면 늘 같은 수이다, y가 x의 역수에 비례한다, 'xy=a', 'y=a/x', 2배이면 반이 된다, 곱하면 같다, 2배이면 1/2배이다,
    전체 양이 정해져 있다]
  why: 한쪽이 몇 배가 되면 다른 쪽은 그 수로 나뉘어요.
  misconceptions:
    any-decrease: *any-decrease
    inverse-as-direct: &inverse-as-direct
      title: 반비례를 정비례와 혼동함
      means: [반비례는 비가 일정하다, 반비례는 직선이다, 반비례는 차가 일정하다, 'y=-x는 반비례이다', 늘어난 만큼 빼면 반비례이다]
      say: 12개를 1, 2, 3명이 나누면 몇 개씩인가요?
    both-increase: *both-increase
hyperbola-misses-axes:
  about: [반비례, 좌표축, 만나, 곡선, 원점]
  says: 반비례에서는 $x$도 $y$도 0이 될 수 없어요.
  forms: [x가 0일 수 없다, y가 0이 될 수 없다, 0으로 나눌 수 없다, 분모는 0이 될 수 없다, 곱이 0이 아니다, 분자가 0이 아니다, 아무리 나누어도 0이 안 된다,
    0에 가까워지기만 한다, x가 0이면 값이 없다, 아무리 작아도 조금은 남는다, 분모가 0이 된다, x≠0, y≠0, 0이 되지는 않는다, 가까워질 뿐이다, xy≠0]
  why: 하나라도 0이면 곱이 0이 되어 $xy=a$에 맞지 않아요.
  misconceptions:
    eventually-touches:
      title: 언젠가 축에 닿는다고 생각함
      means: [언젠가 축에 닿는다, x가 0이면 y도 0이다, x가 아주 크면 y는 0이다, 원점을 지난다]
      say: '$y=\frac6x$에서 $x$가 600, 60000이면 $y$는 얼마인가요?'
    divide-zero-gives-zero:
      title: 0으로 나눈 값이 있다고 생각함
      means: [0으로 나누면 0이다, 종이가 작아서 안 닿는다, 음수가 없어서 안 닿는다, 곡선은 원래 축과 안 만난다]
      say: 0에 무엇을 곱하면 6이 되나요?
    inverse-as-direct: *inverse-as-direct
proportion-sign-quadrants:
  about: [정비례, 반비례, 사분면, 부호, 그래프]
  says: '$a$의 부호가 $x$와 $y$의 부호가 같은지 다른지 정해요.'
  forms: [a가 양수이면 x와 y의 부호가 같다, a가 음수이면 x와 y의 부호가 다르다, 양수를 곱하면 부호가 그대로이다, 음수를 곱하면 부호가 바뀐다, 곱이 양수이면 부호가 같다,
    곱이 음수이면 부호가 다르다, y의 부호가 x의 부호로 정해진다, 비례상수의 부호에 달려 있다, a의 부호가 사분면을 정한다, xy의 부호가 a와 같다, a의 부호로 정해진다]
  why: 양수를 곱하면 부호가 그대로이고 음수를 곱하면 바뀌어요.
  misconceptions:
    positive-a-positive-y:
      title: 비례상수와 y의 부호를 같게 봄
      means: [a가 양수이면 y는 항상 양수이다, a가 음수이면 y는 항상 음수이다, x는 양수만 된다, a의 크기가 사분면을 정한다]
      say: '$y=2x$에 $x=-1$을 넣어 볼까요?'
    quadrant-order: *quadrant-order
find-constant:
  about: [정비례, 반비례, 관계식, 비례상수]
  says: 값 한 쌍을 넣으면 비례상수가 정해져요.
  forms: [한 쌍을 대입한다, 점의 좌표를 넣는다, 대입해서 a를 구한다, 모르는 것이 a뿐이다, 한 점이면 a가 정해진다, x와 y 값을 넣는다]
  why: 식에서 모르는 수가 $a$ 하나뿐이에요.
  misconceptions:
    substitute-swapped: *substitute-swapped
    direct-as-inverse: *direct-as-inverse
# 일차함수
function-one-output:
  about: [함수인, 함수가, 함수의 뜻, 함수라, 대응, 함수, 정해]
  says: '$x$의 값마다 $y$의 값이 하나씩 정해져요.'
  forms: [x마다 y가 하나이다, y가 하나로 정해진다, 하나씩 대응한다, 입력 하나에 출력이 하나이다, 넣으면 값이 하나만 나온다, 세로선과 한 번 만난다, 자판기 버튼마다 음료가 하나이다,
    y가 유일하게 결정된다, x의 짝이 하나뿐이다, x를 정하면 y가 딱 정해진다, 하나로 정해진다, 값이 하나만 나온다, y가 딱 하나이다, 하나에 하나씩이다, 짝이 하나이다, 결과가 하나이다]
  why: 그래야 입력만 알고도 결과를 말할 수 있어요.
  misconceptions:
    must-be-one-to-one: &must-be-one-to-one
      title: 함숫값이 모두 달라야 한다고 생각함
      means: [y가 겹치면 함수가 아니다, 식이 있어야만 함수이다, y마다 x가 하나여야 한다, 직선이어야 함수이다]
      say: 두 학생의 생일이 같아도 각자의 생일을 말할 수 있나요?
    any-relation: &any-relation
      title: 관계만 있으면 함수로 봄
      means: [관계만 있으면 함수이다, y가 여러 개여도 함수이다, x와 y가 있으면 함수이다, 같이 변하기만 하면 함수이다]
      say: 자연수 6의 약수를 하나로 말할 수 있나요?
    curve-not-function: &curve-not-function
      title: 모양이나 규칙으로 함수를 가림
      means: [곡선이라서 함수가 아니다, 식이 없어서 함수가 아니다, 비례하지 않아서 함수가 아니다, y가 겹쳐서 함수가 아니다]
      say: '$x$가 6일 때 $y$를 말해 볼까요?'
not-a-function:
  about: [함수가 아, 함수인, 대응, 함수, 여러]
  says: '$y$의 값이 여러 개이거나 없는 $x$가 있어요.'
  forms: [한 x에 y가 여러 개이다, y가 하나로 정해지지 않는다, y가 두 개 나온다, 짝이 없는 x가 있다, 세로선과 두 번 만난다, 결과가 여러 개이다, 약수가 여러 개이다,
    대응하는 값이 없다, 한 x에 y가 무수히 많다, 어느 값인지 정할 수 없다, y가 여러 개이다, 값이 두 개이다, 하나로 안 정해진다, 답이 여러 개 나온다, 짝이 없다]
  why: 함수이려면 모든 $x$에 짝이 꼭 하나 있어야 해요.
  misconceptions:
    curve-not-function: *curve-not-function
    any-relation: *any-relation
    must-be-one-to-one: *must-be-one-to-one
function-value:
  about: [함숫값, f(, 대입, 함수]
  says: 함숫값은 $x$에 그 수를 넣었을 때의 $y$예요.
  forms: [x에 값을 대입한다, 넣었을 때 나오는 값이다, 그때의 y값이다, x에 대응하는 y이다, 식에 넣어 계산한다, 입력에 대한 출력이다]
  why: '$f(2)$는 $x$가 2일 때 정해지는 값을 나타내요.'
  misconceptions:
    f-times-x:
      title: 함수 기호를 곱으로 봄
      means: [f와 x를 곱한 것이다, 함숫값은 x의 값이다, f(2)는 y가 2라는 뜻이다, 함숫값은 기울기이다]
      say: '$f(x)=x+3$에서 $f(2)$를 구해 볼까요?'
    substitute-swapped: *substitute-swapped
linear-form:
  about: [일차함수, 일차식, 꼴, 차수]
  says: 일차함수는 $y$가 $x$의 일차식인 함수예요.
  forms: ['y=ax+b', y가 x의 일차식이다, x의 차수가 1이다, 최고차항이 일차이다, 일차식으로 나타난다, x의 지수가 1이다]
  why: 정리하면 $y=ax+b$이고 $a$가 0이 아니에요.
  misconceptions:
    any-x-linear: &any-x-linear
      title: x가 보이면 일차함수로 봄
      means: [x가 있으면 모두 일차함수이다, 'y=1/x도 일차함수이다', 상수항이 꼭 있어야 한다, 항이 하나여야 일차이다]
      say: '$y=\frac1x$의 그래프는 직선인가요?'
    any-increase-linear: &any-increase-linear
      title: 늘어나면 일차함수로 봄
      means: [증가하면 모두 일차함수이다, 두 점이 멀수록 기울기가 크다, 일차함수는 모두 정비례이다, y의 값이 항상 같다]
      say: '$y=2x+1$과 $y=x^2$의 표에서 이웃한 값을 비교해 볼까요?'
slope-nonzero:
  about: [일차함수, 0이 아, 조건, 계수]
  says: '$a$가 0이면 일차항이 없어져요.'
  forms: [x항이 없어진다, 'y=b가 된다', 상수만 남는다, 일차식이 아니게 된다, 상수함수가 된다, x가 사라진다]
  why: '$y=b$의 우변은 일차식이 아니에요.'
  misconceptions:
    zero-slope-vanishes:
      title: 기울기가 0이면 그래프가 없다고 생각함
      means: [a가 0이면 그래프가 없다, a가 0이면 y는 항상 0이다, b도 0이면 안 된다, a는 양수여야 한다]
      say: '$y=0\times x+3$에 1과 2를 넣어 볼까요?'
    any-x-linear: *any-x-linear
constant-rate:
  about: [일차함수, 직선, 기울기, 일정, 그래프, 증가]
  says: 일차함수는 변화의 비율이 일정해요.
  forms: [변화율이 일정하다, 기울기가 일정하다, 일정하게 증가한다, 일정하게 감소한다, 같은 양씩 변한다, 증가량의 비가 같다, 한 칸마다 똑같이 올라간다, 계단 모양이 모두 같다,
    직각삼각형이 모두 닮음이다, 어느 두 점을 잡아도 비가 같다, y의 차가 일정하다, 똑같이 늘어난다, 일정하게 변한다, 같은 만큼씩 오른다, 기울기가 어디서나 같다, 증가량이 일정하다, a씩 늘어난다]
  why: '$x$가 1 늘 때마다 $y$는 늘 $a$만큼 변해요.'
  misconceptions:
    any-increase-linear: *any-increase-linear
    slope-is-height: &slope-is-height
      title: 기울기를 높이나 길이로 봄
      means: [기울기는 y의 값이다, 기울기는 직선의 길이이다, 올라간 높이만 보면 된다, 기울기는 시작하는 값이다]
      say: 1m 가며 1m 오르는 길과 10m 가며 1m 오르는 길은 어떻게 다른가요?
    both-increase: *both-increase
slope-is-rise-over-run:
  about: [기울기, 증가량, 변화, 두 점, 직선]
  says: 기울기는 $x$가 1 늘 때 $y$가 변하는 양이에요.
  forms: [y의 증가량을 x의 증가량으로 나눈다, x가 1 늘 때 y의 변화량이다, 세로 변화 나누기 가로 변화이다, 한 칸 갈 때 올라가는 양이다, 증가량의 비율이다, 단위 시간당 변화량이다,
    수평 거리에 대한 높이의 비이다, x가 1 늘면 y는 a만큼 는다, 변화율을 나타낸다, 1분마다 변하는 양이다, Δy/Δx, '(y2-y1)/(x2-x1)', y증가량/x증가량, 세로 나누기 가로이다,
    가로분의 세로이다, y의 차를 x의 차로 나눈다, 한 칸당 변화이다]
  why: 가로로 간 양이 달라도 비교할 수 있게 나눈 값이에요.
  misconceptions:
    slope-is-height: *slope-is-height
    run-over-rise: &run-over-rise
      title: 분자와 분모를 바꿈
      means: [Δx/Δy, '(x2-x1)/(y2-y1)', 기울기는 세로분의 가로이다, 두 증가량을 곱한다, 두 증가량을 더한다]
      say: 오른쪽으로 1칸, 위로 3칸 가는 직선과 그 반대 중 어느 쪽이 가파른가요?
    slope-is-intercept: &slope-is-intercept
      title: 기울기와 절편을 바꿔 읽음
      means: [기울기는 상수항이다, 기울기는 y절편이다, b가 기울기이다, 기울기는 x절편이다]
      say: '$y=2x+3$에 0, 1, 2를 넣어 볼까요?'
slope-is-coefficient:
  about: [기울기, 계수, 'y=ax+b', 일차함수]
  says: '$y=ax+b$의 기울기는 $x$의 계수예요.'
  forms: [x의 계수가 기울기이다, a가 기울기이다, x에 곱해진 수이다, x 앞의 숫자이다, 1 늘 때 a만큼 변한다, x의 계수를 본다]
  why: '$x$가 1 늘면 $y$는 $a$만큼 변해요.'
  misconceptions:
    slope-is-intercept: *slope-is-intercept
    read-slope-directly: &read-slope-directly
      title: 정리하지 않고 기울기를 읽음
      means: [x의 계수가 무조건 기울기이다, 방정식은 그래프가 없다, 이항하면 그래프가 달라진다, 상수항이 무조건 y절편이다]
      say: '$2x+y=4$를 만족하는 두 점을 찍어 볼까요?'
positive-slope-rises:
  about: [기울기, 오른쪽 위, 증가, 양수, 그래프]
  says: 기울기가 양수이면 $x$가 늘 때 $y$도 늘어요.
  forms: [x가 증가하면 y도 증가한다, 기울기가 양수이다, 오른쪽으로 갈수록 올라간다, 두 증가량의 부호가 같다, x와 y가 같이 커진다, x의 계수가 양수이다, a가 양수이다,
    x가 줄면 y도 준다, y의 증가량이 양수이다, 우상향한다, 'a>0', y도 커진다, 같이 증가한다, 오른쪽 위로 간다, 기울기가 플러스이다]
  why: 두 증가량의 부호가 같기 때문이에요.
  misconceptions:
    intercept-sets-direction:
      title: 절편으로 방향을 판단함
      means: [y절편이 양수라서 올라간다, y가 항상 양수이다, 상수항이 방향을 정한다, x축 위에 있어서 올라간다]
      say: '$y=x-3$과 $y=-x+3$을 그려 볼까요?'
    slope-sign-reversed: &slope-sign-reversed
      title: 기울기의 부호와 방향을 거꾸로 앎
      means: [기울기가 양수이면 내려간다, 기울기가 음수이면 올라간다, 기울기가 음수이면 수평이다, 직선은 항상 증가한다]
      say: '$y=x$와 $y=-x$에 1, 2, 3을 넣어 볼까요?'
    slope-is-intercept: *slope-is-intercept
negative-slope-falls:
  about: [기울기, 오른쪽 아래, 감소, 음수, 그래프]
  says: 기울기가 음수이면 $x$가 늘 때 $y$는 줄어요.
  forms: [x가 증가하면 y는 감소한다, 기울기가 음수이다, 오른쪽으로 갈수록 내려간다, 두 증가량의 부호가 다르다, x와 y가 반대로 움직인다, x의 계수가 음수이다, a가 음수이다,
    시간이 갈수록 줄어든다, y의 증가량이 음수이다, 우하향한다, 'a<0', y가 작아진다, 오른쪽 아래로 간다, 기울기가 마이너스이다, 갈수록 내려간다]
  why: 두 증가량의 부호가 반대이기 때문이에요.
  misconceptions:
    negative-slope-inverse:
      title: 감소를 반비례나 음수 값과 혼동함
      means: [반비례라서 내려간다, y가 항상 음수이다, y절편이 음수라서 내려간다, x축 아래에 있어서 내려간다]
      say: '$y=-x+5$에 1, 2, 3을 넣어 볼까요?'
    slope-sign-reversed: *slope-sign-reversed
    slope-is-intercept: *slope-is-intercept
y-intercept-at-x-zero:
  about: [y절편, y축, 상수항, 절편, 처음, 만나]
  says: '$y$축 위에서는 $x$가 0이에요.'
  forms: [y축 위에서 x가 0이다, x에 0을 대입한다, x가 0일 때의 값이다, x좌표가 0이다, 0을 넣으면 상수항만 남는다, 좌우로 움직이지 않았다, 'y축은 x=0이다', 시작할 때의 값이다,
    처음 양을 나타낸다, 시간이 0일 때이다, 'x=0', x가 0이다, y축과 만나는 점이다, 'f(0)=b', 0을 넣으면 b이다, '(0,b)', 처음 값이다]
  why: 그래서 $x$에 0을 넣고 남는 상수항이 $y$절편이에요.
  misconceptions:
    y-zero-for-y-intercept:
      title: y절편에서 y를 0으로 놓음
      means: [y절편은 y가 0일 때이다, y축 위에서는 y가 항상 0이다, y절편은 x의 계수이다, y절편은 x가 1일 때이다]
      say: '$y$축 위의 점 세 개의 좌표를 써 볼까요?'
    swap-intercepts: &swap-intercepts
      title: 두 절편을 바꿔 앎
      means: [y절편은 x축과 만나는 점이다, x절편은 y축과 만나는 점이다, 두 절편은 항상 같다, 절편은 항상 양수이다]
      say: '$y=x-2$가 두 축과 만나는 점을 찍어 볼까요?'
    slope-is-intercept: *slope-is-intercept
x-intercept-at-y-zero:
  about: [x절편, x축, 절편, 만나]
  says: '$x$축 위에서는 $y$가 0이에요.'
  forms: [x축 위에서 y가 0이다, y에 0을 대입한다, y좌표가 0이다, 높이가 0이다, 함숫값이 0이다, 'x축은 y=0이다', 위아래로 움직이지 않았다, y가 0일 때의 x이다,
    남은 양이 0이 되는 때이다, 식의 값이 0이 된다, 'y=0', y가 0이다, x축과 만나는 점이다, 'ax+b=0', 'x=-b/a', y에 0을 넣는다]
  why: '$x$축 위의 점은 위로도 아래로도 가지 않은 점이에요.'
  misconceptions:
    x-zero-for-x-intercept:
      title: x절편에서 x를 0으로 놓음
      means: [x절편은 x가 0일 때이다, x축 위에서는 x가 항상 0이다, x절편은 x의 계수이다, x절편은 상수항이다]
      say: '$x$축 위의 점 세 개의 좌표를 써 볼까요?'
    swap-intercepts: *swap-intercepts
vertical-shift:
  about: [평행이동, y축의 방향, 상수항, 위로, 아래로, 그래프]
  says: 상수를 더하면 모든 함숫값이 같은 만큼 변해요.
  forms: [모든 y에 같은 수가 더해진다, 모든 점이 같은 만큼 올라간다, 모든 점이 같은 만큼 내려간다, 같은 x에서 y의 차가 일정하다, 함숫값이 b만큼 커진다, 함숫값이 q만큼 커진다,
    그래프를 통째로 올린다, 높이만 달라진다, y좌표만 똑같이 변한다, 위아래로 그대로 민다, b만큼 올린다, 위로 평행이동한다, y축 방향으로 옮긴다, 전부 똑같이 올라간다, y값이 모두 커진다]
  why: 모든 점이 위나 아래로 같은 거리만큼 옮겨져요.
  misconceptions:
    constant-changes-shape: &constant-changes-shape
      title: 상수항이 모양을 바꾼다고 생각함
      means: [상수를 더하면 가팔라진다, 상수를 더하면 폭이 넓어진다, 한 점만 움직인다, 기울기도 같이 커진다]
      say: '$y=2x$와 $y=2x+3$의 표를 나란히 써 볼까요?'
    constant-moves-down:
      title: 이동 방향을 잘못 앎
      means: [양수를 더하면 내려간다, 상수를 빼면 올라간다, 더한 만큼 x가 커진다, 상수를 더하면 회전한다]
      say: '$y=x^2$과 $y=x^2+3$에 0을 넣어 볼까요?'
parallel-same-slope:
  about: [평행, 기울기, 직선, 만나지, 일차함수]
  says: 기울기가 같은 서로 다른 두 직선은 간격이 그대로예요.
  forms: [기울기가 같다, 기울어진 정도가 같다, x의 계수가 같다, 같은 비율로 증가한다, 간격이 일정하다, y의 차가 변하지 않는다, 평행이동하면 겹친다, y절편만 다르다, 두 직선의 방향이 같다,
    같은 속도라 따라잡지 못한다, a가 같다, 'a=a''', 'm1=m2', 경사가 같다, 똑같이 기울어 있다, 간격이 안 좁혀진다]
  why: '$x$가 늘 때 두 직선의 $y$가 똑같이 변해요.'
  misconceptions:
    same-intercept-parallel: &same-intercept-parallel
      title: 절편으로 평행을 판단함
      means: [y절편이 같으면 평행하다, 기울기의 부호만 같으면 된다, 멀리 가면 결국 만난다, y절편만 다르면 무조건 평행하다]
      say: '$y=x+1$과 $y=2x+1$을 그려 볼까요?'
    parallel-opposite-slope: &parallel-opposite-slope
      title: 평행 조건을 잘못 앎
      means: [기울기가 다르면 평행하다, 기울기의 부호가 반대이면 평행하다, 기울기의 곱이 -1이면 평행하다, x절편이 같으면 평행하다]
      say: '$y=2x$와 $y=-2x$를 그려 볼까요?'
    parallel-infinite: &parallel-infinite
      title: 평행과 일치를 혼동함
      means: [평행하면 해가 무수히 많다, 해가 0이다, 멀리서 결국 만난다, 기울기가 같으면 같은 직선이다]
      say: 두 직선 위에 함께 있는 점을 찾을 수 있나요?
same-line:
  about: [일치, 기울기, 무수히, 연립]
  says: 기울기와 $y$절편이 모두 같으면 같은 직선이에요.
  forms: [기울기와 y절편이 같다, y절편도 같다, 두 직선이 겹친다, 같은 직선이다, 교점이 무수히 많다, 식이 완전히 같다, 모든 점이 공통이다]
  why: 같은 점에서 같은 방향으로 뻗어요.
  misconceptions:
    coincide-misread: &coincide-misread
      title: 일치하는 직선을 잘못 앎
      means: [기울기만 같으면 일치한다, 겹치면 해가 없다, 겹치면 해가 하나이다, y절편만 같으면 일치한다]
      say: 두 직선 위에 함께 있는 점을 찾아볼까요?
    parallel-opposite-slope: *parallel-opposite-slope
two-points-fix-line:
  about: [두 점, 직선, 일차함수, 그리, 그래프]
  says: 서로 다른 두 점을 지나는 직선은 하나예요.
  forms: [두 점을 지나는 직선은 하나이다, 두 점이 직선을 결정한다, 두 점으로 기울기가 정해진다, 두 점을 이으면 직선이 정해진다, 한 점으로는 방향을 모른다, 두 점이면 a와 b가 정해진다,
    미지수 둘에 조건이 둘이다, 두 곳을 고정하면 움직이지 않는다, 다른 점도 그 직선 위에 있다, 두 점을 잇는 방법은 하나이다, 직선이 하나뿐이다, 두 점만 이으면 된다, 직선이 하나로 정해진다,
    두 절편을 잇는다, 점 두 개를 찍어 잇는다]
  why: 한 점이 위치를, 다른 점이 방향을 정해요.
  misconceptions:
    one-point-enough: &one-point-enough
      title: 한 점이면 된다고 생각함
      means: [한 점만 알면 충분하다, 기울기만 알면 직선이 정해진다, 곡선도 두 점이면 된다, 두 점 사이만 그래프이다]
      say: 한 점을 지나는 직선을 몇 개 그릴 수 있나요?
    plotted-points-only: *plotted-points-only
draw-by-slope:
  about: [그리, 기울기, y절편, 그래프]
  says: '$y$절편에서 기울기만큼 움직여 둘째 점을 찾아요.'
  forms: [y절편을 먼저 찍는다, 기울기만큼 이동한다, 한 칸 가서 a만큼 올린다, 기울기로 다른 점을 찾는다, y절편에서 출발한다, 기울기가 방향을 정한다]
  why: 한 점과 방향이 직선을 정해요.
  misconceptions:
    run-over-rise: *run-over-rise
    slope-is-intercept: *slope-is-intercept
find-intercept-by-point:
  about: [일차함수의 식, 한 점, 기울기, 지나는]
  says: 기울기를 안 뒤 한 점을 넣어 $y$절편을 구해요.
  forms: [점을 대입해 b를 구한다, 좌표를 식에 넣는다, y절편을 구한다, 지나는 점을 대입한다, 남은 미지수가 b뿐이다, 'y=ax+b에 대입한다']
  why: 직선 위의 점은 그 식을 만족해요.
  misconceptions:
    substitute-swapped: *substitute-swapped
    one-point-enough: *one-point-enough
# 일차함수와 일차방정식의 관계
equation-as-function:
  about: [일차방정식, 직선의 방정식, 일차함수, 그래프, 직선]
  says: 일차방정식을 $y$에 대해 풀면 일차함수의 식이에요.
  forms: [y에 대해 풀면 일차함수이다, 'y=ax+b 꼴로 바뀐다', 이항하면 같은 식이다, 식의 모양만 다르다, 만족하는 순서쌍이 같다, y만 남기고 정리한다, 두 식의 해가 같다,
    일차함수로 고칠 수 있다, 같은 관계를 나타낸다, 변형해도 같은 점을 지난다, y에 대해 정리한다, 'y=ax+b로 고친다', 'y=-(a/b)x-c/b', 같은 식이다, y만 남긴다]
  why: 모양만 바꾼 식이라 만족하는 순서쌍이 같아요.
  misconceptions:
    read-slope-directly: *read-slope-directly
    slope-is-intercept: *slope-is-intercept
vertical-line:
  about: [y축에 평행, x축에 수직, 'x=', 직선의 방정식, 세로, 수직]
  says: '$x=p$는 $y$가 무엇이든 $x$좌표가 같은 점의 모임이에요.'
  forms: [x좌표가 항상 같다, y는 아무 값이나 된다, x의 값이 고정된다, y에 상관없이 x가 일정하다, y의 조건이 없다, y좌표만 변한다, 점들이 세로로 늘어선다, y축에서 거리가 일정하다,
    y의 계수가 0이다, x의 증가량이 0이다, x가 항상 같다, x가 고정이다, y는 상관없다, y는 뭐든 된다, x값이 일정하다]
  why: 식에 $y$에 대한 조건이 없어요.
  misconceptions:
    x-equation-horizontal:
      title: x=p를 가로선이나 점으로 봄
      means: [x의 식이라 x축에 평행하다, 점 하나만 나타낸다, y는 항상 0이다, 기울기가 0이다]
      say: '$x$좌표가 2인 점을 세 개 찍어 볼까요?'
    vertical-is-function:
      title: 세로선을 함수로 봄
      means: ['x=2도 일차함수이다', 세로선도 함수이다, y가 없으면 그래프도 없다, 세로선의 기울기는 1이다]
      say: '$x=2$일 때 $y$는 몇 개인가요?'
horizontal-line:
  about: [x축에 평행, y축에 수직, 직선의 방정식, 가로, 수평, 'y=']
  says: '$y=q$는 $x$가 무엇이든 $y$좌표가 같은 점의 모임이에요.'
  forms: [y좌표가 항상 같다, x는 아무 값이나 된다, y의 값이 고정된다, x에 상관없이 y가 일정하다, 기울기가 0이다, 높이가 변하지 않는다, 점들이 가로로 늘어선다, x축에서 거리가 일정하다,
    x의 계수가 0이다, y의 증가량이 0이다, y가 항상 같다, y가 고정이다, x는 상관없다, x는 뭐든 된다, 높이가 일정하다]
  why: 식에 $x$에 대한 조건이 없어요.
  misconceptions:
    y-equation-vertical:
      title: y=q를 세로선이나 점으로 봄
      means: [y의 식이라 y축에 평행하다, 점 하나만 나타낸다, x는 항상 0이다, 기울기가 1이다]
      say: '$y$좌표가 2인 점을 세 개 찍어 볼까요?'
    flat-is-zero: *flat-is-zero
intersection-is-solution:
  about: [교점, 연립, 만나는 점, 그래프, 해, 두 직선]
  says: 교점은 두 그래프 위에 모두 있어서 두 식을 함께 만족해요.
  forms: [두 그래프 위에 모두 있다, 두 식을 동시에 만족한다, 두 직선이 모두 지나는 점이다, 두 식의 공통인 해이다, 같은 x에서 y가 같다, 두 식에 넣으면 다 성립한다, 두 함숫값이 같아진다,
    두 직선의 공통인 점이다, 양쪽 직선에 다 속한다, 해가 겹치는 곳이다, 둘 다 만족한다, 두 직선 위에 있다, 공통 해이다, 둘 다 지난다, 교점이 해이다, 동시에 성립한다]
  why: 각 그래프는 그 방정식의 해를 모은 것이에요.
  misconceptions:
    intercept-is-solution:
      title: 절편이나 한 직선의 점을 해로 봄
      means: [절편이 연립방정식의 해이다, 교점에서 기울기가 같다, 한 직선 위에만 있으면 된다, 교점은 항상 원점이다]
      say: 그 점의 좌표를 두 식에 각각 넣어 볼까요?
    parallel-infinite: *parallel-infinite
    coincide-misread: *coincide-misread
parallel-no-intersection:
  about: [해가 없, 평행, 연립, 교점, 기울기]
  says: 두 직선이 만나지 않으면 공통인 해가 없어요.
  forms: [교점이 없다, 두 직선이 만나지 않는다, 두 직선이 평행하다, 공통인 점이 없다, 기울기는 같고 y절편이 다르다, 동시에 만족하는 점이 없다, 겹치는 곳이 없다, 계속 떨어져 있다,
    같은 x에서 y가 항상 다르다, 아무리 늘여도 안 만난다, 안 만난다, 기울기만 같다, 만나는 점이 없다, 공통 해가 없다, 'a/a''=b/b''≠c/c''']
  why: 연립방정식의 해는 교점의 좌표예요.
  misconceptions:
    parallel-infinite: *parallel-infinite
    parallel-opposite-slope: *parallel-opposite-slope
    same-intercept-parallel: *same-intercept-parallel
different-slopes-meet-once:
  about: [한 점, 교점, 연립, 기울기, 해가 하나, 직선]
  says: 기울기가 다른 두 직선은 꼭 한 번 만나요.
  forms: [기울기가 다르다, 두 직선이 평행하지 않다, 두 직선의 방향이 다르다, 간격이 점점 줄어든다, 교점이 하나이다, 한 번 만나면 계속 멀어진다, 계수의 비가 다르다, 빠른 쪽이 따라잡는다,
    변화율이 서로 다르다, 직선은 두 번 만날 수 없다, a≠a', 한 점에서 만난다, 한 번만 만난다, 경사가 다르다, 언젠가 만난다]
  why: 간격이 일정하게 변하므로 0이 되는 곳이 한 군데예요.
  misconceptions:
    not-in-picture:
      title: 그림에서 안 만나면 해가 없다고 생각함
      means: [그림에서 안 만나면 해가 없다, y절편이 다르면 안 만난다, 직선이 둘이라 해도 둘이다, 기울기 부호가 달라야만 만난다]
      say: '$y=x+10$과 $y=2x$를 길게 늘여 볼까요?'
    parallel-opposite-slope: *parallel-opposite-slope
# 이차함수
parabola-rate-changes:
  about: [이차함수, 포물선, 곡선, 증가, 직선]
  says: 이차함수는 변화의 비율이 일정하지 않아요.
  forms: [증가량이 일정하지 않다, 변화율이 달라진다, 기울기가 계속 변한다, 점점 더 많이 증가한다, 갈수록 가팔라진다, y의 차가 점점 커진다, x가 2배이면 y는 4배이다, 제곱으로 커진다,
    홀수씩 늘어난다, 증가 폭이 커진다, 점점 빨리 커진다, 늘어나는 양이 다르다, 차이가 커진다, 점점 가팔라진다, 기울기가 일정하지 않다]
  why: '$x$가 1씩 늘 때 $x^2$은 1, 3, 5, …씩 늘어요.'
  misconceptions:
    square-is-double: &square-is-double
      title: 제곱을 두 배로 봄
      means: [제곱은 두 배이다, 기울기가 항상 a이다, 점을 선분으로 이으면 된다, y가 x에 정비례한다]
      say: '$x$가 0, 1, 2, 3일 때 $x^2$을 써 볼까요?'
    parabola-as-v:
      title: 포물선을 꺾인 직선으로 봄
      means: [포물선은 V자이다, 이차함수도 직선이다, 'x^2=2x', 포물선은 반원이다]
      say: '$x=0.5$일 때의 점도 찍어 볼까요?'
quadratic-form:
  about: [이차함수, 이차식, 꼴, 차수]
  says: 이차함수는 $y$가 $x$의 이차식인 함수예요.
  forms: ['y=ax^2+bx+c', y가 x의 이차식이다, 최고차항이 이차이다, x제곱 항이 있다, 차수가 2이다, 이차항이 남는다]
  why: 정리한 뒤 가장 높은 차수가 2예요.
  misconceptions:
    quadratic-by-look:
      title: 겉모양으로 이차함수를 가림
      means: [제곱이 보이면 무조건 이차함수이다, 항이 두 개라서 이차이다, 계수가 2라서 이차이다, 항이 세 개여야 한다]
      say: '$y=x^2-x(x+1)$을 정리해 볼까요?'
    square-is-double: *square-is-double
parabola-symmetry:
  about: [이차함수, 포물선, 대칭, 축, 제곱]
  says: 축에서 같은 거리에 있는 두 $x$의 함숫값은 같아요.
  forms: [부호가 달라도 제곱은 같다, 절댓값이 같으면 y가 같다, 축에서 거리가 같으면 높이가 같다, x와 -x의 함숫값이 같다, 제곱하면 부호가 없어진다, 축으로 접으면 겹친다,
    음수를 넣어도 같은 값이다, 좌우의 높이가 같다, 축이 두 점의 한가운데이다, 포물선은 축에 대칭이다, '(-x)^2=x^2', 'f(-x)=f(x)', 제곱하면 같다, 좌우가 똑같다,
    음수도 제곱하면 양수이다, 접으면 겹친다]
  why: 부호만 다른 두 수는 제곱하면 같아요.
  misconceptions:
    always-y-axis:
      title: 축이 언제나 y축이라고 생각함
      means: [모든 포물선의 축은 y축이다, 포물선은 x축에 대칭이다, 음수를 제곱하면 음수이다, 포물선은 원점에 대칭이다]
      say: '$y=(x-1)^2$에 0과 2를 넣어 볼까요?'
    square-is-double: *square-is-double
opens-upward:
  about: [아래로 볼록, 최솟값, 이차함수, 계수, 포물선, 양수]
  says: 이차항의 계수가 양수이면 축에서 멀수록 값이 커져요.
  forms: [이차항의 계수가 양수이다, a가 양수이다, 제곱에 양수를 곱한다, 축에서 멀수록 y가 커진다, 양쪽 끝이 올라간다, 꼭짓점이 가장 낮다, 감소하다가 증가한다, 그래프가 위로 열린다,
    제곱 앞이 플러스이다, 최고차항의 계수가 양수이다, 'a>0', y가 0 이상이다, 양쪽으로 올라간다, x제곱 앞이 양수이다]
  why: 0 이상인 제곱에 양수를 곱하면 0 이상이에요.
  misconceptions:
    positive-means-up:
      title: 양수이면 위로 볼록하다고 생각함
      means: [양수이면 위로 볼록하다, 상수항이 볼록한 방향을 정한다, 꼭짓점이 가장 높다, y절편이 양수라서 그렇다]
      say: '$y=x^2$에 -2, 0, 2를 넣어 찍어 볼까요?'
    linear-term-sets-opening: &linear-term-sets-opening
      title: 다른 계수로 볼록한 방향을 정함
      means: [b의 부호가 볼록을 정한다, c의 부호가 볼록을 정한다, 꼭짓점 위치가 볼록을 정한다, 포물선은 항상 아래로 볼록하다]
      say: '$y=x^2+2x$와 $y=x^2-2x$를 그려 볼까요?'
    extreme-reversed: &extreme-reversed
      title: 최대와 최소를 거꾸로 앎
      means: [아래로 볼록하면 꼭짓점이 최대이다, 위로 볼록하면 꼭짓점이 최소이다, a가 최솟값이다, 포물선은 양 끝이 있다]
      say: '$y=x^2$은 얼마까지 커질 수 있나요?'
opens-downward:
  about: [위로 볼록, 최댓값, 이차함수, 계수, 포물선, 음수]
  says: 이차항의 계수가 음수이면 축에서 멀수록 값이 작아져요.
  forms: [이차항의 계수가 음수이다, a가 음수이다, 제곱에 음수를 곱한다, 축에서 멀수록 y가 작아진다, 양쪽 끝이 내려간다, 꼭짓점이 가장 높다, 증가하다가 감소한다, 그래프가 아래로 열린다,
    제곱 앞이 마이너스이다, 최고차항의 계수가 음수이다, 'a<0', y가 0 이하이다, 양쪽으로 내려간다, x제곱 앞이 음수이다]
  why: 0 이상인 제곱에 음수를 곱하면 0 이하예요.
  misconceptions:
    negative-means-down:
      title: 음수이면 아래로 볼록하다고 생각함
      means: [음수이면 아래로 볼록하다, 상수항이 볼록한 방향을 정한다, 꼭짓점이 가장 낮다, 음수를 제곱하면 음수이다]
      say: '$y=-x^2$에 -2, 0, 2를 넣어 찍어 볼까요?'
    linear-term-sets-opening: *linear-term-sets-opening
    extreme-reversed: *extreme-reversed
parabola-width:
  about: [폭, 이차함수, 포물선, 절댓값, 좁, 넓]
  says: '$a$의 절댓값이 크면 같은 $x$에서 $y$가 더 많이 변해요.'
  forms: [같은 x에서 y가 더 크다, y가 더 빨리 변한다, a의 절댓값이 크다, 더 가파르게 올라간다, 같은 높이에 빨리 도달한다, 세로로 늘어난다, 함숫값이 몇 배가 된다, y축에 더 가까워진다,
    제곱에 더 큰 수를 곱한다, 조금만 가도 많이 올라간다, '|a|가 크다', 더 빨리 커진다, 더 가파르다, 절댓값이 클수록 좁다, y가 많이 변한다]
  why: 같은 높이에 더 일찍 닿으므로 좁아 보여요.
  misconceptions:
    larger-is-wider:
      title: 계수가 크면 넓다고 생각함
      means: [a가 클수록 넓어진다, 상수항이 폭을 정한다, 음수이면 무조건 넓다, 꼭짓점이 폭을 정한다]
      say: '$y=x^2$과 $y=4x^2$은 어디에서 높이 4가 되나요?'
    sign-sets-width: &sign-sets-width
      title: 부호나 다른 계수로 폭을 정함
      means: [a의 부호가 폭을 정한다, 절댓값이 작을수록 좁다, b가 폭을 정한다, 절댓값이 클수록 넓다]
      say: '$y=2x^2$과 $y=-2x^2$을 겹쳐 볼까요?'
translation-keeps-shape:
  about: [평행이동, 포개, 이차함수, 모양, 폭]
  says: 평행이동은 위치만 바꾸고 모양은 바꾸지 않아요.
  forms: [이차항의 계수가 같다, a가 그대로이다, 위치만 바뀐다, 모양이 변하지 않는다, 폭과 방향이 같다, a가 모양을 정한다, 모든 점이 똑같이 움직인다, 옮기면 포개어진다,
    꼭짓점의 위치만 다르다, 두 그래프가 합동이다, a가 같다, 폭이 같다, 모양이 그대로이다, 자리만 옮긴다]
  why: 포물선의 모양은 이차항의 계수만으로 정해져요.
  misconceptions:
    shift-changes-width:
      title: 옮기면 폭이 바뀐다고 생각함
      means: [올리면 폭이 좁아진다, 꼭짓점이 같으면 모양이 같다, 상수항이 모양을 정한다, 이동하면 a도 변한다]
      say: 투명 종이에 그린 포물선을 밀면 무엇이 달라지나요?
    sign-sets-width: *sign-sets-width
    constant-changes-shape: *constant-changes-shape
horizontal-shift-sign:
  about: [평행이동, x축의 방향, 꼭짓점, 축의 방정식, 오른쪽, 괄호]
  says: '$x$가 $p$일 때 괄호 안이 0이 돼요.'
  forms: [괄호 안이 0이 된다, x가 p일 때 0이다, 같은 y를 얻으려면 x가 더 커야 한다, 뺀 만큼 x가 커져야 한다, 제곱 부분이 0이 된다, 같은 값이 늦게 나온다,
    옮긴 만큼 빼야 원래 x이다, p를 넣어야 원래 0의 값이다, 빼는 만큼 보충해야 한다, 괄호를 0으로 만드는 x이다, 'x-p=0', 'x=p', 괄호가 0이다, p만큼 더 가야 한다,
    x 대신 x-p를 넣는다]
  why: 전과 같은 값을 얻으려면 $x$가 $p$만큼 더 커야 해요.
  misconceptions:
    minus-goes-left:
      title: 빼면 왼쪽으로 간다고 생각함
      means: [마이너스이면 왼쪽으로 간다, 플러스이면 오른쪽으로 간다, 괄호 안에서 빼면 아래로 간다, 괄호 안의 부호 그대로 읽는다]
      say: '$y=(x-2)^2$에 2와 -2를 넣어 볼까요?'
    vertex-sign-copied: &vertex-sign-copied
      title: 꼭짓점의 부호를 잘못 읽음
      means: ['꼭짓점은 (-p,q)이다', '꼭짓점은 (p,-q)이다', '꼭짓점은 (q,p)이다', '축은 y=p이다']
      say: '$y=(x-2)^2+1$은 $x$가 얼마일 때 1이 되나요?'
vertex-is-extreme:
  about: [꼭짓점, 최솟값, 최댓값, 제곱, 이차함수]
  says: 제곱은 0 이상이라 제곱이 0일 때 값이 끝에 닿아요.
  forms: [제곱은 0 이상이다, 제곱의 최솟값은 0이다, 제곱이 0일 때이다, 제곱은 음수가 안 된다, 괄호가 0이면 q만 남는다, 꼭짓점에서 증감이 바뀐다, 제곱 부분이 없어진다,
    꼭짓점에서 방향이 바뀐다, 제곱은 0보다 작아질 수 없다, 완전제곱식이 0이 된다, '(x-p)^2≥0', 제곱이 0이 된다, q만 남는다, 꺾이는 점이다]
  why: 그때 $a(x-p)^2+q$에는 $q$만 남아요.
  misconceptions:
    extreme-at-zero:
      title: x=0에서 최대나 최소라고 생각함
      means: [항상 x가 0일 때 최소이다, y절편이 항상 최솟값이다, 꼭짓점의 x좌표가 최솟값이다, a가 최댓값이다]
      say: '$y=(x-2)^2+1$에 0, 1, 2, 3을 넣어 볼까요?'
    extreme-reversed: *extreme-reversed
    vertex-sign-copied: *vertex-sign-copied
standard-form-shows-vertex:
  about: [표준형, 완전제곱, 이차함수, 꼭짓점, 축]
  says: 완전제곱 꼴로 고치면 꼭짓점과 축이 보여요.
  forms: [꼭짓점을 알 수 있다, 축을 알 수 있다, 평행이동한 양이 보인다, 꼭짓점의 좌표가 드러난다, 최솟값을 바로 안다, 최댓값을 바로 안다, 그래프의 위치를 알 수 있다,
    일반형에서는 꼭짓점이 안 보인다, p와 q를 읽을 수 있다, 대칭축을 찾을 수 있다, 꼭짓점이 보인다, 꼭짓점을 구한다, 'y=a(x-p)^2+q', '꼭짓점이 (p,q)이다', 그래프를 그리기 쉽다]
  why: '$y=ax^2$을 얼마나 옮겼는지가 식에 드러나요.'
  misconceptions:
    vertex-from-b-c: &vertex-from-b-c
      title: 일반형의 계수를 꼭짓점으로 읽음
      means: [b와 c가 꼭짓점이다, 고치면 그래프가 달라진다, q는 항상 y절편이다, c가 항상 꼭짓점의 높이이다]
      say: '$y=x^2-2x+3$에서 $x=0$과 $x=1$의 값을 비교해 볼까요?'
    vertex-sign-copied: *vertex-sign-copied
axis-from-coefficients:
  about: [축, 부호, 이차함수, 계수]
  says: 포물선의 축은 $x=-\frac b{2a}$예요.
  forms: ['x=-b/(2a)', 'x=-b/2a', 축의 위치를 본다, 축이 왼쪽이면 부호가 같다, 축이 오른쪽이면 부호가 다르다, 축은 a와 b로 정해진다, 두 절편의 한가운데이다]
  why: 완전제곱 꼴로 고치면 괄호 안이 $x+\frac b{2a}$예요.
  misconceptions:
    axis-sign-dropped:
      title: 축의 식을 잘못 앎
      means: ['x=b/(2a)', 'x=-b/a', c가 축을 정한다, 축은 항상 y축이다]
      say: '$y=x^2-2x$를 완전제곱 꼴로 고쳐 볼까요?'
    vertex-sign-copied: *vertex-sign-copied
    vertex-from-b-c: *vertex-from-b-c
add-and-subtract-same:
  about: [완전제곱, 표준형, 더하고 빼, 빼, 식의 값]
  says: 같은 수를 더하고 빼면 식의 값이 그대로예요.
  forms: [더한 만큼 뺀다, 0을 더한 것과 같다, 식의 값이 변하지 않는다, 더하기만 하면 식이 달라진다, 원래 식과 같아야 한다, 더한 것과 뺀 것이 상쇄된다, 빌린 만큼 갚는다,
    같은 함수를 유지한다, 전개하면 원래 식이다, 더하고 빼면 0이다, 값이 그대로이다, 더한 걸 다시 뺀다, 0을 더한 셈이다, 식이 바뀌면 안 된다, '+9-9=0']
  why: 결국 0을 더한 것이에요.
  misconceptions:
    add-only:
      title: 더하기만 해도 된다고 생각함
      means: [더하기만 해도 된다, 상수는 바뀌어도 상관없다, 괄호 앞의 계수는 무시한다, 상수항은 버려도 된다]
      say: 고치기 전과 뒤의 식에 0을 넣어 볼까요?
    vertex-from-b-c: *vertex-from-b-c
