"""The markup and layout of texts in any language, as patterns that `text/layout.py` applies."""

_CAPITAL = r"[^\W\d_a-zß-öø-ÿа-яα-ω]"
_SMALL = r"a-zß-öø-ÿа-я"
_NAME_WORD = rf"{_CAPITAL}[\w\u0300-\u036f'’.-]{{0,30}}"
_PARTICLE = r"(?:van|von|de[lnr]?|d[aiu]|l[ae]|bin|al) "
_NAME = rf"{_NAME_WORD}(?: (?:{_PARTICLE}){{0,2}}{_NAME_WORD}){{0,3}}"
_LABEL = rf"{_NAME_WORD}(?: (?:{_PARTICLE}){{0,2}}(?:{_NAME_WORD}|\d{{1,2}})){{0,3}}"
_PLAIN_NAME = rf"{_NAME}(?<![.])"
_NICKNAME = r"[^\W\d][\w.|^-]{0,29}"

_LINE = r"\n[ \t]*"
_QUOTED_LINE = r"\n[ \t>]{0,40}"
_LINE_END = r"(?=[ \t\r]*\n)"
_NEXT_LINE = r"[ \t\r]*\n"
_GAP = "[ \u00a0\u202f]"
_ITEM = r"(?:[-*+•‣◦]|\d{1,2}[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.?)"
_TARGET = r"[^\s()]{0,500}"
_BLOCKS = "p|br|hr|div|li|[uo]l|h[1-6]|t[rdh]|table|blockquote|title|head|body|html|sent"
_IN_TAG = r"(?:\s[\w:-]{1,40}(?:=[^<>]{0,500})?)?\s?/?"
_BLOCK_TAG = rf"</?(?i:{_BLOCKS}){_IN_TAG}>"

_MARKDOWN = {
    "hide_fence": rf"{_LINE}((?:```|~~~)[^\n]*(?:\n(?![ \t]*(?:```|~~~))[^\n]*){{0,2000}}"
    r"\n[ \t]*(?:```|~~~))",
    "hide_line_start": rf"{_LINE}(#{{1,6}}(?= )|(?:> ?)+(?:{_ITEM}(?= ))?"
    rf"|{_ITEM}(?: \[[ xX]\])?(?=[ \t]+\S)|[-=*_]{{2,}}{_LINE_END}|\|[-:| ]+(?=\r?\n))",
    "hide_citation": r"(\[(?:\^?\d{1,3}(?:[-–,] ?\d{1,3}){0,9}|\^\w{1,20}|[a-z]|note \d{1,2}"
    r"|citation needed|edit)\])(?!\()",
    "hide_link": rf"(\[)[^\[\]]{{0,200}}(\]\({_TARGET}(?:\([^\s()]{{0,99}}\)[^\s()]{{0,99}})?"
    r'(?: "[^"\n]{0,200}")?\))',
    "hide_link_definition": rf"{_LINE}(\[[^\[\]\n]{{1,99}}\]: +<?(?:\w+://|[./#])[^\n]*)",
    "hide_image": rf"(\[!\[[^\[\]]{{0,200}}\]\({_TARGET}\)\]\({_TARGET}\)"
    rf"|!\[[^\[\]]{{0,200}}\]\({_TARGET}\))",
    "hide_stars": r"(\*(?<![\w*]\*)\*{0,2})(?![\s*])[^*]{1,200}(?<!\s)(\*{1,3})(?!\w)",
    "hide_underscores": r"(_(?<!\w_)_?)(?![\s_])[^_]{1,200}(?<!\s)(_{1,2})(?!\w)",
    "hide_code": r"(`)(?<!``)[^`\n]{1,200}(`)(?!`)",
    "tag": rf"<(?:/|(?!v[ .]))(?P<name>[A-Za-z][\w:.-]{{0,30}}){_IN_TAG}>",
    "hide_tag": rf"({_BLOCK_TAG}|<[!?][^<>]{{1,500}}>)",
    "hide_address": r"(<(?:mailto:)?[\w.+-]{1,64}@[\w.-]{1,99}>)",
    "hide_cell": r"(\|)(?:(?<=\s\|)|(?=\s))",
    "break_paragraph": r"\n[ \t\r>]*\n(?=[ \t\r\n>]{0,200}[^\sa-z>])",
    "break_heading": rf"{_LINE}(?:#{{1,6}} [^\n]*|[-=*_]{{2,}}[ \t\r]*(?=\n)|```|~~~)",
    "break_item": rf"{_QUOTED_LINE}{_ITEM}[ \t]+(?=\S)",
    "break_cell": r"\|(?:(?<=\s\|)|(?=\s))",
    "break_tag": _BLOCK_TAG,
    "break_dialogue": r'\n(?:(?<=["”“»«]\n)|(?<=["”“»«]\r\n))(?=["“„«»])',
    "break_dash": rf"{_LINE}(?=[—–―] ?[¿¡]?{_CAPITAL})(?<![{_SMALL},]\n)",
    "glued": r"(I|\w*[a-z][\u0300-\u036f]+)(\.)"
    r'|(\w*)([.,;:!?]?)(--|—)(["“])(\w*)',
}

