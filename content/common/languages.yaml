# Korean and English are in each text. Packs add other languages here: see docs/translating.md.
languages: {}

messages:
  cli.command.translate: { ko: PO 파일로 다른 언어를 더합니다, en: add another language through a PO file }
  cli.command.translate-export: { ko: 모든 글을 PO 파일로 내보냅니다, en: write all the text as a PO file }
  cli.command.translate-import: { ko: PO 파일로 언어 팩을 만들어 설치합니다, en: make a language pack from a PO file and install it }
  cli.argument.language: { ko: "ja, pt-BR 같은 언어 태그", en: "a language tag, such as ja or pt-BR" }
  cli.argument.po: { ko: 번역한 PO 파일, en: a translated PO file }
  cli.option.export-out: { ko: 화면 대신 이 새 파일에 씁니다, en: write to this new file instead of stdout }
  cli.option.import-out: { ko: 설치하지 않고 이 폴더나 .yaml 파일에 씁니다, en: write to this folder or .yaml file instead of installing }
  cli.stale-translations:
    ko: "원문이 바뀐 번역 {count}개는 쓰이지 않습니다. `translate export`가 fuzzy로 표시해 줍니다."
    en: "{count, plural, one {# translation is} other {# translations are}} stale and not shown; `translate export` marks them fuzzy."
  translate.bad-language:
    ko: "`{word}`은(는) 언어 태그가 아닙니다. ja나 pt-BR처럼 적어 주세요."
    en: "`{word}` is not a language tag. Write it like ja or pt-BR."
  translate.file-in-use:
    { ko: "{path}에 이미 다른 파일이 있어 아무것도 쓰지 않았습니다.", en: "Another file is at {path}, so nothing was written." }
  translate.exported:
    ko: "{path}에 썼습니다. 번역한 뒤 `translate import`로 설치하세요."
    en: "Wrote {path}. Translate it, then install it with `translate import`."
  translate.installed:
    ko: "{path}에 설치했습니다. 글 {texts}개 중 번역 {translated}개, 낡은 번역 {stale}개입니다. 설정이나 `--lang {language}`에서 고르세요."
    en: "Installed {path}: {translated} of {texts} texts are translated, and {stale} stale. Choose it in Settings, or with `--lang {language}`."
  translate.made:
    ko: "{path}에 썼습니다. 글 {texts}개 중 번역 {translated}개, 낡은 번역 {stale}개입니다. `--content`로 불러와 `--lang {language}`에서 고르세요."
    en: "Wrote {path}: {translated} of {texts} texts are translated, and {stale} stale. Load it with `--content`, and choose it with `--lang {language}`."

  problem.bad-language: { ko: "언어 태그는 ja나 pt-BR처럼 적습니다", en: "a language tag is written like ja or pt-BR" }
  problem.bad-po: { ko: "PO 문법에 맞지 않습니다 ({detail})", en: "this is not a valid PO file ({detail})" }
  problem.po-without-language: { ko: 머리말에 언어가 없습니다, en: the header names no language }
  fix.po-without-language:
    { ko: '첫 항목에 "Language: ja\n" 같은 줄을 넣어 주세요', en: 'give the first entry a line such as "Language: ja\n"' }
  problem.po-without-context:
    ko: msgctxt가 없어 어느 글의 번역인지 알 수 없으므로 건너뜁니다
    en: this entry has no msgctxt to say which text it is for, so it is left out
  problem.stale-translation:
    ko: 번역한 뒤에 원문이 바뀌었거나 fuzzy로 표시되어 있어, 이 번역은 쓰이지 않습니다
    en: this translation is not shown, because its source has changed or it was marked fuzzy
  fix.stale-translation:
    ko: "`translate export {tag}`에서 fuzzy 항목을 고친 뒤 다시 import해 주세요"
    en: "run `translate export {tag}`, mend the fuzzy entries, and import the file again"
