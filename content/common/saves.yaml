messages:
  save.read-only:
    ko: "{path}에 쓸 수 없어 게임을 저장할 수 없습니다. 폴더의 권한을 바꾸거나 --saves로 다른 폴더를 지정해 주세요."
    en: "The game cannot save, because it may not write in {path}. Change that folder's permissions, or name another with --saves."
  cli.crash-note: { ko: "오류 보고서는 {path}에 있습니다.", en: "A report is in {path}" }
