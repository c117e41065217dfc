messages:
  cli.command.gallery: { ko: 게임의 모든 화면을 둘러봅니다, en: browse every screen of the game }
  cli.argument.gallery: { ko: "화면 하나(lab/shop)나 묶음(lab)", en: "one screen (lab/shop), or a wing (lab)" }
  cli.option.print: { ko: 화면을 80×24 글자로 출력합니다, en: "print the screens as text, at 80×24" }
  gallery.title: { ko: 화면 모음, en: Gallery }
  gallery.count: { ko: "화면 {count}개", en: "{count, plural, one {# screen} other {# screens}}" }
  gallery.step: { ko: 화면, en: screen }
  gallery.list: { ko: 목록, en: list }
  gallery.language: { ko: English, en: 한국어 }
  gallery.hint:
    ko: '화면 안에서 [ 와 ] 는 앞뒤 화면으로, \ 는 이 목록으로 갑니다.'
    en: 'Inside a screen, [ and ] go to its neighbours and \ comes back here.'
  gallery.help:
    ko: 모두 실제 화면입니다. 열어서 그대로 이어 할 수 있고, 내 저장 파일은 건드리지 않습니다.
    en: These are the real screens. Open one and play on from it; your own saves are not touched.
  gallery.cannot-stage:
    ko: "지금 콘텐츠로는 {word} 화면을 꾸밀 수 없습니다: {message}"
    en: "{word} cannot be shown with this content: {message}"
  gallery.overflows: { ko: "{word} 화면에서 넘치는 글: {text}", en: "On {word}, this does not fit: {text}" }
  gallery.no-such-screen:
    ko: "{word} 화면은 없습니다. {suggestion, select, none {목록은 gallery --json으로 봅니다.} other {혹시 {suggestion}인가요?}}"
    en: "There is no screen {word}. {suggestion, select, none {gallery --json lists them.} other {Did you mean {suggestion}?}}"
