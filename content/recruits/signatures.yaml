# The move that each recruit makes on command. Times are milliseconds, and `reach` is pixels from the hero.
signatures:
  - id: bonfire
    name: { ko: 불바다, en: Bonfire }
    every: 18000
    reach: 36
    opening: crowd
    effects: [{ burn: 10 }, { hex: 3000 }]
  - id: bite-the-sun
    name: { ko: 해 물어 오기, en: Fetch the sun }
    every: 18000
    opening: wind-up
    effects: [{ strike: sun-bite }]
  - id: carry-off
    name: { ko: 낚아채기, en: Carry off }
    every: 12000
    opening: missile
    effects: [{ lift: 105 }, { ward: 500 }]
  - id: eat-iron
    name: { ko: 쇠 먹기, en: Eat iron }
    every: 16000
    reach: 30
    opening: missile
    effects: [{ clear: true }, { heal: 10 }]
  - id: judgement
    name: { ko: 시비 가리기, en: Judgement }
    every: 23000
    reach: 50
    opening: wind-up
    effects: [{ strip: true }, { counter: 130 }]
  - id: home-run
    name: { ko: 홈런, en: Home run }
    every: 16000
    opening: close
    effects: [{ strike: big-swing }]
  - id: clean-sweep
    name: { ko: 대청소, en: Clean sweep }
    every: 16000
    reach: 26
    opening: close
    effects: [{ clear: true }, { push: 22 }]
  - id: fresh-shoes
    name: { ko: 새 신, en: Fresh shoes }
    every: 9000
    reach: 20
    opening: close
    effects: [{ dash: true }, { chill: 40 }]
  - id: no-face
    name: { ko: 얼굴 보여 주기, en: Show its face }
    every: 20000
    reach: 24
    opening: close
    effects: [{ stun: 2500 }]
  - id: gold-come-out
    name: { ko: 금 나와라 뚝딱, en: "Gold, come out" }
    every: 26000
    opening: crowd
    effects: [{ strike: gold-rain }, { rob: 3 }]
  - id: drag-under
    name: { ko: 물귀신 작전, en: Drag under }
    every: 20000
    reach: 44
    opening: crowd
    effects: [{ gather: true }, { chill: 60 }]
  - id: new-house
    name: { ko: 두꺼비집, en: New house }
    every: 23000
    opening: missile
    effects: [{ ward: 1600 }]
  - id: table-laid
    name: { ko: 한 상 차림, en: Table laid }
    every: 32000
    opening: wind-up
    effects: [{ heal: 30 }, { reload: true }]
  - id: shell-wall
    name: { ko: 등딱지 반사, en: Shell wall }
    every: 14000
    reach: 28
    opening: missile
    effects: [{ reflect: 55 }]
  - id: cloudburst
    name: { ko: 소나기, en: Cloudburst }
    every: 23000
    opening: wind-up
    effects: [{ strike: thunderhead }, { chill: 30 }]
  - id: summer-frost
    name: { ko: 오뉴월 서리, en: Frost in June }
    every: 21000
    opening: crowd
    effects: [{ chill: 70 }, { smite: 15 }]
  - id: love-letters
    name: { ko: 답장 재촉, en: Please reply }
    every: 17000
    opening: wind-up
    effects: [{ strike: mailbag }]
  - id: seal
    name: { ko: 부적 붙이기, en: Seal }
    every: 16000
    reach: 14
    opening: close
    effects: [{ stun: 4000 }, { ward: 400 }]
  - id: one-gulp
    name: { ko: 한입에, en: One gulp }
    every: 18000
    reach: 30
    opening: crowd
    effects: [{ devour: 4 }]
  - id: third-call
    name: { ko: 세 번 부르기, en: Third call }
    every: 21000
    opening: crowd
    effects: [{ smite: 20 }, { execute: 40 }]
  - id: somersault
    name: { ko: 재주넘기, en: Somersault }
    every: 14000
    opening: close
    effects: [{ strike: tumbling-fire }, { dash: true }]
  - id: this-way
    name: { ko: 이쪽입니다, en: "This way, sir" }
    every: 18000
    reach: 34
    opening: crowd
    effects: [{ gather: true }, { hex: 5000 }]
  - id: borrowed-voice
    name: { ko: 흉내 내기, en: Borrowed voice }
    every: 17000
    opening: wind-up
    effects: [{ hush: true }, { rally: 4000 }]
  - id: bewitch
    name: { ko: 홀리기, en: Bewitch }
    every: 26000
    opening: crowd
    effects: [{ hex: 8000 }, { stun: 1200 }]
  - id: roar
    name: { ko: 어흥, en: Roar }
    every: 29000
    reach: 40
    opening: crowd
    effects: [{ smite: 75 }, { push: 16 }, { hush: true }]
  - id: none-shall-pass
    name: { ko: 천하대장군, en: None shall pass }
    every: 18000
    reach: 20
    opening: wind-up
    effects: [{ counter: 115 }, { push: 14 }, { clear: true }]
  - id: dawn-drum
    name: { ko: 새벽 예불, en: Dawn drum }
    every: 14000
    reach: 44
    opening: wind-up
    effects: [{ counter: 90 }, { hush: true }]
  - id: pestle
    name: { ko: 떡방아, en: Pound the rice }
    every: 16000
    reach: 16
    opening: crowd
    effects: [{ stun: 800 }, { strike: pestle-wave }]
  - id: jackpot
    name: { ko: 돼지꿈, en: Lucky dream }
    every: 26000
    reach: 40
    opening: wind-up
    effects: [{ rob: 6 }, { fetch: 50 }]
  - id: encore
    name: { ko: 한 판 더, en: Encore }
    every: 26000
    opening: wind-up
    effects: [{ reload: true }, { rally: 8000 }, { ward: 600 }]
