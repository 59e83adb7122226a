"""The words for a place in a list. Each is also a head word in `vocabulary/korean.yaml`."""

ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째", "여섯째", "일곱째", "여덟째")


def place_names(count: int) -> dict[str, int]:
    """The places in a list of this length, by the words that point at them."""
    ends = {"처음": 0, "가운데": count // 2, "마지막": count - 1}
    return {name: place for place, name in enumerate(ORDINALS[:count])} | ends
