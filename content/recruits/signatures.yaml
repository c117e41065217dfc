# The move that each recruit makes on command. Times are milliseconds, and `reach` is pixels from the hero.
signatures:
  - id: bonfire
    name: { ko: 불바다, en: Bonfire }
    every: 18000
    reach: 36
    opening: crowd
    effects: [{ burn: 10 }, { hex: 3000 }]
    mastery:
      damage: { burn: 5 }
      guard: { stun: 400 }
      haste: { fetch: 10, dash: true }
  - id: bite-the-sun
    name: { ko: 해 물어 오기, en: Fetch the sun }
    every: 18000
    opening: wind-up
    effects: [{ strike: sun-bite }]
    mastery:
      damage: { burn: 4 }
      guard: { push: 8, clear: true }
      haste: { rally: 1000, reload: true }
  - id: carry-off
    name: { ko: 낚아채기, en: Carry off }
    every: 12000
    opening: missile
    effects: [{ lift: 105 }, { ward: 500 }]
    mastery:
      damage: { smite: 14 }
      guard: { ward: 350, clear: true }
      haste: { fetch: 20 }
  - id: eat-iron
    name: { ko: 쇠 먹기, en: Eat iron }
    every: 16000
    reach: 30
    opening: missile
    effects: [{ clear: true }, { heal: 10 }]
    mastery:
      damage: { reflect: 25 }
      guard: { heal: 10 }
      haste: { devour: 1 }
  - id: judgement
    name: { ko: 시비 가리기, en: Judgement }
    every: 23000
    reach: 50
    opening: wind-up
    effects: [{ strip: true }, { counter: 130 }]
    mastery:
      damage: { counter: 50 }
      guard: { hush: true, stun: 300 }
      haste: { hex: 2500 }
  - id: home-run
    name: { ko: 홈런, en: Home run }
    every: 16000
    opening: close
    effects: [{ strike: big-swing }]
    mastery:
      damage: { counter: 25 }
      guard: { reflect: 15 }
      haste: { push: 10, dash: true }
  - id: clean-sweep
    name: { ko: 대청소, en: Clean sweep }
    every: 16000
    reach: 26
    opening: close
    effects: [{ clear: true }, { push: 22 }]
    mastery:
      damage: { reflect: 30 }
      guard: { push: 6, ward: 250 }
      haste: { fetch: 15 }
  - id: fresh-shoes
    name: { ko: 새 신, en: Fresh shoes }
    every: 9000
    reach: 20
    opening: close
    effects: [{ dash: true }, { chill: 40 }]
    mastery:
      damage: { rob: 2, smite: 6 }
      guard: { ward: 300 }
      haste: { chill: 15, reload: true }
  - id: no-face
    name: { ko: 얼굴 보여 주기, en: Show its face }
    every: 20000
    reach: 24
    opening: close
    effects: [{ stun: 2500 }]
    mastery:
      damage: { smite: 5, execute: 12 }
      guard: { stun: 800 }
      haste: { hex: 2000, hush: true }
  - id: gold-come-out
    name: { ko: 금 나와라 뚝딱, en: "Gold, come out" }
    every: 26000
    opening: crowd
    effects: [{ strike: gold-rain }, { rob: 3 }]
    mastery:
      damage: { smite: 9, rob: 1 }
      guard: { heal: 12 }
      haste: { rob: 2, fetch: 12 }
  - id: drag-under
    name: { ko: 물귀신 작전, en: Drag under }
    every: 20000
    reach: 44
    opening: crowd
    effects: [{ gather: true }, { chill: 60 }]
    mastery:
      damage: { smite: 16 }
      guard: { stun: 600 }
      haste: { chill: 10, rally: 1500 }
  - id: new-house
    name: { ko: 두꺼비집, en: New house }
    every: 23000
    opening: missile
    effects: [{ ward: 1600 }]
    mastery:
      damage: { reflect: 22 }
      guard: { ward: 500 }
      haste: { rally: 2500 }
  - id: table-laid
    name: { ko: 한 상 차림, en: Table laid }
    every: 32000
    opening: wind-up
    effects: [{ heal: 30 }, { reload: true }]
    mastery:
      damage: { hex: 4000 }
      guard: { heal: 15, ward: 250 }
      haste: { rally: 4000 }
  - id: shell-wall
    name: { ko: 등딱지 반사, en: Shell wall }
    every: 14000
    reach: 28
    opening: missile
    effects: [{ reflect: 55 }]
    mastery:
      damage: { reflect: 28 }
      guard: { ward: 400 }
      haste: { push: 12, rally: 1000 }
  - id: cloudburst
    name: { ko: 소나기, en: Cloudburst }
    every: 23000
    opening: wind-up
    effects: [{ strike: thunderhead }, { chill: 30 }]
    mastery:
      damage: { smite: 12 }
      guard: { clear: true, heal: 6 }
      haste: { chill: 15, dash: true }
  - id: summer-frost
    name: { ko: 오뉴월 서리, en: Frost in June }
    every: 21000
    opening: crowd
    effects: [{ chill: 70 }, { smite: 15 }]
    mastery:
      damage: { smite: 6, execute: 10 }
      guard: { stun: 500 }
      haste: { rally: 2000, hush: true }
  - id: love-letters
    name: { ko: 답장 재촉, en: Please reply }
    every: 17000
    opening: wind-up
    effects: [{ strike: mailbag }]
    mastery:
      damage: { burn: 3, hex: 1500 }
      guard: { heal: 8, ward: 200 }
      haste: { rally: 1500, reload: true }
  - id: seal
    name: { ko: 부적 붙이기, en: Seal }
    every: 16000
    reach: 14
    opening: close
    effects: [{ stun: 4000 }, { ward: 400 }]
    mastery:
      damage: { smite: 22 }
      guard: { ward: 250, clear: true }
      haste: { hex: 3000 }
  - id: one-gulp
    name: { ko: 한입에, en: One gulp }
    every: 18000
    reach: 30
    opening: crowd
    effects: [{ devour: 4 }]
    mastery:
      damage: { devour: 2, smite: 5 }
      guard: { heal: 8, clear: true }
      haste: { rob: 2, fetch: 10 }
  - id: third-call
    name: { ko: 세 번 부르기, en: Third call }
    every: 21000
    opening: crowd
    effects: [{ smite: 20 }, { execute: 40 }]
    mastery:
      damage: { execute: 10, smite: 4 }
      guard: { hush: true, chill: 15 }
      haste: { rally: 3000 }
  - id: somersault
    name: { ko: 재주넘기, en: Somersault }
    every: 14000
    opening: close
    effects: [{ strike: tumbling-fire }, { dash: true }]
    mastery:
      damage: { burn: 3 }
      guard: { ward: 350 }
      haste: { rally: 1200, hex: 1000 }
  - id: this-way
    name: { ko: 이쪽입니다, en: "This way, sir" }
    every: 18000
    reach: 34
    opening: crowd
    effects: [{ gather: true }, { hex: 5000 }]
    mastery:
      damage: { hex: 3000, smite: 6 }
      guard: { stun: 700 }
      haste: { rob: 2, dash: true }
  - id: borrowed-voice
    name: { ko: 흉내 내기, en: Borrowed voice }
    every: 17000
    opening: wind-up
    effects: [{ hush: true }, { rally: 4000 }]
    mastery:
      damage: { smite: 13 }
      guard: { stun: 450, push: 5 }
      haste: { rally: 2000 }
  - id: bewitch
    name: { ko: 홀리기, en: Bewitch }
    every: 26000
    opening: crowd
    effects: [{ hex: 8000 }, { stun: 1200 }]
    mastery:
      damage: { burn: 5, hex: 1500 }
      guard: { stun: 600, ward: 150 }
      haste: { rob: 4 }
  - id: roar
    name: { ko: 어흥, en: Roar }
    every: 29000
    reach: 40
    opening: crowd
    effects: [{ smite: 75 }, { push: 16 }, { hush: true }]
    mastery:
      damage: { smite: 25 }
      guard: { stun: 900 }
      haste: { rally: 3000, dash: true }
  - id: none-shall-pass
    name: { ko: 천하대장군, en: None shall pass }
    every: 18000
    reach: 20
    opening: wind-up
    effects: [{ counter: 115 }, { push: 14 }, { clear: true }]
    mastery:
      damage: { counter: 55 }
      guard: { ward: 450 }
      haste: { push: 8, chill: 20 }
  - id: dawn-drum
    name: { ko: 새벽 예불, en: Dawn drum }
    every: 14000
    reach: 44
    opening: wind-up
    effects: [{ counter: 90 }, { hush: true }]
    mastery:
      damage: { counter: 35 }
      guard: { heal: 7, stun: 250 }
      haste: { rally: 1800, reload: true }
  - id: pestle
    name: { ko: 떡방아, en: Pound the rice }
    every: 16000
    reach: 16
    opening: crowd
    effects: [{ stun: 800 }, { strike: pestle-wave }]
    mastery:
      damage: { smite: 20 }
      guard: { stun: 500, heal: 5 }
      haste: { push: 10, rally: 800 }
  - id: jackpot
    name: { ko: 돼지꿈, en: Lucky dream }
    every: 26000
    reach: 40
    opening: wind-up
    effects: [{ rob: 6 }, { fetch: 50 }]
    mastery:
      damage: { smite: 8, execute: 6 }
      guard: { heal: 14 }
      haste: { fetch: 30 }
  - id: encore
    name: { ko: 한 판 더, en: Encore }
    every: 26000
    opening: wind-up
    effects: [{ reload: true }, { rally: 8000 }, { ward: 600 }]
    mastery:
      damage: { hex: 3500 }
      guard: { ward: 400, heal: 5 }
      haste: { rally: 3000, fetch: 10 }
