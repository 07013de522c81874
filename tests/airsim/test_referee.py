from airsim import Edition, Referee, odds

TURN = "wings.basics.turn"
DENSITY = "wings.cloudy-patrol.density"


def density(referee):
    return referee.rule(DENSITY).roll_on("table", "a test")[1].word("density")


def test_a_ruling_is_a_sentence_tied_to_its_rule():
    referee = Referee()
    referee.rule(TURN).says("a turn has {n:phase}.", n=3)
    assert [(line.rule, line.text) for line in referee.why] == [(TURN, "A turn has 3 phases.")]


def test_a_refusal_carries_its_rule_and_joins_the_why():
    referee = Referee()
    refusal = referee.rule(TURN).forbids("There is no phase {n}.", n=4)
    assert (str(refusal), refusal.rule) == ("There is no phase 4.", TURN)
    assert str(referee.why[-1]) == str(refusal)


def test_a_what_if_leaves_no_trace():
    referee = Referee(Edition().changed({TURN: {"phases": "2"}}), dice="1")
    aside = referee.aside()
    density(aside)
    assert aside.rule(TURN).count("phases") == 2
    assert (referee.dice.left_over, referee.stand_ins) == (["1"], {})


def test_a_stand_in_is_noted_only_when_the_result_rests_on_it():
    guessed, printed, counting = Referee(dice="1"), Referee(dice="6"), Referee()
    density(guessed)
    density(printed)
    odds(counting, density)
    assert list(guessed.stand_ins) == list(counting.stand_ins) == [DENSITY]
    assert not printed.stand_ins


def test_a_clubs_own_figure_is_no_stand_in():
    referee = Referee(Edition().changed({DENSITY: {"table": {"1-6": "1"}}}), dice="1")
    assert density(referee) == "1"
    assert not referee.stand_ins
