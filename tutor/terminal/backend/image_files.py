"""A terminal can't show an image, so it is written to a file that the student can open."""

from collections.abc import Callable

from tutor.lessons.images.files import stored_format
from tutor.store import data_folder
from tutor.terminal.backend.protocol import FAILURES


def saved_image(digest: str, read: Callable[[], bytes]) -> str:
    """The file's address, or else a Korean sentence that says there is none."""
    try:
        data = read()
        file = data_folder() / "images" / f"{digest}.{stored_format(data)}"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    except (OSError, *FAILURES):
        return "그림을 파일로 꺼내지 못했어요. 이 수업을 브라우저에서 열면 볼 수 있어요."
    return file.as_uri()
