# `walls` is the bottom of the beaker at half size. `spots` are the columns that Tab jumps between.
beakers:
  - id: wells
    name: { ko: 세 칸 비커, en: Three Wells }
    about:
      ko: 따로 담아 두었다가 칸막이 위에 부어 한꺼번에 건드린다.
      en: "Keep things apart, then pour on a ridge to touch two at once."
    spots: [7, 15, 24, 32, 40]
    walls: |
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      .......#........#.......
      #.....###......###.....#
  - id: twins
    name: { ko: 반반 냄비, en: Twin Pot }
    about: { ko: 깊은 칸이 둘. 좀처럼 넘치지 않는다., en: Two deep halves that seldom spill over. }
    spots: [6, 14, 24, 33, 41]
    walls: |
      ...........##...........
      ...........##...........
      #..........##..........#
      ##.........##.........##
      ###.......####.......###
      ####.....######.....####
  - id: funnel
    name: { ko: 깔때기, en: Funnel }
    about: { ko: 모든 것이 가운데로 모여 높이 쌓인다., en: Everything runs to the middle and stacks high. }
    spots: [6, 17, 24, 30, 41]
    walls: |
      #......................#
      ##....................##
      ###..................###
      ####................####
      #####..............#####
      ######............######
      #######..........#######
      ########........########
      #########......#########
  - id: pan
    name: { ko: 전골 팬, en: Flat Pan }
    about: { ko: 액체가 얇게 퍼져 모든 것에 닿는다., en: Liquids spread thin and touch everything. }
    spots: [6, 15, 24, 32, 41]
    walls: |
      #......................#
  - id: terraces
    name: { ko: 다랑논, en: Terraces }
    about: { ko: 넘친 것이 아래 칸으로 흘러내린다., en: What overflows runs down to the next step. }
    spots: [6, 14, 22, 30, 40]
    walls: |
      .......#................
      .......#................
      ########................
      ########.......#........
      ########.......#........
      ################........
      ################........
      ################........
  - id: steamer
    name: { ko: 찜기, en: Steamer }
    about:
      ko: 선반에 올린 것을 아래에서 올라온 불과 김이 건드린다.
      en: Fire and steam from below reach what sits on the racks.
    spots: [3, 13, 24, 34, 44]
    walls: |
      ....#....#....#....#....
      ....######....######....
      ........................
      ........................
      #......................#
      ###..................###
      #####..............#####
  - id: pegs
    name: { ko: 못 박은 비커, en: Pegboard }
    about: { ko: 줄기가 못에 갈라져 여러 칸에 나뉘어 떨어진다., en: Pegs split the stream between the wells. }
    spots: [9, 17, 24, 30, 38]
    walls: |
      ....#......##......#....
      ........................
      ........................
      ........#......#........
      ........................
      ........................
      ........................
      .....#.....##.....#.....
      .....#.....##.....#.....
      .....#.....##.....#.....
  - id: flask
    name: { ko: 호리병, en: Gourd Flask }
    about:
      ko: 좁은 목 아래에 불과 김이 갇힌다. 구석은 기울여야 닿는다.
      en: The neck traps fire and steam. Only a tilt reaches the corners.
    spots: [10, 20, 24, 27, 37]
    walls: |
      #######..........#######
      #########......#########
      #######..........#######
      #####..............#####
      ####................####
      ####................####
      ####................####
      #####..............#####

