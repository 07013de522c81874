"""A roster as umpires really write it, and the mail that is addressed from it."""

import email
import email.policy
from datetime import UTC, datetime

import pytest

from airsim import BadInput, Edition, Referee
from airsim.pbem.desk import reports, turns
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.desk.plane_names import aircraft_meant
from airsim.pbem.desk.roster import read_roster
from airsim.wings.basics.aircraft import aircraft_names
from rulebook.tools.pbem import post

HEADINGS, HUN = "pilot,plane,player,email", "Falke,Albatros D.Va,Dan,dan@example.org"
ROSTER = f"{HEADINGS}\nBiggles,Camel,Ann,ann@example.org\n{HUN}"


def roster(*rows):
    return "\n".join((HEADINGS, *rows, HUN))


def read(text):
    return read_roster(Referee(), text)


def begun(text, name="Spring"):
    campaign = turns.begin(name, text, datetime(2026, 3, 5, tzinfo=UTC), seed=1)
    return Campaign.from_text(campaign.to_text())


def drafts(campaign):
    private = (reports.private_report(Referee(), campaign, p) for p in campaign.players)
    sent = (post.draft(report, b"map") for report in private)
    return [email.message_from_bytes(draft, policy=email.policy.SMTP) for draft in sent]


@pytest.mark.parametrize(
    ("name", "spellings"),
    {
        "Fokker D.VII": "Fokker D7, D7, DVII, fokker d-7, Fok. D VII",
        "Fokker Dr.I": "Dr1, Fokker Dr.1, DR I",
        "SPAD XIII": "Spad 13, SPAD-XIII, SPAD",
        "Albatros D.V": "Albatros D5, D.V",
        "Albatros D.Va": "D5a, Alb DVa",
        "Nieuport 17": "Nieuport XVII, Nieuport17",
        "SE5a": "S.E.5a, SE5",
        "Breguet 14 B2": "Bréguet, Breguet XIV",
    }.items(),
)
def test_a_type_as_players_spell_it(name, spellings):
    assert {aircraft_meant(Referee(), typed).name for typed in spellings.split(", ")} == {name}


def test_every_type_answers_to_its_own_name_and_so_does_a_clubs():
    names = aircraft_names(Referee())
    assert tuple(aircraft_meant(Referee(), name.upper()).name for name in names) == names
    card = ["German", "Germany", "1", "J", "A", "14", "4", "12", "usual", "none"]
    rules = {"wings.basics.aircraft": {"types": {"Kondor D.IX": card}}}
    club = Referee(Edition.from_data({"rules": rules}))
    assert aircraft_meant(club, "kondor d9").name == "Kondor D.IX"


@pytest.mark.parametrize(
    "typed", ["Albatros D.I", "Fokker D.VI", "Nieuport 1", "SPAD XI", "Pfalz D.III", "Roland C.I"]
)
def test_another_mark_is_never_flown_instead(typed):
    with pytest.raises(BadInput, match=f"no aircraft called .* The book has .*{typed.split()[0]}"):
        aircraft_meant(Referee(), typed)


def test_a_name_that_fits_several_types_lists_them():
    with pytest.raises(BadInput, match=r"could be the .*Camel.*Snipe"):
        aircraft_meant(Referee(), "Sopwith")


@pytest.mark.parametrize(
    "headings",
    [
        "Pilot,Plane,Player name,E-mail address,Victories",
        "Name,Type,Player's name,E-Mail,Kills (so far)",
        "PILOT_NAME,Aircraft type,Name,Mail,Kills:",
    ],
)
def test_columns_under_their_usual_headings(headings):
    ann, _ = read(f"{headings}\nBiggles,Camel,Ann,ann@example.org,5\n{HUN}")
    found = (ann.pilot, ann.player, ann.addresses, ann.entrant.men[0].kills, ann.unused)
    assert found == ("Biggles", "Ann", ("ann@example.org",), 5, ())


def test_a_column_that_is_not_read_is_named_to_the_umpire():
    campaign = begun("pilot,plane,Paid,Empty,\nBiggles,Camel,yes,,x\nFalke,D.Va")
    assert "not read: “Paid” and “column 5”." in str(reports.umpires_log(campaign))


def test_a_forums_table_with_a_comment_in_it():
    rows = ("| " + row.replace(",", " | ") + " |" for row in ROSTER.splitlines())
    assert read("\n".join((next(rows), "|---|:-:|---|---|", "# Allies", *rows))) == read(ROSTER)


@pytest.mark.parametrize("name", ["Red #2", "#2 Red", 'Al "Red" Lee'])
def test_a_name_keeps_its_signs(name):
    assert read(roster(f"{name},Camel"))[0].pilot == name


@pytest.mark.parametrize(
    "rows",
    [
        'Uhu,D.Va,"Eve,eve@example.org\nAlgy,Camel,Bob,bob@example.org',
        'Uhu,D.Va,"Eve,eve@example.org\nAlgy,Camel,"Bob",bob@example.org',
        'Uhu,D.Va,"Eve,eve@example.org\nAlgy,Camel,Bob",bob@example.org',
        'Uhu,D.Va,"Eve',
    ],
)
def test_an_unclosed_quote_is_refused_with_its_line(rows):
    with pytest.raises(BadInput, match="line 4: A quote"):
        read(f"{ROSTER}\n{rows}")


