from email.message import EmailMessage

import pytest

from airsim import BadInput
from airsim.pbem.mail.messages import MOST_MAILS, mails_in

ORDER = "Turn 3, Jäger, left, left, stall"


def letter(body=ORDER, **content):
    message = EmailMessage()
    message["From"], message["Date"] = "Zoë <z@example.org>", "Sat, 07 Mar 2026 10:00:00 +0100"
    message.set_content(body, **content)
    return message.as_bytes()


def boxed(*letters):
    return b"".join(b"From z@example.org Sat Mar  7 09:00:00 2026\n%s\n" % raw for raw in letters)


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1", "windows-1252", "utf-16"])
@pytest.mark.parametrize("coding", ["base64", "quoted-printable"])
def test_any_character_set(charset, coding):
    if (charset, coding) == ("utf-16", "quoted-printable"):
        coding = "base64"
    raw = letter(
        ORDER.encode(charset),
        maintype="text",
        subtype="plain",
        cte=coding,
        params={"charset": charset},
    )
    (mail,) = mails_in(raw.replace(b"\n", b"\r\n"))
    assert (mail.text, mail.sender) == (ORDER, "Zoë <z@example.org>")
    assert mail.dated == "Sat, 07 Mar 2026 10:00:00 +0100"


@pytest.mark.parametrize("charset", ["utf-8-sig", "cp1252", "utf-16"])
def test_plain_text_as_windows_saves_it(charset):
    assert mails_in(f"{ORDER}\r\n".encode(charset))[0].text == ORDER


def test_html_loses_its_markup_and_keeps_its_quotations_marked():
    html = (
        "<style>p{left:0}</style><div>Turn&nbsp;3, J&auml;ger, <b>left</b>,\nleft, stall</div>"
        "<blockquote>T2 R/R/R<br><del>left</del>Ann</blockquote>"
    )
    assert mails_in(letter(html, subtype="html"))[0].text.split("\n") == [
        ORDER,
        ">T2 R/R/R",
        ">Ann",
    ]


def test_the_time_received_outranks_the_senders_clock():
    raw = b"Received: by mx.example.org;\n Sun, 8 Mar 2026 18:05:00 +0000\n" + letter()
    assert mails_in(raw)[0].dated == "Sun, 8 Mar 2026 18:05:00 +0000"


def test_one_bad_mail_does_not_stop_the_rest():
    broken = b"From: x@example.org\nContent-Type: multipart/mixed; boundary=\n\n\xff\xfe"
    mails = mails_in(boxed(letter(), broken, letter()))
    assert [mail.text for mail in mails] == [ORDER, "", ORDER]


def test_sources_run_together_and_a_copied_web_page():
    assert [mail.text for mail in mails_in(letter() + b"\n" + letter())] == [ORDER] * 2
    page = f"Zoë <z@example.org>\nMar 7, 2026, 9:00 AM\nto me\n\n{ORDER}\n\n" * 2
    assert [(m.sender, m.text) for m in mails_in(page)] == [("Zoë <z@example.org>", ORDER)] * 2


def test_the_limits():
    with pytest.raises(BadInput, match="limit is 1,000"):
        mails_in("From: a@example.org\n\nhello\n\n" * (MOST_MAILS + 1))
    with pytest.raises(BadInput, match="not text or mail"):
        mails_in(b"\x89PNG\r\n\x1a\n\0\0\0")


@pytest.mark.parametrize(("deletes", "gap"), [("no", " "), ("yes", "  ")])
def test_flowed_lines_run_on(deletes, gap):
    body = f"Turn 3, Jäger, left,{gap}\nleft, stall\n> T2{gap}\n> R/R/R\n From me"
    raw = letter(body, cte="base64", params={"format": "flowed", "delsp": deletes})
    assert mails_in(raw)[0].text == f"{ORDER}\n>T2 R/R/R\nFrom me"


def test_text_on_both_sides_of_a_picture():
    message = EmailMessage()
    message.set_content("Here is the map")
    message.add_attachment(b"PNG", "image", "png", disposition="inline")
    message.add_attachment(ORDER, disposition="inline")
    assert mails_in(message.as_bytes())[0].text.split("\n\n") == ["Here is the map", ORDER]


@pytest.mark.parametrize("line", ["From now on I hold fire", ">From now on I hold fire"])
def test_a_line_that_starts_with_from_in_an_mbox(line):
    first, second = mails_in(boxed(letter(f"Hi\n\n{line}\n{ORDER}"), letter()))
    assert (first.text, second.text) == (f"Hi\n\nFrom now on I hold fire\n{ORDER}", ORDER)


@pytest.mark.parametrize(
    "between",
    [
        "-- \nZoë",
        "Sent from my iPad",
        "_" * 32,
        "---------- Forwarded message ---------\nFrom: X <x@example.org>\nDate: today\n\nHello",
        "On Friday, Dave <umpire@example.org> wrote:\n\nCards, please",
    ],
)
@pytest.mark.parametrize(
    "headers",
    [
        "From: Dan <d@example.org>\nSent: 7 March 2026 11:00\nTo: Dave",
        "Von: Dan <d@example.org>\nGesendet: 7 March 2026 11:00\nAn: Dave",
        "Subject:\nDate:\n7 March 2026 11:00\nFrom:\nDan <d@example.org>",
        "Dan <d@example.org>\n\t\n7 March 2026 11:00\n\t\nto me",
        "Dan <d@example.org>\nTo: You\n7 March 2026 11:00",
    ],
)
def test_no_pasted_mail_is_lost_after_another(between, headers):
    _, second = mails_in(f"From: Zoë\nDate: today\n\nHello\n{between}\n\n{headers}\n\n{ORDER}")
    assert (second.sender, second.dated) == ("Dan <d@example.org>", "7 March 2026 11:00")
    assert second.text == ORDER
