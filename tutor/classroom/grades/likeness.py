"""Groups texts that read alike, so that a teacher can mark them together. It never decides a verdict."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

import numpy as np

_ALIKE = 0.35
"""The least mean cosine similarity between two groups that are joined."""
_ENDING = re.compile(
    r"(?:이?(?:에요|예요|라서요?|니까요?|기|므로|고|요)|[어아해]서요?|잖아요?|거든요?|입니다|습니다|[은는이가을를의도])$"
)
_FILLER = re.compile(
    r"(?<![가-힣])(?:(?:때문|그[래러런렇럼게냥]|아[니닌님]|않|없|있|[되돼된하해한했합])[가-힣]*"
    r"|같[아은][요데듯]\S*|[거것건게][죠요임]?|아마|너무|안|수|더)(?![가-힣])"
)
_CONTRASTS = {
    "denial": r"않|아니|아닌|아님|없|못 ?[가-힣]|(?<![가-힣])안(?: |[되돼변])",
    "more": r"커[져지서요]|크[다고니기]|증가|늘어|올라|양수|극대|최대",
    "less": r"작[아다고으기]|감소|줄어|내려|음수|극소|최소",
}
"""One of these words can turn a right answer into a wrong one while the text stays much the same."""


def groups(texts: Sequence[str], question: str = "") -> list[list[int]]:
    """The texts' indices in groups, largest first. Texts that differ in a denial or a direction are never together.

    Sharing the words of the `question` makes no two texts alike.
    """
    given = _features(question.lower())
    tidy = [" ".join(unicodedata.normalize("NFKC", text).lower().split()) for text in texts]
    kinds: dict[tuple[bool, ...], list[int]] = {}
    for index, text in enumerate(tidy):
        kinds.setdefault(tuple(bool(re.search(words, text)) for words in _CONTRASTS.values()), []).append(index)
    found = [
        [indices[place] for place in cluster]
        for indices in kinds.values()
        for cluster in _clusters([tidy[index] for index in indices], given)
    ]
    return sorted(found, key=lambda group: (-len(group), group))


def _features(text: str) -> set[str]:
    """Each word's first syllable and pairs of syllables, without its ending, and each number and name."""
    found = set(re.findall(r"\d+(?:\.\d+)?|[a-zα-ω]+", text))
    for word in re.findall("[가-힣]+", _FILLER.sub(" ", text)):
        stem = _ENDING.sub("", word)
        found.update(stem[:1], (stem[at : at + 2] for at in range(len(stem) - 1)))
    return found


def _clusters(texts: Sequence[str], given: set[str]) -> list[list[int]]:
    """Average-linkage clusters by the cosine of the texts' features."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(texts) == 1:
        return [[0]]
    features = [_features(text) - given or {text} for text in texts]
    shared = [name for name, count in Counter(name for each in features for name in each).items() if count > 1]
    rows = np.array([[name in each for name in shared] for each in features], dtype=float)
    sizes = np.sqrt([len(each) for each in features])
    distances = (1 - rows @ rows.T / np.outer(sizes, sizes)).clip(0)[np.triu_indices(len(texts), 1)]
    clusters: dict[int, list[int]] = {}
    for index, label in enumerate(fcluster(linkage(distances, "average"), 1 - _ALIKE, "distance")):
        clusters.setdefault(int(label), []).append(index)
    return [sorted(cluster, key=texts.__getitem__) for cluster in clusters.values()]
