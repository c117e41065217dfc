# What `validate` says. problem.<code> names a mistake, and fix.<code> its likely cure.
messages:
  problem.did-you-mean:
    { ko: "{what}. 혹시 `{suggestion}`인가요?", en: "{what}; did you mean `{suggestion}`?" }
  problem.fix: { ko: "고치는 법: {fix}", en: "fix: {fix}" }
  fix.suggestion: { ko: "`{suggestion}`(으)로 적어 주세요", en: "write `{suggestion}`" }
  noun.value: { ko: 값, en: value }

  problem.no-such-file: { ko: 그런 파일이나 폴더가 없습니다, en: there is no such file or folder }
  problem.no-files:
    { ko: 이 폴더에는 .yaml이나 .yml 파일이 없습니다, en: this folder has no .yaml or .yml file }
  problem.unreadable: { ko: "읽을 수 없습니다 ({reason})", en: "it cannot be read ({reason})" }
  problem.too-large: { ko: "파일이 {limit} MB를 넘습니다", en: "the file is over {limit} MB" }
  fix.too-large: { ko: 여러 파일로 나눠 주세요, en: split it into several files }
  problem.bad-encoding:
    { ko: "UTF-8, UTF-16, CP949 중 어느 것도 아닙니다", en: "the file is not UTF-8, UTF-16 or CP949" }
  fix.bad-encoding: { ko: UTF-8로 다시 저장해 주세요, en: save it as UTF-8 }

  problem.tab-indent:
    { ko: 들여쓰기에 탭이 있습니다. 공백을 써 주세요, en: a tab is used to indent; use spaces }
  fix.tab-indent:
    { ko: 윗줄과 맞게 공백으로 바꿔 주세요, en: replace it with as many spaces as the lines around it have }
  problem.wide-space-indent:
    ko: 들여쓰기에 전각 공백(U+3000)이 있습니다. 보통 공백을 써 주세요
    en: a full-width space (U+3000) is used to indent; use plain spaces
  problem.no-break-space-indent:
    ko: 들여쓰기에 줄바꿈 없는 공백(U+00A0)이 있습니다. 보통 공백을 써 주세요
    en: a no-break space (U+00A0) is used to indent; use plain spaces
  problem.odd-space-after-colon:
    ko: 콜론 뒤에 전각 공백이나 줄바꿈 없는 공백이 있습니다. 보통 공백을 써 주세요
    en: a full-width or no-break space follows the colon; use a plain space
  problem.markdown-fence:
    ko: 마크다운의 코드 울타리가 함께 복사되었습니다. 이 줄을 지워 주세요
    en: a Markdown code fence was copied with the text; remove this line
  problem.bad-indent:
    ko: 들여쓰기가 맞지 않거나 콜론이 빠졌습니다
    en: "the indentation does not line up, or a colon is missing"
  fix.bad-indent:
    ko: "같은 묶음의 항목은 같은 칸에서 `이름: 값`으로 시작합니다"
    en: "fields of one entry start in the same column, as `name: value`"
  problem.syntax: { ko: "YAML 문법에 맞지 않습니다 ({detail})", en: "this is not valid YAML ({detail})" }
  problem.open-quote: { ko: 따옴표가 닫히지 않았습니다, en: a quote is opened and never closed }
  problem.open-bracket: { ko: 괄호가 닫히지 않았습니다, en: this bracket is never closed }
  problem.needs-quotes:
    ko: YAML이 이 글의 기호를 문법으로 읽습니다. 글을 따옴표로 감싸 주세요
    en: YAML reads a symbol in this text as syntax; put the text in quotes
  fix.needs-quotes:
    { ko: '예: text: "*한숨* 주인이 말했다: 어서 와"', en: 'for example, text: "*sigh* He says: come in"' }
  problem.comma-in-text:
    ko: 쉼표에서 글이 끊겼습니다. 글을 따옴표로 감싸 주세요
    en: the comma ended the text; put the text in quotes
  fix.comma-in-text: { ko: '예: ko: "하나, 둘"', en: 'for example, en: "One, two."' }
  problem.comma-in-number: { ko: 쉼표에서 숫자가 끊겼습니다, en: the comma ended the number }
  fix.comma-in-number:
    { ko: 중괄호 안에서는 300000이나 300_000으로 적어 주세요, en: "inside braces, write 300000 or 300_000" }
  problem.duplicate-key: { ko: 같은 항목이 두 번 나옵니다, en: this key is given twice }
  fix.duplicate-key: { ko: 하나를 지우거나 둘을 합쳐 주세요, en: "remove one, or join the two" }
  problem.no-anchor:
    { ko: "`&{word}` 앵커가 앞에 없습니다", en: "no anchor `&{word}` comes before this alias" }
  problem.alias-loop:
    { ko: 별칭이 자기 자신을 담고 있습니다, en: this alias is inside the anchor that it names }
  problem.too-many-aliases:
    { ko: "별칭을 펼치면 값이 {limit}개를 넘습니다", en: "the aliases expand to over {limit} values" }
  problem.too-deep:
    { ko: "{limit}단계보다 깊이 중첩되었습니다", en: "this is nested over {limit} levels deep" }

  problem.expected-sections:
    ko: "파일은 `events:` 같은 이름 아래에 목록을 담아야 합니다"
    en: "a file holds lists under named keys, such as `events:`"
  problem.expected-list: { ko: 목록이 와야 합니다, en: a list is expected here }
  fix.expected-list: { ko: "항목마다 `- `로 시작해 주세요", en: "start each item with `- `" }
  problem.expected-fields:
    { ko: "`이름: 값` 항목들이 와야 합니다", en: "fields (`name: value`) are expected here" }
  fix.expected-fields: { ko: "쓸 수 있는 항목: {known}", en: "the fields are {known}" }
  problem.expected-pairs: { ko: "`이름: 값` 쌍이 와야 합니다", en: "pairs (`name: value`) are expected here" }
  problem.expected-text: { ko: 글이 와야 합니다, en: text is expected here }
  fix.expected-text:
    { ko: 괄호로 시작하는 글은 따옴표로 감싸 주세요, en: put text that starts with a bracket in quotes }
  problem.expected-number: { ko: 숫자가 와야 합니다, en: a number is expected here }
  fix.expected-number: { ko: 단위 없이 300000처럼 적어 주세요, en: "write it like 300000, with no unit" }
  problem.expected-whole: { ko: 정수가 와야 합니다, en: a whole number is expected here }
  problem.expected-boolean: { ko: true나 false가 와야 합니다, en: true or false is expected here }
  problem.empty: { ko: 값이 비어 있습니다, en: this has no value }
  problem.invalid: { ko: 여기에 쓸 수 없는 값입니다, en: this value is not allowed here }
  problem.unknown-key: { ko: "`{word}`은(는) 모르는 항목입니다", en: "`{word}` is unknown" }
  fix.unknown-key: { ko: "쓸 수 있는 항목: {known}", en: "the keys that can go here are {known}" }
  problem.missing-key: { ko: "`{word}` 항목이 빠졌습니다", en: "`{word}` is missing" }
  problem.no-such-word:
    { ko: "`{word}`(이)라는 {noun}은(는) 없습니다", en: "there is no such {noun} as `{word}`" }
  fix.no-such-word: { ko: "쓸 수 있는 값: {known}", en: "use one of {known}" }
  problem.no-such-entry:
    { ko: "`{word}`(이)라는 {noun}은(는) 없습니다", en: "there is no such {noun} as `{word}`" }
  fix.no-such-entry: { ko: "`catalog`에서 id를 찾아보세요", en: "`catalog` lists the ids" }
  problem.duplicate-id:
    { ko: "id `{word}`은(는) {first}에서 이미 썼습니다", en: "the id `{word}` is already used at {first}" }
  problem.bad-id: { ko: 쓸 수 없는 id입니다, en: this cannot be an id }
  fix.bad-id:
    ko: "글자, 숫자, 붙임표만 써 주세요. 예: oil-salesman"
    en: "use letters, digits and hyphens, as in oil-salesman"
  problem.too-small-number: { ko: "{limit} 이상이어야 합니다", en: "it must be at least {limit}" }
  problem.too-big-number: { ko: "{limit} 이하여야 합니다", en: "it must be at most {limit}" }
  problem.too-small-number-exclusive: { ko: "{limit}보다 커야 합니다", en: "it must be more than {limit}" }
  problem.too-big-number-exclusive: { ko: "{limit}보다 작아야 합니다", en: "it must be less than {limit}" }
  problem.too-small-items:
    ko: "항목이 {limit}개 이상 있어야 합니다"
    en: "it needs at least {limit, plural, one {# item} other {# items}}"
  problem.too-big-items:
    ko: "항목은 {limit}개까지입니다"
    en: "it can have at most {limit, plural, one {# item} other {# items}}"
  problem.too-small-letters:
    ko: "{limit}자 이상이어야 합니다"
    en: "it needs at least {limit, plural, one {# character} other {# characters}}"
  problem.too-big-letters:
    ko: "{limit}자까지입니다"
    en: "it can have at most {limit, plural, one {# character} other {# characters}}"
  problem.not-a-multiple: { ko: "{step}의 배수여야 합니다", en: "it must be a multiple of {step}" }
  problem.min-over-max: { ko: min이 max보다 큽니다, en: min is greater than max }
  problem.bad-colour: { ko: "색은 #ff8800처럼 적습니다", en: "a colour is written like #ff8800" }
  problem.bad-glyph: { ko: ASCII 글자 하나여야 합니다, en: this must be one ASCII character }
  problem.bad-drawing:
    { ko: 그림에는 ASCII 글자만 쓸 수 있습니다, en: a drawing can use only ASCII characters }
  problem.not-in-palette:
    { ko: 그림에 palette에 없는 글자가 있습니다, en: the drawing uses a letter that is not in its palette }

  problem.control-code:
    ko: 글에 제어 문자(탭이나 이스케이프 코드)가 있습니다
    en: "the text has a control code in it, such as a tab or an escape"
  problem.bad-plural:
    ko: plural 표현의 괄호가 맞지 않거나 other가 빠졌습니다
    en: "this plural has unmatched braces, or no `other` case"
  problem.unknown-placeholder:
    ko: "`{word}`은(는) 게임이 채워 주는 이름이 아닙니다"
    en: "`{word}` is not a name that the game fills in"
  fix.unknown-placeholder:
    { ko: "여기서 쓸 수 있는 이름: {known}", en: "the names that work here are {known}" }
  problem.missing-ko: { ko: 한국어 글이 없습니다, en: the Korean text is missing }
  problem.missing-en: { ko: 영어 글이 없습니다, en: the English text is missing }
  fix.missing-ko: { ko: "ko와 en을 모두 적어 주세요", en: "give both `ko` and `en`" }
  fix.missing-en: { ko: "ko와 en을 모두 적어 주세요", en: "give both `ko` and `en`" }
  problem.bad-format:
    ko: 날짜나 시각 형식, 또는 알 수 없는 숫자 형식은 쓸 수 없습니다
    en: the game cannot fill in a date, a time or this number format
  fix.bad-format: { ko: 중괄호 안에 이름만 적어 주세요, en: write only the name between the braces }
  problem.not-a-number:
    ko: "`{word}`은(는) 숫자가 아니라서 plural로 고를 수 없습니다"
    en: "`{word}` is not a number, so a plural cannot choose by it"
  problem.no-such-case:
    { ko: "`{name}`의 값이 `{word}`인 경우는 없습니다", en: "`{name}` is never `{word}`" }
  fix.no-such-case: { ko: "쓸 수 있는 값: {known}", en: "use one of {known}" }
  problem.unknown-message:
    { ko: "게임은 `{word}`(이)라는 메시지를 쓰지 않습니다", en: "the game has no message `{word}`" }
  fix.unknown-message: { ko: "`prose`에서 메시지 이름을 찾아보세요", en: "`prose` lists the messages" }
  problem.hash-in-text:
    ko: "따옴표 없는 `#`은 글인지 주석인지 알 수 없습니다. 이렇게 읽었습니다: “{read}”"
    en: "an unquoted `#` could be text or a comment; the text was read as “{read}”"
  fix.hash-in-text:
    ko: "글이라면 {whole}처럼 따옴표로 감싸고, 주석이라면 {before}만 감싸 주세요"
    en: "put the text in quotes: {whole}, or {before} if the rest is a comment"
  problem.not-unicode:
    ko: "유니코드 파일이 아니어서 한국어(CP949)로 읽었습니다. 이 줄은 이렇게 읽혔습니다: “{read}”"
    en: "the file is not Unicode, so it was read as Korean (CP949); this line was read as “{read}”"
  fix.not-unicode: { ko: UTF-8로 다시 저장해 주세요, en: save it as UTF-8 }
