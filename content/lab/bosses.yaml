# The third round of each ante has one of these. `ante` is the first in which it can come up.
bossRules:
  - { id: draught, name: { ko: 외풍, en: The Draught }, changes: { wind: 2 } }
  - { id: blackout, name: { ko: 정전, en: The Blackout }, changes: { blind: true } }
  - { id: miser, name: { ko: 자린고비, en: The Miser }, changes: { amount: -75 } }
  - { id: toll, name: { ko: 자릿세, en: The Toll }, changes: { toll: 1 } }
  - { id: numb, name: { ko: 곱은 손, en: Cold Hands }, changes: { hand: -1, swaps: -1, target: -15 } }
  - id: deep-freeze
    name: { ko: 한파, en: The Deep Freeze }
    ante: 2
    changes: { convert: { from: water, to: ice } }
  - id: fire-marshal
    name: { ko: 소방 점검, en: The Fire Marshal }
    ante: 2
    changes: { mute: [burning, blast] }
  - id: drought
    name: { ko: 가뭄, en: The Drought }
    ante: 2
    changes: { product: { reaction: rain, material: smoke }, more: { material: water, percent: -50 } }
  - { id: bottleneck, name: { ko: 병목, en: The Bottleneck }, ante: 2, changes: { mouth: -40, tilt: -2 } }
  - id: sandstorm
    name: { ko: 황사, en: Yellow Dust }
    ante: 2
    changes: { chaser: { material: stone, amount: 45 }, target: -15 }
  - id: monsoon
    name: { ko: 장마, en: The Monsoon }
    ante: 3
    changes: { deposit: { material: water, amount: 420, x: 24 }, target: -20 }
  - id: hygiene
    name: { ko: 위생 검사, en: The Inspector }
    ante: 3
    changes: { mute: [layers, growth], target: -15 }
  - id: damp
    name: { ko: 눅눅한 밤, en: The Damp }
    ante: 3
    changes: { linger: { material: fire, percent: -85 }, disable: dust }
  - id: upside-down
    name: { ko: 물구나무, en: Upside Down }
    ante: 3
    changes: { tumble: true, depthMult: -1 }
  - { id: critic, name: { ko: 미식가, en: The Critic }, ante: 4, changes: { minTypes: 3 } }
  - { id: closing-time, name: { ko: 마감 시간, en: Closing Time }, ante: 4, changes: { cutoff: -510 } }
  - { id: lukewarm, name: { ko: 미지근, en: The Lukewarm }, ante: 4, changes: { mute: heat, target: -40 } }
  - { id: wall, name: { ko: 높은 문턱, en: The High Bar }, ante: 4, changes: { target: 40 } }
  - { id: bored, name: { ko: 싫증, en: The Jaded Judge }, ante: 5, changes: { noRepeat: true, target: -45 } }
  - { id: sleep, name: { ko: 가위눌림, en: The Night Hag }, ante: 5, changes: { silence: 1, target: -25 } }
  - { id: diluted, name: { ko: 물 탄 맛, en: Watered Down }, ante: 6, changes: { reactionChips: -50 } }
  - { id: curfew, name: { ko: 통금, en: The Curfew }, ante: 6, changes: { pours: -1, target: -20 } }
  - id: monotony
    name: { ko: 한 가지 맛, en: One Flavour }
    ante: 7
    changes: { typeMult: -1, depthMult: -1 }
  - { id: hungry-ghost, name: { ko: 아귀, en: The Hungry Ghost }, ante: 8, changes: { amount: -30, toll: 3 } }
