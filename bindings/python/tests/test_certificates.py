"""These need VeriPB."""

import json
from pathlib import Path

import pytest

import zombie_fences as zf


def test_every_kind_of_answer_is_verified(tmp_path: Path) -> None:
    certificates = [
        zf.Board(["3-", "--"]).certify(),
        zf.Board(["3-"]).certify("solve"),
        zf.Board(["--"]).certify("solve"),
        zf.Board(["00"]).certify("longest"),
    ]
    assert [it.status for it in certificates] == ["optimal", "unique", "multiple", "none"]
    assert [it.formula is None for it in certificates] == [False, False, True, False]
    assert certificates[0].loop is not None
    assert certificates[0].bound == certificates[0].loop.length == 8
    paths = [it.save(tmp_path / "new", number) for number, it in enumerate(certificates, 1)]
    assert paths[0].with_suffix(".pbp").read_text() == certificates[0].proof
    claims = zf.verify(tmp_path / "new")
    assert list(claims) == paths
    assert claims[paths[0]] == "the longest loop has 8 walls"
    assert zf.verify(str(paths[3])) == {paths[3]: "there is no loop"}


def test_a_false_claim_and_a_missing_checker_raise(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    path = zf.Board.parse("00").certify().save(tmp_path, 7)
    assert path.name == "00007.json"
    with monkeypatch.context() as patch:
        patch.setenv("VERIPB", str(tmp_path / "absent"))
        with pytest.raises(FileNotFoundError, match="cargo install veripb"):
            zf.verify(tmp_path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"clues": ["0-"]}))
    with pytest.raises(zf.ProofError, match=r"00007\.opb: line"):
        zf.verify(tmp_path)


def test_what_cannot_be_certified_raises() -> None:
    with pytest.raises(zf.MemoryLimitError):
        zf.Board(["-" * 200] * 200).certify(memory_limit=2)
    with pytest.raises(ValueError, match="longest"):
        zf.Board.parse("4").certify("count")  # type: ignore[arg-type]
