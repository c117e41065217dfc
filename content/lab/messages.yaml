# The words on the Lab's screens.
messages:
  lab.summary:
    ko: "{phase, select, setup {시작 전} puzzle {퍼즐} won {비법 완성} lost {실험 {ante}에서 실패} other {실험 {ante}-{round} · ${money}}}"
    en: "{phase, select, setup {Not begun} puzzle {A puzzle} won {Won} lost {Lost in ante {ante}} other {Ante {ante}, round {round} · ${money}}}"
  lab.place: { ko: "실험 {ante}/{antes} · {round}", en: "Ante {ante}/{antes} · {round}" }
  lab.place.endless: { ko: "밤샘 실험 {ante} · {round}", en: "Endless {ante} · {round}" }
  lab.ante: { ko: "실험 {ante}", en: "Ante {ante}" }
  lab.round-1: { ko: 맛보기 판, en: Small batch }
  lab.round-2: { ko: 큰 판, en: Big batch }
  lab.round-3: { ko: 보스 판, en: Boss }
  lab.large-1: { ko: "{amount}만", en: "{amount}M" }
  lab.large-2: { ko: "{amount}억", en: "{amount}B" }

  lab.key.vial: { ko: 병, en: vial }
  lab.key.move: { ko: 위치, en: aim }
  lab.key.jump: { ko: 다음 칸, en: jump }
  lab.key.tilt: { ko: 기울기, en: tilt }
  lab.key.pour: { ko: 붓기, en: pour }
  lab.key.swap: { ko: 교체, en: swap }
  lab.key.build: { ko: 구성, en: build }
  lab.key.tally: { ko: 점수, en: tally }
  lab.key.working: { ko: 계산 내역, en: show the working }
  lab.key.codex: { ko: 도감, en: codex }
  lab.key.menu: { ko: 메뉴, en: menu }
  lab.key.speed: { ko: "속도 ×{speed}", en: "speed ×{speed}" }
  lab.key.instant: { ko: "속도: 바로 결과", en: "speed: skip" }
  lab.key.skip: { ko: 건너뛰기, en: skip }
  lab.key.next: { ko: 다음 판, en: next }
  lab.key.reroll: { ko: 리롤, en: reroll }
  lab.key.watch: { ko: 써 보기, en: watch }
  lab.key.new-board: { ko: 새 판형, en: new board }
  lab.key.sell: { ko: 팔기, en: sell }

  # Setting up
  lab.back-room: { ko: 가게 뒷방, en: The back room }
  lab.start: { ko: 새 실험, en: New run }
  lab.guided: { ko: 첫 실험 (안내), en: First run (guided) }
  lab.welcome:
    ko: "비커에 재료를 부으면 서로 만나 반응하고, 반응이 점수가 됩니다. 부을 기회를 다 쓰기 전에 목표 점수를 넘기세요."
    en: "Pour vials into the beaker. What meets there reacts, and every reaction scores. Reach the target before your pours run out."
  lab.deck: { ko: 덱, en: Deck }
  lab.stake: { ko: 맵기, en: Stake }
  lab.unlock-all: { ko: 전체 해금, en: Unlock all }
  lab.about.start:
    ko: "실험 여덟 번을 넘으면 이깁니다."
    en: "Clear eight antes to win."
  lab.about.guided:
    ko: "처음 세 병만 따라 부으면 됩니다. 그다음부터는 진짜이고, 첫 실험만 목표가 낮습니다."
    en: "Follow along for three pours. After that it is a real run, with a gentler first ante."
  lab.about.deck: { ko: 처음 들고 가는 병과 비커입니다., en: The vials and the beaker that you start with. }
  lab.about.stake:
    ko: 한 단계마다 규칙이 쌓입니다. 이기면 다음 단계가 열립니다.
    en: Each adds its rules to those before it. A win opens the next.
  lab.about.codex:
    ko: "찾아낸 반응과 촉매, 업적을 봅니다."
    en: "The reactions, catalysts and achievements that you have found."
  lab.about.unlock-all:
    ko: "모든 덱과 맵기, 촉매를 엽니다. 업적은 영영 얻지 못합니다."
    en: "Opens every deck, stake and catalyst, and ends achievements for good."
  lab.locked: { ko: 잠김, en: locked }
  lab.locked-until: { ko: "연구 {points}점에 열림", en: "opens at {points} points" }
  lab.no-stake-rules: { ko: 덧붙는 규칙이 없습니다., en: No added rules. }
  lab.and-the-rest: { ko: …그리고 앞 단계의 규칙 전부, en: …and every earlier rule }
  lab.research: { ko: 연구, en: Research }
  lab.next-unlock:
    ko: "{points}/{needed}점 · 다음 해금: {name}"
    en: "{points}/{needed} points · next: {name}"
  lab.all-open: { ko: 모두 열렸습니다., en: Everything is open. }
  lab.unlocked: { ko: "새로 열림: {things}", en: "Now open: {things}" }
  lab.points-gained: { ko: "이번 실험 +{points}점", en: "+{points} this run" }
  lab.opens.archetype: { ko: "{name} 촉매", en: "{name} catalysts" }
  lab.opens.deck: { ko: "{name} 덱", en: "the {name} deck" }
  lab.opens.vial: { ko: "{name} 병", en: "{name} vials" }
  lab.opens.rare: { ko: 희귀 촉매, en: rare catalysts }
  lab.opens.mod: { ko: 병 가공, en: treatments }
  lab.opens.beaker: { ko: 비커 교체, en: beakers }

  # A round
  lab.target: { ko: 목표, en: target }
  lab.pours: { ko: 붓기, en: Pours }
  lab.swaps: { ko: "교체 {count}번", en: "{count, plural, one {# swap} other {# swaps}}" }
  lab.hand: { ko: 손에 든 병, en: Hand }
  lab.pile: { ko: "남은 병 {count}", en: "{count} to draw" }
  lab.tilt: { ko: "기울기 {arrows}", en: "tilt {arrows}" }
  lab.reacts-with: { ko: "반응:", en: Reacts with }
  lab.preview: { ko: "예상 연쇄", en: "Likely chain" }
  lab.preview.all: { ko: 거울 속 결과, en: In the mirror }
  lab.preview.none: { ko: "반응 없음", en: "No reaction" }
  lab.preview.blind: { ko: 어두워서 보이지 않습니다, en: Too dark to tell }
  lab.catalysts: { ko: 촉매, en: Catalysts }
  lab.boss: { ko: "보스: {name}", en: "Boss: {name}" }
  lab.boss-ahead: { ko: "셋째 판 보스: {name}", en: "Later: {name}" }
  lab.see-build: { ko: "… {key.lab.build} 키로 전부 보기", en: "… {key.lab.build} shows the rest" }
  lab.rounds-left: { ko: "{count}판", en: "{count} left" }
  lab.chain: { ko: "연쇄", en: "Chain" }
  lab.look-for:
    ko: "예상 연쇄에 {sign}('{name}') 표시가 뜨는 곳을 노리세요."
    en: "Aim where the chain shows {sign}, the sign of {name}."
  lab.mult-lesson:
    ko: "붓기 한 번의 점수는 칩 × 배수입니다."
    en: "A pour scores its chips × its mult."
  lab.sign-lesson:
    ko: "보석은 같은 기호의 반응으로 캡니다."
    en: "A gem is freed by a reaction that has its sign."
  lab.new: { ko: 발견, en: new }
  lab.achieved: { ko: "업적: {name}", en: "Achievement: {name}" }
  lab.reached: { ko: 목표 달성!, en: Target met! }
  lab.no-reaction: { ko: 반응 없음, en: No reaction }
  lab.tally.own: { ko: 종류와 연쇄, en: Types and chain }
  lab.sweep: { ko: 싹쓸이, en: Sweep }
  lab.all-gems:
    ko: "보석을 다 캠"
    en: "Every gem freed"
  lab.swept: { ko: 싹쓸이!, en: Clean sweep! }
  lab.pour-again: { ko: "방금 병은 반응이 없었습니다. 여기에 또 부으려면 한 번 더 누르세요.", en: "That pour set nothing off. Press again to pour here too." }
  lab.tip.gems:
    ko: 보석은 같은 기호의 반응으로 캡니다. 맨 나중에 캔 보석은 제 숫자만큼 또 곱합니다.
    en: Free each gem with a reaction of its sign. The last one also multiplies by its figure.
  lab.tip.signs:
    ko: "보석을 겨누고, 예상 연쇄에 그 보석의 기호가 뜨는 병을 ↑↓로 찾으세요."
    en: "Aim at a gem, and try each vial (↑↓) until the chain shows that gem's sign."
  lab.tip.sweep:
    ko: 마지막 보석은 싹쓸이입니다. 남는 병이 있으면 그 칸에 먼저 부어 두세요.
    en: The last gem multiplies most. With a pour to spare, stock its well first.
  lab.tip.last:
    ko: 이제 가장 긴 연쇄를 찾으세요. 캔 보석이 모두 곱해집니다.
    en: Now find the longest chain. Every gem that you freed multiplies it.
  lab.toy: { ko: 장난감, en: toy }
  lab.would-cause: { ko: "지난 판이었다면 더 일어났을 반응: {names}", en: "Last round it would have set off: {names}." }
  lab.maybe: { ko: "아마 {name}", en: "maybe {name}" }
  lab.when-poured: { ko: "이 병을 부을 때: {rules}", en: "When it is poured: {rules}" }
  lab.tally.title: { ko: 마지막 점수, en: The last pour }
  lab.tally.base: { ko: 기본 배수, en: Base }
  lab.tally.types: { ko: "반응 {count}종", en: "{count} reaction types" }
  lab.tally.depth: { ko: "연쇄 {count}단", en: "Chain of {count}" }
  lab.tally.tooFew: { ko: "반응 {count}종 미만", en: "Under {count} types" }
  lab.tally.toll: { ko: 자릿세, en: Toll }
  lab.tally.muted: { ko: 무효, en: void }
  lab.tally.mult: { ko: "{amount} 배수", en: "{amount} mult" }
  lab.tally.working: { ko: "칩 {base} × Lv{level} × 규모 {size}", en: "{base} × Lv{level} × size {size}" }
  lab.perk.growChips: { ko: "칩 ▲{amount}", en: "▲{amount} chips" }
  lab.perk.growMult: { ko: "배수 ▲{amount}", en: "▲{amount} mult" }
  lab.perk.growTimes: { ko: "×배수 ▲{amount}", en: "▲{amount} ×mult" }
  lab.perk.worth: { ko: "값 ▲${amount}", en: "▲${amount} value" }
  lab.perk.levelUp: { ko: "레벨 +{amount}", en: "+{amount} level" }
  lab.perk.pours: { ko: "붓기 +{amount}", en: "+{amount} pour" }
  lab.perk.swaps: { ko: "교체 +{amount}", en: "+{amount} swap" }
  lab.perk.copyVial: { ko: "복제 +{amount}", en: "+{amount} copy" }
  lab.cleared: { ko: 통과!, en: Round cleared }
  lab.pay: { ko: 보상, en: Pay }
  lab.pay.round: { ko: 판 보상, en: The round }
  lab.pay.spare:
    ko: "남은 붓기 {count}번"
    en: "{count, plural, one {# unused pour} other {# unused pours}}"
  lab.pay.sweep:
    ko: "보석을 다 캐면 ${pay}"
    en: "${pay} for freeing every gem"
  lab.pay.overkill:
    ko: "목표의 {steps}배마다 $1"
    en: "Target beaten ×{steps}"
  lab.pay.interest: { ko: "이자 (${step}마다 $1)", en: "Interest, $1 per ${step}" }
  lab.pay.total: { ko: 합계, en: Total }
  lab.spent: { ko: "{name}을(를) 다 썼습니다.", en: "{name} is used up." }
  lab.rescued: { ko: "{name}이(가) 대신 부서졌습니다.", en: "{name} broke, and saved the round." }

  # The shop
  lab.shop: { ko: "상점 · 다음은 {place}", en: "Shop · next: {place}" }
  lab.shelves: { ko: 진열대, en: For sale }
  lab.news: { ko: "새로 입고:", en: "New in:" }
  lab.kind.catalyst: { ko: 촉매, en: Catalyst }
  lab.kind.level: { ko: 레벨, en: Level }
  lab.kind.mod: { ko: 가공, en: Treat }
  lab.kind.beaker: { ko: 비커, en: Beaker }
  lab.kind.voucher: { ko: 설비, en: Voucher }
  lab.kind.vialPack: { ko: 꾸러미, en: Pack }
  lab.kind.levelPack: { ko: 꾸러미, en: Pack }
  lab.vialPack: { ko: 병 꾸러미, en: Crate of vials }
  lab.levelPack: { ko: 실험 노트, en: Lab notes }
  lab.level: { ko: "Lv{level}", en: "Lv{level}" }
  lab.treatment: { ko: "{name} 병으로", en: "Make a vial {name}" }
  lab.treat-which: { ko: "어느 병을 가공할까요?", en: "Treat which vial?" }
  lab.reroll: { ko: 리롤, en: Reroll }
  lab.sell: { ko: "팔기", en: "Sell" }
  lab.discard: { ko: "병 버리기", en: "Drop a vial" }
  lab.next-round: { ko: "다음 판", en: "Next round" }
  lab.take-one: { ko: 하나를 고르세요, en: Take one }
  lab.take-none: { ko: 고르지 않기, en: Take none }
  lab.about.vialPack:
    ko: "병 {count}개 중 하나를 덱에 넣습니다. 반응의 종류가 늘면 칩과 배수가 함께 오릅니다."
    en: "Add one of {count} vials to your deck. More kinds of reaction raise both chips and mult."
  lab.about.levelPack:
    ko: "반응 {count}가지 중 하나의 레벨을 올립니다. 레벨은 그 반응의 칩에 곱해집니다."
    en: "Raise the level of one of {count} reactions. A reaction's chips are multiplied by its level."
  lab.about.level: { ko: "기본 칩 {from} → {to}", en: "Base chips {from} → {to}" }
  lab.about.mod:
    ko: "덱의 병 하나를 가공합니다. 그 병을 부을 때만 듣고, 이전 가공은 사라집니다."
    en: "Treats one vial in your deck, in place of any treatment it has. It works when that vial is poured."
  lab.about.voucher:
    ko: 칸을 차지하지 않고 끝까지 갑니다. 보스를 넘기면 다른 설비로 바뀝니다.
    en: Takes no slot and lasts the whole run. It leaves the shop when the boss is beaten.
  lab.about.vial: { ko: "{state} {amount}픽셀", en: "{amount} pixels of {state}" }
  lab.about.reroll:
    ko: "진열 칸의 물건을 새로 뽑습니다. 할 때마다 비싸집니다."
    en: "New goods on the shelf. Each reroll here costs more."
  lab.about.reroll.stays:
    ko: "꾸러미와 설비는 그대로입니다."
    en: "Packs and the voucher stay."
  lab.about.sell:
    ko: "가진 것을 반값에 팝니다."
    en: "Sells something of yours, for half the price."
  lab.part-with:
    ko: "먼저 촉매 하나 내놓기"
    en: "Part with a catalyst first"
  lab.about.discard:
    ko: 덱에서 병 하나를 뺍니다. 상점마다 한 번입니다.
    en: "Takes one vial out of your deck, once in each shop."
  lab.about.next:
    ko: "남긴 돈 ${step}마다 판이 끝날 때 이자 $1이 붙습니다. 한도는 ${cap}입니다."
    en: "Each ${step} that you keep earns $1 at the end of the round, up to ${cap}."
  lab.about.none: { ko: 꾸러미 값은 돌려받지 못합니다., en: There is no refund on the pack. }
  lab.scored-so-far: { ko: "이번 실험에서 낸 칩 {chips}", en: "{chips} chips so far in this run" }
  lab.by-itself: { ko: (저절로), en: (by itself) }
  lab.absorbed: { ko: 스며듦, en: soaks in }
  lab.rarity.common: { ko: 일반, en: Common }
  lab.rarity.uncommon: { ko: 고급, en: Uncommon }
  lab.rarity.rare: { ko: 희귀, en: Rare }
  lab.rarity.legendary: { ko: 전설, en: Legendary }
  lab.role.enabler: { ko: 시동, en: Enabler }
  lab.role.payoff: { ko: 득점, en: Payoff }
  lab.role.bridge: { ko: 연결, en: Bridge }
  lab.role.economy: { ko: 돈벌이, en: Income }
  lab.role.scaling: { ko: 누적, en: Scaling }
  lab.role.utility: { ko: 보조, en: Utility }
  lab.state.powder: { ko: 가루, en: powder }
  lab.state.liquid: { ko: 액체, en: liquid }
  lab.state.gas: { ko: 기체, en: gas }
  lab.state.solid: { ko: 고체, en: solid }
  lab.state.air: { ko: 공기, en: air }
  lab.state.wall: { ko: 벽, en: wall }

  # Visitors
  lab.visitor: { ko: 누가 뒷문을 두드린다, en: Someone is at the back door }
  lab.the-price: { ko: 대가, en: The price }
  lab.the-bet: { ko: 내기, en: The bet }
  lab.takes.money: { ko: "가진 돈에서 ${amount}", en: "${amount} of your money" }
  lab.takes.catalysts:
    ko: "가장 비싼 촉매 {count}개: {names}"
    en: "Your {count} dearest catalysts: {names}"
  lab.takes.vials: { ko: "덱에서 무작위로 병 {count}개", en: "{count} vials from your deck, at random" }
  lab.takes.changes: { ko: "실험이 끝날 때까지: {changes}", en: "For the rest of the run: {changes}" }
  lab.accept: { ko: 받아들이기, en: Accept }
  lab.decline: { ko: 정중히 돌려보내기, en: Politely decline }
  lab.certain: { ko: 확실, en: certain }
  lab.to-shop: { ko: 상점으로, en: On to the shop }
  lab.gained: { ko: "{name}을(를) 얻었습니다.", en: "{name} is yours." }

  # The end of a run
  lab.won: { ko: 비법 완성, en: The sauce is done }
  lab.won.story:
    ko: 새벽 네 시. 비커 바닥에 붉은 것이 한 숟갈 고였다. 맛을 본다. 등 뒤에서 누가 침을 삼킨다. 가게에는 나뿐이다.
    en: "Four in the morning. A spoonful of something red has gathered in the beaker. You taste it. Behind you, someone swallows. You are alone in the shop."
  lab.won.stake: { ko: "{stake} 단계를 이겼습니다.", en: "Won on {stake}." }
  lab.lost: { ko: 실험 실패, en: The batch is ruined }
  lab.endless-over: { ko: 날이 밝았다, en: Morning has come }
  lab.why: { ko: 왜 졌을까, en: Why }
  lab.reaction-count: { ko: "반응 {count}종", en: "{count, plural, one {# reaction} other {# reactions}}" }
  lab.why.gaveUp: { ko: 스스로 불을 끄고 나왔습니다., en: You turned off the light yourself. }
  lab.why.muted:
    ko: "보스 규칙에 걸려 {count}번 점수를 잃었습니다."
    en: "The boss rule voided your score {count, plural, one {once} other {# times}}."
  lab.why.dry:
    ko: "{pours}번 중 {dry}번은 반응이 없었습니다. 붓기 전에 '예상 연쇄'를 확인하세요."
    en: "{dry} of {pours} pours made no reaction. Check the likely chain before you pour."
  lab.why.boss: { ko: "보스 {names}: {rules}", en: "{names}: {rules}" }
  lab.why.unspent:
    ko: "쓰지 않은 돈이 ${money}, 빈 촉매 칸은 {slots}개였습니다."
    en: "You had ${money} unspent, and {slots, plural, =0 {no empty slot} one {# empty slot} other {# empty slots}}."
  lab.why.idle:
    ko: "이번 판에 한 번도 발동하지 않은 촉매: {names}"
    en: "Never fired this round: {names}."
  lab.why.shallow:
    ko: "이번 판의 가장 좋은 붓기도 반응 {types}종, 연쇄 {depth}단이었습니다. 여러 재료가 겹친 칸을 노리세요."
    en: "This round's best pour had {types, plural, one {# reaction} other {# reactions}} and a chain of {depth}. Look for a well with several things in it."
  lab.why.noTimes:
    ko: ×배수가 하나도 없었습니다. 이쯤부터는 더하기만으로 목표를 따라가기 어렵습니다.
    en: "Nothing gave ×mult. By this ante, adding alone seldom keeps up."
  lab.why.lowLevels:
    ko: "반응 레벨을 {levels}번만 올렸습니다. 실험 노트가 칩을 키웁니다."
    en: "You gained {levels, plural, one {# reaction level} other {# reaction levels}}. Lab notes raise your chips."
  lab.why.outgrown:
    ko: "목표의 {percent}%까지 갔습니다.{shopped, select, yes { 오르는 목표를 덱과 촉매가 따라가지 못했습니다.} other {}}"
    en: "You reached {percent}% of the target.{shopped, select, yes { It grew faster than your build.} other {}}"
  lab.best-pour: { ko: 최고 한 병, en: Best pour }
  lab.total: { ko: 총점, en: Total }
  lab.main-reaction: { ko: 주력 반응, en: Mainstay }
  lab.endless: { ko: 밤새 계속하기, en: "Go on: Endless" }
  lab.again: { ko: 새 실험, en: New run }
  lab.same-seed: { ko: 같은 시드로 다시, en: Same seed again }
  lab.leave: { ko: 첫 화면으로, en: Title screen }
  lab.resume: { ko: 계속하기, en: Back to the beaker }
  lab.save-and-leave: { ko: 저장하고 나가기, en: Save and leave }
  lab.give-up: { ko: 실험 포기, en: Give up this run }
  lab.give-up.sure:
    ko: 이 실험은 여기서 끝납니다. 지금까지 얻은 연구 점수는 남습니다.
    en: The run ends here. You keep the research points that it has earned.

  # The build and the codex
  lab.build: { ko: 지금의 구성, en: Your build }
  lab.to-draw: { ko: 아직 뽑지 않은 병, en: Still to draw }
  lab.levels: { ko: 반응 레벨, en: Reaction levels }
  lab.standing: { ko: 늘 적용되는 규칙, en: Standing rules }
  lab.codex: { ko: 도감, en: Codex }
  lab.page.reactions: { ko: 반응, en: Reactions }
  lab.page.materials: { ko: 재료, en: Materials }
  lab.page.catalysts: { ko: 촉매, en: Catalysts }
  lab.page.achievements: { ko: 업적, en: Achievements }
  lab.page.unlocks: { ko: 해금, en: Unlocks }
  lab.records:
    ko: "{runs}전 {wins}승 · 최고 실험 {ante} · 최고 한 병 {best}"
    en: "Won {wins} of {runs} · best ante {ante} · best pour {best}"
  lab.base-chips: { ko: "기본 칩 {chips}", en: "Base chips: {chips}" }
  lab.dormant:
    ko: 이 반응을 깨우는 촉매가 있어야 일어납니다.
    en: It happens only with the catalyst that wakes it.
  lab.density:
    ko: "밀도 {density} · 무거운 쪽이 가라앉습니다"
    en: "Density {density}. The heavier sinks."
  lab.find.shop: { ko: 상점에서 사면 기록됩니다., en: Buy it in the shop to record it. }
  lab.find.locked:
    ko: 연구 점수를 더 모으면 상점에 나옵니다.
    en: More research will bring it to the shop.
  lab.find.visitor:
    ko: 상점에는 없습니다. 뒷문으로 오는 손님이 가지고 있습니다.
    en: No shop has it. Someone at the back door might.
  lab.achievements-off:
    ko: "전체 해금을 쓴 적이 있어 업적을 얻지 못합니다."
    en: "This profile has used Unlock all, so it earns no achievements."
  lab.how-points:
    ko: "판을 깨면 {round}점, 새 반응을 찾으면 {discovery}점, 져도 {run}점, 이기면 {win}점입니다."
    en: "Points: {round} for a round, {discovery} for a new reaction, {run} for a loss and {win} for a win."

  lab.help.setup:
    ko: "비커에 병을 부어 반응을 일으키고, 판마다 목표 점수를 넘깁니다. 세 판이 실험 한 단계이고 셋째 판에는 보스 규칙이 붙습니다. 여덟 단계를 넘기면 이깁니다.\n\n이기든 지든 연구 점수가 쌓여 새 촉매와 덱이 열립니다. 해금은 선택지를 늘릴 뿐 수치를 올려 주지는 않습니다."
    en: "Pour vials into a beaker, make them react, and beat each round's target. Three rounds are an ante, and the third has a boss rule. Beat eight antes to win.\n\nWin or lose, you earn research points, which open new catalysts and decks. They give you more choices, never bigger numbers."
  lab.help.round:
    ko: "붓기를 다 쓰기 전에 목표 점수를 넘기세요. 점수는 칩 × 배수이고, 반응이 많고 연쇄가 길수록 큽니다.\n\n보석은 같은 기호의 반응이 닿으면 캡니다. 캔 보석은 그 병과 그 뒤의 병을 모두 곱해 줍니다.\n\n마지막 보석은 오른쪽에 적힌 제 숫자만큼 또 곱합니다. 남는 병으로 그 칸에 재료를 미리 보태 두세요.\n\n속이 빈 표시는 가려진 보석입니다. 화살표 뒤의 재료가 닿아야 하는데 곧장 부어서는 안 됩니다. {key.lab.inspect} 키로 짚어 보면 실마리가 나옵니다. 별은 봉인된 보석으로, 겨냥해 부은 병의 반응으로만 캡니다.\n\n비커 안의 흐린 그림자는 1초 뒤에 재료가 고일 자리이고, 기호는 첫 반응이 일어날 자리입니다. 예상 연쇄에서 ?가 붙은 것은 짐작입니다. ✓는 확실한 반응만으로 발동할 촉매이고, 흐린 점은 내 장치가 닿는 범위입니다.\n\n✗는 이 병이 보석을 묻거나 감싼 재료를 헛쓴다는 경고입니다. 그렇게 헐거워진 보석은 어떤 반응으로든 캐지만, 기호가 다르면 금이 가서 값이 떨어집니다.\n\n비커를 클릭하면 조준하고, 다시 클릭하면 붓습니다."
    en: "Reach the target before your pours run out. Score is chips × mult: more reactions and longer chains raise both.\n\nA gem is freed by a reaction with its sign. It multiplies that pour and every later one.\n\nThe last gem multiplies again, by the figure on its right. A spare pour can stock its well first.\n\nA hollow mark is a guarded gem. The material after its arrow must reach it, but a straight pour will not do. Press {key.lab.inspect} and point at it for a hint. A star is a sealed gem: only the reaction of a vial aimed at it frees it.\n\nA shadow in the beaker shows where the vial will lie after a second, and signs where it first reacts. In the likely chain, a ? is a guess. A ✓ marks a catalyst that its sure part sets off, and faint dots show the reach of your toys.\n\nA ✗ warns that the pour would bury a gem, or waste what it lies in. Any reaction then frees it, but the wrong sign cracks it, and it is worth little.\n\nClick the beaker to aim, and again to pour."
  lab.help.playback:
    ko: "오른쪽 나무는 어느 반응이 어느 반응을 일으켰는지 보여 줍니다. 같은 계열은 기호와 색이 같습니다.\n\n점수는 칩을 더하고, 배수를 더하고, 보석과 ×배수를 곱하는 순서로 계산합니다. 고른 속도는 기억됩니다."
    en: "The tree shows which reaction set off which. Those of one family share a sign and a colour.\n\nThe tally adds the chips, adds the mult, then multiplies by each gem and each ×mult. The speed that you choose is remembered."
  lab.help.cleared:
    ko: 판을 깨면 보상을 받습니다. 남긴 붓기와 모아 둔 돈의 이자도 함께 받습니다. 보석을 다 캐거나 목표를 크게 넘기면 돈을 더 받으니, 목표를 넘긴 뒤에 더 부어 볼 만합니다.
    en: "A cleared round pays, and so do the pours that you did not need and the money that you saved. So do freeing every gem and passing the target by far, which can be worth a pour or two after it is met."
  lab.help.shop:
    ko: "촉매는 칸에 있는 동안 계속 작동합니다. 초반에는 칩과 배수를 더하는 것이 좋고, 뒤로 갈수록 ×배수가 필요합니다. \"영구히\"가 붙은 수치는 촉매에 쌓여, 반응이 일어나는 붓기마다 더해집니다. 쌓이거나 늘어나는 ×배수는 ×1에서 시작합니다.\n\n설명 끝에는 그 물건이 있었다면 지난 판 점수가 얼마였을지가 나오고, 그 장면을 직접 볼 수도 있습니다. 같은 병을 같은 자리에 부었다고 치므로, 다르게 부어야 빛나는 물건은 낮게 나옵니다. 오른쪽은 다음 판형입니다. 보물은 보석과 엽전처럼 판형에 표시된 모든 것입니다."
    en: "A catalyst works for as long as it is in a slot. Added chips and mult are best early; later you need ×mult. What a catalyst gains \"permanently\" builds up, and counts on every pour that reacts. A ×mult that grows starts from ×1.\n\nUnder a card's rules is what your last round would have scored with it, which you can also watch. That is with the same pours in the same places, so it undersells whatever asks you to play differently. The next board is on the right. A find is a gem, a coin or anything else that is marked on it."
  lab.help.visitor:
    ko: 전설 촉매는 이런 손님에게서만 얻습니다. 내기에 져도 대가는 돌려받지 못합니다. 거절해도 아무 일도 없습니다. 아마도.
    en: "Legendary catalysts come only from callers like this. If you lose a bet, the price is still paid. Nothing happens if you decline. Probably."
  lab.help.ending:
    ko: "같은 시드로 다시 하면 같은 병과 상점, 보스가 나옵니다. 이긴 뒤에는 목표가 걷잡을 수 없이 커지는 밤샘 실험을 이어 갈 수 있습니다."
    en: "The same seed deals the same vials, shops and bosses. After a win you can go on into Endless, where the targets run away from any build."
  lab.help.codex:
    ko: "반응은 처음 일으켰을 때, 촉매는 처음 가졌을 때 기록됩니다."
    en: "A reaction is recorded when you first cause it, and a catalyst when you first own it."

  # Boards, gear, cards, puzzles, the sandbox and the history
  lab.place.puzzle: { ko: "퍼즐 · {name}", en: "Puzzle · {name}" }
  lab.key.inspect: { ko: "살펴보기", en: "inspect" }
  lab.key.board: { ko: "판형 보기", en: "board" }
  lab.key.gear: { ko: "도구", en: "gear" }
  lab.key.use: { ko: "쓰기", en: "use" }
  lab.key.place: { ko: "놓기", en: "place" }
  lab.key.cursor: { ko: "커서", en: "cursor" }
  lab.key.restart: { ko: "처음부터", en: "restart" }
  lab.key.buy: { ko: "사기", en: "buy" }
  lab.key.move-up: { ko: "앞으로", en: "move up" }
  lab.key.sandbox: { ko: "모래놀이", en: "sandbox" }
  lab.key.draw: { ko: "그리기", en: "draw" }
  lab.key.material: { ko: "재료", en: "material" }
  lab.key.empty: { ko: "비우기", en: "empty" }
  lab.key.brush: { ko: "붓 크기", en: "brush" }
  lab.key.erase: { ko: "지우기", en: "erase" }
  lab.gems: { ko: "보석", en: "Gems" }
  lab.gems-each: { ko: "하나에 ×{times}", en: "×{times} each" }
  lab.gems-now: { ko: "지금 ×{times}", en: "now ×{times}" }
  lab.gems-last: { ko: "싹쓸이하면 ×{times}", en: "sweep for ×{times}" }
  lab.if-last: { ko: "끝에 캐면", en: "if freed last" }
  lab.sweeps-for: { ko: "맨 나중에 캐면 ×{times} 더.", en: "If it is the last gem, ×{times} more." }
  lab.move-it: { ko: "{name} 옮기기", en: "Move {name}" }
  lab.rehearsal: { ko: "지난 판에 {name}이(가) 있었다면", en: "Your last round, with {name}" }
  lab.watch-it: { ko: "{key.lab.watch} 키로 지난 판에서 써 보기", en: "Press {key.lab.watch} to watch it in your last round." }
  lab.gem-of: { ko: "{family} {name}", en: "{name} ({family})" }
  lab.unknown-of: { ko: "모르는 {family} 반응", en: "an unknown {family} reaction" }
  lab.freed-by:
    ko: "{family} 계열 반응이 닿으면 캡니다."
    en: "Any {family} reaction that touches it frees it."
  lab.freed-by-any: { ko: "어떤 반응이든 닿으면 캡니다.", en: "Any reaction that touches it frees it." }
  lab.loose: { ko: 헐거움, en: loose }
  lab.about.loose:
    ko: 헐거운 보석은 뭐든 닿으면 캐고, 기호가 다르면 금이 갑니다.
    en: Anything frees a loose gem. The wrong sign cracks it.
  lab.sealed: { ko: 봉인, en: Sealed }
  lab.about.sealed:
    ko: 이 보석을 겨냥해 부은 병의 재료가 직접 반응해야 합니다. 비나 장치, 옆 칸의 연쇄로는 열리지 않습니다.
    en: Aim a vial at it, and that vial's own reaction must reach it. No rain, toy or chain from next door will.
  lab.tip.seal:
    ko: 봉인된 보석은 겨냥해 부은 병의 반응으로만 캡니다.
    en: Only a vial aimed at a sealed gem can free it.
  lab.cut: { ko: 보석 세공, en: Cut a gem }
  lab.cut-which: { ko: "어느 보석을 깎을까요?", en: "Cut which gem of the next board?" }
  lab.about.cut:
    ko: "다음 판형의 보석 하나를 깎아, 맨 마지막에 캘 때 곱하는 숫자를 {sweep} 올립니다. 다른 보석을 다 캐고 그 보석으로 끝내야 본전을 찾습니다. 깎을 때마다 값이 오릅니다."
    en: "Adds {sweep} to what one gem of the next board sweeps for. It pays only if you free every gem, and that one last. Each cut here costs more."
  lab.key.shut: { ko: 잠그기, en: shut }
  lab.key.open: { ko: 열기, en: open }
  lab.is-shut: { ko: "{name}(잠김)", en: "{name} (shut)" }
  lab.shut-it: { ko: "{name} 잠그기", en: "Shut {name}" }
  lab.open-it: { ko: "{name} 열기", en: "Open {name}" }
  lab.not-placed:
    ko: "{name}: 놓아야 움직입니다. {key.lab.gear} 키로 놓거나, 한 번 더 눌러 그냥 부으세요."
    en: "{name} works once it is placed: {key.lab.gear}. Press again to pour without."
  lab.about.shut:
    ko: 잠근 장치는 다시 열 때까지 쉽니다. 여닫는 데는 붓기가 들지 않습니다.
    en: A device that is shut rests until you open it. Neither costs a pour.
  lab.fate.likely: { ko: "캠", en: "frees it" }
  lab.fate.buried: { ko: "덮게 됨", en: "will bury" }
  lab.fate.spoilt: { ko: "재료 낭비", en: "wastes it" }
  lab.weighs: { ko: "밀도 {density}", en: "density {density}" }
  lab.no-matches: { ko: "여기에는 반응할 것이 없음", en: "Reacts with nothing here" }
  lab.inspect: { ko: "살펴보기", en: "Inspect" }
  lab.place-it: { ko: "{name} 놓기", en: "Place {name}" }
  lab.gear: { ko: "도구와 장치", en: "Tools and devices" }
  lab.tools: { ko: "도구", en: "Tools" }
  lab.which-vial: { ko: "어느 병에 쓸까요?", en: "On which vial?" }
  lab.so-far: { ko: "이번 판", en: "This round" }
  lab.pixels: { ko: "{count}픽셀", en: "{count} px" }
  lab.tally.types-capped: { ko: "종류(상한 {most})", en: "Types (capped at {most})" }
  lab.would-add: { ko: "지난 판이라면 {from} → {to}", en: "Last round: {from} → {to} with this." }
  lab.would-add.no-boss:
    ko: "보스 없는 지난 판이라면 {from} → {to}"
    en: "Last round, without its boss: {from} → {to} with this."
  lab.would-trade: { ko: "바꿨다면 지난 판: {from} → {to}", en: "Last round, with this trade: {from} → {to}." }
  lab.would-trade.roughly:
    ko: "바꿨다면 지난 판: {from} → {to}. 다르게 부었겠지만요."
    en: "Last round, with this trade: {from} → {to}, though you would pour differently."
  lab.firing: { ko: "{all}개 중 {count}개 발동", en: "{count} of {all} would fire" }
  lab.on-the-rack:
    ko: "장치 걸이에 걸리므로 촉매 칸이 하나 늘어납니다."
    en: "It goes on your rack, and so brings a slot of its own."
  lab.key.cash-out: { ko: "판 끝내기", en: "cash out" }
  lab.play-on:
    ko: "목표 달성! {key.lab.next} 키로 끝내거나, 남은 보석을 마저 캐세요."
    en: "Target met! {key.lab.next} cashes out, or pour on for the sweep."
  lab.target-met:
    ko: "목표 달성! {key.lab.next} 키로 끝내세요. 더 부어도 됩니다."
    en: "Target met! Press {key.lab.next} to cash out, or pour on."
  lab.pour-on:
    ko: "{key.lab.next} 키로 판을 끝냅니다. 더 부으려면 한 번 더 누르세요."
    en: "{key.lab.next} cashes out. Press again to pour on."
  lab.key.way: { ko: "캐는 법 보기", en: "watch the way" }
  lab.way: { ko: "가려진 보석을 캐는 법", en: "A way to the guarded gem" }
  lab.way-was:
    ko: "가려진 보석을 캐는 법: {vials}. ({chain})"
    en: "A way to the guarded gem: {vials} ({chain})."
  lab.tip.guard:
    ko: 가려진 보석은 곧장 부어선 못 캡니다. 기울여 붓거나 위에 달린 것을 여세요.
    en: A straight pour will not free a guarded gem. Tilt, or open what hangs over it.
  lab.takes-a-place: { ko: "칸이 꽉 찼습니다. 사면서 하나를 팝니다.", en: "Your slots are full, so you sell one for it." }
  lab.frees-no-slot: { ko: "걸이에 있는 장치라, 팔아도 칸은 비지 않습니다.", en: "It is on the rack, so selling it frees no slot." }
  lab.trade-which: { ko: "어느 촉매를 팔고 살까요?", en: "Sell which catalyst for it?" }
  lab.would-not-add: { ko: "지난 판 점수는 그대로였을 것", en: "It would not have changed the last round." }
  lab.card.vialPack: { ko: "병 하나를 골라 덱에 넣기", en: "Pick a vial for your deck" }
  lab.card.levelPack: { ko: "반응 하나를 골라 레벨 올리기", en: "Pick a reaction to level up" }
  lab.about.tool:
    ko: "판 중에 한 번 쓰고 사라집니다. 붓기는 쓰지 않습니다."
    en: "Used once, in a round. It costs no pour."
  lab.about.beaker:
    ko: "사고 나면 실험마다 둘째 판을 이 비커에서 합니다."
    en: "Once it is yours, the second round of each ante is played in it."
  lab.order: { ko: "순서", en: "Order" }
  lab.order.title: { ko: "촉매 순서 바꾸기", en: "Put your catalysts in order" }
  lab.about.order:
    ko: "촉매는 앞에서부터 발동하고, 옆 촉매를 따라 하는 것도 있습니다."
    en: "Catalysts fire from the first, and some copy a neighbour."
  lab.nothing-to-order: { ko: "촉매가 둘은 있어야 합니다.", en: "You need two catalysts." }
  lab.nothing-to-sell: { ko: "팔 것이 없습니다.", en: "You have nothing to sell." }
  lab.copies-nothing: { ko: "따라 할 것 없음", en: "nothing to copy" }
  lab.skip: { ko: "판 건너뛰기", en: "Skip round" }
  lab.about.skip:
    ko: "다음 판을 하지 않고 이 보상을 받습니다. 그 판의 보상과 보물, 그 뒤의 상점은 없습니다."
    en: "Take this instead of playing the next round. You lose its pay, its finds and the shop after it."
  lab.bet-odds:
    ko: "{chance}%로 얻습니다. {fails}%는 대가만 치르고 빈손입니다."
    en: "{chance}%: it is yours. {fails}%: you pay all this and get nothing."
  lab.unlock-all.sure:
    ko: "모든 덱과 맵기, 촉매, 도감을 엽니다. 이 프로필은 다시 잠가도 실험실 업적을 영영 얻지 못합니다."
    en: "This opens every deck, stake, catalyst and codex page. This profile will never earn another Lab achievement, even if you lock them again."
  lab.page.tools: { ko: "도구", en: "Tools" }
  lab.puzzles: { ko: "퍼즐", en: "Puzzles" }
  lab.about.puzzles:
    ko: "정해진 병으로 보석을 모두 캡니다. 처음 풀면 연구 점수를 얻습니다."
    en: "Free every gem with a fixed hand. A first solution earns research."
  lab.topic.finds: { ko: "보석", en: "gems" }
  lab.topic.density: { ko: "밀도", en: "density" }
  lab.topic.burial: { ko: "묻힘", en: "burial" }
  lab.topic.chains: { ko: "연쇄", en: "chains" }
  lab.solved: { ko: "풀었습니다!", en: "Solved!" }
  lab.unsolved: { ko: "보석이 남았습니다.", en: "A gem is still there." }
  lab.try-again: { ko: "다시 하기", en: "Try again" }
  lab.next-puzzle: { ko: "다음 퍼즐", en: "Next puzzle" }
  lab.leave-puzzle: { ko: "퍼즐 목록으로", en: "Back to the puzzles" }
  lab.sandbox: { ko: "모래놀이", en: "Sandbox" }
  lab.about.sandbox:
    ko: "지금까지 만난 재료를 점수 없이 마음껏 섞어 봅니다."
    en: "Mix every material that you have met, with no score."
  lab.brush: { ko: "붓 {size}", en: "brush {size}" }
  lab.history: { ko: "지난 실험", en: "Run history" }
  lab.about.history: { ko: "최근 실험과 그 공유 코드를 봅니다.", en: "Your latest runs, and their share codes." }
  lab.no-history: { ko: "아직 끝낸 실험이 없습니다.", en: "You have not finished a run yet." }
  lab.gave-up: { ko: "포기함", en: "Given up" }
  lab.help.pointer:
    ko: "커서가 놓인 픽셀이 무엇이고 무엇과 반응하는지 보여 줍니다. ✓는 내 덱에 있는 재료이고, ???는 아직 보지 못한 반응입니다. Shift를 누르면 커서가 크게 움직입니다.\n\n장치는 빈 곳에 놓습니다. 첫 병을 부은 뒤에는 한 번만 옮길 수 있습니다. 점선은 장치가 닿는 곳입니다. 여닫는 것은 언제든 됩니다."
    en: "The cursor names a pixel and what it reacts with. ✓ marks what your deck pours, and ??? a reaction that you have yet to see. Shift moves the cursor further.\n\nA device goes in open space. After the first pour you have one more move. Dots show where it reaches. You can shut or open it before any pour."
  lab.help.sandbox:
    ko: "발견한 반응에 나오는 재료를 모두 쓸 수 있습니다. 여기서 한 일은 저장되지 않고 도감에도 오르지 않습니다. 클릭으로 커서를 옮기고, 한 번 더 클릭하면 그립니다. 휠은 재료를 바꿉니다."
    en: "You can use every material of the reactions that you have discovered. Nothing here is saved or goes into the codex. A click moves the cursor, a second draws, and the wheel changes the material."
  lab.help.history:
    ko: "공유 코드는 시드와 덱, 맵기, 해금을 담고 있어 누가 해도 같은 실험이 됩니다."
    en: "A share code holds the seed, deck, stake and unlocks, so it gives anybody the same run."

  refusal.lab-no-cutter: { ko: "세공사는 실험 {ante}부터 옵니다.", en: "The gem cutter comes from ante {ante}." }
  refusal.lab-no-gem: { ko: 다음 판형에 그런 보석은 없습니다., en: The next board has no such gem. }
  refusal.lab-no-vial:
    ko: "그런 병은 없습니다. 번호는 0부터 {last}까지입니다."
    en: "There is no such vial. They are numbered 0 to {last}."
  refusal.lab-outside:
    ko: "비커 입구를 벗어났습니다. 위치는 {min}부터 {max}까지입니다."
    en: "That misses the mouth of the beaker, which runs from {min} to {max}."
  refusal.lab-too-steep:
    ko: "기울기는 좌우로 {tilt}단까지입니다."
    en: "A vial tilts at most {tilt} steps either way."
  refusal.lab-lesson-missed: { ko: 거기서는 빗나갑니다., en: That would miss. }
  refusal.lab-no-swaps: { ko: 이번 판의 교체를 다 썼습니다., en: You have no swaps left this round. }
  refusal.lab-no-pile: { ko: 더 뽑을 병이 없습니다., en: There is no other vial to draw. }
  refusal.lab-no-offer: { ko: 그런 물건은 없습니다., en: There is no such thing on offer. }
  refusal.lab-too-dear:
    ko: "값이 ${price}인데 ${short} 모자랍니다."
    en: "It takes ${price}, and you are ${short} short."
  refusal.lab-slots-full:
    ko: "촉매 칸 {slots}개가 다 찼습니다. 먼저 하나를 파세요."
    en: "All {slots} catalyst slots are full. Sell one first."
  refusal.lab-needs-vial:
    ko: 가공할 병을 `vial`로 정해 주세요.
    en: "Say which vial to treat, with `vial`."
  refusal.lab-already-treated:
    ko: 이미 같은 가공을 한 병입니다.
    en: That vial already has this treatment.
  refusal.lab-no-catalyst: { ko: 팔 촉매가 없습니다., en: You have no such catalyst to sell. }
  refusal.lab-holds-others:
    ko: 이 촉매가 만든 칸에 다른 촉매가 들어 있습니다.
    en: Another catalyst is in the slot that this one gives.
  refusal.lab-discarded:
    ko: 병은 상점마다 하나만 버릴 수 있습니다.
    en: You can throw out only one vial in each shop.
  refusal.lab-deck-small:
    ko: "덱에는 병이 {least}개 이상 있어야 합니다."
    en: "A deck needs at least {least} vials."
  refusal.lab-few-catalysts:
    ko: "내줄 촉매가 {count}개 있어야 합니다."
    en: "You need {count} catalysts to give."
  refusal.lab-no-deck: { ko: "`{deck}`(이)라는 덱은 없습니다.", en: "There is no deck called `{deck}`." }
  refusal.lab-no-stake:
    ko: "`{stake}`(이)라는 맵기는 없습니다."
    en: "There is no stake called `{stake}`."
  refusal.lab-deck-locked:
    ko: "이 덱은 연구 {points}점에 열립니다. 지금은 {have}점입니다."
    en: "This deck opens at {points} research points. You have {have}."
  refusal.lab-stake-locked:
    ko: 바로 앞 맵기에서 먼저 이겨야 합니다.
    en: Win on the stake before this one first.
