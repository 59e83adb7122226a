import io
import unicodedata
from datetime import date
from zipfile import ZipFile

import pytest
import xlsxwriter

from tutor.classroom import Invalid
from tutor.classroom.classes.roster_files import reading, tables

EXPECTED = [("20301", "강가람"), ("20302", "김나래"), ("20310", "남궁 다솜")]
PLAIN = "학년,반,번호,성명\n2,3,1,강가람\n2,3,2,김나래\n2,3,10,남궁 다솜\n"


def students(data):
    found = reading.read(tables.from_file(data if isinstance(data, bytes) else data.encode()))
    return [(each.number, each.name) for each in found.students], [each.reason for each in found.unread]


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yy-m-d"}) as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for line, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                page.write_row(line, 0, row)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("cp949"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.encode("utf-8-sig"),
        unicodedata.normalize("NFD", PLAIN),
        PLAIN.replace(",", ";"),
        "```\n" + PLAIN.replace("성명\n", "성명\n-,-,-,-\n") + "```",
        PLAIN.replace(",", " "),
        PLAIN.partition("\n")[2],
        "2027학년도 명렬표,,,\n\n,,,\n" + PLAIN.replace("\n2,3,2", "\n,,,\n학년,반,번호,성명\n2,3,2"),
        '연번,학 번,성  명,성별\n1,20301,강가람,여\n2,20302.0,김나래,남\n3,"=""20310""",남궁 다솜,여',
        "학년,반,번호,성명\n2학년,3반,1번,강가람\n,,02,김나래\n,,10,남궁 다솜",
        "2학년 3반 명렬표,,,\n번호,성명,번호,성명\n1,강가람,10,남궁 다솜\n2,김나래,,",
        "20301 강가람\n김나래 20302\n\n20310 남궁 다솜",
        "이름\t학번\n강가람\t20301\n김나래\t20302\n남궁 다솜\t20310",
        workbook(
            안내=[["읽어 주세요"]], 명단=[["명렬표"], [], ["", "학번", "이름"], *(["", int(n), m] for n, m in EXPECTED)]
        ),
    ],
    ids=lambda data: repr(data[:24]),
)
def test_a_roster_reads_the_same_however_it_is_kept(data):
    assert students(data) == (EXPECTED, [])


def formatted(number, number_format):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        page = book.add_worksheet()
        page.write_row(2, 1, ["학번", "이름"])
        page.write_row(4, 1, [number, "강가람"], book.add_format({"num_format": number_format}))
    return file.getvalue()


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (123, "00000", "00123"),
        (1234567, "00000", "1234567"),
        (123, "00000_);[Red](00000)", "00123"),
        (2027001, "0000-000", "2027-001"),
        (123, r"00\-000", "00-123"),
        (123, "###-###", "123"),
        (7, '"2027"000', "2027007"),
        (7, '"S"0000', "S0007"),
        (7, '00"번"', "07"),
        (20301, "General", "20301"),
        (20301, "@", "20301"),
        (20301, "#,##0", "20301"),
        (20301, "0.00", "20301"),
        (2027001234, "0E+00", "2027001234"),
    ],
)
def test_a_student_number_is_what_the_sheet_shows(number, number_format, shown):
    assert students(formatted(number, number_format)) == ([(shown, "강가람")], [])


def test_two_spellings_of_a_number_are_not_two_students():
    assert students("007 강가람\n7 김나래") == ([("007", "강가람")], ["앞에 나온 강가람 학생과 학번이 같아요."])


def test_a_workbook_whose_styles_are_out_of_order_still_gives_its_values():
    file = io.BytesIO()
    with ZipFile(io.BytesIO(formatted(123, "00000"))) as source, ZipFile(file, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b'patternType="none"', b'patternType="odd"'))
    assert students(file.getvalue()) == ([("123", "강가람")], [])


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (["20301", "이바다"], "강가람 학생과 학번이 같아요"),
        (["20302", ""], "이름 칸이 비어"),
        (["20302", "\u3164"], "이름 칸이 비어"),
        (["", "이바다"], "학번 칸이 비어"),
        (["NaN", "이바다"], "학번 칸이 비어"),
        (["2.02E+09", "이바다"], "날짜나 지수"),
        ([date(2003, 1, 12), "이바다"], "날짜나 지수"),
        (["합계", "1명"], "합계"),
    ],
)
def test_a_row_that_is_no_student_is_named_with_its_cause(row, reason):
    found, (cause,) = students(workbook(명단=[["학번", "이름"], ["20301", "강가람"], row]))
    assert (found, reason in cause) == (EXPECTED[:1], True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("강가람\n김나래", "학번, 이름"),
        ("학년,반,번호,성별\n2,3,1,여", "1번째 줄에 ‘성명’이나 ‘이름’ 칸이 없어요"),
        ("성명,생년\n강가람,2010", "‘학번’이나 ‘번호’ 칸이 없어요"),
        ("1,20301,강가람", "학번, 이름"),
        (b"PK\x03\x04 broken", "엑셀 파일로 읽을 수 없어요"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe\xfd\x80", "읽을 수 없"),
        ("\n" * 10_001, "너무 커요"),
        (workbook(명단={0: ["학번", "이름"], 1_000_000: ["1", "끝"]}), "너무 커요"),
        ("".join(f"{number} 학생\n" for number in range(3001)), "3,000명"),
    ],
    ids=range(9),
)
def test_a_file_without_a_roster_is_refused_with_its_cause(data, cause):
    with pytest.raises(Invalid, match=cause):
        students(data)