# Mail and chat programs write these in their own language, whatever the message's is.
_FROM = "From|Von|De|Van|Fra"
_TO = "To|An|À|Para|Aan|Til"

# A stamp has no set format: it is a few numbers, with marks or short words, that end in a time.
_DATE_PART = r"\d{1,4}(?!\d)[^\d\n:]{1,12}"
_HOUR = rf"(?:(?:{_DATE_PART}){{0,3}}\d\d?:|(?:{_DATE_PART}){{2,3}}(?<=\s)\d\d?[.h])"
_MINUTE = rf"\d\d(?:[:.,]\d{{1,3}}){{0,2}}(?:{_GAP}?[AaPp]\.?{_GAP}?[Mm]\b\.?)?"
_STAMP = rf"(?:[^\W\d]{{2,9}}[.,]? ){{0,3}}?{_HOUR}{_MINUTE}(?:,? \d+[/.-][\d/.-]+)?"
_STAMP_END = rf"(?:(?!{_CAPITAL}[{_SMALL}])[^\n:(<\[]){{0,20}}?(?:[\])]| [-–—|](?= ))"
_STAMP_FIRST = rf"\n[^\w\n]{{0,9}}{_STAMP}(?P<closed>{_STAMP_END})?"
# What may follow a name and is no part of it: pictures, and remarks such as "(she/her)".
_PICTURE = r"[\u200d-\u200f\u202a-\u202e\u2600-\u2bff\ufe0f\U0001f000-\U0001faff]"
_TRIM = rf"(?: ?\((?!\d)[^()\n]{{1,40}}\)| ?{_PICTURE}){{0,12}}"
_SPEAKER = rf"(?:{_PARTICLE}){{0,2}}{_NAME_WORD}, (?=.[{_SMALL}]){_NAME}|{_LABEL}"
_USER = rf"{_SPEAKER}|{_NICKNAME}"
_CONTACT = r"[^\s:]{1,30}?(?:[^\S\n][^\s:]{1,30}?){0,3}?"
_TIMING = r"\d[\d:.,]{4,12} --> \d[\d:.,]{4,12}[^\n]*"
_TRANSCRIPTS = {
    # WebVTT and SubRip: the head, and each cue's id and timing.
    "hide_timing": rf"\n(\ufeff?WEBVTT[^\n]*|(?:[\w/-]{{1,60}}\r?\n)?{_TIMING})",
    "hide_time": rf"{_LINE}([\[(]?[\d/.,T -]{{0,13}}\d:{_MINUTE}[\d/., -]{{0,12}}[\])]?)\r?(?=\n)",
    "hide_line_number": r"\n {0,8}(\d{1,2}) +(?=[QA]\.? |(?:M[RS]S?\.|THE) [A-Z]+:)",
    # The tokenizer takes this full stop for the end of a sentence.
    "hide_title_stop": r"(\.)(?:(?<=\b[MD][RS]\.)|(?<=\b(?:MRS|SEN|REP|GOV)\.))(?= [A-Z]{2})",
    "label": rf"{_LINE}(?:\d{{1,2}} +(?=[A-Z]{{2}}))?(?:>> ?)?\*{{0,2}}(?P<name>{_SPEAKER})"
    rf"(?P<hide>, [A-Z][A-Z ,]{{2,40}}|{_TRIM})\*{{0,2}}{_GAP}?:\*{{0,2}}(?=\s)",
    "label_nickname": rf"{_LINE}(?P<name>[a-z][\w.-]{{1,19}}):(?= )",
    "interview": rf"{_LINE}(?:\d{{1,2}} +)?\**(?P<name>[QA])(?:[.:]\**(?=\s)|(?=\t|  ))",
    "examiner": rf"{_LINE}(?:\d{{1,2}} +)?(?:[A-Z-]+ ){{0,2}}BY (?P<name>{_NAME})(?P<keep>:)",
    "turn_voice_tag": r"<v(?:\.[\w.]{1,30})? (?P<name>[^<>\n]{1,60})>",
    "turn_irc": rf"(?:{_STAMP_FIRST} +|{_LINE})<[ @+%~]?(?!(?i:{_BLOCKS})>)"
    rf"(?P<name>{_NICKNAME})>(?=[ \t])(?![^\n]{{0,999}}</(?P=name)>)",
    "frame_timing": rf"\n{_TIMING}\n(?P<name>{_SPEAKER})(?<![.]){_TRIM}(?={_NEXT_LINE}\w)",
    # Where a mark closes the stamp, all that stands before the colon is a name.
    "frame_time_first": rf"{_STAMP_FIRST}(?:[^\w\n<]{{1,9}}?(?=\w|\+\d)| )(?:(?:{_FROM}) +)?"
    rf"(?P<name>{_USER}|\+[^\n:]{{6,20}}?|(?(closed){_CONTACT}|(?!))){_TRIM}"
    rf"(?: +(?i:{_TO}) +[^:\n]{{1,60}}?)?[ \u00a0*]{{0,3}}(?:(?P<keep>:)\**(?=\s)|\t(?=\S))",
    "frame_time_above": rf"{_LINE}\[{_STAMP}{_STAMP_END} (?P<name>{_SPEAKER}){_TRIM}{_LINE_END}",
    "frame_time_last": rf"{_LINE}(?:From )?[\[*]{{0,2}}(?P<name>{_USER}){_TRIM}[\]*]{{0,2}}"
    rf"(?: to {_NAME}{_TRIM}:?|\s{{0,2}}:[\w+-]{{1,30}}:)?"  # Zoom's listener, or Slack's status.
    rf"(?:(?:,|{_NEXT_LINE})?[ \t]+(?:[—–·•|-] )?|{_NEXT_LINE})(?:[\[(]|(?<!\w )|(?=\d)){_STAMP}"
    rf"(?:{_STAMP_END}| [A-Z]\w\w\w?)?\**(?:(?P<keep>:)\**(?=\s)|{_LINE_END}|(?<=\])(?= ))",
    "frame_marks": rf"{_LINE}(?P<opened>\[)?(?P<name>{_USER}){_TRIM}"
    r"(?P<marks>(?(opened)\]:? |(?: ?[>»|]{1,2} |\t)))(?=\S)",
}

