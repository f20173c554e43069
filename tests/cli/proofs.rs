//! `--proof` and `verify`. The tests that need VeriPB are ignored unless asked for.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::program::{Run, answers, feed, fences, hard_board};

/// Its proof needs counters and cuts.
const ONES: &str = "5 6/------/-1--1-/--3---/-1--1-/------//";
const THREE_KINDS: &str = "1 2/3-//1 2/--//1 2/00//";

struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn run(&self, args: &str, input: &str) -> Run {
        feed(fences(args).current_dir(&self.0), input)
    }

    fn with_proofs(args: &str, input: &str) -> Desk {
        let desk = Desk::new();
        let Run { code, out, err } = desk.run(&format!("{args} --proof p"), input);
        assert_eq!((code, out, err.as_str()), (0, answers(args, input), ""));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("p").join(name)
    }

    fn files(&self) -> String {
        let entries = fs::read_dir(self.path("")).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names.join(" ")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn verify_with(&self, veripb: &str) -> Run {
        feed(fences("verify p").current_dir(&self.0).env("VERIPB", veripb), "")
    }

    /// What `verify` makes of the first certificate with one file changed.
    fn changed(&self, extension: &str, text: &str, verify: impl Fn(&Desk) -> Run) -> Run {
        let name = format!("00001.{extension}");
        let old = self.read(&name);
        assert_ne!(old, text);
        fs::write(self.path(&name), text).unwrap();
        let run = verify(self);
        fs::write(self.path(&name), old).unwrap();
        run
    }
}

#[track_caller]
fn assert_refused(run: &Run, code: i32, words: &[&str]) {
    assert!(run.code == code && run.out.is_empty(), "{run:?}");
    assert!(words.iter().all(|word| run.err.contains(word)), "{run:?} lacks one of {words:?}");
}

