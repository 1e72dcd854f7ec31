"""The annotators here are made up for the tests."""

import arpent

ANA = "{a Lea} met {b Ida}. {a She} waved to {b her}.\n#TOKENIZATION-TYPE:1\n"
BEN = "{a Lea} met {b Ida}. {b She} waved to {b her}.\n#TOKENIZATION-TYPE:1\n"


def test_agreement_equals_the_command_lines(command, tmp_path):
    files = [tmp_path / "ana.sacr", tmp_path / "ben.sacr"]
    for file, content in zip(files, (ANA, BEN), strict=True):
        file.write_text(content)
    agreement = arpent.agree(*files, rounds=50)
    assert [agreement.to_dict()] == command("agree", *files, "--rounds", 50)
    assert 0 < agreement.alpha < 1
    assert agreement.mentions.f1 == 1
    assert arpent.agree(ANA, BEN).alpha == agreement.alpha
    assert [(pair.a, pair.b) for pair in arpent.agree(ANA, BEN, ANA).pairs] == [("1", "2"), ("1", "3"), ("2", "3")]


def test_relations_can_be_named(tmp_path):
    (tmp_path / "a.txt").write_text("Lea left. She ran.")
    (tmp_path / "a.ann").write_text("T1\tx 0 3\tLea\nT2\tx 10 13\tShe\nR1\tLink Arg1:T2 Arg2:T1\n")
    assert arpent.score(tmp_path, tmp_path, relations=["Link"]).metrics["muc"].f1 == 1
