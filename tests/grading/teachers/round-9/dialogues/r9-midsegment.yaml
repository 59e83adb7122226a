format: 1
id: r9-midsegment
title: 중점연결정리
steps:
  - id: length
    title: '중점을 이은 선분'
    ask: '삼각형 ABC에서 변 AB, AC의 중점을 각각 M, N이라고 해요. BC = 14일 때 MN의 길이는 얼마일까요?'
    answer: 7
    mistakes:
      double:
        answer: 28
        title: '절반 대신 두 배를 함'
        say: '그림에서 MN과 BC 중 어느 쪽이 더 긴가요?'
    hints:
      - '삼각형 AMN과 삼각형 ABC를 견주어 보세요.'
    explain: 'MN은 BC의 절반이니 7이에요.'

  - id: perimeter
    title: '중점을 이은 사각형의 둘레'
    ask: '사각형 ABCD의 두 대각선의 길이가 AC = 10, BD = 16이에요. 네 변의 중점을 차례로 이은 사각형의 둘레는 얼마일까요?'
    answer: 26
    mistakes:
      two-sides:
        answer: 13
        title: '두 변만 더함'
        say: '사각형의 변을 모두 더했나요?'
    hints:
      - '대각선을 하나씩 그어 삼각형 둘로 나누어 보세요.'
    explain: '네 변의 길이가 5, 8, 5, 8이니 둘레는 26이에요.'

  - id: why-parallel
    title: '평행한 까닭'
    ask: '삼각형 ABC에서 변 AB, AC의 중점이 M, N이면 삼각형 AMN과 ABC는 닮음이에요. 여기서 MN과 BC가 평행하다는 것을 어떻게 알 수 있을까요?'
    ideas:
      corresponding:
        label: '동위각의 크기가 같아요.'
        means: ['동위각이 같다', '대응각의 크기가 같다', '각 AMN과 각 ABC가 같다', '같은 위치의 각이 같다', '각 M과 각 B가 같다']
        ask: '닮은 두 삼각형에서 M과 B에 있는 각은 서로 어떤가요?'
    mistakes:
      alternate:
        means: ['엇각이 같다', '맞꼭지각이 같다']
        title: '동위각을 다른 각과 혼동함'
        say: 'M과 B에 있는 두 각은 직선 AB의 같은 쪽에 있나요, 엇갈린 쪽에 있나요?'
      half:
        means: ['길이가 절반이라서 평행하다', '길이가 같아서 평행하다']
        title: '길이만으로 평행을 판단함'
        say: '길이가 1과 2인 두 선분은 언제나 평행한가요?'
    hints:
      - '두 직선이 다른 한 직선과 만날 때 평행이 되는 조건을 떠올려 보세요.'
    explain: '닮음이니 각 AMN과 각 ABC가 같아요. 동위각이 같으므로 MN과 BC는 평행해요.'

  - id: why-parallelogram
    title: '평행사변형이 되는 까닭'
    ask: '사각형 ABCD의 네 변의 중점을 차례로 이으면 왜 언제나 평행사변형이 될까요?'
    ideas:
      diagonal:
        label: '마주 보는 두 변이 모두 같은 대각선에 평행하고 길이가 그 절반이에요.'
        means: ['대변이 같은 대각선에 평행하다', '마주 보는 변이 대각선의 절반이다', '두 변이 모두 AC와 평행하다', '대각선을 그어 중점연결정리를 쓴다', '둘 다 대각선 길이의 반이다']
        ask: '새 사각형의 마주 보는 두 변은 선분 AC와 어떤 관계인가요?'
    mistakes:
      all-equal:
        means: ['네 변의 길이가 모두 같다', '마름모가 된다']
        title: '네 변이 모두 같다고 생각함'
        say: '앞 문제에서 구한 네 변의 길이가 모두 같았나요?'
      original:
        means: ['원래 사각형과 닮음이다', '원래 사각형이 평행사변형이다']
        title: '원래 사각형과 같은 모양이라고 생각함'
        say: '찌그러진 사각형을 그려서 중점을 이어 볼까요?'
    hints:
      - 'A와 C를 이어 삼각형 ABC와 ACD를 보세요.'
    explain: '중점연결정리에 따라 마주 보는 두 변은 모두 대각선 AC에 평행하고 길이는 그 절반이에요. 한 쌍의 대변이 평행하고 길이가 같으니 평행사변형이에요.'

  - id: half-area
    title: '넓이도 절반일까'
    ask: 'M, N이 변 AB, AC의 중점일 때 삼각형 AMN의 넓이는 삼각형 ABC의 넓이의 절반일까요?'
    answer: 아니요
    hints:
      - '밑변과 높이가 각각 어떻게 되는지 보세요.'
    explain: '밑변과 높이가 모두 절반이니 넓이는 $\frac14$이에요.'
