messages:
  save.in-use:
    ko: "'{slot}' 슬롯은 다른 창에서 열려 있습니다. 그쪽을 먼저 닫거나, --take-over를 붙여 가져오세요."
    en: "The slot '{slot}' is open in another copy of the game. Close that one first, or take the slot over with --take-over."
  save.busy:
    ko: "다른 창이 {path}을(를) 놓지 않아 저장하지 못했습니다."
    en: "Could not save, because another copy of the game is holding {path}."
  save.newer:
    ko: "{path}은(는) 더 새로운 버전에서 저장한 파일이라 건드리지 않았습니다. 게임을 업데이트해 주세요."
    en: "{path} was saved by a newer version, and was left as it is. Update the game to open it."
  save.cut:
    ko: "{path}을(를) 끝까지 쓰지 못했습니다. 디스크가 찼는지 확인해 주세요. 직전 저장은 남아 있습니다."
    en: "Could not write all of {path}. Is the disk full? The save before it is safe."
  save.set-aside:
    { ko: "손상된 파일을 {path}(으)로 치워 두었습니다.", en: "A damaged file was set aside as {path}." }
  save.fell-back:
    ko: "'{slot}' 슬롯의 파일 하나가 손상되어 마지막으로 온전한 저장을 열었습니다.{field, select, none {} other { {field}의 값이 잘못되었습니다.}} 손상된 파일은 {path}에 있습니다."
    en: "A file of the slot '{slot}' was damaged, so the last good save was opened.{field, select, none {} other { The value at {field} is wrong.}} The damaged one was set aside as {path}."
  save.lost:
    ko: "'{slot}' 슬롯이 손상되었고 온전한 사본이 없습니다.{field, select, none {} other { {field}의 값이 잘못되었습니다.}} 파일은 {path}(으)로 치워 두었습니다. 다시 열면 새 게임이 시작됩니다."
    en: "The slot '{slot}' is damaged and has no good copy.{field, select, none {} other { The value at {field} is wrong.}} It was set aside as {path}. Opening the slot again starts a new game."
  save.pack-gone:
    ko: "'{slot}' 슬롯에 필요한 팩 {path}이(가) 없습니다. 저장 파일은 그대로 두었습니다. 팩을 되돌려 놓거나, 옮긴 위치를 --content로 알려 주거나, 첫 화면의 '이어 하기'에서 팩 없는 사본을 여세요."
    en: "The slot '{slot}' needs the pack {path}, which is gone. The save was left as it is. Put the pack back, give its new place with --content, or open a copy without it from Continue on the title screen."
  save.offer-copy:
    ko: "'{slot}' 슬롯에 필요한 팩 {path}이(가) 없습니다. 팩 없이 사본을 열까요? 원래 슬롯은 그대로 둡니다."
    en: "The slot '{slot}' needs the pack {path}, which is gone. Open a copy without it? The slot itself stays as it is."
  save.read-only:
    ko: "{path}에 쓸 수 없어 게임을 저장할 수 없습니다. 폴더의 권한을 바꾸거나 --saves로 다른 폴더를 지정해 주세요."
    en: "The game cannot save, because it may not write in {path}. Change that folder's permissions, or name another with --saves."
  cli.crash-note: { ko: "오류 보고서는 {path}에 있습니다.", en: "A report is in {path}" }
  save.moved:
    ko: "{change, select, link {'{slot}' 슬롯의 파일이 있던 드라이브에 닿을 수 없습니다.} other {동기화 프로그램이나 다른 창이 '{slot}' 슬롯을 바꿨습니다. 그 내용은 그대로 두었습니다.}} 지금 하는 게임은 '{copy}' 슬롯에 이어서 저장합니다."
    en: "{change, select, link {The drive that holds the slot '{slot}' is out of reach.} other {A sync or another copy of the game has changed the slot '{slot}'. That save was left as it is.}} This game goes on in the slot '{copy}'."
  save.mixed:
    ko: "'{slot}' 슬롯에 서로 다른 두 게임의 파일이 섞여 있었습니다. 둘 다 남겼고, 다른 하나는 '{copy}' 슬롯에 있습니다."
    en: "The slot '{slot}' held files from two different games. Both were kept: the other is in the slot '{copy}'."
  save.broken-link:
    ko: "{path}은(는) {target}(으)로 가는 링크인데 그곳에 닿을 수 없습니다. 드라이브가 연결되어 있나요? 링크는 건드리지 않았습니다."
    en: "{path} is a link to {target}, which is not there. Is its drive connected? The link was left as it is."
  save.offer-take-over:
    ko: "'{slot}' 슬롯은 다른 창(프로세스 {pid})에서 열려 있습니다. 이 창으로 가져올까요? 그쪽에서도 계속하면 두 게임을 따로 저장합니다."
    en: "The slot '{slot}' is open in another copy of the game (process {pid}). Take it over? If that copy plays on, both games are kept."
  save.offer-unlock:
    ko: "'{slot}' 슬롯이 프로세스 {pid}에 잠겨 있습니다. 다른 창에서 열려 있거나, 강제로 꺼진 게임이 남긴 잠금입니다. 이 창으로 가져올까요? 어느 쪽이든 잃는 것은 없습니다."
    en: "The slot '{slot}' is locked by process {pid}. It is open in another copy of the game, or one that was killed left the lock. Take it over? Nothing is lost either way."
  key.take-over: { ko: 가져오기, en: take over }
  cli.option.take-over: { ko: 다른 프로세스가 잠근 슬롯도 엽니다, en: use a slot even if another process has locked it }
  saves.bad-field:
    ko: "{path}은(는) 저장 파일이 아닙니다. {field}의 값이 잘못되었습니다."
    en: "{path} is not a save: the value at {field} is wrong."
  recording.pipe:
    ko: "{path}은(는) 파이프입니다. --record에는 파일을 지정해 주세요."
    en: "{path} is a pipe. --record needs a file."
