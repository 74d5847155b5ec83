"""The markup and layout that texts in any language have, as a profile's patterns.

`text/layout.py` says what each kind of pattern does.
"""

_CAPITAL = r"[^\W\d_a-zß-öø-ÿа-яα-ω]"
_SMALL = r"a-zß-öø-ÿа-я"
_NAME_WORD = rf"{_CAPITAL}[\w'’.-]{{0,30}}"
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
_CLOCK = rf"\d{{1,2}}:\d\d(?::\d\d)?(?:[.,]\d{{1,3}})?(?:{_GAP}?[AaPp]\.? ?[Mm]\b\.?)?"
_DAY = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_STAMP = rf"(?:{_DAY},?[ T])?{_CLOCK}(?:,? {_DAY})?"
_MARKED_STAMP = rf"[\[(]?{_STAMP}[\])]?"
_ITEM = r"(?:[-*+•‣◦]|\d{1,2}[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.?)"
_TARGET = r"[^\s()]{0,500}"
_TAGS = "a|b|i|u|p|br|hr|em|strong|span|div|li|ul|ol|h[1-6]|code|pre|sup|sub|img|table|tr|td|th"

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
    "hide_tag": rf"(</?(?:{_TAGS})(?: [^<>]{{0,500}})?/?>|</v>"
    r"|<(?:mailto:)?[\w.+-]{1,64}@[\w.-]{1,99}>)",
    "hide_cell": r"(\|)(?:(?<=\s\|)|(?=\s))",
    "break_paragraph": r"\n[ \t\r>]*\n(?=[ \t\r\n>]{0,200}[^\sa-z>])",
    "break_heading": rf"{_LINE}(?:#{{1,6}} [^\n]*|[-=*_]{{2,}}[ \t\r]*(?=\n)|```|~~~)",
    "break_item": rf"{_QUOTED_LINE}{_ITEM}[ \t]+(?=\S)",
    "break_cell": r"\|(?:(?<=\s\|)|(?=\s))",
    "break_tag": r"</?(?:p|br|hr|div|li|h[1-6]|tr|td|th)(?: [^<>]{0,500})?/?>",
    "break_dialogue": r'\n(?:(?<=["”“»«]\n)|(?<=["”“»«]\r\n))(?=["“„«»])',
    "break_dash": rf"{_LINE}(?=[—–―] ?[¿¡]?{_CAPITAL})(?<![{_SMALL},]\n)",
    "glued": r"(I|\w*[a-z][\u0300-\u036f]+)(\.)",
}

_TIMING = r"\d[\d:.,]{4,12} --> \d[\d:.,]{4,12}[^\n]*"
_ROLE = r"(?:, [A-Z][A-Z ,]{2,40}|(?: \([^()\n]{1,40}\)){1,2})"
_TRANSCRIPTS = {
    # WebVTT and SubRip: the head, and each cue's id and timing.
    "hide_timing": rf"\n(\ufeff?WEBVTT[^\n]*|(?:[\w/-]{{1,60}}\r?\n)?{_TIMING})",
    "hide_time": rf"{_LINE}({_MARKED_STAMP}){_LINE_END}",
    "hide_line_number": r"\n {0,8}(\d{1,2}) +(?=[QA]\.? |(?:M[RS]S?\.|THE) [A-Z]+:)",
    # The tokenizer takes this full stop for the end of a sentence.
    "hide_title_stop": r"(\.)(?:(?<=\b[MD][RS]\.)|(?<=\b(?:MRS|SEN|REP|GOV)\.))(?= [A-Z]{2})",
    "label": rf"{_LINE}(?:\d{{1,2}} +(?=[A-Z]{{2}}))?(?:>> ?)?\*{{0,2}}(?P<name>{_LABEL})"
    rf"(?P<hide>{_ROLE})?\*{{0,2}}{_GAP}?:\*{{0,2}}(?=\s)",
    "label_nickname": rf"{_LINE}(?P<name>[a-z][\w.-]{{1,19}}):(?= )",
    "interview": rf"{_LINE}(?:\d{{1,2}} +)?\**(?P<name>[QA])(?:[.:]\**(?=\s)|(?=\t|  ))",
    "examiner": rf"{_LINE}(?:\d{{1,2}} +)?(?:[A-Z-]+ ){{0,2}}BY (?P<name>{_NAME})(?P<keep>:)",
    "turn_voice_tag": r"<v(?:\.[\w.]{1,30})? (?P<name>[^<>\n]{1,60})>",
    # WhatsApp, Zoom's chat, and most exports: the time, the name, a colon.
    "turn_time_first": rf"{_LINE}\u200e?{_MARKED_STAMP}(?:[ \t]+[-–])?[ \t]+(?:From +)?"
    rf"(?:~{_GAP}?)?\**(?P<name>{_LABEL}|{_NICKNAME}|\+[\d ()-]{{6,20}})"
    r"(?: +[Tt]o +[^:\n]{1,40}?)? ?\**(?P<keep>:)\**(?=\s)",
    "turn_time_last": rf"{_LINE}\**(?P<name>{_LABEL}) {_MARKED_STAMP}\**(?P<keep>:)\**(?=\s)",
    "turn_irc": rf"{_LINE}(?:{_MARKED_STAMP} +)?<[ @+%~]?(?!(?:{_TAGS}|html|body|head|title)>)"
    rf"(?P<name>{_NICKNAME})>(?= )",
    "turn_columns": rf"\n{_STAMP}\t *[@+]?(?P<name>{_NICKNAME})\t",
    # Otter, Teams, Slack, Discord and Telegram: a line for the name and the time.
    "heading_time_last": rf"{_LINE}\[?\**(?P<name>{_LABEL}|{_NICKNAME})\**\]?"
    rf"(?:,?[ \t]+(?:[—–-] )?|{_NEXT_LINE}[ \t]*)(?:\w{{3,9}} at )?{_MARKED_STAMP}{_LINE_END}",
    "heading_time_first": rf"{_LINE}\[{_STAMP}\] (?P<name>{_LABEL}){_LINE_END}",
    "heading_timing": rf"\n{_TIMING}\n(?P<name>{_LABEL})(?<![.])(?={_NEXT_LINE}\w)",
}

