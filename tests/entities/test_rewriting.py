import json
import re

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

from spacy_singleton import entity_of, passages, replacements, resolve_text
from spacy_singleton.annotations.clusters import Notes, get_clusters, set_clusters
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.entities.index import Index
from spacy_singleton.entities.naming.words import EntityWords
from spacy_singleton.entities.protected import protected_characters

from ..helpers import DATA, EXAMPLE, gold

NEWS = "{1 Zenair} cut {1 its} fares. {2 Ida Berg} runs {1 the airline}. {2 She} hopes so. {2 Berg} flies."


@pytest.mark.parametrize(
    "marked",
    [
        "{1 The server} is old. Call {1 IT} if a disk fails.",
        "{1 The gene} is long. We cut the {1 ITS} region.",
        "{1 Tom} came in. {1 He} gas leaked.",
        "{1 Tom} met Dr. {1 He} at noon.",
        "{1 Ida} bowed to {1 Her} Majesty.",
        "{1 A tenant} pays {1 his}/{1 her} rent, if {1 he} or {1 she} can.",
        "{1 Ida} ({1 she}/{1 her}) is a {1 she}-wolf.",
        "{1 Those who work} want {1 their} pay.",
        "{1 Many} said {1 they} would go.",
        "Neither {1 Ida nor Bo} lost {1 their} way.",
        "Old maps are rare. We saw {1 one such}, and liked {1 it}.",
        "{1 Others who came} said {1 they} would go.",
        "{1 Every pupil} brought {1 their} pen.",
        "I have two aims. {1 The first} is hard, and {1 it} takes time.",
        "Ask for {1 anything}, and I will get {1 it}.",
        "One fell, and {1 another} lost {1 his} hat.",
        "Take {1 another one}, and eat {1 it}.",
        "Sit down, {1 child}. The cook fed {1 her}.",
        "We bred {1 the (129 × B6) line} and kept {1 its} young.",
        "Sales {1 grew}, and {1 it} pleased us.",
        "We could easily {1 cancel}, but {1 it} would cost more.",
        "They {1 are} late, and I regret {1 it}.",
        "The council asked {1 those with gardens} to open {1 their} gates.",
        "{2 The town} {1 became} a port, and {1 it} changed {2 the town}.",
        "{2 The board} still {1 intends} to sell, but {1 it} will cost {2 the board}.",
        "The outcome is {1 certain}, and we fear {1 it}.",
        "{1 User}: What is a mole?\nAssistant: Ask about {1 it} later.",
        "We read {1 the plan for}, and like {1 it}.",
        "Standard & {1 Poor's} cut the rating. {1 It} said why.",
        "{1 Boy}, {1 he} is slow.",
        "{1 Ida} did it on {1 her} own, with a plan of {1 her} own.",
        "{1 Ida} is a nurse, isn't {1 she}?",
        "{1 Ida and Bo} came, and the two of {1 them} sat.",
        "Doctors Without {1 Borders} sent {1 its} team.",
        "Acme Holdings, {1 LLC} cut {1 its} fares.",
        "{1 Mr.} and Mrs. Holm came, and {1 he} sat.",
        "We thank {1 those providing funds}, as {1 they} help.",
        "See {1 how many people} come, and where {1 they} go.",
        "Olaf (of {1 York) or Alwin} fell. {1 He} was king.",
        "The leaves float in {1 calm}, and I want {1 them}.",
        "{1 Tuning} out is a luxury. And yet {1 it} spreads.",
        "{1 Writing} a parser is hard, but {1 it} pays.",
        "We tried {1 moving} the desk, and {1 it} helped.",
        "{1 Practice} helps. Keep at {1 it}!",
        "We ate {1 there} and loved {1 it}.",
        'We like {1 the rule}, but not the word "{1 it}".',
        "Read {1 the guide}, or [{1 it}].\n\n[{1 it}]: https://a.org/it",
        "{1 The flag} is ``a ` {1 it} b``.",
    ],
)
@pytest.mark.parametrize("style", ["replace", "bracket"])
def test_what_cannot_be_said_well_is_left(marked, style):
    assert replacements(gold(marked), style=style) == []


def test_a_name_may_look_like_a_gerund():
    doc = gold("They gave {1 Boeing} the order, and {1 it} grew.")
    assert resolve_text(doc).endswith("and Boeing grew.")


def test_an_article_under_a_headline_has_no_capital_of_its_own():
    doc = gold("Pilot Saves Plane\n{1 A pilot} was praised after {1 he} landed.")
    assert resolve_text(doc).endswith("after the pilot landed.")


def test_one_in_five_is_not_the_one():
    headline = "{1 One in five children} hid it from {1 their} parents"
    assert replacements(with_heads(f"{headline}\nA survey says so.", "One")) == []


def with_heads(marked, *heads):
    """As a detector leaves it, which took these words for the heads of the longest marks."""
    doc = gold(marked)
    spans = sorted(span for cluster in get_clusters(doc) for span in cluster)
    rows = [(s, e, next((t.i for t in doc[s:e] if t.text in heads), e - 1)) for s, e in spans]
    table = MentionTable(np.array(rows)[:, :2], np.array(rows)[:, 2])
    table.write(doc, "mentions", [0] * len(rows))
    return doc