#[test]
fn each_answer_is_saved_as_json_prints_it() {
    let desk = Desk::with_proofs("solve", THREE_KINDS);
    assert_eq!(
        desk.files(),
        "00001.json 00001.opb 00001.pbp 00002.json 00003.json 00003.opb 00003.pbp"
    );
    let saved = ["00001.json", "00002.json", "00003.json"].map(|name| desk.read(name));
    assert_eq!(saved.concat(), answers("solve --json", THREE_KINDS));
    for args in ["", "longest --show", "--stats longest --json"] {
        assert!(Desk::with_proofs(args, ONES).read("00001.json").contains(r#""status":"optimal""#));
    }
}

#[test]
fn a_new_answer_leaves_nothing_of_the_old() {
    let desk = Desk::with_proofs("solve", "4");
    assert_eq!(desk.run("solve --proof p", "--").code, 0);
    assert_eq!(desk.files(), "00001.json");
    let said = "p/00001.json: verified: there is more than one loop\n";
    assert_eq!(
        desk.verify_with("/no/veripb"),
        Run { code: 0, out: said.into(), err: String::new() }
    );
}

#[test]
fn an_answer_without_its_proof_is_called_uncertified() {
    for (command, reason) in
        [("longest", "00001.opb: the answer is uncertified"), ("solve", "without a verdict")]
    {
        let desk = Desk::with_proofs(command, "4");
        let run = desk.run(&format!("{command} --proof p --memory-limit 8"), &hard_board());
        assert!(run.code == 3 && run.err.contains("board 1 is uncertified"), "{run:?}");
        assert_eq!(desk.files(), "00001.json");
        assert_refused(&desk.verify_with("/no/veripb"), 2, &[reason]);
    }
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::with_proofs("", THREE_KINDS);
    let run = desk.verify_with("/no/veripb");
    assert_refused(&run, 2, &["/no/veripb", "cargo install veripb"]);
    assert_eq!(run.err.lines().count(), 1);
    assert_refused(&desk.verify_with(env!("CARGO_BIN_EXE_fences")), 2, &["is not VeriPB"]);
    for name in ["00001.pbp", "00001.opb", "00001.json"] {
        assert!(!desk.verify_with("/no/veripb").err.contains(name));
        let text = desk.read(name);
        fs::remove_file(desk.path(name)).unwrap();
        assert_refused(&desk.verify_with("/no/veripb"), 2, &[name]);
        fs::write(desk.path(name), text).unwrap();
    }
    assert_refused(&desk.run("verify .", ""), 2, &["no certificate here"]);
    assert_refused(&desk.run("verify elsewhere", ""), 2, &["elsewhere"]);
    assert_refused(&desk.run("--proof q count", "4"), 2, &["only longest and solve"]);
    assert_refused(&desk.run("--proof p/00001.json", "4"), 2, &["cannot save", "00001.json"]);
}

/// These never get as far as VeriPB.
#[test]
fn a_changed_answer_or_formula_is_rejected() {
    let desk = Desk::with_proofs("", ONES);
    let rejected = |extension, text: &str, words: &[&str]| {
        assert_refused(&desk.changed(extension, text, |it| it.verify_with("/no/veripb")), 1, words);
    };
    let (json, formula) = (desk.read("00001.json"), desk.read("00001.opb"));
    rejected("json", &json.replace("--3", "--2"), &["00001.json", "3 walls round the 2"]);
    rejected("json", &json.replace("--3", "---"), &["00001.opb", "line 89"]);
    rejected("json", &json.replace("h\":", "h\":1"), &["00001.json", "its length is wrong"]);
    rejected("json", &json[..json.len() / 2], &["00001.json", "no answer"]);
    rejected("json", "", &["00001.json", "no answer"]);
    rejected("opb", "", &["00001.opb", "ends before"]);
    rejected("opb", &formula[..formula.len() - 3], &["00001.opb", "no true lemma"]);
    rejected(
        "opb",
        &Desk::with_proofs("", &ONES.replace('3', "2")).read("00001.opb"),
        &["line 89"],
    );
    rejected("opb", &format!("{formula}@cut +1 h0_0 >= 1 ;\n"), &["no true lemma"]);
    rejected("opb", &format!("{formula}>= 1 ;\n"), &["no true lemma"]);
    let lines = Vec::from_iter(formula.lines());
    let longer = lines.iter().position(|line| line.starts_with("@longer")).unwrap();
    for index in (0..longer).step_by(23).chain(longer..lines.len()) {
        let mut changed = Vec::from_iter(lines.iter().map(|line| format!("{line}\n")));
        changed[index] = changed[index].replace(" ;", "1 ;");
        rejected("opb", &changed.concat(), &["00001.opb", &format!("line {}:", index + 1)]);
    }
}

/// A limit on the size of files stands in for a full disk.
#[cfg(target_os = "linux")]
#[test]
fn a_proof_that_cannot_be_written_is_an_error_and_leaves_the_old_one() {
    let desk = Desk::with_proofs("", "4");
    let before = (desk.files(), desk.read("00001.json"));
    let script = "trap '' XFSZ; ulimit -f 8; printf '%s\\n' 6 ------{,,,,,} 1 - | \"$0\" --proof p --threads 1";
    let mut shell = std::process::Command::new("bash");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_fences")]).current_dir(&desk.0);
    let output = shell.output().unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && err.contains("cannot save the proof: p/00001.opb"),
        "{err}"
    );
    assert_eq!((desk.files(), desk.read("00001.json")), before);
}

#[test]
#[ignore = "needs VeriPB: .ci/proofs"]
fn veripb_confirms_each_claim() {
    let solved = Desk::with_proofs("solve", THREE_KINDS).run("verify p", "");
    let said = "p/00001.json: verified: the loop is the only one\n\
        p/00002.json: verified: there is more than one loop\n\
        p/00003.json: verified: there is no loop\n";
    assert_eq!(solved, Run { code: 0, out: said.into(), err: String::new() });

    let desk = Desk::with_proofs("", "3-");
    let said = r#"{"answer":"p/00001.json","status":"verified","file":"p/00001.json","text":"the longest loop has 6 walls"}"#;
    assert_eq!(desk.run("verify --json p/00001.pbp", "").out.trim_end(), said);
}

#[test]
#[ignore = "needs VeriPB: .ci/proofs"]
fn veripb_confirms_the_reference_answers() {
    for set in ["contest", "small", "open20", "shaped20"] {
        let path = format!("{}/benches/boards/{set}", env!("CARGO_MANIFEST_DIR"));
        let [boards, lengths] =
            ["txt", "ans"].map(|it| fs::read_to_string(format!("{path}.{it}")).unwrap());
        let desk = Desk::new();
        let lines = desk.run("--proof p", &boards).out;
        let Run { code, out, err } = desk.run("verify p", "");
        assert_eq!((code, err.as_str(), out.lines().count()), (0, "", lengths.lines().count()));
        for (length, claim) in lines.lines().zip(out.lines()) {
            let wanted =
                if length == "-1" { "no loop".into() } else { format!("has {length} walls") };
            assert!(claim.ends_with(&wanted), "{set}: {claim}");
        }
    }
}

#[test]
#[ignore = "needs VeriPB: .ci/proofs"]
fn veripb_rejects_a_changed_proof() {
    let desk = Desk::with_proofs("", ONES);
    let verify = |text: &str| desk.changed("pbp", text, |it| it.run("verify p", ""));
    let proof = desk.read("00001.pbp");
    let (head, tail) =
        (&proof[..=proof.find(";\n").unwrap()], &proof[proof.find("output").unwrap()..]);
    for text in [
        String::new(),
        proof[..proof.len() / 2].to_owned(),
        proof.replace("end pseudo-Boolean proof ;", ""),
        proof.replace("UNSAT : -1", "NONE"),
        Desk::with_proofs("", "3-").read("00001.pbp"),
        format!("{head}\n{tail}"),
        format!("{head}\nrup >= 1 ;\n{tail}"),
        // VeriPB itself ends with status 0 on this one.
        format!("{head}\na >= 1 ;\n{tail}"),
    ] {
        assert_refused(&verify(&text), 1, &["00001.pbp", "does not prove the claim"]);
    }
    // A step that is changed may still be true, and then so is the claim.
    let steps =
        Vec::from_iter(proof.lines().filter(|line| {
            line.starts_with("rup") || line.starts_with("pol") && line.contains(" +")
        }));
    let weaken = |step: &str| {
        step.replacen(" +", " + 1 +", 1).replacen(" ~", " ", 1).replace(">= 1", ">= 2")
    };
    let runs = steps.iter().map(|step| verify(&proof.replacen(step, &weaken(step), 1)));
    let refused = runs.filter(|run| run.code == 1 && run.err.contains("00001.pbp")).count();
    assert!(steps.len() > 10 && 2 * refused > steps.len(), "{refused} of {}", steps.len());

    let formula = desk.read("00001.opb");
    let short = &formula[..formula.rfind("@cut").unwrap()];
    assert_refused(&desk.changed("opb", short, |it| it.run("verify p", "")), 1, &["00001.pbp"]);
}
