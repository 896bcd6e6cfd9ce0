"""The catalogues' checker, on bad catalogues, and the search for the engine's patterns."""

import contextlib
import io
import os
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from translations import check
from translations.engine_messages import patterns_in
from translations.update import ROOT


def faults(context: str, source: str, form: str) -> list[str]:
    return list(check.faults_of_form(context, source, form))


class CheckTest(unittest.TestCase):
    def test_arguments_may_change_places(self) -> None:
        self.assertEqual(faults("Page", "%1 of %2", "%2: %1"), [])
        self.assertEqual(faults("Engine", "{} of {}", "{1}: {0}"), [])

    def test_broken_placeholders_are_found(self) -> None:
        for context, source, form in [
            ("Page", "%1 of %2", "%1 von %1"),
            ("Page", "%1 of %2", "%1 von % 2"),
            ("Page", "%n rows", "Zeilen"),
            ("Page", "%Ln rows", "%n Zeilen"),
            ("Engine", "{} of {}", "{}"),
            ("Engine", "{} of {}", "{1} von {}"),
            ("Engine", "{} of {}", "{1} von {2}"),
            ("Engine", "{} of {}", "{0} von {0}"),
            ("Engine", "{} of {}", "{} von {"),
            ("Engine", "{}", "{:d}"),
            ("Engine", "{}", "{name}"),
        ]:
            with self.subTest(form):
                self.assertEqual(faults(context, source, form), ["other placeholders"])

    def test_broken_tags_and_filters_are_found(self) -> None:
        self.assertEqual(faults("Page", "<b>Run</b>", "<b>Start<b>"), ["other tags"])
        self.assertEqual(faults("Page", "All (*.json)", "Alle (*.jsn)"), ["other file patterns"])

    def test_a_damaged_catalogue_fails_against_the_sources(self) -> None:
        tree = ElementTree.parse(ROOT / "translations/arenascope_de.ts")
        engine = next(part for part in tree.iter("context") if part.findtext("name") == "Engine")
        removed, marked, emptied = engine.findall("message")[:3]
        engine.remove(removed)
        next(marked.iter("translation")).set("type", "unfinished")
        next(emptied.iter("translation")).text = ""
        plural = tree.findall(".//message[@numerus='yes']")[0]
        forms = next(plural.iter("translation"))
        forms.remove(forms[1])

        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "arenascope_de.ts")
            tree.write(file, encoding="utf-8")
            with contextlib.redirect_stdout(io.StringIO()) as report:
                self.assertEqual(check.main(os.environ["LUPDATE"], str(file)), 1)
        for why, message in [
            ("missing", removed),
            ("unfinished", marked),
            ("unfinished", emptied),
            ("1 plural forms, not 2", plural),
        ]:
            source = repr(message.findtext("source"))
            lines = report.getvalue().splitlines()
            self.assertTrue(any(why in line and line.endswith(source) for line in lines), why)

    def test_every_way_to_make_a_message_is_found(self) -> None:
        source = """
            return invalid("in two " "pieces");  // "not {} this"
            const Message named("in a variable");
            require(a, '"', "passed {} on");
            fmt::format("for a file {}", 1);
            return runFailure("in a run");
        """
        expected = {'"in two pieces"', '"in a variable"', '"passed {} on"', '"in a run"'}
        self.assertEqual(patterns_in(source), expected)