@pytest.mark.parametrize(
    ("phrase", "head", "name"),
    [
        ("a tall, grey tower", "tower", "the tall, grey tower"),
        ("the long, narrow, dusty road", "road", "the long, narrow, dusty road"),
        ("the (now closed) bridge", "bridge", "the (now closed) bridge"),
        ("the Leeds, Maine library", "library", "the Leeds, Maine library"),
        ("the tower, built last year", "tower", "the tower"),
        ("the tower, a grey ruin", "ruin", "the tower"),
        ("a small parcel wrapped in old brown paper", "parcel", "the small parcel"),
        ("the new boat Ida built for her two sons", "boat", "the new boat"),
        ("the offer you turned down", "offer", "the offer"),
        ("a wall to lean on", "wall", "the wall"),
        ("the long letter the council had sent last week", "letter", "the long letter"),
        ("the tower itself", "tower", "the tower"),
        ("the film, which starred Ida Berg", "film", "the film"),
        ("the mill in Otley, near Leeds", "mill", "the mill in Otley"),
        ("Kelpa Tower (; built 3 May 1961)", "May", "Kelpa Tower"),
        ("Kelpa Tower (built long ago)", "built", "Kelpa Tower"),
        ("a host, the server (or group of servers)", "host", "the host"),
        ("a league known as the Union League", "league", "the Union League"),
        ("the word 'Kelpa'", "word", "the word Kelpa"),
    ],
)
def test_a_name_keeps_its_noun_and_no_half_of_a_clause(phrase, head, name):
    doc = with_heads(f"We saw {{1 {phrase}}}. We liked {{1 it}}.", head)
    assert resolve_text(doc).endswith(f"We liked {name}.")


@pytest.mark.parametrize(
    ("phrase", "head", "owner"),
    [
        ("the men in Leeds and York", "men", "the men's"),
        ("the crowd in deep snow", "crowd", "the crowd's"),
        ("the men treated with care", "men", "the men's"),
        ("the crew trained at sea", "crew", "the crew's"),
        ("the Greens running the Senate", "Greens", "the Greens'"),
        ("the men backing Ida Berg", "men", "the men's"),
        ("the men in hats and Ida", "and", "the men in hats and Ida's"),
    ],
)
def test_an_owner_ends_with_its_head(phrase, head, owner):
    doc = with_heads(f"We saw {{1 {phrase}}}. We took {{1 their}} side.", head)
    assert resolve_text(doc).endswith(f"We took {owner} side.")


@pytest.mark.parametrize(
    ("phrase", "head", "name"),
    [
        ("Secretary of State Ida Berg", "Berg", "Ida Berg"),
        ("the Bank of Peru governor Ida Berg", "Berg", "Ida Berg"),
        ("the head of JP Morgan Chase", "head", "the head of JP Morgan Chase"),
    ],
)
def test_a_name_loses_the_long_post_before_it(phrase, head, name):
    doc = with_heads(f"We met {{1 {phrase}}}. We liked {{1 her}}.", head)
    assert resolve_text(doc).endswith(f"We liked {name}.")


@pytest.mark.parametrize(
    ("verb", "thing", "written"),
    [
        ("sent", "flowers", "her [Ida]"),
        ("wished", "luck", "her [Ida]"),
        ("let", "work", "her [Ida]"),
        ("made", "captain", "her [Ida]"),
        ("drove", "home", "her [Ida]"),
        ("drove", "car", "Ida's"),
        ("told", "mother", "Ida's"),
        ("made", "bed", "Ida's"),
        ("gave", "first concert", "Ida's"),
        ("asked", "or Bo", "Ida"),
    ],
)
def test_a_her_that_may_be_the_object_stays(verb, thing, written):
    doc = gold(f"{{1 Ida}} came. We {verb} {{2 {{1 her}} {thing}}}. {{2 That}} was all.")
    assert f"We {verb} {written} {thing}." in resolve_text(doc)


def test_her_own_is_an_owner_whatever_the_detector_found():
    doc = with_heads("{1 Ida} did it in {1 her} own time.")
    assert resolve_text(doc).endswith("in Ida's own time.")


def test_half_a_list_does_not_stand_for_the_whole():
    doc = with_heads("{1 Ida, the baker, and the cook} sat, and we fed {1 them}.", "and")
    assert replacements(doc) == []


def test_a_nation_takes_no_possessive_ending():
    assert replacements(gold("{1 The Japanese} lost {1 their} fleet.")) == []
    for body in ("Diocese", "Parish"):
        doc = gold(f"{{1 The {body}}} sold {{1 their}} hall, as {{1 they}} are poor.")
        assert resolve_text(doc) == f"The {body} sold the {body}'s hall, as the {body} is poor."


def test_the_default_pipeline_keeps_the_noun_after_two_adjectives(resolver):
    doc = resolver("The old, rusty bridge was closed in May. It will reopen soon.")
    assert [entity.name for entity in doc._.coref_entities] == ["the old, rusty bridge"]


