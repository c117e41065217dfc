# The third round of each ante has one of these. `ante` is the first in which it can come up.
# A boss with a `board` is fought there. `simulate lab --study bosses` measures what each one costs.
bossRules:
  - { id: draught, name: { ko: 외풍, en: The Draught }, changes: { wind: 2, target: 25 } }
  - { id: blackout, name: { ko: 정전, en: The Blackout }, changes: { blind: true, target: 25 } }
  - { id: miser, name: { ko: 자린고비, en: The Miser }, ante: 3, changes: { amount: -65, target: 20 } }
  - { id: toll, name: { ko: 자릿세, en: The Toll }, changes: { toll: 1, target: 10 } }
  - { id: numb, name: { ko: 곱은 손, en: Cold Hands }, changes: { hand: -2, swaps: -1, target: 10 } }
  - id: deep-freeze
    name: { ko: 한파, en: The Deep Freeze }
    ante: 2
    changes: { convert: { from: water, to: ice }, target: 40 }
  - id: fire-marshal
    name: { ko: 소방 점검, en: The Fire Marshal }
    ante: 2
    changes: { mute: [burning, blast] }
  - id: drought
    name: { ko: 가뭄, en: The Drought }
    ante: 2
    changes: { product: { reaction: rain, material: smoke }, more: { material: water, percent: -50 }, target: 30 }
  - { id: bottleneck, name: { ko: 병목, en: The Bottleneck }, ante: 2, changes: { mouth: -24, target: 25 } }
  - id: sandstorm
    name: { ko: 황사, en: Yellow Dust }
    ante: 2
    changes: { chaser: { material: stone, amount: 70 }, target: 50 }
  - id: monsoon
    name: { ko: 장마, en: The Monsoon }
    ante: 3
    changes: { deposit: { material: water, amount: 300, x: 24 }, target: 25 }
  - id: hygiene
    name: { ko: 위생 검사, en: The Inspector }
    ante: 3
    changes: { mute: [layers, growth] }
  - id: damp
    name: { ko: 눅눅한 밤, en: The Damp }
    ante: 3
    changes: { linger: { material: fire, percent: -85 }, target: 45 }
  - id: upside-down
    name: { ko: 물구나무, en: Upside Down }
    ante: 3
    changes: { tumble: true, target: 90 }
  - { id: critic, name: { ko: 미식가, en: The Critic }, ante: 4, changes: { minTypes: 7 } }
  - { id: closing-time, name: { ko: 마감 시간, en: Closing Time }, ante: 4, changes: { cutoff: -510, target: -10 } }
  - { id: lukewarm, name: { ko: 미지근, en: The Lukewarm }, ante: 4, changes: { mute: heat } }
  - { id: wall, name: { ko: 높은 문턱, en: The High Bar }, ante: 4, changes: { guards: 1, target: 20 } }
  - { id: bored, name: { ko: 싫증, en: The Jaded Judge }, ante: 5, changes: { noRepeat: true, target: -40 } }
  - { id: sleep, name: { ko: 가위눌림, en: The Night Hag }, ante: 5, changes: { silence: 1 } }
  - { id: diluted, name: { ko: 물 탄 맛, en: Watered Down }, ante: 6, changes: { reactionChips: -50 } }
  - { id: curfew, name: { ko: 통금, en: The Curfew }, ante: 6, changes: { pours: -1 } }
  - id: monotony
    name: { ko: 한 가지 맛, en: One Flavour }
    ante: 7
    changes: { typeMult: -1, depthMult: -1 }
  - { id: tight-setting, name: { ko: 단단한 물림, en: The Tight Setting }, ante: 3, changes: { reach: -1, gemPower: -20 } }
  - { id: magpie, name: { ko: 까치, en: The Magpie }, ante: 5, changes: { fleeting: true, target: -50 } }

  # These are in the beaker.
  - id: grease-lump
    name: { ko: 묵은 기름때, en: The Grease Lump }
    board: grease-trap
    rule: { when: { over: { material: gunk, amount: 130 } }, effects: { times: 0.4 } }
    changes: { target: 30 }
    note: { ko: "물, 기름, 불 무엇으로든 벗겨집니다.", en: "Water, oil or fire will wear it down." }
  - id: flood
    name: { ko: 물난리, en: The Flood }
    ante: 2
    board: flooded-cellar
    rule: { when: { over: { material: water, amount: 100 } }, effects: { times: 0.4 } }
    note: { ko: 부을 때마다 물이 찹니다. 낮은 보석부터 캐세요., en: It rises with each pour. Take the low gem first. }
  - id: kitchen-fire
    name: { ko: 주방 화재, en: The Kitchen Fire }
    ante: 2
    board: kitchen-fire
    rule: { when: { reaction: char }, effects: { times: 0.4 } }
    note: { ko: 선반이 타면 모래가 쏟아집니다. 불부터 끄세요., en: "Douse it, or the racks burn and drop their sand." }
  - id: rockslide
    name: { ko: 산사태, en: The Rockslide }
    ante: 2
    board: quarry
    note: { ko: 부을 때마다 돌이 굴러 가운데 칸부터 메웁니다., en: Rock fills the middle well with each pour. }
  - id: general-winter
    name: { ko: 동장군, en: General Winter }
    ante: 3
    board: ice-throne
    rule: { when: { over: { material: glacier, amount: 120 } }, effects: { times: 0.5 } }
    note: { ko: 불이나 소금으로 옥좌를 녹이세요., en: Melt his throne with fire or salt. }
  - id: bramble
    name: { ko: 칡넝쿨, en: The Bramble }
    ante: 3
    board: thicket
    rule: { when: { over: { material: vine, amount: 60 } }, effects: { times: 0.4 } }
    changes: { target: 10 }
    note: { ko: 샘이 물을 대는 한 다시 자랍니다., en: The spring makes it grow back. }
  - id: eruption
    name: { ko: 분화, en: The Eruption }
    ante: 4
    board: lava-field
    rule: { when: { holds: lava }, effects: { times: 0.5 } }
    note: { ko: 용암은 물에 굳습니다., en: Water hardens lava. }
  - id: typhoon
    name: { ko: 태풍, en: The Typhoon }
    ante: 4
    changes: { device: { id: gale, x: 0 }, target: 60 }

  # The last ante has one of these.
  - id: hungry-ghost
    name: { ko: 아귀, en: The Hungry Ghost }
    ante: 8
    finale: true
    board: ghost-table
    changes: { amount: -30, toll: 3, target: 10 }
    note: { ko: 상에 오른 것을 먼저 먹어 치웁니다., en: It eats what is on the table before you can. }
  - id: the-mountain
    name: { ko: 산, en: The Mountain }
    ante: 8
    finale: true
    board: mountain
    rule: { when: { finds: { max: 2 } }, effects: { times: 0.5 } }
    changes: { target: 300 }
    note: { ko: 보석 넷을 품고 직접 내려왔습니다., en: "It has come down in person, with four gems." }
  - id: stove-god
    name: { ko: 조왕신의 시험, en: The Stove God }
    ante: 8
    finale: true
    board: hearth
    rule: { when: { depth: { max: 2 } }, effects: { times: 0.3 } }
    changes: { target: 130 }
    note: { ko: 아궁이 불은 꺼지지 않습니다. 연쇄에 쓰세요., en: His fire never goes out. Work it into your chains. }
