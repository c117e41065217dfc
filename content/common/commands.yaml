# The command line, saves and recordings.
messages:
  cli.about:
    ko: 심야통닭. 명령 없이 실행하면 첫 화면이 열립니다.
    en: Midnight Fryer. With no command it opens the title screen.
  cli.command.play:
    ko: 바로 게임을 시작합니다. 있는 슬롯은 이어 합니다
    en: go straight into a game; a slot that exists is continued
  cli.command.headless: { ko: 같은 게임을 JSON 줄로 주고받습니다, en: play the same game as JSON lines }
  cli.command.validate:
    ko: 기본 콘텐츠와 그 위에 얹은 파일을 검사합니다
    en: "check the built-in content, and these files on top of it"
  cli.command.catalog: { ko: 콘텐츠 목록을 보여 줍니다, en: list the content }
  cli.command.saves: { ko: 저장 슬롯을 관리합니다, en: manage save slots }
  cli.command.saves-list: { ko: 슬롯을 최근 것부터 보여 줍니다, en: "list the slots, newest first" }
  cli.command.saves-export: { ko: 슬롯을 파일 하나로 내보냅니다, en: write a slot as one file }
  cli.command.saves-code: { ko: 슬롯에 있는 판의 공유 코드를 보여 줍니다, en: print the share code of the run in a slot }
  cli.command.saves-import: { ko: 내보낸 파일을 슬롯으로 가져옵니다, en: put an exported file in a slot }
  cli.command.saves-delete: { ko: 슬롯을 지웁니다, en: delete a slot }
  cli.argument.export: { ko: 쓸 파일. 없으면 표준 출력, en: the file to write; the default is stdout }
  cli.argument.import: { ko: 내보낸 파일, en: an exported save }
  cli.option.yes: { ko: 덮어쓰거나 지우기 전에 묻지 않습니다, en: do not ask before replacing or deleting }
  cli.argument.mode: { ko: "{known} 중 하나", en: "one of {known}" }
  cli.argument.paths: { ko: YAML 파일이나 팩 폴더, en: YAML files or pack folders }
  cli.option.version: { ko: 버전을 보여 줍니다, en: show the version }
  cli.option.help: { ko: 도움말을 보여 줍니다, en: show help }
  cli.option.lang: { ko: 언어. 기본값은 로캘을 따릅니다, en: the language; the default follows the locale }
  cli.option.saves: { ko: 저장 파일과 설정을 둘 폴더, en: the folder for saves and settings }
  cli.option.content:
    { ko: 함께 읽을 파일이나 팩 폴더. 여러 번 쓸 수 있습니다, en: a file or pack folder to load; may repeat }
  cli.option.ascii: { ko: ASCII로만 그립니다, en: draw in ASCII }
  cli.option.plain:
    ko: 화면 낭독기용. 번호를 골라 한 줄씩 진행합니다
    en: "for screen readers: line by line, with numbered choices"
  cli.option.json: { ko: 결과를 JSON으로 출력합니다, en: print results as JSON }
  cli.option.seed: { ko: 시드가 같으면 같은 판이 됩니다, en: the same seed gives the same run }
  cli.option.code: { ko: 공유 코드가 가리키는 판을 합니다, en: play the run that a share code names }
  cli.code.mistyped:
    ko: "--code: 공유 코드가 아니거나 글자가 빠졌습니다. 코드를 처음부터 끝까지 그대로 옮겨 주세요."
    en: "--code: that is not a share code, or part of it is mistyped. Copy the whole of it."
  cli.code.other-mode:
    ko: "--code: 다른 모드의 코드입니다. 이렇게 해 보세요: play {mode} --code …"
    en: "--code: that code is for another mode. Try: play {mode} --code …"
  cli.code.unknown:
    ko: "--code: 이 게임에 없는 것을 가리키는 코드입니다. 같은 버전과 같은 팩이 필요합니다."
    en: "--code: that code names something that this game lacks. It needs the same version and packs."
  cli.option.daily: { ko: 오늘의 시드로 합니다, en: "play today's seed, in a slot of its own" }
  cli.option.slot: { ko: 저장 슬롯 이름, en: the name of the save slot }
  cli.option.record: { ko: 이 파일에 녹화를 덧붙입니다, en: append a recording to this file }
  cli.option.strict: { ko: 빠진 번역도 오류로 칩니다, en: count a missing translation as an error }
  cli.needs-name: { ko: "1~{most}자여야 합니다.", en: "It must be 1 to {most} characters long." }
  cli.no-such-command:
    ko: "`{word}` 명령은 없습니다. 명령: {known}"
    en: "There is no command `{word}`. The commands are {known}."
  cli.no-such-mode:
    { ko: "`{word}` 모드는 없습니다. 모드: {known}", en: "There is no mode `{word}`. The modes are {known}." }
  cli.no-terminal:
    ko: 게임에는 터미널이 필요합니다. 터미널 없이는 --plain을, 스크립트에서는 `midnight-fryer headless campaign`을 쓰세요.
    en: "The game needs a terminal. Without one, use --plain, or from a script `midnight-fryer headless campaign`."
  cli.dumb-terminal:
    ko: 이 터미널(TERM=dumb)은 커서를 옮기지 못합니다. 다른 터미널을 쓰거나 --plain으로 한 줄씩 플레이하세요.
    en: "This terminal (TERM=dumb) cannot move its cursor. Use another, or play line by line with --plain."
  cli.crashed:
    ko: 게임 자체의 오류로 멈췄습니다. 마지막 저장은 그대로 있습니다.
    en: The game stopped on a fault of its own. Your last save is safe.
  cli.crash-report:
    ko: "보고서와 재현용 녹화를 {path}에 남겼습니다."
    en: "A report, with a recording of the last moments, is in {path}"
  cli.bad-content:
    ko: "콘텐츠에 오류가 {count}개 있습니다. 첫 오류는 {file}에 있고, `validate`로 모두 볼 수 있습니다."
    en: "The content has {count, plural, one {# error} other {# errors}}, starting in {file}. `validate` lists them."
  cli.valid: { ko: 콘텐츠에 문제가 없습니다., en: The content is valid. }
  cli.untranslated:
    ko: "한 언어로만 적힌 글이 {count}개 있습니다. --strict로 볼 수 있습니다."
    en: "{count, plural, one {# text is} other {# texts are}} in one language only; --strict lists them."
  cli.invalid:
    { ko: "문제 {count}개를 찾았습니다.", en: "Found {count, plural, one {# problem} other {# problems}}." }

  saves.none: { ko: "{path}에 저장된 게임이 없습니다.", en: "There is no saved game in {path}" }
  saves.no-such-slot: { ko: "'{slot}' 슬롯은 없습니다. `saves list`로 확인해 보세요.", en: "There is no slot '{slot}'. `saves list` shows them." }
  saves.which-mode: { ko: "'{slot}' 슬롯이 {known}에 모두 있습니다. --mode로 골라 주세요.", en: "The slot '{slot}' exists in {known}. Pick one with --mode." }
  saves.unreadable: { ko: "'{slot}' 슬롯은 손상되었거나 더 새로운 버전의 것입니다.", en: "The slot '{slot}' is damaged, or is from a newer version." }
  saves.not-a-save: { ko: "{path}은(는) 저장 파일이 아니거나, 잘렸거나 바뀌었습니다.", en: "{path} is not a save, or has been cut or altered." }
  saves.confirm-delete: { ko: "'{slot}' 슬롯을 지울까요? 되돌릴 수 없습니다.", en: "Delete the slot '{slot}'? This cannot be undone." }
  saves.confirm-replace: { ko: "'{what}'이(가) 이미 있습니다. 덮어쓸까요?", en: "'{what}' already exists. Replace it?" }
  saves.not-confirmed: { ko: "아무것도 바꾸지 않았습니다. 묻지 않고 하려면 --yes를 붙이세요.", en: "Nothing was changed. Add --yes to go ahead without being asked." }
  saves.exported: { ko: "'{slot}' 슬롯을 {path}에 내보냈습니다.", en: "Exported '{slot}' to {path}" }
  saves.imported: { ko: "'{slot}' 슬롯으로 가져왔습니다.", en: "Imported as '{slot}'." }
  saves.deleted: { ko: "'{slot}' 슬롯을 지웠습니다.", en: "Deleted '{slot}'." }
  saves.without-pack: { ko: "이 컴퓨터에 없는 팩 {path}은(는) 뺐습니다.", en: "The pack {path} is not on this machine, and was left out." }

  disk.ENOSPC:
    { ko: "디스크가 가득 차 {path}에 쓰지 못했습니다.", en: "Could not write {path}: the disk is full." }
  disk.EDQUOT:
    ko: "디스크 할당량을 넘어 {path}에 쓰지 못했습니다."
    en: "Could not write {path}: the disk quota is used up."
  disk.EFBIG:
    ko: "파일 크기 제한 때문에 {path}에 쓰지 못했습니다."
    en: "Could not write {path}: it is over the file size limit."
  disk.EACCES: { ko: "{path}에 접근할 권한이 없습니다.", en: "There is no permission to use {path}." }
  disk.EPERM:
    { ko: "{path}에 대한 작업이 허용되지 않습니다.", en: "The system does not permit changing {path}." }
  disk.EROFS: { ko: "{path}은(는) 읽기 전용입니다.", en: "{path} is read-only." }
  disk.ENOENT: { ko: "{path}이(가) 없습니다.", en: "{path} does not exist." }
  disk.ENOTDIR:
    { ko: "{path}의 경로 중간에 폴더가 아닌 파일이 있습니다.", en: "Part of {path} is a file, not a folder." }
  disk.EEXIST: { ko: "{path} 자리에 폴더가 아닌 파일이 있습니다.", en: "A file is in the way of {path}." }
  disk.EISDIR: { ko: "{path}은(는) 파일이 아니라 폴더입니다.", en: "{path} is a folder, not a file." }
  disk.other: { ko: "{path}을(를) 쓸 수 없습니다 ({code}).", en: "Could not use {path} ({code})." }

  recording.not-one: { ko: "{path}은(는) 녹화 파일이 아닙니다.", en: "{path} is not a recording." }
  recording.newer:
    ko: "{path}:{line}: 더 새로운 버전에서 만든 녹화입니다."
    en: "{path}:{line}: this recording was made by a newer version."
  recording.bad-line:
    { ko: "{path}:{line}: 이 줄이 잘렸거나 바뀌었습니다.", en: "{path}:{line}: this line is cut or altered." }
  recording.refused:
    { ko: "{path}:{line}: 이 행동은 거절됩니다. {why}", en: "{path}:{line}: this action is refused. {why}" }
  recording.other-version:
    ko: "{path}은(는) {version} 버전에서 녹화했고, 지금({now})과 규칙이 다릅니다. 파일은 그대로 두었으니 그 버전으로 재생하세요."
    en: "{path} was recorded by version {version}, whose rules differ from this one's ({now}). It is left as it is: replay it with that version."
  recording.other-content:
    ko: "{path}은(는) 다른 콘텐츠로 녹화했습니다. 달라진 부분: {sections}. 녹화에 쓴 팩: {packs}"
    en: "{path} was recorded with other content. What differs: {sections}. Its packs: {packs}"