@pytest.mark.parametrize(
    ("marked", "end"),
    [
        (
            "{1 THE SUPPLIER} SIGNS. {1 IT} SHALL PAY {1 ITS} COSTS.",
            "THE SUPPLIER SHALL PAY THE SUPPLIER'S COSTS.",
        ),
        ("{1 THE SUPPLIER} signs, and then {1 it} pays.", "then the SUPPLIER pays."),
        ("Sales {1 grew}. We like {1 the growth} and need {1 it}.", "and need the growth."),
        ("On waking, {1 patient} says {1 he} is well.", "says patient is well."),
        (
            "We met {1 the old cook, with a pan and a pot}, and thanked {1 her}.",
            "thanked the old cook.",
        ),
        (
            "We saw {1 the threat to peace and to our trade}, and met {1 it}.",
            "met the threat to peace.",
        ),
        ("We met {1 the twins -} and thanked {1 them}.", "thanked the twins."),
        ("When `{1 n}` is set, {1 it} is valid. {1 It} stays so.", "n is valid. n stays so."),
        ("{1 IDA BERG} may run. {1 Ida Berg} smiled, as {1 she} does.", "as Ida Berg does."),
        ("A flood and {1 storm} came. {1 The storm} grew as {1 it} moved.", "as the storm moved."),
        ("{1 Python} is old, and we use {1 it}.", "we use Python."),
        ("{1 Apple and Google} grew, and we use {1 them}.", "use Apple and Google."),
        ("{1 Pupils and Mr Holm} came, and we fed {1 them}.", "fed pupils and Mr Holm."),
        ("{1 Section 4.2} is long, so skip {1 it}.", "skip Section 4.2."),
        ("{1 Bank of Peru} fell. {1 The bank} says {1 it} is well.", "says Bank of Peru is well."),
        ("{1 House of Lords} met, and we saw {1 it}.", "saw House of Lords."),
        ("{1 Residents of Leeds} met, and we saw {1 them}.", "saw residents of Leeds."),
        ("{1 Water for Leeds} is dear water, so save {1 it}.", "save water for Leeds."),
        ("{1 Rolls-Royce} grew, and we like {1 it}.", "like Rolls-Royce."),
        ("{1 7-Eleven} grew, and we like {1 it}.", "like 7-Eleven."),
        ("{1 Marks and Spencer} grew, and we like {1 it}.", "like Marks and Spencer."),
        ("{1 Smith et al.} agree, so cite {1 them} here.", "cite Smith et al. here."),
        ("{1 Democrats} won, and we met {1 them}.", "met Democrats."),
        ("{1 Democrats} won, as democrats do. We met {1 them}.", "met democrats."),
        ("{1 A number of firms} fell, and we sold {1 them}.", "sold the firms."),
        ("{1 A range of hills} rose, and we climbed {1 it}.", "climbed the range of hills."),
        ("{1 Chief Justice Holm} spoke, and we heard {1 him}.", "heard Chief Justice Holm."),
        ("{1 Children's Hospital} grew, and we like {1 it}.", "like Children's Hospital."),
        ("{1 E*Trade} grew, and we like {1 it}.", "like E*Trade."),
        ("In {1 Peru}, {1 its} army ruled.", "Peru's army ruled."),
        ("{1 Inflation} fell, but we fear {1 it}.", "fear inflation."),
        ("{1 Renewable energy} is cheap, so buy {1 it}.", "buy renewable energy."),
        ("{1 Existing customers} pay less, so tell {1 them}.", "tell existing customers."),
        ("{1 Islamic law} is old, and we study {1 it}.", "study Islamic law."),
        ("{1 United fans} love Leeds United so. Ask {1 them}.", "Ask United fans."),
        ("{1 Eighteen women} sue, and we back {1 them}.", "back the eighteen women."),
        ("{1 Supreme Court clerks} are young, so help {1 them}.", "help Supreme Court clerks."),
        ("{1 The data} were clean, as {1 they} were sorted.", "the data were sorted."),
        ('"Gone with {1 the Wind}" sold, and we own {1 it}.', "own Gone with the Wind."),
        ('{1 The book "A Tale of Two Cities"} sold. We own {1 it}.', "own A Tale of Two Cities."),
        ("“{1 Living with Floods},” we hear, is short. Read {1 it}.", "Read Living with Floods."),
        ('We joined {1 the "Academy of Arts"}, and left {1 it}.', "left the Academy of Arts."),
        ('We saw "{1 Tom} and the Giant", and liked {1 him}.', "liked Tom."),
        ('"We flew to {1 Lima}," she said. We like {1 it}.', "like Lima."),
        ("Terms:\n(a) {1 A tenant} pays if {1 he} can.", "if the tenant can."),
        ("2) {1 Severe warnings} show, unless we hide {1 them}.", "hide severe warnings."),
        ("{1 Ruby's parser} is in the ruby gem. Use {1 it}.", "Use Ruby's parser."),
        ("{1 Today's paper} is thin. Read {1 it}.", "Read today's paper."),
        ("{1 March} was wet, and we hated {1 it}.", "we hated March."),
        ("{1 Rating firm Standard & Poor} fell. We like {1 it}.", "like Standard & Poor."),
        ("{1 Standard & Poor} fell, and we like {1 it}.", "like Standard & Poor."),
        ("Tom wrote:\n{1 > The plan} is late.\n\nI like {1 it}.", "I like the plan."),
        ("{1 Abd al-Karim} fell, and we mourned {1 him}.", "mourned Abd al-Karim."),
        (
            "{1 President Moon Jae-in} spoke, and we cheered {1 him}.",
            "cheered President Moon Jae-in.",
        ),
        ("{1 Former chief Ban Ki-moon} spoke, and we cheered {1 him}.", "cheered Ban Ki-moon."),
        ("{1 The add-on} broke, and we dropped {1 it}.", "dropped the add-on."),
        ("{1 The very long and slow new check-in queue} grew. We left {1 it}.", "We left it."),
        ("{1 Ben-ammi} spoke, and we cheered {1 him}.", "cheered Ben-ammi."),
        ("We saw {1 Stoke-on-Trent}, and liked {1 it}.", "liked Stoke-on-Trent."),
        ("{1 An Oscar-winner} spoke, and we cheered {1 her}.", "cheered the Oscar-winner."),
        (
            "{1 Ida} came. We kept {2 {1 her} waiting}. {2 That} was it.",
            "kept her [Ida] waiting. That was it.",
        ),
        (
            "{1 Ida} came. We saw {2 {1 her} naked}. {2 That} was it.",
            "saw her [Ida] naked. That was it.",
        ),
        (
            "{1 Ida} came. We saw {2 {1 her} wedding ring}. {2 That} was it.",
            "saw Ida's wedding ring. That was it.",
        ),
        (
            "{1 Ida} came. We liked {2 {1 her} singing}. {2 That} was it.",
            "liked Ida's singing. That was it.",
        ),
        (
            "{1 Ida} came. We paid {2 {1 her} $500}. {2 That} was it.",
            "paid her [Ida] $500. That was it.",
        ),
        (
            "{1 Ida} came. We counted {2 {1 her} $500}. {2 That} was it.",
            "counted Ida's $500. That was it.",
        ),
        ("{1 Ida} came, and did {1 her} very best.", "did her very best."),
        (
            "{1 Ida} came, and did {2 {1 her} best work}. {2 That} was it.",
            "did Ida's best work. That was it.",
        ),
        ("{1 Ida Berg OBE} spoke, and we cheered {1 her}.", "cheered Ida Berg."),
        ("{1 Ida Mae Obe} spoke, and we cheered {1 her}.", "cheered Ida Mae Obe."),
        ("{1 Van Eyck} came. We like {1 van Eyck}, and met {1 him}.", "met van Eyck."),
        ("{1 A group of women} came, and {1 they} are glad.", "the group of women are glad."),
        ("{1 The owner of the cars} came, and {1 they} are glad.", "owner of the cars is glad."),
        (
            "{1 Ida Kessler} won. {1 Kessler} is {1 the Chancellor of Upper Kelpa}. We met {1 her}.",
            "met Ida Kessler.",
        ),
        ("{1 Ivan the Bold} fell, and we mourned {1 him}.", "mourned Ivan the Bold."),
        ("We built {1 the Kelpa I}, and sold {1 it}.", "sold the Kelpa I."),
        (
            "{1 A Quiet Year} sold. {1 A Quiet Year} won, as {1 it} should.",
            "as A Quiet Year should.",
        ),
        ("Ask {1 your employer}, as {1 they} use Python.", "they [your employer] use Python."),
        (
            "{1 Kelpa Project} teams love {1 the Kelpa Project}. {1 The Kelpa Project} pays, as {1 it} must.",
            "as the Kelpa Project must.",
        ),
        ("{1 The young King} fled, and we hid {1 him}.", "we hid the King."),
        ("{1 The young Mozart} fled, and we hid {1 him}.", "we hid Mozart."),
        ("{1 The hungry Irish} left, and we miss {1 them}.", "we miss the Irish."),
        ("We ask {1 users filing reports} for {1 their} names.", "for the users' names."),
        ("{1 People who smoke} risk {1 their} health.", "risk the people's health."),
        ("{1 People}, who are frail, risk {1 their} health.", "risk people's health."),
        ("{1 Helpers from around the world} gave {1 their} time.", "gave the helpers' time."),
        ("{1 Pupils with long walks} lost {1 their} way.", "lost the pupils' way."),
        (
            "Ida read it, and {1 its shocking ending} kept {1 its} grip.",
            "its shocking ending's grip.",
        ),
        ("{1 Some ports, such as Leith}, grew as {1 they} could.", "as they could."),
        ("{1 The ports, including Leith}, grew as {1 they} could.", "as the ports could."),
        ("We dug at {1 one such site}, and left {1 it}.", "left the site."),
        ("{1 Two of the guests} left, and I miss {1 them}.", "I miss two of the guests."),
        ("{1 The Danish} said {1 they} were late.", "said the Danish were late."),
        ("{1 The Swiss} said {1 they} like it.", "said the Swiss like it."),
        ("We help {1 the poor}, as {1 they} are cold.", "as the poor are cold."),
        ("{1 Vipsania the Elder} fell, and we mourned {1 her}.", "mourned Vipsania the Elder."),
        ("We met {1 a Mr Holm}, and thanked {1 him}.", "thanked Mr Holm."),
        ("We met {1 a miss}, and regret {1 it}.", "regret the miss."),
        ("{1 Count von Holm} fell, and we mourned {1 him}.", "mourned Count von Holm."),
        ("We met Ida Till there. {1 Till's aunt} wept as {1 she} sat.", "as Till's aunt sat."),
        ("{1 A citizen of the United States} lost {1 his} way.", "of the United States' way."),
        ("{1 Old users} left, and I was one of {1 them}.", "one of the old users."),
        ("{1 The users} left, and I was one of {1 them}.", "one of the users."),
        ("{1 Ida's dogs} ran, and I fed both of {1 them}.", "both of Ida's dogs."),
        ("{1 Ida and Bo} ran, and I met one of {1 them}.", "one of Ida and Bo."),
        ("{1 Users} left, and I think of {1 them}.", "think of users."),
        ("What is {1 inflation}? What causes {1 it}?", "What causes inflation?"),
        ("Add {1 basil}, but wash {1 it}.", "but wash basil."),
        ("{1 Striker Ida Berg} scored, and we cheered {1 her}.", "cheered Ida Berg."),
        ("{1 President Ida Berg} spoke, and we cheered {1 her}.", "cheered President Ida Berg."),
        ("{1 Hunter James Berg} spoke, and we cheered {1 him}.", "cheered Hunter James Berg."),
        ("{1 An Nguyen} arrived. {1 He} sat.", " An Nguyen sat."),
        ("{1 An Airbus} landed. We saw {1 it}.", "saw the Airbus."),
        ("{1 A* search} is fast. We use {1 it}.", "use A* search."),
        (
            "We met {1 van der Berg}. {1 He} sat, and {1 he} ate.",
            "Van der Berg sat, and van der Berg ate.",
        ),
        ("{1 Raj}: Hello.\nAnn: I asked {1 him}.", "asked Raj."),
        ('{1 Tom} came. Ida said, "{1 He} is late."', '"Tom is late."'),
        ("History\n{1 The settlers} fished, and then {1 they} left.", "then the settlers left."),
        ("Notes\n{1 My aunt} rang, and I met {1 her}.", "met my aunt."),
        ("- Tools\n{1 Sharp knives} stay sharp if we dry {1 them}.", "dry sharp knives."),
        ("History\n{1 The Hague} grew, and we love {1 it}.", "love The Hague."),
        ("{1 A man in a hat} lost {1 his} way.", "lost the man's way."),
        ("{1 A man in a hat} fell, and we helped {1 him}.", "helped the man in a hat."),
        ("{1 The settlers of Peru} kept {1 their} ways.", "kept the settlers' ways."),
        ("{1 The mayor of Lima} lost {1 her} seat.", "lost the mayor of Lima's seat."),
        ("{1 Millions of Danes} pay {1 their} rent.", "Danes' rent."),
        ("{1 The sign-in Page} lost {1 its} logo.", "Page's logo."),
        ("{1 The cats in Rome and dogs} lost {1 their} way.", "in Rome and dogs' way."),
        ("{1 Two geese} came. We fed {1 them}.", "fed the two geese."),
        ("{1 Another guest} came, and {1 she} sat.", "and the other guest sat."),
        ("{1 This plan} failed. We drop {1 it}.", "drop the plan."),
        (
            "{1 Norvex} won. {1 They} are glad, and {1 they}'ve paid.",
            "Norvex is glad, and Norvex has paid.",
        ),
        ("We saw {1 the owls} and {1 its} nest. {1 They} are shy.", "The owls are shy."),
        ("We saw {1 the men} and {1 his} dog. {1 They} do not talk.", "The men do not talk."),
        ("We saw {1 the class} and {1 its} room. {1 They} are glad.", "The class is glad."),
    ],
)
def test_the_name_fits_its_place(marked, end):
    assert resolve_text(gold(marked)).endswith(end)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("{1 I} am on it. Thank {2 you}.", "Tom is on it. Thank you."),
        ("{1 I} have it, but {1 I} don't care.", "Tom has it, but Tom doesn't care."),
        ("Are {2 you} sure? Do {2 you} mind?", "Is Ann sure? Does Ann mind?"),
        ("{2 You}'ve won, and {2 you} were right.", "Ann has won, and Ann was right."),
        ("Can {2 you} do it? {1 I} told {2 you}.", "Can Ann do it? Tom told Ann."),
        ("{1 I} like it, {2 you} know.", "I [Tom] like it, you know."),
    ],
)
def test_verbs_agree_with_the_first_and_second_person(said, expected):
    doc = gold(f"{{1 Tom}} wrote to {{2 Ann}}: {said}")
    assert resolve_text(doc, first_person=True) == f"Tom wrote to Ann: {expected}"


