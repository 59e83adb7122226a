# What a typed formula is called in words, so that `(x-2)²≥0` says "제곱은 0 이상이다". A row matches a whole side.
matches: text
parts:
  bracket: '\((?:[^()]|\([^()]*\))*\)'
  atom: '(?:\w+|@bracket)'
rules:
  - {id: square, match: '@atom\^2', effect: 제곱, examples: [(x-2)^2, a^2]}
  - {id: product, match: '-?@atom(?:[*×·]@atom)+|αβ|m_?1m_?2|mm''', effect: 곱, examples: ['3×(-1/3)', αβ]}
  - {id: plain-sum, match: '-?(?:@atom|P@bracket)(?:\+(?:@atom|P@bracket))+', effect: 합, examples: [-ab+ab, P(A)+P(B)]}
  - {id: absolute-value, match: '\|[^|]+\|', effect: 절댓값, examples: ['|x-1|']}
  - {id: root, match: '√@atom', effect: 루트, examples: [√2, √(x+1)]}
  - {id: logarithm, match: '(?:log|ln)_?\d*@atom?', effect: 로그, examples: [log2(-2), lnx]}
  - {id: sine, match: 'sin@atom°?', effect: sin, examples: [sinx, sin(30)]}
  - {id: cosine, match: 'cos@atom°?', effect: cos, examples: [cosθ]}
  - {id: tangent, match: 'tan@atom°?', effect: tan, examples: [tanx]}
  - {id: derivative, match: '[a-zA-Z][''′]@bracket?|d[a-z]/d[a-z]|[∂∇].+', effect: 도함수, examples: ['f''(x)', dy/dx]}
  - {id: second-derivative, match: '[a-zA-Z][''′]{2}@bracket?', effect: 이계도함수, examples: ['f''''(1)']}
  - {id: function-value, match: '[fgh]@bracket', effect: 함수값, examples: [f(2)]}
  - {id: limit, match: 'lim.+', effect: 극한, examples: [limf(x)]}
  - {id: sum, match: '∑.+', effect: 합, examples: [∑a_n]}
  - {id: integral, match: '∫.+', effect: 적분, examples: [∫f(x)dx]}
  - {id: probability, match: 'P@bracket', effect: 확률, examples: [P(A∩B)]}
  - {id: intersection, match: '(?:P\()?\w∩\w\)?', effect: 교집합, examples: [A∩B, P(A∩B)]}
  - {id: determinant, match: 'det@atom|ad-bc', effect: 행렬식, examples: [det(A), ad-bc]}
  - {id: discriminant, match: 'b\^2-4ac|D/4', effect: 판별식, examples: [b^2-4ac]}
  - {id: inverse, match: '(?:[A-Z]|@bracket)(?:\^\(?-1\)?|⁻¹)', effect: 역행렬, examples: [A^-1, (AB)⁻¹]}
