import email
from zipfile import ZipFile

from tests.browser.driving import live


def test_a_turn_is_resolved_and_its_mail_is_made_when_asked_for(phone, site):
    phone.goto(f"{site}pbem/desk.html")
    desk = live(phone, "pbem.desk.umpire")
    while not (drafts := desk.get_by_role("link", name="as mail drafts")).count():
        desk.locator("button[value='+resolve|1']").tap()
        phone.wait_for_function("!document.querySelector('[aria-busy]')")
    with phone.expect_download() as saved:
        drafts.tap()
    with ZipFile(saved.value.path()) as files:
        assert files.read("public-map.png").startswith(b"\x89PNG")
        assert "turn 1" in email.message_from_bytes(files.read("public.eml"))["Subject"].lower()