@pytest.mark.parametrize(
    ("marked", "name"),
    [
        ("{1 Retail analyst Paul Grant of Norvex Bank} said {1 he} knew.", "Paul Grant"),
        ("We saw {1 embattled oil giant Norvex} lose {1 its} way.", "Norvex"),
        ("{1 Norvex Chief Ida Berg} said {1 she} knew.", "Ida Berg"),
        ("We saw {1 the famous Eiffel Tower} lose {1 its} top.", "the Eiffel Tower"),
        ("{1 The Bank of England} cut {1 its} rate.", "the Bank of England"),
        ("{1 Joan of Arc} drew {1 her} sword.", "Joan of Arc"),
        ("{1 My} dog barked, so {1 I} got up.", "I"),
        ("{1 Their} plan failed, and {1 they} blamed {1 themselves}.", "they"),
        ("{1 His} coat was wet, like {1 his} hat.", "his"),
        ("{1 Ludwig van Beethoven} lost {1 his} hearing.", "Ludwig van Beethoven"),
        ("{1 Tom Reed, 56, and Ann Bell, 57}, said {1 they} knew.", "Tom Reed and Ann Bell"),
        ("{1 War film} wins prize\n\nCritics like {1 the film}. {1 It} is long.", "the film"),
        ("{1 War Film} Wins Prize\n\nCritics like {1 the film}. {1 It} is long.", "the film"),
        (
            "{1 A report on the state of the roads in winter} came. {1 It} was long.",
            "the report on the state",
        ),
    ],
)
def test_names_are_short_and_right(marked, name):
    assert gold(marked)._.coref_entities[0].name == name


