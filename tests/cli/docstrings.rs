//! Python's docstrings. `Github` must be found wherever it stands, and `Gitlab` nowhere.

use crate::markups::GLOSSARY;
use crate::support::Docs;

const MODULE: &str = r#"#!/usr/bin/env python
# On Gitlab.
"""Boats on Github.

Use ``Gitlab``, `Gitlab` or :class:`Gitlab`::

    Gitlab()
"""

HOME = "On Gitlab"
'''The home on Github.'''


class Gitlab:
    r"""Matches \d on Github.

    >>> Gitlab()
    On Gitlab
    """

    @property
    async def google(self, note="On Gitlab"):
        """Asks Github.

        Args:
            Gitlab (str): The name on Github,
                as Github has it.

        Example:
            run(Gitlab now)

        Returns:
            The page on Github.
        """
        print("On Gitlab")

        """
        print(Gitlab now)
        """
        return f"""On Gitlab {note}"""

    def numpy(self):
        """Café\ton Github.

        Parameters
        ----------
        Gitlab : str
            The name on Github.
        """

    def sphinx(self):
        "On Github."

    def fields(self):
        """Asks.
        :param Gitlab: The name on Github.
        :rtype: Gitlab
        """

    def none(self):
        f"""On Gitlab."""
"#;

#[test]
fn only_docstrings_are_checked_and_a_fix_changes_no_other_byte() {
    for text in [MODULE.to_owned(), MODULE.replace('\n', "\r\n"), MODULE.replace("    ", "\t")] {
        let docs = Docs::new(&[GLOSSARY, ("a.py", &text)]);
        let found = docs.findings("a.py");
        assert_eq!(found.len(), text.matches("Github").count(), "{found:?}");
        docs.run("check a.py --fix");
        assert_eq!(docs.read("a.py"), text.replace("Github", "GitHub"));
    }
}

#[test]
fn a_module_is_read_only_on_request_and_init_proposes_that() {
    let module = "\"\"\"On Github.\"\"\"\n";
    let docs = Docs::new(&[GLOSSARY, ("a.md", "Boats."), ("src/a.py", module), ("tests/b.py", module)]);
    assert!(docs.findings("").is_empty());
    docs.run("init");
    docs.write("glosslint.toml", docs.read("glosslint.toml").replace("# include = ", "include = "));
    assert_eq!(docs.findings(""), ["src/a.py:1:7 term-casing Github"]);
    docs.write("glosslint.toml", "include = ['src/**', '*.md']");
    assert!(docs.findings("").is_empty());
}

#[test]
fn a_comment_suppresses() {
    let module = "def a():\n    # glosslint-disable-next-line\n    'On Gitlab.'\ndef b():\n    'On Github.'\n";
    let docs = Docs::new(&[GLOSSARY, ("a.py", module)]);
    assert_eq!(docs.findings("a.py"), ["a.py:5:9 term-casing Github"]);
}

#[test]
fn a_module_that_does_not_parse_is_an_error() {
    Docs::new(&[("a.py", "x = 1\ndef a(:\n    'On Github.'\n")])
        .run("check a.py")
        .assert_refused(&["a.py:2: not checked: this is not valid Python"]);
}