_SENT = "Date|Sent|Datum|Gesendet|Envoyé|Fecha|Enviado(?: el)?|Verzonden|Sendt|Dato"
_FIELDS = "Subject|Cc|CC|Bcc|Kopi|Betreff|Objet|Asunto|Onderwerp|Emne"
_WROTE = "wrote|writes|said|a écrit|escribió"
_WROTE_FIRST = "schrieb|schreef|skrev|hat|heeft"
_FORWARDED = (
    "Forwarded [Mm]essage|Begin forwarded message|Weitergeleitete Nachricht|Message transféré"
    "|Mensaje reenviado|Doorgestuurd bericht|Videresendt melding"
)
_COLON = rf"{_GAP}?:\*{{0,2}}[ \t]+(?![ \t])"
_WRAP = r"[\s>]{0,9}"
_IN_BRACKETS = rf"[<\[(]{_WRAP}[^<>\n]{{0,99}}(?:@| at )[^<>\n]{{1,99}}(?:<[^<>\n]+>)?\s?[>\])]"
_ADDRESS = rf"(?:{_IN_BRACKETS}\]?|[\w.+-]{{1,64}}@[\w.-]{{1,99}})"
_IN_HEAD = rf"""["']?(?P<name>{_NAME}(?:, {_NAME})?){_TRIM}["']?"""
_SENDER = rf"(?:{_IN_HEAD}|(?P<nickname>{_NICKNAME}))?(?: via [^<\n]{{1,40}}?)?"
_WRITER = rf"{_SENDER}(?:{_WRAP}{_ADDRESS})?"
_ZONE = r"(?: \(?[A-Z]{3,4}\b)?(?: ?[+-]\d[\d:]{0,4})?\)?"
_WHEN = rf"[^\n<]{{0,70}}\d(?:{_GAP}?[AaPp]\.?{_GAP}?[Mm]\b\.?)?{_ZONE},?"
_QUOTE_FOLLOWS = r"(?=[ \t\r]*\n\s{0,9}>)"
_SIGNATURE_MARK = "-- "  # RFC 3676. The space tells it from a heading's underline.
_MAIL = {
    "depth": r"\n[ \t]*(?P<marks>>(?: ?>)*)[^\n]*",
    "hide_sent": rf"{_QUOTED_LINE}(\*{{0,2}}(?:{_SENT}){_COLON}[^\n]{{0,40}}\d[:.]\d\d[^\n]*)",
    "break_field": rf"{_QUOTED_LINE}\*{{0,2}}(?:{_FIELDS}|{_SENT}|{_TO}){_COLON}[^\n]*",
    "hide_divider": rf"{_QUOTED_LINE}(-{{3,}} ?\w[\w '’]{{5,30}} ?-{{3,}})",
    "forward": rf"{_QUOTED_LINE}-* ?(?:{_FORWARDED})[^\n]*",
    "writer": rf"{_QUOTED_LINE}\*{{0,2}}(?:{_FROM}){_COLON}"
    rf"(?:(?:\S{{1,64}}(?:@| at )\S{{1,99}} \()?{_IN_HEAD}|[^\n]*@)[^\n]*",
    "reader": rf"{_QUOTED_LINE}\*{{0,2}}(?:{_TO}){_COLON}{_IN_HEAD}(?: {_ADDRESS})?{_LINE_END}",
    "quoting_dated": rf"{_QUOTED_LINE}-* ?(?:On|At|Le|El) {_WHEN} {_WRITER}{_WRAP}(?:{_WROTE})\s?:",
    # In any language: a date, a name with its address, and a colon that ends the line.
    "quoting_addressed": rf"{_QUOTED_LINE}(?=[^\n<]{{9,150}}<){_WHEN}(?:[^\d\n<]{{0,20}} "
    rf"(?:{_WROTE_FIRST}))? {_SENDER}{_WRAP}{_IN_BRACKETS}(?:{_WRAP}\w+\b){{0,3}}\s?:{_LINE_END}",
    "quoting_verb_first": rf"{_QUOTED_LINE}(?:(?=[^\n]{{0,30}}\d)[^\n]{{5,60}} (?:{_WROTE_FIRST})"
    rf"|Quoting) {_WRITER}[^\n]{{0,40}}{_QUOTE_FOLLOWS}",
    "quoting_undated": rf"{_QUOTED_LINE}(?:\* )?(?! ){_WRITER} (?:{_WROTE}|{_WROTE_FIRST})"
    rf"(?: on [^\n]{{5,40}})?{_GAP}?:{_QUOTE_FOLLOWS}",
    "name_line": rf"{_QUOTED_LINE}(?:[-–—~]{{1,2}} ?)?(?P<name>{_PLAIN_NAME}){_LINE_END}",
}


def markup_patterns(greetings: str = "(?!)", closings: str = "(?!)") -> dict[str, str]:
    """The arguments are regular expressions for how a language's letters open and close."""
    blank_lines = r"(?:[ \t\r>]*\n){1,3}"
    ends_soon = rf"{blank_lines}[^\n]{{1,40}}\n(?:[^\n]{{1,50}}\n)?(?:[ \t\r>]*\n|$)"
    any_closing = rf"(?!(?:{greetings})\b){_CAPITAL}[{_SMALL}]+(?: [{_SMALL}]+){{0,3}},"
    closing = rf"(?:{closings})[,.!]?|{any_closing}(?={ends_soon})|{_SIGNATURE_MARK}"
    letters = {
        "greeting": rf"{_QUOTED_LINE}(?:{greetings}),? (?P<name>{_PLAIN_NAME})[,:!.]?{_LINE_END}",
        "signature": rf"{_QUOTED_LINE}(?P<hide>{closing})"
        rf"{blank_lines}[ \t>]*(?P<name>{_NAME}){_LINE_END}",
    }
    return {**_MARKDOWN, **_TRANSCRIPTS, **_MAIL, **letters}