def test_aliases_come_commonest_first():
    doc = gold(
        "{1 Mr. Grant} left. {1 Analyst Paul Grant}, or {1 Grant's} son, is {1 the man}. {1 Grant} sat. {1 He} ate."
    )
    assert doc._.coref_entities[0].aliases[:2] == ["Grant", "Mr. Grant"]
    assert gold("{1 A fox} ran, and {1 it} hid.")._.coref_entities[0].aliases == ["the fox"]


def test_named_entities_lead_to_ours_and_back():
    doc = gold("{1 Analyst Ida Berg from Lima} owns {2 the Mill Bank}. {1 She} sold {2 it}.")
    doc.ents = [Span(doc, 1, 3, "PERSON"), Span(doc, 4, 5, "GPE"), Span(doc, 7, 9, "ORG")]
    ida, bank = doc._.coref_entities
    assert [entity_of(ent) for ent in doc.ents] == [ida, None, bank]
    assert ida.ents == [doc.ents[0]] and doc.ents[0]._.coref_entity is None


def test_descriptions_and_brackets():
    doc = gold(NEWS)
    assert "Ida Berg runs Zenair." in resolve_text(doc, descriptions=True)
    assert "runs the airline." in resolve_text(doc)
    assert resolve_text(doc, descriptions=True, style="bracket").startswith(
        "Zenair cut its [Zenair's] fares. Ida Berg runs the airline [Zenair]. She [Ida Berg] hopes"
    )
    assert replacements(gold("{1 Zenair} is {1 the airline}."), descriptions=True) == []
    with pytest.raises(ValueError, match="replace, bracket"):
        resolve_text(doc, style="round")