decks:
  - id: back-room
    name: { ko: 뒷방 선반, en: Back Room }
    about:
      ko: 전 주인이 두고 간 병들. 반은 실험용이고 반은 식용이다.
      en: "What the last owner left. Half is for science, half for eating."
    advice:
      ko: "물은 비누·암염·뗏장을, 불씨는 나무·얼음·기름을 엽니다. 맨 나중에 캘 보석의 칸에 재료를 미리 보태 두세요."
      en: "Water opens soap, rock salt and turf; embers open wood, ice and oil. Stock the last gem's well before you free it."
    vials: [sand, water, water, oil, ember, ember, flour, ice]
    beaker: wells
  - id: fry-cook
    name: { ko: 튀김 담당, en: Fry Cook }
    about:
      ko: 주방에서 그대로 들고 왔다. 팔 것이 나온다.
      en: Carried straight in from the kitchen. It makes things that sell.
    advice:
      ko: "기름 칸에 생닭이나 반죽을 넣고, 그 위에 고춧가루나 설탕을 얹어 버무리세요."
      en: "Drop chicken or batter into oil, then glaze the fritters with chili or sugar."
    vials: [chicken, flour, water, oil, oil, ember, sugar, chili]
    beaker: twins
    changes: { wage: 1 }
  - id: gardener
    name: { ko: 옥상 텃밭, en: Roof Garden }
    about:
      { ko: 기르고 태우고 그 재에서 다시 기른다., en: "Grow it, burn it, and grow it again from the ash." }
    advice:
      ko: "씨앗은 물이 있는 칸에 뿌리세요. 덩굴은 닿는 보석을 캐고, 마지막에 태우면 큰 불이 됩니다."
      en: "Sow seeds in water. Vines free the gems that they touch, and make a great fire at the end."
    vials: [seed, seed, water, water, sand, ember, yeast, sugar]
    beaker: terraces
    changes: { swaps: 1, target: 30 }
  - id: sapper
    name: { ko: 폭죽 장수, en: Firework Maker }
    about: { ko: 눈썹은 다시 자란다., en: Eyebrows grow back. }
    advice:
      ko: "붓기가 하나 적습니다. 보석 사이에 화약을 깔아 한 번에 둘을 날리세요."
      en: "You have one pour fewer. Lay powder between two gems, and blow out both at once."
    vials: [gunpowder, corn, flour, ember, ember, salt, oil, water]
    beaker: pegs
    changes: { pours: -1, baseMult: 5 }
  - id: etcher
    name: { ko: 도금 공장, en: Plating Works }
    about:
      { ko: 녹이고 나면 천장에 수소가 고인다., en: "When the iron is gone, hydrogen waits under the lid." }
    advice:
      ko: "산은 석회·모래·얼음을 다 엽니다. 쇠를 녹여 수소를 모은 뒤 불씨를 넣으세요."
      en: "Acid opens chalk, sand and ice. Dissolve iron for its hydrogen, then add embers."
    vials: [acid, acid, iron, sand, soda, water, ember, ice]
    beaker: funnel
    changes: { hand: -1, slots: 1, target: 60 }
  - id: stockpot
    name: { ko: 씨간장 독, en: Stockpot }
    about:
      ko: 한 번도 씻은 적이 없다. 넘치기 전에 태우거나 녹일 것.
      en: It has never been washed. Burn or dissolve it before it fills.
    advice:
      ko: "남긴 것이 다음 판의 보석을 덮습니다. 판을 끝내기 전에 산이나 불로 치우세요."
      en: "What you leave covers the next gems. Clear it with acid or fire before the round ends."
    vials: [water, oil, oil, ember, lava, acid, acid, flour]
    beaker: pan
    changes: { keep: true, amount: -20, target: 40 }
  - id: ice-house
    name: { ko: 얼음 가게, en: Ice House }
    about: { ko: 여름에는 줄을 섰다고 한다., en: They say there was a queue in summer. }
    advice:
      ko: "소금은 얼음을 물로, 질소는 물을 얼음으로 바꿉니다. 얼려 둔 칸을 마지막에 녹이세요."
      en: "Salt turns ice to water, and nitrogen turns it back. Freeze a well early, and melt it last."
    vials: [ice, ice, salt, nitrogen, water, water, ember, ember]
    beaker: steamer
    changes: { depthMult: 1, target: 30 }
  - id: tinker
    name: { ko: 만물상, en: Odd-job Shop }
    about: { ko: 없는 것 빼고 다 있다. 짝이 맞는 것은 없다., en: "One of everything, and no two that match." }
    advice:
      ko: "개미는 첫 병을 붓기 전에 나무나 설탕 곁에 놓으세요. 도구는 붓기를 쓰지 않습니다."
      en: "Before your first pour, set the ant by wood or sugar. Tools cost no pour, so carry plenty."
    vials: [water, ember, oil, acid, salt, seed, sugar, coal]
    beaker: flask
    changes: { belt: 2, device: { id: ant }, target: 10 }

# Each adds its rule to all those above it.
stakes:
  - { id: plain, name: { ko: 순한맛, en: Plain } }
  - { id: mild, name: { ko: 살짝 매운맛, en: Mild }, changes: { target: 20 } }
  - { id: medium, name: { ko: 보통 매운맛, en: Medium }, changes: { sparePay: -1 } }
  - { id: hot, name: { ko: 매운맛, en: Hot }, changes: { shelf: -1, rerollCost: -1 } }
  - id: fiery
    name: { ko: 아주 매운맛, en: Fiery }
    # The stones alone make it easier: they count as a layer and a material.
    changes: { deposit: { material: stone, amount: 90, x: 24 }, reactionChips: -20 }
  - { id: tearful, name: { ko: 눈물맛, en: Tearful }, changes: { amount: -10, target: 25 } }
  - { id: numbing, name: { ko: 얼얼한 맛, en: Numbing }, changes: { rareOdds: -50, discount: -20 } }
  - { id: infernal, name: { ko: 지옥맛, en: Infernal }, changes: { bossRules: 1 } }
  - { id: posthumous, name: { ko: 저승맛, en: Posthumous }, changes: { steep: true } }