@pytest.mark.parametrize(
    ("cell", "mailboxes"),
    [
        ("Ann Smith <Ann@Example.org>", "ann"),
        ("Smith, Ann <ann@example.org>; Work <a.s@example.org>", "ann a.s"),
        ("ann@example.org, Work <a.s@example.org>", "ann a.s"),
        ("mailto:ann@example.org (home) or o'neil+wow@example.org.", "ann o'neil+wow"),
    ],
)
def test_addresses_as_they_are_copied(cell, mailboxes):
    addresses = read(roster(f'Biggles,Camel,Ann,"{cell}"'))[0].addresses
    assert addresses == tuple(f"{mailbox}@example.org" for mailbox in mailboxes.split())


@pytest.mark.parametrize(
    "cell", ["ann smith@example.org", "ann@example. org", "ann@my club.org", "a=b@example.org"]
)
def test_part_of_an_address_is_never_taken_for_the_whole(cell):
    with pytest.raises(BadInput, match=r"line 2: .* is not an email address"):
        read(roster(f"Biggles,Camel,Ann,{cell}"))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Paweł", "Jiří"]),
        ("cp1251", ["Иван", "Пётр"]),
        ("cp1252", ["René", "Jürgen"]),
        ("cp1252", ["O'Hara", "Voß"]),
        ("utf-16-le", ["Paweł", "Jürgen"]),
    ],
)
def test_names_in_a_spreadsheets_own_encoding(encoding, names):
    text = "pilot,plane\r\n{},Sopwith Camel\r\n{},Albatros D.Va\r\n".format(*names)
    assert [entry.pilot for entry in read(text.encode(encoding))] == names


def test_a_garbled_name_is_refused():
    with pytest.raises(BadInput, match="line 2: “Pawe³” looks garbled"):
        read(roster("Pawe³,Camel").encode())


@pytest.mark.parametrize(
    ("first", "second", "players"),
    [
        ("Dave,a@x.example", "dave,b@x.example", ["Dave (Algy)", "dave (Bertie)"]),
        ("Dave,a@x.example", "Eve,a@x.example", ["Dave", "Eve"]),
        (",a@x.example", ",a@x.example", ["Algy"]),
        (",a@x.example", "Dave,a@x.example", ["Dave"]),
        ("dave,", "Dave,a@x.example", ["Dave"]),
        ("Dave,b@x.example", "Dave,a@x.example; b@x.example", ["Dave"]),
        (",", "Algy,", ["Algy (Algy)", "Algy (Bertie)"]),
    ],
)
def test_who_is_one_player_and_who_is_two(first, second, players):
    campaign = begun(roster(f"Algy,Camel,{first}", f"Bertie,Camel,{second}"))
    assert [player.name for player in campaign.players] == [*players, "Dan"]


def test_a_row_that_could_be_either_namesakes_is_refused():
    with pytest.raises(BadInput, match="line 2: Two players could be flying Algy"):
        read(roster("Algy,Camel,Dan", "Bertie,Camel,Dan,other@example.org"))


def test_namesakes_get_a_report_each():
    ours, theirs = drafts(begun(roster("Biggles,Camel,Dan,north@example.org")))
    assert (ours["To"], theirs["To"]) == ("north@example.org", "dan@example.org")
    assert "FALKE," not in ours.get_body("plain").get_content()
    assert "FALKE," in theirs.get_body("plain").get_content()


@pytest.mark.parametrize(
    "text",
    ["=?utf-8?q?a=0D=0ABcc:_x@example.org?=", "é=?utf-8?b?DQpCY2M6IHhAeS56?=", "a\x1eBcc: x"],
)
def test_no_name_adds_a_header(text):
    plain, _ = drafts(begun(ROSTER))
    named, _ = drafts(begun(roster(f"Biggles,Camel,{text},ann@example.org"), name=text))
    assert named.keys() == plain.keys()
    assert named["Subject"].isprintable()
    assert named["Subject"].count(text[-6:]) == 2


@pytest.mark.parametrize(
    ("typed", "sent"), [("münchen", "xn--mnchen-3ya"), ("straße", "xn--strae-oqa")]
)
def test_a_domain_that_is_not_ascii(typed, sent):
    campaign = begun(roster(f"Biggles,Camel,Ann,ann@{typed}.example"))
    assert drafts(campaign)[0]["To"] == f"ann@{sent}.example"
    assert campaign.players[0].addresses == (f"ann@{typed}.example", f"ann@{sent}.example")


def test_a_mailbox_that_is_not_ascii():
    campaign = begun(roster("Biggles,Camel,Jörg,jörg@example.org"))
    report = reports.private_report(Referee(), campaign, campaign.players[0])
    assert "To: jörg@example.org\r\n".encode() in post.draft(report, b"map")