def test_types_are_given_and_keep_a_description_from_another_kind_of_thing(resolver):
    doc = resolver("Ida Berg flew to Paris on Monday. The company lost her dog.")
    assert [span._.mention_type for span in doc.spans["mentions"]] == [
        *("PERSON", "PLACE", "TIME", "ORGANIZATION", "PERSON", "ANIMAL")
    ]
    assert doc._.coref_entities[0].type == "PERSON" and doc[2:3]._.mention_type is None
    for copy in (Doc.from_docs([doc]), next(DocBin(docs=[doc]).get_docs(doc.vocab))):
        assert copy[4:5]._.mention_type == "PLACE"
    set_clusters(doc, [[(0, 2), (8, 10)]])
    assert replacements(doc, descriptions=True) == []


def test_what_is_called_it_is_no_person(resolver):
    doc = resolver("Zenair said on Tuesday that it would cut its fares.")
    assert doc._.coref_entities[0].type == "ORGANIZATION"


@pytest.mark.parametrize(
    ("marked", "kind", "ending"),
    [
        ("{1 Honeybees} sting. We fear {1 them}.", "ANIMAL", "We fear honeybees."),
        ("{1 Norwegians} ski. We envy {1 them}.", "PERSON", "We envy Norwegians."),
        ("{1 Kelpas} sell. Buy {1 Kelpas} or rent {1 them}.", "OBJECT", "rent Kelpas."),
        ("{1 Atlas} barks. We walk {1 him}.", "ANIMAL", "We walk Atlas."),
        ("{1 Rovers} won. We like {1 its} kit.", "ORGANIZATION", "We like Rovers' kit."),
        ("{1 Councils} won. We pay {1 them}.", "ORGANIZATION", "We pay councils."),
        ("{1 Turkey} is warm. We love {1 it}.", "PLACE", "We love Turkey."),
        ("{1 Land} is dear, as all land is. We need {1 it}.", "PLACE", "We need land."),
        ("{1 Water} runs. We drink {1 it}.", "SUBSTANCE", "We drink water."),
        # A firm or a place keeps an ending that owns nothing.
        ("{1 Moody's} cut it. {1 It} was firm.", "ORGANIZATION", "Moody's was firm."),
        ("{1 Moody’s} cut {1 its} rating.", "ORGANIZATION", "cut Moody’s rating."),
        ("We wed at {1 St. Mary's}, and love {1 it}.", "PLACE", "love St. Mary's."),
        ("{1 Norvex} bid. {1 Norvex's} is best, {1 it} says.", "ORGANIZATION", "Norvex says."),
        (
            "{2 {1 Norvex's} bid} won, {1 it} says of {2 it}.",
            "ORGANIZATION",
            "Norvex says of Norvex's bid.",
        ),
        ("{1 Norvex}'s going, {1 it} says.", "ORGANIZATION", "Norvex says."),
        ("We met at {1 Ida's}, and {1 she} cooked.", "PERSON", "and Ida cooked."),
    ],
)
def test_the_type_tells_how_a_name_is_written(monkeypatch, marked, kind, ending):
    monkeypatch.setattr(Index, "type_of", lambda index, mentions: kind)
    assert resolve_text(gold(marked)).endswith(ending)


