# Templates in which knowing how such things go tells who is meant, or that nobody named is.
entities:
  world_man: ["{world_male}", "{world_male}", "{world_male} {world_family}"]
  world_woman: ["{world_female}", "{world_female}", "{world_female} {world_family}"]
tables:
  # What one does to the other, and what is then said of the one, and of the other.
  scene:
    - {deed: examined|treated|operated on|vaccinated, doer: "wrote [a prescription]|found [nothing] wrong|ordered [a scan]", done_to: "had [a fever]|was in [pain]|recovered quickly|had been coughing"}
    - {deed: taught|tutored|coached|trained, doer: "charged by [the hour]|set [hard exercises]|explained [things] patiently", done_to: "learned fast|was [a keen pupil]|passed [the exam]|improved steadily"}
    - {deed: interviewed|questioned|quizzed, doer: "took [notes]|asked about [money]|had [a list] ready", done_to: "answered calmly|refused to talk|gave [short replies]"}
    - {deed: arrested|handcuffed|stopped, doer: "radioed for [backup]|showed [a badge]|filed [a report]", done_to: "resisted|asked for [a lawyer]|spent [the night] in [jail]"}
    - {deed: robbed|mugged|swindled|burgled, doer: "fled with [the cash]|was caught|got [five years]", done_to: "lost [everything]|called [the police]|was badly shaken"}
    - {deed: punched|slapped|kicked|shoved|bit, doer: "was sent off|regretted [the blow]|was charged with [assault]", done_to: "fell down|bled|needed [stitches]|hit back"}
    - {deed: rescued|saved|pulled out|revived, doer: "got [a medal]|was called [a hero]|had dived in", done_to: "had nearly drowned|was barely breathing|survived"}
    - {deed: hired|employed|took on|recruited, doer: "needed [more hands]|offered [good pay]|was expanding", done_to: "starts on [{day}]|had [fine references]|was out of [work]"}
    - {deed: sacked|dismissed|laid off, doer: "had to cut [costs]|had run out of [patience]", done_to: "cleared [a desk]|is now jobless|had been stealing|sued for [damages]"}
    - {deed: invited|asked over|sent for, doer: "was giving [a party]|had cooked too much|wanted [company]", done_to: "accepted gladly|could not come|declined|arrived with [flowers]"}
    - {deed: texted|emailed|wrote to|called, doer: "got [no reply]|left [a message]|waited for [an answer]", done_to: "replied at once|never wrote back|picked up|answered [an hour] later"}
    - {deed: beat|defeated|outran|knocked out, doer: "lifted [the cup]|went through to [the final]|celebrated", done_to: "took [the loss] badly|demanded [a rematch]|went out of [the contest]"}
    - {deed: lost to|fell behind|surrendered to, doer: "was out of [form]|took [the defeat] well|came second", done_to: "was too strong|kept [the title]|deserved to win"}
    - {deed: chased|ran after|pursued|hunted for, doer: "could not catch up|gave up [the chase]|was gaining", done_to: "got away|hid in [a shed]|escaped over [a wall]"}
    - {deed: woke|shook|roused, doer: "had made [breakfast]|had heard [a noise]", done_to: "had overslept|yawned|was snoring|had been dreaming"}
    - {deed: carried|lifted|supported|helped up, doer: "was strong|strained [a muscle]", done_to: "could not walk|had fainted|had twisted [an ankle]|was very light"}
    - {deed: fed|nursed|looked after|cared for, doer: "was [a devoted carer]|hardly slept|cooked [broth]", done_to: "was bedridden|was frail|got better|was starving"}
    - {deed: paid|repaid|reimbursed|tipped, doer: "hated [debts]|used [a card]|was now broke", done_to: "pocketed [the notes]|gave [a receipt]|had done [the job] well"}
    - {deed: billed|charged|invoiced|overcharged, doer: "wanted [cash]|had spent [days] on [the job]", done_to: "refused to pay|paid late|disputed [the sum]"}
    - {deed: "lent [money] to|bailed out|funded", doer: "wants [interest]|could afford to|was never repaid", done_to: "was bankrupt|promised to pay back|spent [every penny]"}
    - {deed: "borrowed from|begged from|sponged off", doer: "was short of [cash]|is deep in [debt]|will pay back soon", done_to: "is rich|is too generous|wants [the loan] back"}
    - {deed: proposed to|asked out|courted, doer: "had bought [a ring]|was turned down|knelt", done_to: "said [yes]|blushed and accepted|needed [time] to think"}
    - {deed: insulted|mocked|teased|shouted at, doer: "later apologised|has [a temper]|meant [no harm]", done_to: "burst into [tears]|took [offence]|was hurt|stormed out"}
    - {deed: forgave|excused|pardoned, doer: "bears [no grudges]|was merciful", done_to: "had apologised|was truly sorry|was set free"}
    - {deed: accused|denounced|reported|sued, doer: "had [no proof]|withdrew [the claim]|wants [damages]", done_to: "denied [everything]|pleaded innocent|was acquitted"}
    - {deed: sentenced|fined|convicted, doer: "called [the crime] cruel|read [the verdict]", done_to: "will appeal|was led to [the cells]|had confessed"}
    - {deed: defended|represented|spoke for, doer: "called [two witnesses]|took [no fee]|argued well", done_to: "was on [trial]|was cleared|faced [prison]"}
    - {deed: painted|photographed|sketched|filmed, doer: "used [oils]|adjusted [the light]|sold [the picture]", done_to: "sat very still|posed by [a window]|would not smile"}
    - {deed: drove|picked up|dropped off|fetched, doer: "parked outside|had [a new car]|took [the motorway]", done_to: "had [no licence]|dozed in [the back]|had missed [the bus]"}
    - {deed: warned|alerted|tipped off, doer: "had seen [the danger]|was ignored", done_to: "would not listen|took [no notice]|got out in [time]"}
    - {deed: consulted|turned to|sought out, doer: "was stuck|needed [an opinion]|had [no idea] what to do", done_to: "is [an expert]|gave [sound advice]|knew [the answer]"}
    - {deed: startled|surprised|scared|crept up on, doer: "loves [pranks]|wore [a mask]", done_to: "screamed|jumped|dropped [a cup]"}
    - {deed: waited for|expected|looked out for, doer: "grew impatient|kept checking [the time]|gave up at [six]", done_to: "never came|was late again|turned up at last"}
    - {deed: missed|mourned|buried, doer: "wept|felt lonely|laid [flowers]", done_to: "had died young|was gone for good|had been ill for [years]"}
    - {deed: served|waited on, doer: "brought [the menu]|got [a big tip]", done_to: "ordered [fish]|left [a tip]|complained about [the soup]"}
    - {deed: visited|dropped in on|went to see, doer: "brought [grapes]|stayed [an hour]|rang [the bell]", done_to: "opened [the door]|was out|rarely has [guests]"}
    - {deed: copied|imitated|plagiarised, doer: "has [no ideas]|was found out", done_to: "had done [the work] first|was flattered"}
    - {deed: "sold [a {object}] to|rented [a room] to", doer: "made [a profit]|asked too much", done_to: "paid in [cash]|got [a bargain]|wants [a refund]"}
    - {deed: "bought [a {object}] from|rented [a room] from", doer: "paid in [cash]|got [a bargain]|wants [a refund]", done_to: "made [a profit]|asked too much"}
    - {deed: "read to|sang to|tucked in", doer: "has [a soft voice]|turned off [the lamp]", done_to: "fell asleep|listened|asked for [one more]"}
  # A title, the noun for its bearer, and the kind of thing that they do.
  office:
    - {title: Dr., noun: doctor|physician, deed: "prescribed [tablets]|was on [call]|advised [rest]"}
    - {title: Judge|Justice, noun: judge, deed: "adjourned [the hearing]|dismissed [the claim]|refused [bail]"}
    - {title: Professor|Prof., noun: professor|academic, deed: "gave [a lecture]|marked [the thesis]|doubts [the theory]"}
    - {title: Senator|Sen., noun: senator|lawmaker, deed: "opposed [the bill]|is up for [election]"}
    - {title: Mayor, noun: mayor, deed: "opened [a park]|promised [more buses]"}
    - {title: Governor|Gov., noun: governor, deed: "vetoed [the plan]|declared [an emergency]"}
    - {title: President, noun: president|leader, deed: "signed [the treaty]|addressed [the nation]"}
    - {title: Captain|Capt., noun: captain|skipper, deed: "changed [course]|gave [an order]"}
    - {title: Sergeant|Officer|Constable|Lieutenant, noun: officer, deed: "took [a statement]|was on [duty]"}
    - {title: Detective|Inspector, noun: detective|investigator, deed: "had [a suspect]|studied [the footprints]"}
    - {title: Coach, noun: coach, deed: "picked [the squad]|called [a timeout]"}
    - {title: Nurse, noun: nurse, deed: "took [a pulse]|changed [the drip]"}
    - {title: Reverend|Pastor|Bishop, noun: preacher|cleric, deed: "gave [a sermon]|led [the prayers]"}
    - {title: General|Colonel, noun: commander|officer, deed: "ordered [a retreat]|inspected [the troops]"}
    - {title: Chef, noun: chef|cook, deed: "changed [the menu]|tasted [the stock]"}
