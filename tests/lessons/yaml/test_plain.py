import pytest
import yaml

from tutor.lessons.subjects import SHIPPED
from tutor.lessons.yaml.plain import documents


@pytest.mark.parametrize("path", sorted((SHIPPED / "vocabulary").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_shipped_file_reads_as_it_does_with_the_library(path):
    assert list(documents(path)) == list(yaml.load_all(path.read_bytes(), yaml.CBaseLoader))


def test_a_later_document_is_not_parsed_until_it_is_asked_for(tmp_path):
    (path := tmp_path / "two.yaml").write_text("a: &x [1, {b: no}]\nc: *x\nd:\n---\ne: [", encoding="utf-8")
    found = documents(path)
    assert next(found) == {"a": ["1", {"b": "no"}], "c": ["1", {"b": "no"}], "d": ""}
    with pytest.raises(yaml.YAMLError):
        next(found)