@pytest.mark.parametrize(
    ("marked", "kind", "name"),
    [
        ("{1 Apple} grew. We like {1 the company}.", "ORGANIZATION", "Apple"),
        ("{1 China} is big. {1 China} is old.", "PLACE", "China"),
        ("{1 Councils} grew. {1 Councils} fell.", "ORGANIZATION", "councils"),
    ],
)
def test_a_firm_or_a_place_needs_no_pronoun_to_keep_its_capital(monkeypatch, marked, kind, name):
    monkeypatch.setattr(Index, "type_of", lambda index, mentions: kind)
    assert gold(marked)._.coref_entities[0].name == name


@pytest.mark.parametrize(
    ("marked", "name", "ending"),
    [
        ("Let{1 's} go. Let{1 ’s} eat.", "us", "Let’s eat."),
        ("Let{1 's} go, or {1 we} will be late.", "we", "we will be late."),
        ("Let{1 's} go. {1 The twins} know that {1 we} will.", "the twins", "the twins will."),
    ],
)
def test_the_ending_of_lets_is_no_name(marked, name, ending):
    doc = gold(marked)
    assert doc._.coref_entities[0].name == name
    assert resolve_text(doc, first_person=True).endswith(ending)


@pytest.mark.parametrize(
    ("mention", "name"),
    [
        ("a little girl named Lily", "Lily"),
        ("a 10-year-old boy called Tom Reed who lived nearby", "Tom Reed"),
        ("a man called Tom from Leeds", "Tom"),
        ("our dog named Rex", "Rex"),
        ("a gene called FOXP2", "FOXP2"),
        ("a band called Sons of Harbour", "Sons of Harbour"),
        ('a startup called "Kelpa"', "Kelpa"),
        ("a group called Valley Justice Summer", "Valley Justice Summer"),
        ('a film called "Lima: A Year"', "the film called Lima"),
        ("a man by the name of Hugo", "Hugo"),
        ("a firm known as Kelpa", "Kelpa"),
        ("a hotel called The Anchor", "The Anchor"),
        ("a process called Ostwald ripening", "the process called Ostwald ripening"),
        ("a school named after Ida", "the school named after Ida"),
        ("a son of someone named Tom", "the son of someone named Tom"),
        ("a boy and girl named Kim", "the boy and girl named Kim"),
        ("a girl named Lily's dog", "the girl named Lily's dog"),
        ("a newly named Mayor", "the newly named Mayor"),
        ("a so-called Expert", "the so-called Expert"),
        ("the man who called Tom", "the man"),
    ],
)
def test_a_description_that_gives_a_name_yields_it(mention, name):
    doc = gold(f"We saw {{1 {mention}}}, and liked {{1 it}}.")
    assert doc._.coref_entities[0].name == name


@pytest.mark.parametrize("amount", ["the first and one", "the last two"])
def test_a_name_is_not_cut_before_its_noun(amount):
    doc = gold(f"We met {{1 {amount} of the very worst winter storms}}, and fled {{1 them}}.")
    assert doc._.coref_entities[0].name == f"{amount} of the very worst winter storms"
    assert replacements(doc) == []


def test_a_model_without_types_gives_none():
    doc = spacy.load(DATA / "format-2/pipeline")(EXAMPLE)
    assert doc._.coref_entities[0].type is doc.spans["mentions"][0]._.mention_type is None


def test_each_passage_names_each_entity_once():
    doc = gold(NEWS + " {2 She} rests.")
    found = passages(doc, [(0, 21), (22, 48), (49, 85), (63, 85)])
    assert [passage.text for passage in found] == [
        "Zenair cut its fares.",
        "Ida Berg runs the airline [Zenair].",
        "She [Ida Berg] hopes so. Berg flies. She rests.",
        "Berg [Ida Berg] flies. She rests.",
    ]
    assert [entity.name for entity in found[1].entities] == ["Ida Berg", "Zenair"]
    assert [passage.end_char for passage in passages(doc, 40)] == [21, 62, 85]
    for bounds in (0, [(5, 999)]):
        with pytest.raises(ValueError, match="character"):
            passages(doc, bounds)


WORDS = [*"she her it they I you are do 're 's Ana Bo the a fox , . who and ` ( 😀".split(), "\n"]


@given(
    st.data(), st.lists(st.tuples(st.sampled_from(WORDS), st.booleans()), min_size=1, max_size=20)
)
def test_brackets_come_out_and_offsets_hold(data, tokens):
    doc = Doc(gold("").vocab, *map(list, zip(*tokens)))
    mention = st.tuples(st.integers(0, len(doc) - 1), st.sampled_from([1, 1, 1, 2, 4]))
    clusters = data.draw(st.lists(st.lists(mention, min_size=2, max_size=5), max_size=3))
    set_clusters(doc, [{(s, min(s + n, len(doc))) for s, n in cluster} for cluster in clusters])

    def bare(text):
        return re.sub(r" \[[^\[\]]*\]", "", text)

    assert (
        bare(resolve_text(doc, first_person=True, descriptions=True, style="bracket")) == doc.text
    )
    size = data.draw(st.integers(1, 40))
    found = passages(doc, size, first_person=True)
    for passage in found:
        assert bare(passage.text) == doc.text[passage.start_char : passage.end_char]
        assert 0 < passage.end_char - passage.start_char <= size
    assert "".join("".join(bare(p.text) for p in found).split()) == "".join(doc.text.split())


def test_a_long_run_of_backticks_is_no_code():
    assert not protected_characters("a " + "`" * 200_000 + " it").any()


