from tests.support.command import SAMPLES, refusal, run, run_json

CLASS = ["Zoë", "Søren", "Mia K.", "Mia T.", "Ana María"]
GRADEBOOK = SAMPLES / "rosters/gradebook.csv"


def test_json_keeps_its_accents_in_a_terminal_that_has_none():
    assert run_json("roster", GRADEBOOK, env={"PYTHONIOENCODING": "ascii"}) == {"pupils": CLASS}


def test_a_list_can_be_piped_in_and_comes_out_a_name_a_line():
    assert run("roster", "-", typed=GRADEBOOK.read_text("utf-8")).stdout.splitlines() == CLASS


def test_a_missing_file_and_an_empty_one_are_refused(tmp_path):
    assert "class.csv" in refusal("roster", tmp_path / "class.csv")
    assert "empty" in refusal("roster", "-")
