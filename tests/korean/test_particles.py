import pytest

from tutor.korean.particles import particle


@pytest.mark.parametrize(
    ("preceding", "wanted", "expected"),
    [
        ("사과", "을", "를"),
        ("수박", "를", "을"),
        ("3", "를", "을"),
        ("2", "이", "가"),
        ("0.5", "으로", "로"),
        ("0.50", "는", "은"),
        ("1", "으로", "로"),
        ("10", "로", "으로"),
        ("32,000", "예요", "이에요"),
        ("1000000000000", "은", "는"),
        ("4/3", "을", "를"),
        (r"$\frac{1}{2}$", "는", "은"),
        (r"\frac{4}{3} + 1", "는", "은"),
        ("x^2", "가", "이"),
        ("W₁", "를", "을"),
        ("KL", "는", "은"),
        ("JS", "은", "는"),
        ("critic", "가", "이"),
        ("|θ|", "이에요", "예요"),
        ("ε", "와", "과"),
        ("15%", "이라고", "라고"),
        ("(0, 2, 5)", "이죠", "죠"),
        ("‘기울기 0’", "였어요", "이었어요"),
        ("7", "로서", "로서"),
        ("3", "로는", "으로는"),
        ("3", "보다", "보다"),
        ("", "을", "를"),
    ],
)
def test_a_particle_follows_the_sound_before_it(preceding, wanted, expected):
    assert particle(preceding, wanted) == expected