def test_joined_docs_keep_their_own_entities(resolver):
    doc = Doc.from_docs([resolver("Ana fell. She laughed."), resolver("Bo ran. He won.")])
    assert doc._.coref_resolved == "Ana fell. Ana laughed. Bo ran. Bo won."
    assert [entity.id for entity in doc._.coref_entities] == [1, 2]
    assert len(get_clusters(spacy.blank("en").add_pipe("singleton_filter")(doc))) == 2


def test_an_address_to_several_takes_their_ending():
    doc = gold("{1 Citizens}, {1 your} patience is great.")
    assert resolve_text(doc, first_person=True) == "Citizens, Citizens' patience is great."


def test_her_after_a_comma_owns_what_follows():
    doc = gold("{1 Lena Ortiz} directed two films, Harbour and North Road, {1 her} first comedy.")
    doc.spans["mentions"] = []
    assert resolve_text(doc).endswith("North Road, Lena Ortiz's first comedy.")


@pytest.mark.parametrize("change", [Doc.copy, lambda doc: Doc.from_docs([gold("Hi."), doc])])
def test_a_pronoun_takes_the_words_of_the_noun_that_it_is_surer_of(change):
    doc = gold("{1 Zenair} grew. {1 The airline} said that {1 it} would hire.")
    notes = Notes({(3, 5): 0.4, (7, 8): 0.99}, mains={(0, 1)}, sources={(7, 8): (3, 5)})
    set_clusters(doc, get_clusters(doc), notes=notes)
    (doc,) = DocBin(docs=[change(doc)]).get_docs(spacy.blank("en").vocab)
    assert resolve_text(doc, descriptions=True).endswith(
        "The airline said that the airline would hire."
    )


def test_the_work_for_first_persons_grows_with_the_text(monkeypatch):
    looks, kind = [], EntityWords.kind
    monkeypatch.setattr(EntityWords, "kind", lambda *given: looks.append(1) or kind(*given))
    turn = "{1 Tom}: {2 You} are late, and {1 I} am not.\n{2 Ann}: Are {1 you} sure?\n"
    resolve_text(gold(turn * 100), first_person=True)
    assert len(looks) < 20 * 100


def test_a_group_that_was_named_apart_is_left_alone(resolver):
    text = "Rosa showed the contracts to Ivan. They married in June."
    assert resolve_text(resolver(text)) == text


def test_tags_part_words_with_the_default_tokenizer_too(resolver):
    doc = resolver("Ana Diaz opened a shop.<br /><br />She sold it.")
    assert resolve_text(doc, min_prob=0).endswith("<br /><br />Ana Diaz sold the shop.")


def test_the_flags(cli):
    assert cli("annotate", "--style", "bracket", input=EXAMPLE).stdout.endswith(
        "She [Ana] rides it [the bike] daily.\n"
    )
    assert (
        "Bo: Bo has"
        in cli("annotate", "--first-person", input="Ana: I won.\nBo: I have it.").stdout
    )
    record = json.dumps({"id": 7, "text": EXAMPLE, "url": "a.org"})
    _, second = map(json.loads, cli("annotate", "--passages", 40, input=record).stdout.splitlines())
    assert second.pop("entities")[0] == {"id": 1, "name": "Ana", "type": "PERSON"}
    text = "She [Ana] rides it [the bike] daily."
    assert second == {
        "id": 7,
        "passage": 2,
        "start": 33,
        "end": 52,
        "text": text,
        "url": "a.org",
        "lang": "en",
    }
    assert "JSON Lines" in cli("annotate", "--passages", 9, "-f", "csv", input="", code=1).stderr
    assert "--format" in cli("annotate", "--descriptions", "-f", "csv", input="", code=1).stderr


def test_the_numeral_of_a_name_is_not_the_speaker(resolver):
    turn = "I read about Charles I today. Charles I was king. I think World War I was worse."
    doc = resolver(f"Tom: {turn}\nAnn: I agree. I told Tom I would come.")
    toms = [mention.text for mention in doc[0]._.coref_entity.mentions]
    assert toms == ["Tom", "I", "I", "Tom"]
    text = resolve_text(doc, first_person=True)
    assert "World War I was" in text and "told Tom Ann would" in text


def test_a_speaker_who_is_addressed_without_a_comma_is_no_king(resolver):
    doc = resolver("James: Who broke it?\nAnn: James I told you that I was out.")
    assert "Ann told" in resolve_text(doc, first_person=True)


def test_letters_after_a_name_make_no_second_person(resolver):
    doc = resolver("Alan Holt OBE is known for his tales. Holt grew up in Leeds, where he wrote.")
    assert [entity.name for entity in doc._.coref_entities] == ["Alan Holt"]


def test_a_surname_that_two_people_bear_is_written_as_it_stands(resolver):
    text = (
        "Paul Kessler was a chemist. Otto Kessler, a merchant, paid for the lab. "
        "In 1820 Kessler published his first paper, and he won a prize."
    )
    assert resolve_text(resolver(text)).endswith(
        "Kessler published Kessler's first paper, and Kessler won a prize."
    )


def test_steady_use_overrules_the_usual_gender_of_a_first_name(resolver):
    text = (
        "Alexis Moreau was a surgeon. Moreau said that he liked the work. "
        "In 1912 Moreau won a prize for his method. Later Moreau moved, and he died in Paris."
    )
    assert resolve_text(resolver(text)).endswith("Alexis Moreau died in Paris.")