words:
  world_male: Arjun|Rohan|Vikram|Sanjay|Pradeep|Imran|Tariq|Youssef|Khalid|Bilal|Reza|Farhad|Mehmet|Emre|Burak|Dmitri|Sergei|Bogdan|Tomasz|Marek|Laszlo|Jiri|Bjorn|Soren|Mikko|Joost|Thiago|Joao|Iker|Matteo|Hiroshi|Takeshi|Haruto|Minjun|Jianguo|Zhiwei|Quang|Somchai|Budi|Kwame|Chinedu|Oluwaseun|Tendai|Sipho|Abdi|Mamadou|Tane|Oisin|Giorgos|Avraham
  world_female: Priyanka|Anjali|Deepika|Lakshmi|Kavya|Zainab|Noor|Yasmin|Samira|Shirin|Parisa|Elif|Zeynep|Svetlana|Oksana|Agnieszka|Katarzyna|Zsofia|Tereza|Sigrid|Solveig|Aino|Marijke|Ines|Ximena|Chiara|Yuki|Sakura|Akiko|Jiwoo|Xiaoling|Huiying|Linh|Siriporn|Dewi|Abena|Ngozi|Folasade|Thandiwe|Wanjiru|Aminata|Aroha|Siobhan|Eleni|Tamar|Gulnara
  world_family: Sharma|Iyer|Banerjee|Haddad|Rahimi|Yilmaz|Volkov|Nowak|Horvath|Lindqvist|Virtanen|Ferreira|Tanaka|Park|Zhang|Nguyen|Santoso|Okafor|Mensah|Dlamini|Diallo|Papadopoulos
  reaction: surprise|dismay|relief|delight|horror|credit|regret|annoyance|embarrassment|amazement|shame|disappointment
  fronted: "To [<a.his> {reaction}]|Much to [<a.his> {reaction}]|To [<a.his> great {reaction}]|For all [<a.his> {virtue}]|For [<a.his> part]|By [<a.his> own admission]|Now in [<a.his> {decade}]|Still in [<a.his> {decade}]|Best known for [<a.his> {output}]|In [<a.his> latest {output}]|In [<a.his> first {output}]|On [<a.his> way] home|On [<a.his> last day]|Like [<a.his> {companion}]|Against [<a.his> better judgement]|At [the ^height of [<a.his> fame]]|Early in [<a.his> life]|As [<a.his> friends] know|Having {mislaid} [<a.his> {object}]|Without telling [<a.his> {companion}]|Asked about [<a.his> {output}]|True to [<a.his> word]|Because of [<a.his> {virtue}]|[<a.his> hands] trembling|[<a.his> work] done|With [<a.his> {object}] under [<a.his> arm]|Not long after <a.he> {did_first}|Just as <a.he> {did_first}|Long before <a.he> {did_first}|[The moment] <a.he> {did_first}|Tired as <a.he> was|However hard <a.he> tried|Whatever <a.he> may say|Much as <a.he> liked [the {site}]|Now that <a.he> was {feeling}|Unless <a.he> is {feeling}|As <a.he> {enters} [the {site}]|Although [nobody] believed <a.him>|When [the news] reached <a.him>|If [anyone] asks <a.him>"
  virtue: talent|wealth|faults|charm|experience|efforts|caution|fame|inexperience|bad knee
  decade: twenties|thirties|forties|fifties|sixties|eighties|teens
  output: novel|speech|film|album|interview|essay|season|column|lecture|memoir
  mislaid: lost|forgotten|sold|packed|found|broken|mended
  as_two: "{human_pair}|{human_pair}|got married|became [friends]|split [the bill]|walked [home]|have been close ever since|agreed on [a plan]|had [lunch]|shook [hands]|both laughed|disagreed"
  shared_thing: meeting|friendship|wedding|conversation|quarrel|partnership|plan|journey
  so: ". |. |, and |, but |; "
