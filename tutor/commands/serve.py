"""`mundap serve`."""

import errno
import os
import re
from pathlib import Path
from typing import Annotated

import typer

from tutor.commands import ContentOption, DatabaseOption, fail

MAX_NOTICE = 5000


def serve(
    host: Annotated[
        str, typer.Option(metavar="HOST", help="접속을 받을 주소예요. 다른 기기에서도 들어오게 하려면 0.0.0.0")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="PORT", help="접속을 받을 포트예요.")] = 8000,
    database: DatabaseOption = None,
    content: ContentOption = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1, max=64, metavar="N", help="함께 일할 프로세스의 수예요. 적지 않으면 이 컴퓨터에 맞게 정해요."
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="MUNDAP_PUBLIC_URL", metavar="URL", help="참여 링크와 QR 코드에 넣을, 학생이 접속하는 주소예요."
        ),
    ] = None,
    published: Annotated[
        str | None,
        typer.Option(
            envvar="MUNDAP_PUBLISHED", metavar="HOST:PORT", help="컨테이너 안에서 켤 때, 밖으로 내놓은 주소와 포트예요."
        ),
    ] = None,
    allow_http_teachers: Annotated[
        bool,
        typer.Option(
            "--allow-http-teachers",
            envvar="MUNDAP_ALLOW_HTTP_TEACHERS",
            help="선생님이 다른 기기에서 HTTPS 없이 로그인하게 해요. 같은 네트워크에서 비밀번호를 엿볼 수 있어요.",
        ),
    ] = False,
    guest_megabytes: Annotated[
        int,
        typer.Option(
            envvar="MUNDAP_GUEST_MEGABYTES",
            min=1,
            max=1_000_000,
            metavar="N",
            help="한 주소에서 반에 참여하지 않은 학생들이 하루에 남길 수 있는 기록의 양(MB)이에요.",
        ),
    ] = 2000,
    access_log: Annotated[bool, typer.Option("--access-log", help="성공한 요청도 모두 로그에 남겨요.")] = False,
    lazy: Annotated[
        bool, typer.Option("--lazy", help="미리 준비하지 않고 바로 시작해요. 처음 몇 번은 답이 느려요.")
    ] = False,
    idle_days: Annotated[
        int,
        typer.Option(
            "--purge-idle-days",
            envvar="MUNDAP_PURGE_IDLE_DAYS",
            min=0,
            max=36500,
            metavar="N",
            help="어느 반에도 없는 학생의 기록을 N일 동안 쓰지 않으면 지워요. 0이면 지우지 않아요.",
        ),
    ] = 365,
    archived_days: Annotated[
        int,
        typer.Option(
            "--purge-archived-days",
            envvar="MUNDAP_PURGE_ARCHIVED_DAYS",
            min=0,
            max=36500,
            metavar="N",
            help="보관하고 N일이 지난 반의 명단과 점수, 과제 대화를 지워요. 0이면 지우지 않아요.",
        ),
    ] = 0,
    school_notice: Annotated[
        Path | None,
        typer.Option(
            envvar="MUNDAP_SCHOOL_NOTICE",
            exists=True,
            dir_okay=False,
            metavar="FILE",
            help="학생이 반에 참여할 때 읽을 학교의 개인정보 안내문(마크다운)이에요.",
        ),
    ] = None,
) -> None:
    """웹 서버를 열어요."""
    from tutor.classroom import Classroom
    from tutor.classroom.accounts import teachers
    from tutor.lessons.diagnostics import LessonError
    from tutor.lessons.yaml.loading import read
    from tutor.web import server
    from tutor.web.app import Options

    if public_url and not re.fullmatch(r"https?://[^/?#@\s]+/?", public_url):
        fail("--public-url은 https://math.example.org처럼 http(s)://와 호스트 이름까지만 적어 주세요.")
    public_url = public_url and public_url.rstrip("/")
    outside = re.fullmatch(r"(?:\[?([\w.:-]*?)\]?:)?(\d{1,5})", published or "")
    if published and not outside:
        fail("--published는 127.0.0.1:8080처럼 주소와 포트로 적어 주세요.")
    try:
        notice = read(school_notice).text if school_notice else ""
    except LessonError:
        fail(f"학교의 안내문을 읽을 수 없어요. UTF-8 글 파일로 저장해 주세요: {school_notice}")
    if len(notice) > MAX_NOTICE:
        fail(f"학교의 안내문은 {MAX_NOTICE:,}자까지 쓸 수 있어요. 더 긴 글은 링크로 이어 주세요: {school_notice}")
    try:
        listener = server.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"{port}번 포트를 다른 프로그램이 쓰고 있어요. --port로 다른 포트를 골라 주세요.")
        fail(f"{host}:{port}에서 접속을 받을 수 없어요. --host와 --port를 확인해 주세요. ({error.strerror})")
    with listener:
        with Classroom.open(database, content or ()) as context:
            local = (outside[1] or "", int(outside[2])) if outside else (host, listener.getsockname()[1])
            url = public_url or address(*local)
            print(f"문답을 열어요: {url}")
            if not (allow_http_teachers or url.startswith("https://")):
                url = address(*local)  # Teachers sign in on this machine alone.
            if secret := teachers.setup_secret(context):
                print(f"첫 선생님 계정 만들기(한 번만 쓸 수 있어요): {url}/teach/welcome/{secret}")
            else:
                print(f"선생님 화면: {url}/teach")
            print(f"기록을 담는 곳: {context.db.name}\n끝내려면 Ctrl-C를 누르세요.", flush=True)
        options = Options(
            warm=not lazy,
            access_log=access_log,
            metrics_token=os.environ.get("MUNDAP_METRICS_TOKEN"),
            public_url=public_url,
            everywhere=host == "0.0.0.0",
            idle_days=idle_days,
            archived_days=archived_days,
            school_notice=notice,
            published=published,
            allow_http_teachers=allow_http_teachers,
            guest_megabytes=guest_megabytes,
        )
        server.run(listener, database, content or (), workers or server.default_workers(options.warm), options)


def address(host: str, port: int) -> str:
    """Where a browser on this machine finds the server."""
    name = "localhost" if host in ("0.0.0.0", "::", "") else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