# A mail program writes these in its own language, whatever the message's is.
_FROM = "From|Von|De|Van|Fra"
_TO = "To|An|À|Para|Aan|Til"
_SENT = "Date|Sent|Datum|Gesendet|Envoyé|Fecha|Enviado(?: el)?|Verzonden|Sendt|Dato"
_FIELDS = "Subject|Cc|CC|Bcc|Betreff|Objet|Asunto|Onderwerp|Emne"
_WROTE = "wrote|writes|said|a écrit|escribió"
_WROTE_FIRST = "schrieb|schreef|skrev"
_FORWARDED = (
    "Forwarded [Mm]essage|Begin forwarded message|Weitergeleitete Nachricht|Message transféré"
    "|Mensaje reenviado|Doorgestuurd bericht|Videresendt melding"
)
_COLON = rf"{_GAP}?:\*{{0,2}}[ \t]+"
_ADDRESS = r"(?:[<\[(][^<>\n]{0,99}(?:@| at )[^<>\n]{1,99}[>\])]{1,2}|[\w.+-]{1,64}@[\w.-]{1,99})"
_WRAP = r"[\s>]{0,9}"
_IN_HEAD = rf"""["']?(?P<name>{_NAME}(?:, {_NAME})?)(?: \([^()\n]{{1,30}}\))?["']?"""
_WRITER = (
    rf"(?:{_IN_HEAD}|(?P<nickname>{_NICKNAME}))?(?: via [^<\n]{{1,40}}?)?(?:{_WRAP}{_ADDRESS})?"
)
_WHEN = rf"[^\n]{{0,70}}\d(?:{_GAP}?[AaPp]\.?[Mm]\.?)?(?: [A-Z]{{3,4}}\b| [+-]\d{{4}})?\)?,?"
_QUOTE_FOLLOWS = r"(?=[ \t\r]*\n\s{0,9}>)"
_MAIL = {
    "depth": r"\n[ \t]*(?P<marks>>(?: ?>)*)[^\n]*",
    "hide_sent": rf"{_QUOTED_LINE}(\*{{0,2}}(?:{_SENT}){_COLON}[^\n]{{0,40}}\d:\d\d[^\n]{{0,20}})",
    "break_field": rf"{_QUOTED_LINE}\*{{0,2}}(?:{_FIELDS}|{_SENT}|{_TO}){_COLON}[^\n]*",
    "hide_divider": rf"{_QUOTED_LINE}(-{{3,}} ?\w[\w ]{{5,30}} ?-{{3,}})",
    "forward": rf"{_QUOTED_LINE}-* ?(?:{_FORWARDED})[^\n]*",
    "writer": rf"{_QUOTED_LINE}\*{{0,2}}(?:{_FROM}){_COLON}"
    rf"(?:(?:\S{{1,64}}(?:@| at )\S{{1,99}} \()?{_IN_HEAD}|[^\n]*@)[^\n]*",
    "reader": rf"{_QUOTED_LINE}\*{{0,2}}(?:{_TO}){_COLON}{_IN_HEAD}(?: {_ADDRESS})?{_LINE_END}",
    "quoting_dated": rf"{_QUOTED_LINE}(?:On|At|Le|El) {_WHEN} {_WRITER}{_WRAP}(?:{_WROTE}){_GAP}?:",
    "quoting_verb_first": rf"{_QUOTED_LINE}(?:(?:Am|Op|Den|\d)[^\n]{{5,60}} (?:{_WROTE_FIRST})"
    rf"|Quoting) {_WRITER}[^\n]{{0,40}}{_QUOTE_FOLLOWS}",
    "quoting_undated": rf"{_QUOTED_LINE}(?:\* )?{_WRITER} (?:{_WROTE}|{_WROTE_FIRST})"
    rf"(?: on [^\n]{{5,40}})?{_GAP}?:{_QUOTE_FOLLOWS}",
    "name_line": rf"{_QUOTED_LINE}(?:[-–—~]{{1,2}} ?)?(?P<name>{_PLAIN_NAME}){_LINE_END}",
}


def markup_patterns(greetings: str = "(?!)", closings: str = "(?!)") -> dict[str, str]:
    """The arguments are regular expressions for how a language's letters open and close."""
    blank_lines = r"(?:[ \t\r>]*\n){1,3}"
    ends_soon = rf"{blank_lines}[^\n]{{1,40}}\n(?:[^\n]{{1,50}}\n)?(?:[ \t\r>]*\n|$)"
    any_closing = rf"(?!(?:{greetings})\b){_CAPITAL}[{_SMALL}]+(?: [{_SMALL}]+){{0,3}},"
    letters = {
        "greeting": rf"{_QUOTED_LINE}(?:{greetings}),? (?P<name>{_PLAIN_NAME})[,:!.]?{_LINE_END}",
        "signature": rf"{_QUOTED_LINE}(?P<hide>(?:{closings})[,.!]?|{any_closing}(?={ends_soon}))"
        rf"{blank_lines}[ \t>]*(?P<name>{_NAME}){_LINE_END}",
    }
    return {**_MARKDOWN, **_TRANSCRIPTS, **_MAIL, **letters}