templates:
  - cast: {a: named_man|named_woman|full_man|full_woman|man|woman|world_man|world_woman|worker, b: like a}
    weight: 10
    texts:
      - "<a> {scene.deed} <b>{so}<a.he> {scene.doer}."
      - "<a> {scene.deed} <b>{so}<b.he> {scene.done_to}."
      - "<a> {scene.deed} <b>{aside}. <a.he> {scene.doer}."
      - "<a> {scene.deed} <b>{aside}. <b.he> {scene.done_to}."
      - "After <a> {scene.deed} <b>, <a.he> {scene.doer}."
      - "When <a> {scene.deed} <b>, <b.he> {scene.done_to}."
      - "<a> {thinks} <a.he> {scene.deed} <b>. <b.he> {scene.done_to}."
      - "<b> {lives}. <a> {scene.deed} <b.him>{aside}. <b.he> {scene.done_to}."
      - "<b> {arrives}. <a> {scene.deed} <b.him>{so}<a.he> {scene.doer}."
  # A pronoun before its noun.
  - cast: {a: named_man|named_woman|full_man|full_woman|man|woman|worker|world_man|world_woman|star_man|star_woman, b: like a}
    weight: 7
    texts:
      - "{fronted}, <a> {did_then}."
      - "{fronted}, <a> {public_act}."
      - "{fronted}, <a> {scene.deed} <b>."
      - "{fronted}, <a> {thinks} <a.he> {human}."
      - "{filler} {fronted}, <a> {did_then}."
      - "{fronted}, <a> {did_then}. <a.again> {human}."
      - "[Those ^who know <a.him>] say <a> {human}."
      - "If [you] see <a.him>, ask <a> to {act}."
  # And one that cannot be that noun. Each has an "I", so that no other text is put before it.
  - cast: {a: named_man|named_woman|full_man|full_woman|man|woman, b: like a, f: trader}
    weight: 2
    texts:
      - "<b.he> told [me] that <a> {human}."
      - "<b.he> {scene.deed} <a>{aside}, [I] think."
      - "<b.he> {meets} [me] when <a> {arrives}."
      - "[=me I] joined <f> in [{year}] and soon read [<b.his> {output}]. <b.he> {human}."
      - "[=me I] {handles} [<b.his> {object}]{aside}, and [=me I] {meets} <b.him>."
      - "[=me I] {leaves} [the {site}] and heard [<b.his> {output}]. <b.he> {human}."
  # "They" for two who were named apart is neither of them.
  - cast: {a: named_man|named_woman|man|woman|full_man|worker, b: named_man|named_woman|man|woman|full_woman}
    weight: 3
    texts:
      - "<a> {meets} <b>{aside}. [They] {as_two}."
      - "<a> {meets} <b>, and [they] {as_two}."
      - "<a> {meets} <b>{aside}. [=c They] {as_two}, and [=c they] {as_two}."
      - "<a> {meets} <b> in [{year}]. [[Their] {shared_thing}] {matters}."
      - "<a> {arrives} with <b>. [=c They] {handles} [[=c their] {object}s]."
      - "<a> {lives}. <b> {lives}. [They] {as_two}."
  - cast: {a: star_man|star_woman|world_man|world_woman, b: star_man|star_woman|man|woman}
    weight: 4
    texts:
      - "[=a {office.title} {family}] {meets} <b>{aside}. [=a The {office.noun}] {office.deed}."
      - "<b> {meets} [=a {office.title} <a.word>]. [=a The {office.noun}] {office.deed}."
      - "<b> waited for [=a {office.title} {family}], but [=a the {office.noun}] {human}."
      - "[=a {office.title} {family}] {meets} [=b {office2.title} {surname}]. [=b The {office2.noun}] {office2.deed}."
      - "<a> is [a {office.noun}] in [{town}]. {lead_in}[=a the {office.noun}] {office.deed}."
      - "<a> {office.deed}{aside}. <b> {meets} [=a the {office.noun}]."
      - "[=a {office.title} {family}] {office.deed}. [The {office2.noun}] {office2.deed}."
  # Real names from many countries.
  - cast: {a: world_man, b: world_woman}
    either_order: true
    weight: 5
    texts:
      - "<a> {meets} <b>{aside}. <b.he> {human}."
      - "<a> {meets} <b>{aside}. <a.he> {human}."
      - "<a> {meets} <b>. <b.he> {meets} <a.him>."
      - "<a> {handles} [<a.his> {object}]. [=b <a.his> <b.kin> <b.word>] {arrives}, and <b.he> {meets} <a.him>."
      - "<a> {lives}. [=b <a.his> <b.kin> <b.word>] {works}. <b.he> {human}."
      - "<a> {lives}. [=b <a.his> ^<b.kin>, <b.word>], {works}. <a.he> {meets} <b.him>{aside}."
      - "[=a [=me My] <a.kin> <a.word>] {meets} <b>. <a.he> {gives} <b.him> [a {object}]."
      - "[<a> ^and [=b <a.his> <b.kin>]] {human_pair}. <b.he> {human}."
      - "<a> {thinks} <a.he> {human}, so <b> {gives} <a.him> [<b.his> {object}]."
