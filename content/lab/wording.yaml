# The pieces that rules text is made of. {it} is the term's argument, {signed} has its sign and {size} has none.
# A key that ends in .less is used for an argument below 0.
messages:
  lab.family.burning: { ko: 연소, en: burning }
  lab.family.blast: { ko: 폭발, en: blast }
  lab.family.heat: { ko: 냉온, en: thermal }
  lab.family.corrosion: { ko: 부식, en: corrosion }
  lab.family.growth: { ko: 성장, en: growth }
  lab.family.layers: { ko: 퇴적, en: layering }
  lab.family.economy: { ko: 장사, en: kitchen }
  lab.family.variety: { ko: 양념, en: seasoning }
  lab.archetype.burning: { ko: 연소, en: Burning }
  lab.archetype.blast: { ko: 폭발, en: Blast }
  lab.archetype.heat: { ko: 냉온, en: Heat and cold }
  lab.archetype.corrosion: { ko: 부식, en: Corrosion }
  lab.archetype.growth: { ko: 성장, en: Growth }
  lab.archetype.layers: { ko: 퇴적, en: Layers }
  lab.archetype.economy: { ko: 장사, en: Economy }
  lab.archetype.variety: { ko: 양념, en: Variety }

  lab.rule.per: { ko: "{count}마다 {effects}", en: "{effects} per {count}" }
  lab.rule.lasts: { ko: "{it}판 뒤 사라짐", en: "Lasts {it} rounds" }
  lab.on.swap: { ko: 병을 교체할 때, en: on a swap }
  lab.on.roundEnd: { ko: 판이 끝날 때, en: at round end }
  lab.on.reroll: { ko: 리롤할 때, en: on a reroll }
  lab.on.buy: { ko: 살 때마다, en: on each purchase }
  lab.on.sell: { ko: 촉매를 팔 때, en: on each sale }
  lab.on.once: { ko: 한 판에 한 번, en: once a round }
  lab.feat.pour: { ko: 한 번 부어서, en: Make a pour }
  lab.feat.roundEnd: { ko: 판을 깨면서, en: Clear a round }
  lab.feat.win: { ko: 마지막 보스를 이기기, en: Win a run }

  # A condition gets {range} whole, and also in two parts, so that a unit can stand between them.
  lab.range.exactly: { ko: "{min}", en: "{min}" }
  lab.range.least: { ko: "{min}", en: "{min}" }
  lab.range.most: { ko: "{max}", en: "{max}" }
  lab.range.between: { ko: "{min}~{max}", en: "{min} to {max}" }
  lab.bound.least: { ko: 이상, en: or more }
  lab.bound.most: { ko: 이하, en: or fewer }
  lab.whole.least: { ko: "{value} 이상", en: "{value}+" }
  lab.whole.most: { ko: "{value} 이하", en: "at most {value}" }
  lab.if.all: { ko: "{first}, {second}", en: "{first}, {second}" }
  lab.if.any: { ko: "{first} 또는 {second}", en: "{first} or {second}" }
  lab.if.not: { ko: "({it}) 아닐 때", en: "not ({it})" }
  lab.if.boss.true: { ko: 보스 판, en: against a boss }
  lab.if.boss.false: { ko: 보스가 아닌 판, en: with no boss }
  lab.if.family: { ko: "{it} 계열 반응 시", en: "on any {it} reaction" }
  lab.if.reaction: { ko: "'{it}' 반응 시", en: "on {it}" }
  lab.if.poured: { ko: "{it}을(를) 부을 때", en: "pouring {it}" }
  lab.if.holds: { ko: "비커에 {it}이(가) 남으면", en: "with {it} left over" }
  lab.if.types: { ko: "반응 {value}종{bound}", en: "with {range} reaction types" }
  lab.if.families: { ko: "계열 {value}개{bound}", en: "with {range} families" }
  lab.if.depth: { ko: "연쇄 {value}단{bound}", en: "with a chain of {range}" }
  lab.if.layers: { ko: "{value}층{bound}", en: "with {range} layers" }
  lab.if.materials: { ko: "비커 속 재료 {value}종{bound}", en: "with {range} materials in the beaker" }
  lab.if.height: { ko: "높이 {value}픽셀{bound}", en: "at a height of {range}" }
  lab.if.tilt: { ko: "기울기 {value}단{bound}", en: "at a tilt of {range}" }
  lab.if.seconds: { ko: "가라앉기까지 {value}초{bound}", en: "settled in {range} seconds" }
  lab.if.pourNumber: { ko: "{value}번째 병{bound}", en: "on pour {range}" }
  lab.if.poursLeft: { ko: "남은 붓기 {value}번{bound}", en: "with {range} pours left" }
  lab.if.swapsLeft: { ko: "남은 교체 {value}번{bound}", en: "with {range} swaps left" }
  lab.if.money: { ko: "가진 돈 ${value}{bound}", en: "holding ${range}" }
  lab.if.catalysts: { ko: "촉매 {value}개{bound}", en: "with {range} catalysts" }
  lab.if.emptySlots: { ko: "빈 촉매 칸 {value}개{bound}", en: "with {range} empty slots" }
  lab.if.vials: { ko: "덱의 병 {value}개{bound}", en: "with {range} vials in the deck" }
  lab.if.treated: { ko: "가공한 병 {value}개{bound}", en: "with {range} treated vials" }
  lab.if.vouchers: { ko: "설비 {value}개{bound}", en: "with {range} vouchers" }
  lab.if.levels: { ko: "올린 레벨 {value}{bound}", en: "with {range} levels gained" }
  lab.if.fresh: { ko: "이번 판의 새 반응 {value}종{bound}", en: "with {range} reactions new this round" }
  lab.if.ante: { ko: "실험 {value}단계{bound}", en: "in ante {range}" }
  lab.if.stake: { ko: "맵기 {value}단계{bound}", en: "on stake {range}" }
  lab.if.digits: { ko: "최고 점수 {value}자리{bound}", en: "with a score of {range} digits" }

  lab.per.family: { ko: "{it} 계열 반응 1종", en: "{it} reaction" }
  lab.per.cells: { ko: "{family} 계열 반응 {every}픽셀", en: "{every} pixels of {family} reactions" }
  lab.per.left: { ko: "남은 {material} {every}픽셀", en: "{every} {material} left over" }
  lab.per.inDeck: { ko: "덱의 {it} 병 하나", en: "{it} vial in the deck" }
  lab.per.types: { ko: "반응 {it}종", en: "{it, plural, one {reaction type} other {# reaction types}}" }
  lab.per.families: { ko: "계열 {it}개", en: "{it, plural, one {family} other {# families}}" }
  lab.per.depth: { ko: "연쇄 {it}단", en: "{it, plural, one {chain step} other {# chain steps}}" }
  lab.per.layers: { ko: "{it}층", en: "{it, plural, one {layer} other {# layers}}" }
  lab.per.materials:
    ko: "비커 속 재료 {it}종"
    en: "{it, plural, one {material in the beaker} other {# materials in the beaker}}"
  lab.per.height:
    ko: "높이 {it}픽셀"
    en: "{it, plural, one {pixel of height} other {# pixels of height}}"
  lab.per.tilt: { ko: "기울기 {it}단", en: "{it, plural, one {step of tilt} other {# steps of tilt}}" }
  lab.per.seconds:
    ko: "가라앉기까지 {it}초"
    en: "{it, plural, one {second until it settles} other {# seconds until it settles}}"
  lab.per.pourNumber: { ko: "부은 병 {it}개", en: "{it, plural, one {pour made} other {# pours made}}" }
  lab.per.poursLeft: { ko: "남은 붓기 {it}번", en: "{it, plural, one {pour left} other {# pours left}}" }
  lab.per.swapsLeft: { ko: "남은 교체 {it}번", en: "{it, plural, one {swap left} other {# swaps left}}" }
  lab.per.money: { ko: "가진 돈 ${it}", en: "${it} held" }
  lab.per.catalysts: { ko: "촉매 {it}개", en: "{it, plural, one {catalyst} other {# catalysts}}" }
  lab.per.emptySlots: { ko: "빈 촉매 칸 {it}개", en: "{it, plural, one {empty slot} other {# empty slots}}" }
  lab.per.vials:
    ko: "덱의 병 {it}개"
    en: "{it, plural, one {vial in the deck} other {# vials in the deck}}"
  lab.per.treated: { ko: "가공한 병 {it}개", en: "{it, plural, one {treated vial} other {# treated vials}}" }
  lab.per.vouchers: { ko: "설비 {it}개", en: "{it, plural, one {voucher} other {# vouchers}}" }
  lab.per.levels: { ko: "올린 레벨 {it}", en: "{it, plural, one {level gained} other {# levels gained}}" }
  lab.per.fresh:
    ko: "이번 판의 새 반응 {it}종"
    en: "{it, plural, one {reaction new this round} other {# reactions new this round}}"
  lab.per.ante: { ko: "실험 {it}단계", en: "{it, plural, one {ante} other {# antes}}" }
  lab.per.stake: { ko: "맵기 {it}단계", en: "{it, plural, one {stake} other {# stakes}}" }
  lab.per.digits:
    ko: "최고 점수 {it}자리"
    en: "{it, plural, one {digit of the best pour} other {# digits of the best pour}}"

  lab.do.chips: { ko: "칩 {signed}", en: "{signed} chips" }
  lab.do.mult: { ko: "배수 {signed}", en: "{signed} mult" }
  lab.do.times: { ko: "배수 ×{it}", en: "×{it} mult" }
  lab.do.timesEach: { ko: "×배수 {signed}", en: "×mult grows by {size}" }
  lab.do.echo: { ko: "{it} 계열 칩을 한 번 더", en: "{it} chips score again" }
  lab.do.money: { ko: "+${size}", en: "+${size}" }
  lab.do.money.less: { ko: "-${size}", en: "-${size}" }
  lab.do.growChips: { ko: "영구히 칩 {signed}", en: "permanently {signed} chips" }
  lab.do.growMult: { ko: "영구히 배수 {signed}", en: "permanently {signed} mult" }
  lab.do.growTimes: { ko: "영구히 ×배수 {signed}", en: "permanently {signed} ×mult" }
  lab.do.worth: { ko: "판매가 +${size}", en: "sells for ${size} more" }
  lab.do.levelUp:
    ko: "가장 큰 반응의 레벨 {signed}"
    en: "largest reaction gains {size, plural, one {a level} other {# levels}}"
  lab.do.pours: { ko: "붓기 {signed}", en: "{signed} {size, plural, one {pour} other {pours}}" }
  lab.do.swaps: { ko: "교체 {signed}", en: "{signed} {size, plural, one {swap} other {swaps}}" }
  lab.do.copyVial:
    ko: "그 병을 덱에 {size}개 복제"
    en: "{size, plural, one {copy the vial} other {# copies of the vial}}"

  lab.law.pours: { ko: "붓기 {signed}", en: "{signed} {size, plural, one {pour} other {pours}}" }
  lab.law.hand: { ko: "손에 드는 병 {signed}", en: "{signed} hand size" }
  lab.law.swaps: { ko: "교체 {signed}", en: "{signed} {size, plural, one {swap} other {swaps}}" }
  lab.law.slots: { ko: "촉매 칸 {signed}", en: "{signed} catalyst {size, plural, one {slot} other {slots}}" }
  lab.law.shelf:
    ko: "상점 진열 칸 {signed}"
    en: "{signed} {size, plural, one {item} other {items}} in each shop"
  lab.law.packSize:
    ko: "꾸러미의 선택지 {signed}"
    en: "{signed} {size, plural, one {choice} other {choices}} in each pack"
  lab.law.amount: { ko: "붓는 양 {signed}%", en: "{size}% more comes out" }
  lab.law.amount.less: { ko: "붓는 양 {signed}%", en: "vials pour {size}% less" }
  lab.law.rerollCost: { ko: "리롤 값 +${size}", en: "rerolls cost ${size} more" }
  lab.law.rerollCost.less: { ko: "리롤 값 -${size}", en: "rerolls cost ${size} less" }
  lab.law.freeRerolls:
    ko: "상점마다 무료 리롤 {signed}"
    en: "{signed} free {size, plural, one {reroll} other {rerolls}} in each shop"
  lab.law.discount: { ko: "상점 물건 {size}% 할인", en: "goods cost {size}% less" }
  lab.law.discount.less: { ko: "상점 물건값 +{size}%", en: "goods cost {size}% more" }
  lab.law.interestCap: { ko: "이자 한도 +${size}", en: "interest cap +${size}" }
  lab.law.interestCap.less: { ko: "이자 한도 -${size}", en: "interest cap -${size}" }
  lab.law.sparePay: { ko: "남은 붓기 보상 +${size}", en: "unused pours pay ${size} more" }
  lab.law.sparePay.less: { ko: "남은 붓기 보상 -${size}", en: "unused pours pay ${size} less" }
  lab.law.wage: { ko: "판 보상 +${size}", en: "rounds pay ${size} more" }
  lab.law.wage.less: { ko: "판 보상 -${size}", en: "rounds pay ${size} less" }
  lab.law.credit: { ko: "${it}까지 외상 가능", en: "go up to ${it} into debt" }
  lab.law.toll: { ko: "부을 때마다 ${it}씩 냄", en: "each pour costs ${it}" }
  lab.law.target: { ko: "목표 점수 {signed}%", en: "target {signed}%" }
  lab.law.rareOdds: { ko: "희귀 촉매 확률 {signed}%", en: "rare catalyst odds {signed}%" }
  lab.law.bossRules:
    ko: "보스 규칙 {signed}개"
    en: "{signed} boss {size, plural, one {rule} other {rules}}"
  lab.law.wind:
    ko: "바람이 줄기를 오른쪽으로 {size}단 밀어냄"
    en: "wind bends the stream {size} steps to the right"
  lab.law.wind.less:
    ko: "바람이 줄기를 왼쪽으로 {size}단 밀어냄"
    en: "wind bends the stream {size} steps to the left"
  lab.law.nozzle: { ko: "줄기 굵기 {signed}", en: "stream width {signed}" }
  lab.law.mouth: { ko: "비커 입구 {size}픽셀 넓어짐", en: "the mouth is {size} pixels wider" }
  lab.law.mouth.less: { ko: "비커 입구 {size}픽셀 좁아짐", en: "the mouth is {size} pixels narrower" }
  lab.law.tilt: { ko: "최대 기울기 {signed}", en: "{signed} tilt" }
  lab.law.cutoff: { ko: "처음 {it}초의 반응만 득점", en: "only the first {it} seconds of a pour score" }
  lab.law.baseMult: { ko: "기본 배수 {signed}", en: "{signed} base mult" }
  lab.law.typeMult: { ko: "반응 종류가 주는 배수 {signed}", en: "{signed} mult per further reaction" }
  lab.law.depthMult: { ko: "연쇄가 주는 배수 {signed}", en: "{signed} mult per chain step" }
  lab.law.minTypes:
    ko: "반응이 {it}종 미만이면 0점"
    en: "a pour with under {it} reaction types scores nothing"
  lab.law.silence:
    ko: "맨 앞 촉매 {it}개가 잠듦"
    en: "your first {it, plural, one {catalyst sleeps} other {# catalysts sleep}}"
  lab.law.reactionChips: { ko: "반응 칩 {signed}%", en: "{signed}% reaction chips" }
  lab.law.tumble: { ko: 가라앉으면 중력이 한 번 뒤집힘, en: "once settled, gravity flips" }
  lab.law.keep: { ko: 판이 끝나도 비커를 비우지 않음, en: the beaker is never emptied }
  lab.law.oracle: { ko: 붓기 전에 점수를 미리 봄, en: see the full score before you pour }
  lab.law.peek: { ko: 다음에 뽑을 병이 보임, en: see what you will draw }
  lab.law.blind: { ko: 줄기와 반응을 미리 볼 수 없음, en: no preview of the stream or its reactions }
  lab.law.noRepeat: { ko: 같은 반응은 한 판에 한 번만 득점, en: each reaction scores in only one pour }
  lab.law.steep: { ko: 목표 점수가 더 가파르게 오름, en: targets climb more steeply }
  lab.law.refund: { ko: 촉매를 상점 값에 되팔 수 있음, en: catalysts sell at shop price }
  lab.law.rescue:
    ko: "목표의 {it}%만 넘기면 대신 부서지고 판을 넘김"
    en: "breaks to save a round that reached {it}% of its target"
  lab.law.enable: { ko: "새 반응 '{it}': {first} + {second}", en: "new reaction, {it}: {first} + {second}" }
  lab.law.disable: { ko: "'{it}' 반응이 일어나지 않음", en: "no {it}" }
  lab.law.mute: { ko: "{it} 계열 0점", en: "{it} scores 0" }
  lab.law.alias: { ko: "{family} 계열을 {as} 계열로도 침", en: "{family} reactions also count as {as}" }
  lab.law.boost:
    ko: "{family} 계열 레벨 {signed}"
    en: "{family} reactions {signed} {size, plural, one {level} other {levels}}"
  lab.law.burst: { ko: "'{reaction}' 범위 +{by}", en: "{reaction} reaches {by, plural, one {# pixel} other {# pixels}} further" }
  lab.law.product: { ko: "'{reaction}'에서 {material}이(가) 나옴", en: "{reaction} makes {material}" }
  lab.law.convert: { ko: "{from} 병에서 {to}이(가) 나옴", en: "{from} vials pour {to}" }
  lab.law.float: { ko: "{material}이(가) {on}에 뜸", en: "{material} floats on {on}" }
  lab.law.linger: { ko: "{material} 지속 시간 {signed}%", en: "{material} lasts {size}% longer" }
  lab.law.linger.less: { ko: "{material} 지속 시간 {signed}%", en: "{material} fades {size}% sooner" }
  lab.law.more: { ko: "{material} 병의 양 {signed}%", en: "{size}% more {material}" }
  lab.law.more.less: { ko: "{material} 병의 양 {signed}%", en: "{size}% less {material}" }
  lab.law.deposit:
    ko: "{material} {amount}픽셀을 깔고 시작"
    en: "rounds start with some {material} ({amount})"
  lab.law.chaser:
    ko: "부은 뒤 {material} {amount}픽셀이 따라 나옴"
    en: "a dash of {material} ({amount}) follows each pour"
  lab.law.lace:
    ko: "{material} {amount}픽셀이 섞여 나옴"
    en: "a pinch of {material} ({amount}) is mixed in"
  lab.law.typeCap: { ko: "배수를 주는 반응 종류 {signed}", en: "{size} more reaction types give mult" }
  lab.law.typeCap.less: { ko: "배수를 주는 반응 종류 {signed}", en: "{size} fewer reaction types give mult" }
  lab.law.moneyCap: { ko: "점수로 치는 돈의 한도 {signed}", en: "{signed} to the money that can score" }
  lab.law.belt: { ko: "도구 칸 {signed}", en: "{signed} tool {size, plural, one {slot} other {slots}}" }
  lab.law.rack: { ko: "장치 걸이 {signed}", en: "{signed} {size, plural, one {place} other {places}} on the device rack" }
  lab.law.guards: { ko: "가려진 보석 {signed}", en: "{size} more guarded {size, plural, one {gem} other {gems}}" }
  lab.law.guards.less: { ko: "가려진 보석 {signed}", en: "{size} guarded {size, plural, one {gem} other {gems}} fewer" }
  lab.law.gemPower: { ko: "보석의 ×배수 {signed}", en: "gems multiply by {size} more" }
  lab.law.gemPower.less: { ko: "보석의 ×배수 {signed}", en: "gems multiply by {size} less" }
  lab.law.reach: { ko: "보물을 {size}픽셀 더 멀리서 캠", en: "finds are freed from {size, plural, one {# pixel} other {# pixels}} further" }
  lab.law.reach.less: { ko: 보물은 반응이 직접 닿아야 캠, en: only a direct hit frees a find }
  lab.law.force: { ko: "폭발 반경 {signed}", en: "{signed} blast radius" }
  lab.law.climb: { ko: "덩굴 길이 {signed}", en: "{signed} shoot length" }
  lab.law.mirror: { ko: 줄기가 좌우 대칭으로 갈라짐, en: the stream splits into mirror images }
  lab.law.fleeting: { ko: 보석은 캔 그 병에만 곱해짐, en: a gem multiplies only the pour that frees it }
  lab.law.prospect: { ko: 다른 보물 하나가 보석이 됨, en: one lesser find becomes a gem }
  lab.law.roaming: { ko: 장치를 몇 번이든 옮길 수 있음, en: devices can move before every pour }
  lab.law.sink: { ko: "{it}이(가) 어떤 액체에도 가라앉음", en: "{it} sinks in any liquid" }
  lab.law.liquefy: { ko: "{it}이(가) 물처럼 흐름", en: "{it} flows like a liquid" }
  lab.law.volatile: { ko: "'{it}' 반응이 터짐", en: "{it} explodes" }
  lab.law.rooting: { ko: "'{reaction}'에서 {material} 줄기가 자람", en: "{reaction} grows shoots of {material}" }
  lab.law.sweep: { ko: "싹쓸이 점수 {signed}%", en: "a sweep scores {size}% more" }
  lab.law.sweep.less: { ko: "싹쓸이 점수 {signed}%", en: "a sweep scores {size}% less" }
  lab.law.impact: { ko: "줄기가 닿는 곳: {does}", en: "where pours land: {does}" }
  lab.law.shatter: { ko: "보물을 캘 때마다: {does}", en: "each freed find: {does}" }
  lab.law.device: { ko: "놓는 장치: {does}", en: "place it: {does}" }
  lab.law.device.fixed: { ko: "{name}: {does}", en: "{name}: {does}" }

  lab.on.tool: { ko: 도구를 쓸 때, en: on using a tool }
  lab.on.skip: { ko: 판을 건너뛸 때, en: on skipping a round }
  lab.rule.capped: { ko: "{it}(${cap}까지)", en: "{it}, up to ${cap}" }
  lab.if.over: { ko: "{material} {amount}픽셀 초과", en: "with over {amount} {material}" }
  lab.if.finds: { ko: "캔 보물 {value}개{bound}", en: "with {range} finds freed" }
  lab.if.freed: { ko: "한 번에 보물 {value}개{bound}", en: "freeing {range} at once" }
  lab.if.tools: { ko: "도구 {value}개{bound}", en: "holding {range} tools" }
  lab.if.devices: { ko: "장치 {value}개{bound}", en: "with {range} devices" }
  lab.if.thrown: { ko: "날린 파편 {value}픽셀{bound}", en: "throwing {range} pixels" }
  lab.per.finds: { ko: "캔 보물 {it}개", en: "{it, plural, one {find freed so far} other {# finds freed so far}}" }
  lab.per.freed: { ko: "이 병이 캔 보물 {it}개", en: "{it, plural, one {find this pour frees} other {# finds this pour frees}}" }
  lab.per.tools: { ko: "가진 도구 {it}개", en: "{it, plural, one {tool held} other {# tools held}}" }
  lab.per.devices: { ko: "장치 {it}개", en: "{it, plural, one {device} other {# devices}}" }
  lab.per.thrown: { ko: "날린 파편 {it}픽셀", en: "{it, plural, one {pixel thrown} other {# pixels thrown}}" }
  lab.do.tools: { ko: "도구 {signed}", en: "{signed} {size, plural, one {tool} other {tools}}" }
  lab.do.returnVial: { ko: 부은 병이 손으로 돌아옴, en: the vial returns to your hand }
  lab.copies.left: { ko: 왼쪽 촉매를 따라 함, en: Copies the catalyst to its left }
  lab.copies.right: { ko: 오른쪽 촉매를 따라 함, en: Copies the catalyst to its right }
  lab.copies.first: { ko: 맨 앞 촉매를 따라 함, en: Copies your first catalyst }

  lab.device.vent: { ko: "부을 때마다 {material} {amount}픽셀", en: "{amount} {material} each pour" }
  lab.device.fan: { ko: 떨어지는 것과 기체를 옆으로 날림, en: blows streams and gases sideways }
  lab.device.portal: { ko: 들어간 것이 반대편에서 나옴, en: what enters comes out on the far side }
  lab.device.magnet: { ko: "{material}을(를) 끌어당김", en: "draws {material}" }
  lab.device.funnel: { ko: 떨어지는 것을 끌어모음, en: draws in whatever falls }
  lab.device.hoop: { ko: "지나가는 줄기의 뒷부분이 {material}이(가) 됨", en: "a stream's tail becomes {material}" }
  lab.device.prism: { ko: 줄기를 좌우 둘로 가름, en: splits a stream in two }
  lab.device.creature: { ko: "{foods} 등을 먹고 {material}을(를) 남김", en: "eats {foods}…, leaves {material}" }

  lab.area.disc: { ko: "반경 {size}픽셀", en: "within {size} pixels" }
  lab.area.row: { ko: "가로 {size}픽셀", en: "along a row of {size} pixels" }
  lab.area.column: { ko: "아래로 {size}픽셀", en: "for {size} pixels down" }
  lab.matter.air: { ko: 공기, en: air }
  lab.matter.wall: { ko: 벽, en: walls }
  lab.matter.solid: { ko: 고체, en: solids }
  lab.matter.powder: { ko: 가루, en: powders }
  lab.matter.liquid: { ko: 액체, en: liquids }
  lab.matter.gas: { ko: 기체, en: gases }
  lab.area.across: { ko: 그 가로줄 전체, en: right across its row }
  lab.mixed: { ko: "{first}·{second}", en: "{first} and {second}" }
  lab.stroke.fill: { ko: "{area}의 빈 곳에 {material}을(를) 놓음", en: "puts {material} in open space {area}" }
  lab.stroke.flood: { ko: "{area}에 {material}이(가) 터져 나옴", en: "a burst of {material} {area}" }
  lab.stroke.replace: { ko: "{area}의 {states}을(를) {material}(으)로 바꿈", en: "turns {states} into {material} {area}" }
  lab.stroke.clear: { ko: "{area}의 {states}을(를) 없앰", en: "removes {states} {area}" }
  lab.stroke.stir: { ko: "{area}의 가루와 액체를 섞음", en: "mixes powders and liquids {area}" }
  lab.stroke.blast: { ko: "{area}을(를) 날려 버리고 보물을 캠", en: "blasts out matter and finds {area}" }
  lab.stroke.flip: { ko: 비커의 가루와 액체를 뒤집음, en: turns the powders and liquids upside down }
  lab.tool.primes: { ko: "다음 한 병: {changes}.", en: "For the next pour: {changes}." }
  lab.trick.undo: { ko: 마지막 병을 무름. 비커와 점수와 병이 돌아옴., en: "Takes back the last pour: beaker, score and vial." }
  lab.trick.redeal: { ko: 손에 든 병을 모두 새로 뽑음., en: Draws a whole new hand. }
  lab.trick.lift: { ko: 보물 하나를 맨 위로 꺼내 놓음., en: Lifts a find to the top of its column. }
  lab.trick.twin: { ko: 손에 든 병 하나를 영구히 복제., en: "Copies a vial in your hand, for good." }
  lab.find.times: { ko: "이 판이 끝날 때까지 배수 ×{times}", en: "×{times} mult for the rest of the round" }
  lab.reward.catalyst: { ko: "{rarity} 촉매 하나", en: "a catalyst ({rarity})" }
  lab.reward.vialPack: { ko: 공짜 재료 꾸러미, en: a free pack of vials }
  lab.reward.levelPack: { ko: 공짜 레벨 꾸러미, en: a free pack of levels }

  lab.perk.tools: { ko: "도구 +{amount}", en: "+{amount} tool" }
  lab.perk.returnVial: { ko: 병 회수, en: vial back }
  lab.kind.tool: { ko: 도구, en: Tool }
  lab.why.gems:
    ko: "보석 {gems}개 중 {missed}개를 캐지 못했습니다. 보석은 하나하나 곱해지고, 다 캐면 싹쓸이입니다."
    en: "{missed} of the {gems} gems stayed in the board. Each one multiplies, and the last is a sweep."
  lab.why.gems-first:
    ko: "보석 {gems}개 중 {missed}개를 캐지 못했습니다. 보석은 하나하나 점수를 곱합니다."
    en: "{missed} of the {gems} gems stayed in the board. Each one multiplies your score."
  lab.why.order:
    ko: "가장 센 병을 보석 {count}개보다 먼저 부었습니다. 연쇄가 긴 보석을 맨 나중에 캐세요."
    en: "Your richest pour came before {count} of your gems. End on the gem with the longest chain."

  refusal.lab-no-device: { ko: 옮길 수 있는 장치가 아닙니다., en: That is not a device that you can move. }
  refusal.lab-device-set: { ko: 첫 병을 부은 뒤에는 장치를 한 번만 옮깁니다., en: "After the first pour, only one move is allowed." }
  refusal.lab-no-room: { ko: 빈 곳에만 놓을 수 있습니다., en: It must go in open space. }
  refusal.lab-no-puzzle: { ko: "`{id}`(이)라는 퍼즐은 없습니다.", en: "There is no puzzle called `{id}`." }
  refusal.lab-no-tool: { ko: 그런 도구는 없습니다., en: You have no such tool. }
  refusal.lab-nothing-poured: { ko: 무를 병이 없습니다., en: There is no pour to take back. }
  refusal.lab-no-find: { ko: 남은 보물이 없습니다., en: No find is left. }
  refusal.lab-off-beaker: { ko: "x는 0~{right}, y는 0~{bottom}입니다.", en: "x runs from 0 to {right}, and y from 0 to {bottom}." }
  refusal.lab-needs-point: { ko: 이 도구는 쓸 자리(x와 y)를 정해야 합니다., en: "This tool needs a place: x and y." }
  refusal.lab-belt-full: { ko: "도구는 {belt}개까지 듭니다.", en: "You can carry only {belt} tools." }
  refusal.lab-no-skip: { ko: 이 판은 건너뛸 수 없습니다., en: This round cannot be skipped. }
