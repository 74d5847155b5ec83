from spacy_singleton.display.terminal import terminal_view
from spacy_singleton.display.view import Shown

BLUE, AMBER, PLAIN = "\x1b[0;1;34m", "\x1b[0;33m", "\x1b[0m"


def test_the_outer_colour_resumes_after_a_nested_mention():
    outer = Shown(0, 8, "SINGLETON", 0.9, 0.0, kept=True, cluster=None, link_prob=None)
    inner = Shown(0, 3, "COREFERENT", 0.1, 0.8, kept=True, cluster=1, link_prob=1.0)
    shown = [terminal_view("a", "Her bike fell.", [inner, outer], on) for on in (False, True)]
    assert shown == [
        "== a ==\n[[Her|0.10 #1] bike|0.90] fell.\n\n",
        f"== a ==\n{AMBER}[{BLUE}[Her|0.10 #1]{AMBER} bike|0.90]{PLAIN} fell.\n\n",
    ]
