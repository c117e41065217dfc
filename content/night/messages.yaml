messages:
  night.summary: { ko: "레벨 {level} · 혼불 {wisps}", en: "Level {level} · {wisps, plural, one {# wisp} other {# wisps}}" }
  night.level: { ko: "Lv {level}", en: "Lv {level}" }
  night.wisps: { ko: "혼불 {count}", en: "Wisps {count}" }
  night.omen: { ko: "흉조 {omen}", en: "Omen {omen}" }
  night.record: { ko: "최고 기록 {time}", en: "Best time {time}" }
  night.record.slower: { ko: "최고 기록 {time} (느린 게임)", en: "Best time {time} (slower game)" }

  night.village.title: { ko: 마을, en: The village }
  night.village.stages: { ko: 산에 오르기, en: Climb }
  night.village.stages.about:
    ko: 어디서부터 오를지 고릅니다. 목숨은 하나입니다. 한 번이라도 맞으면 산행이 끝납니다.
    en: "Choose where to start. You have one life: a single hit ends the climb."
  night.village.traits: { ko: 특성, en: Traits }
  night.village.traits.about:
    ko: 혼불을 내고 몸에 익힙니다. 특성은 죽어도 남습니다.
    en: Spend wisps on what you are. Traits outlast death.
  night.village.equipment: { ko: 장비, en: Equipment }
  night.village.equipment.about:
    ko: 무기, 모자, 옷, 신, 노리개를 하나씩 걸칩니다. 죽어도 남습니다. 한 번 걸쳐 본 것은 혼불을 내면 다시 구해 줍니다.
    en: One each of weapon, hat, robe, shoes and charm. They outlast death. For wisps, the pedlar can find again anything you have worn.
  night.village.recruits: { ko: 식구, en: Recruits }
  night.village.recruits.about:
    ko: 따라온 것들을 먹이고 파티를 짭니다.
    en: Feed what has followed you, and choose who fights.
  night.village.food: { ko: 먹을거리와 미끼, en: Food and bait }
  night.village.food.about:
    ko: 식구의 끼니와 약, 그리고 오늘 밤의 미끼를 고릅니다.
    en: Meals and salves for your recruits, and the dish that you take up as bait.
  night.village.meals:
    ko: "먹을거리"
    en: "Food"
  night.village.meals.about:
    ko: "식구에게 먹일 것을 삽니다."
    en: "Buy something for your recruits to eat."
  night.village.heroes: { ko: 오를 사람, en: Who climbs }
  night.village.heroes.about:
    ko: "셋은 움직임도 무기도 다릅니다. 누구로 바꾸든 가진 것은 그대로입니다."
    en: "The three move and fight differently. Whoever climbs has all that you have."
  night.village.practice: { ko: 우두머리 연습, en: Practise a boss }
  night.village.practice.about:
    ko: "만나 본 보스와 싸웁니다. 레벨이 모자라면 그만큼 카드를 빌려줍니다. 얻는 것도 잃는 것도 없습니다."
    en: "Fight a boss that you have met, with cards lent up to its level. There is nothing to win, and nothing to lose."
  night.hero.chosen: { ko: 오르는 중, en: chosen }
  night.hero.choose: { ko: 바꾸기, en: choose }
  night.hero.weapon: { ko: "맨손 무기: {name}", en: "Starts with: {name}" }
  night.village.leave: { ko: 첫 화면, en: Title screen }
  night.village.leave.about:
    ko: 마을에서는 언제 꺼도 괜찮습니다. 모두 저장되어 있습니다.
    en: It is safe to stop here. Everything is saved.
  night.village.learnable: { ko: "배울 것 {count}", en: "{count} to learn" }
  night.village.hungry: { ko: "굶는 중 {count}", en: "{count} starving" }
  night.village.cards:
    ko: "카드 {count}장을 지니고 있습니다."
    en: "You still hold {count, plural, one {# card} other {# cards}}."
  night.stage.levels:
    ko: 적 레벨 {from}~{to} · {count}구간
    en: Enemy levels {from}-{to} · {count} segments
  night.stage.hard: { ko: 지금 레벨로는 무척 벅찹니다., en: This is far above your level. }
  night.stage.easy: { ko: 경험치는 거의 얻지 못합니다., en: You will get next to no EXP here. }
  night.stage.omen:
    ko: "흉조 {omen}: 생명력 +{toughness}%, 혼불 +{wisps}%"
    en: "Omen {omen}: HP +{toughness}%, wisps +{wisps}%"
  night.stage.omens-before: { ko: 앞선 흉조도 모두 따라옵니다., en: The omens before it hold too. }
  night.guide.offer:
    ko: "지게를 진 나무꾼이 턱짓을 한다. “지름길이 있지. 가면서 몇 수 가르쳐 주고, 삯은 거기서 줍는 혼불에서 떼겠네.”"
    en: "The woodcutter nods uphill. “I know a short way, and you can learn as we walk. I take my cut of what you find there.”"
  night.guide.follow: { ko: "따라간다: 레벨 {level}", en: "Follow him, at level {level}" }
  night.guide.packs:
    ko: "무기 {weapons}개와 카드 {picks}장은 직접 고르고, 나머지는 나무꾼이 챙깁니다."
    en: "You choose {weapons} weapons and {picks} more cards. He packs the rest."
  night.card.packing: { ko: "나머지는 나무꾼이 챙김", en: "he packs the rest" }
  night.guide.alone: { ko: "혼자 간다: 레벨 {level}", en: "Go alone, at level {level}" }
  night.guide.hint:
    ko: "나무꾼을 따라가면 레벨 {level}에서 시작합니다."
    en: "The woodcutter can bring you here at level {level}."
  night.guide.cut: { ko: "혼불 -{cut}%", en: "wisps -{cut}%" }
  night.trait.rank: { ko: "지금 {rank}/{most}단계. 단계마다", en: "Rank {rank} of {most}. Each rank gives" }
  night.trait.learn: { ko: 익히기, en: learn }
  night.food.buy: { ko: 사기, en: buy }

  night.part.weapon: { ko: 무기, en: Weapon }
  night.part.hat: { ko: 모자, en: Hat }
  night.part.robe: { ko: 옷, en: Robe }
  night.part.shoes: { ko: 신, en: Shoes }
  night.part.charm: { ko: 노리개, en: Charm }
  night.item.worn: { ko: 착용, en: worn }
  night.item.forge: { ko: 다시 구하기, en: buy back }
  night.item.none: { ko: 없음, en: Nothing }
  night.item.none.about:
    ko: 산길의 궤짝과 우두머리에게서 얻습니다.
    en: Items come from chests on the path, and from bosses.
  night.item.chest: { ko: 궤짝, en: A chest }
  night.item.reward: { ko: 우두머리가 남긴 것, en: What it left behind }
  night.item.leave: { ko: 두고 가기, en: leave it }
  night.item.keep: { ko: "그대로: {name}", en: "Keep {name}" }
  night.item.pass: { ko: 두고 간다, en: Leave it }
  night.item.free: { ko: 빈자리에 걸칩니다., en: You have nothing on there yet. }
  night.item.first-weapon:
    ko: 맨손 무기 대신 듭니다.
    en: It takes the place of the weapon that you start with.
  night.item.replaces: { ko: "지금 것과 바꿉니다: {name} ({effects})", en: "Swaps out {name} ({effects})" }

  night.card.title: { ko: "레벨 {level}! 카드 한 장을 고릅니다", en: "Level {level}! Take a card" }
  night.card.owed: { ko: "이어서 {count}장 더", en: "{count} more to come" }
  night.card.arrives: { ko: "{rank}단계로 들어옴", en: "New, at rank {rank}" }
  night.card.new: { ko: 새 카드, en: new }
  night.card.reroll: { ko: "다시 뽑기({count})", en: "redraw ({count})" }
  night.card.pairs:
    ko: "짝: {other} → {union}"
    en: With {other}, this leads to {union}.
  night.card.completes:
    ko: 가진 {other}과(와) 짝입니다 → {union}
    en: "You hold {other}: this leads to {union}!"
  night.rarity.rare: { ko: 희귀, en: rare }
  night.rarity.garnish: { ko: 곁들이, en: garnish }
  night.rarity.secret: { ko: 비법, en: secret }
  night.rarity.bargain: { ko: "거래", en: "bargain" }
  night.rarity.pact: { ko: 언약, en: pact }
  night.card.pass: { ko: "안 받고 혼불 {wisps}", en: "pass for {wisps, plural, one {# wisp} other {# wisps}}" }
  night.card.places:
    ko: 무기 {weapons}/{weaponPlaces} · 그 밖 {others}/{otherPlaces}
    en: Weapons {weapons}/{weaponPlaces} · others {others}/{otherPlaces}
  night.card.transforms: { ko: "{name}이(가) 변합니다", en: "Transforms {name}" }
  night.card.union-rank: { ko: "(무기 {rank}단계부터)", en: "(weapon at rank {rank})" }
  night.card.adds:
    ko: "전체 피해: 떼에게 약 {crowd}%, 우두머리에게 약 {boss}%"
    en: "In all, about {crowd}% on crowds and {boss}% on a boss"
  night.card.leans.crowd: { ko: "떼에게 강함", en: "Best against crowds" }
  night.card.leans.boss: { ko: "우두머리에게 강함", en: "Best against a boss" }
  night.card.leans.less: { ko: "전체 피해는 줄어듦", en: "You will deal less in all" }
  night.card.lone: { ko: 빈 자리가 주던 피해를 잃음, en: It fills a place whose being empty gave damage }
  night.say.trample:
    ko: "떼 지어 오는 작은 것들은 {key.night.dash} 대시로 짓밟습니다. {refund}마리를 밟으면 대시가 다시 찹니다."
    en: "Dash through a swarm with {key.night.dash}. Trample {refund} to get the dash back."
  night.pause.source.trample: { ko: 짓밟기, en: Trampling }
  night.rarity.glaze: { ko: 양념, en: glaze }
  night.glaze.offer: { ko: "레벨 {level}! 무기 하나에 바를 양념을 고릅니다", en: "Level {level}! Take a glaze for one weapon" }
  night.glaze.title: { ko: "{name}: 어느 무기에 바릅니까?", en: "{name}: on which weapon?" }
  night.glaze.advice:
    ko: 고른 다음에 바를 무기를 정합니다. 무기 하나에 {most}가지까지 겹쳐 바릅니다.
    en: You choose the weapon next. Up to {most} glazes stack on each.
  night.glaze.share: { ko: "피해의 {percent}%", en: "{percent}% of damage" }
  night.glaze.crowd: { ko: "떼 {amount}%", en: "Crowds {amount}%" }
  night.glaze.boss: { ko: "우두머리 {amount}%", en: "Boss {amount}%" }
  night.glaze.on: { ko: "{name}에 바름", en: "On {name}" }
  night.glaze.ahead: { ko: "다음 고개:", en: "Next:" }
  night.say.lanterns:
    ko: "초롱은 경험치입니다. 뛰어서 따세요."
    en: "Lanterns are EXP. Jump for them."
  night.say.thorns:
    ko: "앞에 붉은 가시! {key.night.jump} 키로 뛰어넘으세요."
    en: "Red thorns ahead! Jump them with {key.night.jump}."
  night.say.string: { ko: "초롱 한 줄! 기름 +{heat}%", en: "A whole string! Oil +{heat}%" }
  night.say.string.first:
    ko: "한 줄을 다 땄다!"
    en: "A whole string!"
  night.rarity.union: { ko: 조합, en: union }

  night.weapon.blow: { ko: "피해 {damage}", en: "{damage} damage" }
  night.weapon.raised: { ko: "피해 {from} → {to}", en: "Damage {from} → {to}" }
  night.weapon.multiplied: { ko: "개수 {from} → {to}", en: "Shots {from} → {to}" }
  night.weapon.pierce: { ko: 관통, en: Pierces }
  night.weapon.homing: { ko: 적을 쫓음, en: Seeks its foe }
  night.weapon.parries: { ko: 날아오는 것을 막음, en: Stops missiles }
  night.weapon.burn: { ko: 화상, en: Burns }
  night.weapon.chill: { ko: 냉기, en: Chills }
  night.weapon.shove: { ko: 밀쳐 냄, en: Knocks back }
  night.trigger.time: { ko: "{seconds}초마다", en: "every {seconds}s" }
  night.trigger.dash: { ko: 대시할 때, en: when you dash }
  night.trigger.jump: { ko: 뛸 때, en: when you jump }
  night.trigger.land: { ko: 내려설 때, en: when you land }
  night.trigger.kill: { ko: 적이 쓰러질 때, en: when a foe falls }
  night.form.bolt: { ko: 겨냥해 던집니다, en: An aimed shot }
  night.form.ring: { ko: 사방으로 흩어집니다, en: Bursts all round }
  night.form.boomerang: { ko: 갔다가 돌아옵니다, en: Goes and comes back }
  night.form.lob: { ko: 떨어져 터집니다, en: "Lobbed, and bursts" }
  night.form.rain: { ko: 하늘에서 쏟아집니다, en: Falls from the sky }
  night.form.wave: { ko: 땅을 타고 갑니다, en: Runs along the ground }
  night.form.orbit: { ko: 몸 둘레를 돕니다, en: Circles you }
  night.form.slash: { ko: 가까이서 휘두릅니다, en: A close swing }
  night.form.nova: { ko: 둘레를 한꺼번에 칩니다, en: Hits all that is near }
  night.form.beam: { ko: 한 줄로 꿰뚫습니다, en: A piercing line }
  night.form.lightning: { ko: 곧바로 내리칩니다, en: Strikes from above }
  night.form.patch: { ko: 발밑에 남습니다, en: Stays underfoot }
  night.form.mend: { ko: 파티를 돌봅니다, en: Heals the party }
  night.stat.damage: { ko: "피해 {amount}%", en: "{amount}% damage" }
  night.stat.might: { ko: "최종 피해 {amount}%", en: "{amount}% on all your damage" }
  night.stat.rate: { ko: "공격 속도 {amount}%", en: "{amount}% attack speed" }
  night.stat.count: { ko: "모든 발사체 {amount}개", en: "{amount} of every shot" }
  night.stat.pierce: { ko: "관통 {amount}", en: "{amount} foe pierced" }
  night.stat.size: { ko: "공격 크기 {amount}%", en: "{amount}% attack size" }
  night.stat.reach: { ko: "사거리 {amount}%", en: "{amount}% range" }
  night.stat.crit: { ko: "치명타 확률 {amount}%", en: "{amount}% critical hits" }
  night.stat.burn: { ko: "화상: 초당 피해의 {amount}%", en: "{amount}% of each hit as burn, every second" }
  night.stat.chill: { ko: "냉기: 맞은 적 둔화 {amount}%", en: "{amount}% chill, which slows what you hit" }
  night.stat.chain: { ko: "옆의 적에게 {amount}번 튐", en: "{amount} foe that each hit jumps to" }
  night.stat.homing: { ko: 던진 것이 적을 쫓음, en: Shots seek their foe }
  night.stat.shove: { ko: "밀쳐 내기 {amount}", en: "{amount} knockback" }
  night.stat.execute:
    ko: 졸개를 끝장내는 생명력 {amount}%
    en: "{amount}% of HP at which lesser foes give up"
  night.stat.giant: { ko: "우두머리에게 피해 {amount}%", en: "{amount}% damage to bosses" }
  night.stat.kindle: { ko: "불붙은 적에게 피해 {amount}%", en: "{amount}% damage to the burning" }
  night.stat.shatter: { ko: "언 적에게 피해 {amount}%", en: "{amount}% damage to the chilled" }
  night.stat.poise: { ko: "서 있을 때 피해 {amount}%", en: "{amount}% damage while standing still" }
  night.stat.aloft: { ko: "공중에서 피해 {amount}%", en: "{amount}% damage in the air" }
  night.stat.walk: { ko: "걸음 {amount}%", en: "{amount}% walking speed" }
  night.stat.spring: { ko: "도약력 {amount}%", en: "{amount}% jump" }
  night.stat.airJumps: { ko: "공중 점프 {amount}번", en: "{amount} jump in the air" }
  night.stat.dashRate: { ko: "대시 충전 속도 {amount}%", en: "{amount}% dash recharge speed" }
  night.stat.dashGuard: { ko: "대시 무적 {amount}ms", en: "{amount} ms of safety in a dash" }
  night.stat.dashRefund:
    ko: 처치마다 대시가 {amount}ms 빨리 참
    en: "Each kill readies the dash {amount} ms sooner"
  night.stat.stride: { ko: "걸을 때 피해 {amount}%", en: "{amount}% damage while walking" }
  night.stat.riposte:
    ko: 대시로 위험을 뚫으면 4초간 피해 {amount}%
    en: "{amount}% damage for 4 s after dashing through danger"
  night.stat.near: { ko: "가까운 적에게 피해 {amount}%", en: "{amount}% damage close up" }
  night.stat.far: { ko: "먼 적에게 피해 {amount}%", en: "{amount}% damage far off" }
  night.stat.lone:
    ko: 빈 카드 자리마다 피해 {amount}%
    en: "{amount}% damage for each empty card place"
  night.stat.salvo: { ko: 대시하면 모든 무기가 나감, en: A dash fires every weapon }
  night.stat.twin:
    ko: "맞은편의 분신도 쏨(피해 {amount}%)"
    en: "A mirror twin fires it too, for {amount}%"
  night.stat.stand:
    ko: "대시한 자리의 상자가 6초 동안 쏨(피해 {amount}%)"
    en: "A dash leaves a box that fires it for 6 s, for {amount}%"
  night.stat.lend:
    ko: "파티원도 저마다 쏨(피해 {amount}%)"
    en: "Each party member fires it too, for {amount}%"
  night.stat.hop: { ko: "점프할 때도 나감(피해 {amount}%)", en: "A jump fires it too, for {amount}%" }
  night.stat.burst: { ko: "쓰러뜨린 적이 터짐(피해 {amount}%)", en: "Its kills explode, for {amount}%" }
  night.stat.parry: { ko: 날아오는 것을 막음, en: Stops missiles }
  night.stat.interrupt: { ko: 맞히면 공격 준비가 끊김(우두머리 제외), en: "Its hits break a wind-up, but not a boss's" }
  night.stat.steady: { ko: "지형에 상관없이 늘 유리한 피해를 냄", en: "Always gets a stage's bonus, and never its penalty" }
  night.stat.stoke: { ko: "열 마리 잡을 때마다 기름 {amount}%", en: "{amount}% oil for each ten kills" }
  night.stat.refresh: { ko: 맞히면 대시가 빨리 참, en: Its hits recharge the dash }
  night.stat.reheat: { ko: "쏟고 나도 기름 {amount}%", en: "{amount}% oil left after a boil" }
  night.stat.spill: { ko: "넘친 피해가 튀는 거리와 횟수 {amount}%", en: "{amount}% further leaps of a killing blow" }
  night.stat.frenzy:
    ko: 방금 잡은 적마다 공격 속도 {amount}%
    en: "{amount}% attack speed for each recent kill"
  night.stat.blinkers: { ko: 보는 쪽만 겨냥함, en: You aim only the way you face }
  night.stat.glide:
    ko: "활공: 낙하 둔화 {amount}%"
    en: "{amount}% glide, which slows your fall"
  night.stat.bounce:
    ko: "적을 밟고 튀어 오름: 생명력의 {amount}%"
    en: You bounce off heads, for {amount}% of their HP
  night.stat.plunge:
    ko: "공중에서 {key.night.stop}: 내리꽂기"
    en: "{key.night.stop} in the air drops you at once"
  night.stat.restless:
    ko: 서도 {amount}% 속도로 굴러감
    en: "{amount}% of your speed stays when you stop"
  night.stat.dashLength: { ko: "대시 거리 {amount}%", en: "{amount}% dash length" }
  night.stat.dashCharges: { ko: "연속 대시 {amount}번", en: "{amount} dash in a row" }
  night.stat.dashLift: { ko: "대시가 위로 솟음 {amount}", en: "{amount} lift in a dash" }
  night.stat.crowd: { ko: "적의 수 {amount}%", en: "{amount}% enemies" }
  night.stat.sluggish: { ko: "적 공격 둔화 {amount}%", en: "{amount}% drag on enemy attacks" }
  night.stat.dread: { ko: "적 걸음 둔화 {amount}%", en: "{amount}% drag on enemies" }
  night.stat.foresight: { ko: "공격 예고 {amount}ms", en: "{amount} ms of warning" }
  night.stat.magnet: { ko: "줍는 범위 {amount}%", en: "{amount}% pickup range" }
  night.stat.exp: { ko: "경험치 {amount}%", en: "{amount}% EXP" }
  night.stat.wisps: { ko: "혼불 {amount}%", en: "{amount}% wisps" }
  night.stat.forage: { ko: "먹을거리 발견 {amount}%", en: "{amount}% food found" }
  night.stat.allyDamage: { ko: "파티 피해 {amount}%", en: "{amount}% party damage" }
  night.stat.allyGuard: { ko: "파티 방어 {amount}%", en: "{amount}% party defence" }
  night.stat.capture: { ko: "영입 확률 {amount}%p", en: "{amount} to capture chances" }
  night.stat.rerolls: { ko: "고개마다 다시 뽑기 {amount}", en: "{amount} card redraw a stage" }
  night.stat.headStart: { ko: "시작 레벨과 카드 {amount}", en: "{amount} starting level, with its card" }

  night.key.walk: { ko: 걷기, en: walk }
  night.key.stop: { ko: 서기, en: stop }
  night.key.jump: { ko: 점프, en: jump }
  night.key.dash: { ko: 대시, en: dash }
  night.key.boil:
    ko: "기름"
    en: "boil"
  night.hud.dash: { ko: 대시, en: Dash }
  night.hud.streak:
    ko: "{count}연속!"
    en: "{count} in a row!"
  night.hud.gate: { ko: 문까지, en: Gate }
  night.hud.left: { ko: "남은 적 {count}", en: "{count} left" }
  night.hud.oil:
    ko: "기름"
    en: "Oil"
  night.hud.boil:
    ko: "{key.night.boil} 끓는다!"
    en: "{key.night.boil} BOIL!"
  night.hud.falls:
    ko: "{falls}판 승{seconds, plural, =0 {} other { #초}}"
    en: "KO ×{falls}{seconds, plural, =0 {} other { # s}}"
  night.hud.desperate: { ko: "발악 ×{times}", en: "Frantic ×{times}" }
  night.hud.wakes: { ko: "{seconds}초", en: "{seconds} s" }
  night.hud.awake: { ko: 산이 깼다, en: Awake! }
  night.hud.pace:
    ko: "초당 {count}"
    en: "{count} a second"
  night.lesson.walk:
    ko: "{key.night.right} 키를 한 번 누르면 계속 걷습니다. 등불까지 가 보세요."
    en: Tap {key.night.right} once and you keep walking. Go to the lantern.
  night.lesson.stop:
    ko: "{key.night.left} 키는 돌아서기, {key.night.stop} 키는 서기입니다. 서 보세요."
    en: "{key.night.left} turns you round, and {key.night.stop} stops you. Stop now."
  night.lesson.jump:
    ko: 붉은 표시는 공격 예고입니다. 낮은 것은 {key.night.jump} 키로 뛰어넘으세요.
    en: Red shows an attack before it comes. Jump the low one with {key.night.jump}.
  night.lesson.dash:
    ko: 높은 것은 마주 보고 {key.night.dash} 키로 뚫으세요. 대시 중에는 맞지 않습니다.
    en: Too tall to jump. Face it and dash through with {key.night.dash}.
  night.lesson.strike:
    ko: 무기는 가까운 적에게 저절로 나갑니다. 적의 몸에는 닿지 마세요.
    en: Your weapon fires by itself at the nearest foe. Never touch one.
  night.lesson.missed:
    ko: 연습이라 살았습니다. 한 번 더!
    en: That would have been the end. Again!
  night.lesson.passed: { ko: 좋습니다!, en: Good! }
  night.lesson.over:
    ko: 이제부터는 한 대만 맞아도 끝입니다. →
    en: From here on, one hit ends the climb. →
  night.lesson.title: { ko: "연습 {step}/{steps}", en: "Lesson {step}/{steps}" }
  night.say.dazed:
    ko: "{name}이(가) 주저앉았다! 지금은 닿아도 되고 피해는 두 배."
    en: "{name} is down! Harmless, and takes double."
  night.say.desperate:
    ko: "{name}, 발악합니다! 더 빨리 공격하고 피해도 더 받습니다."
    en: "{name} is frantic: quicker to attack, and easier to hurt."
  night.say.floored:
    ko: "한 판! 혼불 {wisps}이(가) 쏟아진다. {seconds}초 안에 몇 번이나 눕힐까?"
    en: "Knockout! {wisps} wisps. How many more in the {seconds} s left?"
  night.say.lure: { ko: "{name}: {gives}", en: "{name}: {gives}" }
  night.say.lure.first: { ko: "{name}! 가서 잡으면 {gives}", en: "{name}! Reach it for {gives}" }
  night.say.loitered: { ko: 한자리에 오래 서 있으면 산이 겨눕니다., en: The mountain aims at whoever stands still. }
  night.lure.time: { ko: "시간 +{seconds}초", en: "+{seconds} s" }
  night.lure.heat: { ko: "기름 +{amount}%", en: "+{amount}% oil" }
  night.lure.blow: { ko: 모든 적에게 일격, en: a blow to every foe }
  night.lure.wisps: { ko: 혼불, en: wisps }
  night.lure.chill: { ko: 모든 적이 느려짐, en: slowed foes }
  night.lure.clears: { ko: 날아오는 것이 사라짐, en: a sky clear of missiles }
  night.lure.rallies: { ko: 필살기 충전, en: the party's moves }
  night.say.patience:
    ko: "오른쪽 위의 시간 안에 끝내세요. 넘기면 산이 깹니다."
    en: "Finish before the clock at the top runs out, or the mountain wakes."
  night.say.woke: { ko: "산이 깼다! 끌수록 사나워진다.", en: "The mountain wakes! It gets worse until you finish." }
  night.say.drinks:
    ko: "산이 깼다! 끝낼 때까지 주머니의 혼불을 마신다."
    en: "The mountain wakes! It drinks from your purse until you finish."
  night.say.spared:
    ko: "{seconds}초 남기고 끝냈다! 혼불 +{wisps} →"
    en: "{seconds} s to spare! Wisps +{wisps} →"
  night.say.elite: { ko: "{twist} {name}: {tip}", en: "{twist} {name}: {tip}" }
  night.say.offering: { ko: 떡이 떨어졌다! 먼저 주워라., en: A rice cake! Get to it first. }
  night.say.broken:
    ko: 영을 어겼다. 벌이 내린다!
    en: You broke the decree. Here comes the sentence!
  night.decree.jump: { ko: 뛰지 말라, en: NO JUMPING }
  night.decree.dash: { ko: 대시하지 말라, en: NO DASHING }
  night.decree.stand: { ko: 서 있지 말라, en: NO STANDING STILL }
  night.decree.coming: { ko: "곧 영이 내린다: {decree}", en: "A decree is coming: {decree}" }
  night.decree.holds: { ko: "{decree}! {seconds}초", en: "{decree}! {seconds} s" }
  night.say.shut: { ko: 금줄이 길을 막았다., en: A straw rope drops across the path. }
  night.say.open: { ko: 금줄이 풀렸다. →, en: The rope falls slack. → }
  night.say.down:
    ko: "{name}이(가) 쓰러졌다. {key.night.supply} 키로 닭을 먹이면 일어난다"
    en: "{name} is down. {key.night.supply} revives it, for a meal"
  night.say.found: { ko: "풀숲에서 {name}을(를) 주웠다.", en: "Found: {name}" }
  night.say.boiled:
    ko: "끓어넘친다! 떼를 짓밟으세요! 공격 속도 +{rate}%, 혼불 +{wisps}%"
    en: "Boiling over! Run the swarms down! +{rate}% attack speed, +{wisps}% wisps"

  night.pause.title: { ko: 멈춤, en: Paused }
  night.pause.resume: { ko: 계속하기, en: Carry on }
  night.pause.no-cards: { ko: 아직 카드가 없습니다., en: No cards yet. }
  night.pause.warning:
    ko: 산에서는 저장되지 않습니다. 여기서 게임을 끄면 죽은 것으로 칩니다.
    en: There is no saving on the mountain. Closing the game here counts as a death.
  night.pause.source.party: { ko: 파티, en: The party }
  night.pause.source.moves: { ko: 파티의 필살기, en: The party's moves }
  night.pause.source.burn: { ko: 화상, en: Burns }
  night.pause.source.chain: { ko: 튀는 번개, en: Jumping hits }
  night.pause.source.bounce: { ko: 밟기, en: Bounces }
  night.pause.source.lure: { ko: 달려가 잡은 것, en: Prizes reached }
  night.pause.source.boil:
    ko: "끓는 기름"
    en: "Boiling oil"
  night.pause.shares:
    ko: 숫자는 이번 고개에서 낸 피해의 몫이고, +가 붙은 것은 카드가 보태는 피해의 어림입니다.
    en: A figure is a share of this stage's damage. With a +, it is about what the card adds.
  night.quit.title: { ko: 포기하기, en: Give up }
  night.quit.text:
    ko: 고개 안에서 그만두거나 게임을 끄면 죽은 것으로 칩니다. 레벨과 카드, 주머니 속 혼불의 {percent}%를 잃습니다.
    en: Giving up inside a stage, or closing the game there, counts as a death. You lose your level, your cards and {percent}% of your purse.
  night.quit.first:
    ko: "고개 안에서 그만두거나 게임을 끄면 죽은 것으로 칩니다."
    en: "Giving up inside a stage, or closing the game there, counts as a death."
  night.quit.yes: { ko: 그래도 내려간다, en: Go down anyway }
  night.rest.title: { ko: 구간 돌파, en: Segment cleared }
  night.rest.bring: { ko: "파티에 추가: {name}", en: "Add {name} to the party" }
  night.rest.go-on: { ko: "다음 구간: {name}", en: "Next: {name}" }
  night.rest.boss: { ko: 우두머리, en: boss }
  night.fork.path: { ko: 산길, en: The path }
  night.fork.shrine: { ko: 서낭당, en: A shrine }
  night.fork.pedlar: { ko: 보부상, en: The pedlar }
  night.fork.miniboss: { ko: 길목지기, en: A gatekeeper }
  night.fork.hard: { ko: 험한 길, en: The hard way }
  night.fork.path.gist: { ko: "매복 둘", en: "two ambushes" }
  night.fork.shrine.gist:
    ko: "싸움 한 번 · 카드 강화나 다시 뽑기"
    en: "one fight · a free rank, or a fresh pick"
  night.fork.pedlar.gist:
    ko: "싸움 한 번 · 카드 세 장 판매"
    en: "one fight · three cards for sale"
  night.fork.miniboss.gist: { ko: "위험 · 궤짝 하나 더", en: "dangerous · one more chest" }
  night.fork.hard.gist: { ko: "가장 위험 · 혼불 더, 카드 한 장", en: "most dangerous · more wisps, and a card" }
  night.fork.path.about: { ko: 매복을 차례로 지납니다., en: One ambush after another. }
  night.fork.shrine.about:
    ko: 매복은 하나. 가진 카드 하나를 한 단계 올리거나, 내려놓고 다시 고릅니다.
    en: One ambush. Then raise a card you hold, or lay one down and pick again.
  night.fork.pedlar.about:
    ko: 매복은 하나. 주머니의 혼불로 카드를 삽니다.
    en: One ambush. Then buy cards out of your purse.
  night.fork.miniboss.about:
    ko: 매복 하나를 지나면 {name}이(가) 궤짝을 지키고 있습니다.
    en: One ambush, and then {name}, who guards a chest.
  night.fork.hard.about:
    ko: 정예가 섞인 긴 싸움 하나. 산도 거듭니다. 혼불 +{wisps}%, 카드 한 장.
    en: One long fight with more elites, and the mountain joins in. +{wisps}% wisps, and a card.
  night.fork.foes:
    ko: "적: {names}"
    en: "Ahead: {names}"
  night.fork.wares:
    ko: "{wares} (주머니 {purse})"
    en: "{wares} (you have {purse})"
  night.shrine.visit: { ko: 서낭당에 돌을 얹는다, en: Put a stone on the shrine }
  night.shrine.title: { ko: "서낭당: 소원은 하나", en: The shrine grants one thing }
  night.shrine.raise: { ko: 한 단계 올리기, en: raise it }
  night.shrine.forget: { ko: 내려놓기, en: lay it down }
  night.shrine.forget.about:
    ko: 내려놓으면 자리가 비고, 카드를 {count}장 다시 고릅니다.
    en: Laying it down frees its place, and you pick {count, plural, one {# card} other {# cards}} again.
  night.pedlar.visit: { ko: 보부상의 봇짐을 본다, en: See the pedlar's pack }
  night.pedlar.title: { ko: 보부상의 봇짐, en: The pedlar's pack }
  night.cross.pact:
    ko: "돌아올 때까지 {name}: {effects}"
    en: "Until you return, {name}: {effects}"
  night.ending.1:
    ko: 산군이 앞발을 모으고 앉는다. 상자를 열자 김이 오른다. 여기까지 오는 동안 하나도 식지 않았다.
    en: The Lord of the Mountain sits, and puts his paws together. You open the box. All this way, and it is still steaming.
  night.ending.2:
    ko: “고개마다 떡 하나씩 받던 시절이 있었지. 이제는 아무도 밤에 산을 넘지 않아. 그래서 다들 배가 고팠던 게다.” 그는 다리 하나를 이쪽으로 밀어 준다.
    en: “There was a rice cake at every pass, once. Now nobody crosses at night, and so we all went hungry.” He pushes one of the drumsticks back to you.
  night.practice.won:
    ko: 연습 끝. 얻은 것도 잃은 것도 없습니다.
    en: Practice is over. Nothing was won, and nothing lost.
  night.practice.title: { ko: 연습, en: Practice }
  night.practice.again: { ko: 한 번 더, en: Once more }
  night.practice.stop: { ko: 연습 그만두기, en: Stop practising }
  night.outlook.weak:
    ko: "약함"
    en: "weak"
  night.outlook.fair:
    ko: "보통"
    en: "fair"
  night.outlook.strong:
    ko: "강함"
    en: "strong"
  night.lie.suit:
    ko: "{family} 무기 {amount}%"
    en: "{family} weapons {amount}%"
  night.lie.here:
    ko: "이곳에서 {amount}%"
    en: "{amount}% on this stage"
  night.lie.none:
    ko: "가진 것 없음"
    en: "you have none"
  night.family.shot:
    ko: "쏘기"
    en: "shot"
  night.family.close:
    ko: "근접"
    en: "close"
  night.family.falling:
    ko: "낙하"
    en: "falling"
  night.cross.title: { ko: 갈림길, en: The crossroads }
  night.cross.figures:
    ko: 이번 고개 {time} · 처치 {kills} · 레벨 {level}
    en: This stage {time} · {kills} defeated · level {level}
  night.cross.return: { ko: 마을로 돌아간다, en: Return to the village }
  night.cross.return.about:
    ko: "주머니의 혼불을 모두 맡깁니다. 레벨과 카드는 그대로여서, 특성을 배운 뒤 다음 고개부터 다시 오를 수 있습니다. 언약은 끝납니다."
    en: "You bank the whole purse, and keep your level and your cards. Buy traits, and set out again from the next stage. Pacts end."
  night.cross.go-on: { ko: "더 오른다: {name}", en: "Go on: {name}" }
  night.cross.go-on.about:
    ko: "주머니 ×{times}, 더 좋은 보상. 늦으면 1초에 {drinks}%씩 새고, 죽으면 {kept} 남습니다."
    en: "Purse ×{times}, better loot. Each second late costs {drinks}%; death leaves {kept}."
  night.cross.summit: { ko: 새벽, en: Dawn }
  night.cross.summit.text:
    ko: 산꼭대기에서 해가 뜬다. 저 아래 어디선가 기름 끓는 냄새가 난다. 문 열 시간이다.
    en: The sun comes up over the summit. Somewhere far below there is a smell of hot oil. It is nearly time to open.
  night.cross.omen:
    ko: 혼불을 모두 챙깁니다. 더 사나운 밤이 열렸습니다. 고개를 고를 때 ←→로 흉조를 바꿉니다.
    en: "You bank the whole purse. A harder night is open: use ←→ to set the omen when you choose a stage."
  night.cross.foes:
    ko: "레벨 {from}-{to} · {boss}"
    en: "Levels {from}-{to} · {boss}"
  night.cross.power: { ko: "피해는 필요한 양의 {percent}%.", en: "You deal {percent}% of what it asks." }
  night.cross.clock.weak: { ko: "제한 시간을 넘기기 쉽습니다.", en: "You will probably run out of time." }
  night.cross.clock.fair: { ko: "제한 시간이 빠듯합니다.", en: "The clock will be close." }
  night.cross.clock.strong: { ko: "제한 시간은 넉넉합니다.", en: "You should beat the clock." }

  night.death.title: { ko: 쓰러졌다, en: You fell }
  night.death.shown: { ko: "화면에 {seconds}초 동안 보였습니다.", en: "It was on screen for {seconds} s." }
  night.death.dash-ready: { ko: 대시는 쓸 수 있었습니다., en: Your dash was ready. }
  night.death.dash-spent: { ko: 대시는 충전 중이었습니다., en: Your dash was recharging. }
  night.death.lost: { ko: 잃은 것, en: Lost }
  night.death.lost.list:
    ko: 레벨 {level}, 카드 {cards}장, 혼불 {wisps}
    en: level {level}, {cards, plural, one {# card} other {# cards}}, {wisps, plural, one {# wisp} other {# wisps}}
  night.death.kept: { ko: 남은 것, en: Kept }
  night.death.kept.list:
    ko: 장비, 특성, 혼불 {wisps}
    en: items, traits, {wisps, plural, one {# wisp} other {# wisps}}
  night.death.kept.rest:
    ko: "나머지 혼불 {wisps}"
    en: "the rest of your wisps: {wisps}"
  night.death.return: { ko: 마을에서 눈을 뜬다, en: Wake in the village }
  night.death.again: { ko: "일어나자마자 다시 오른다: {name}", en: "Wake, and go straight back up {name}" }
  night.death.guided:
    ko: "나무꾼을 따라 다시 오른다: {name}"
    en: "Wake, and follow the woodcutter to {name}"
  night.cause.touch: { ko: "그만 {name}에게 닿고 말았다.", en: "{name} touched you." }
  night.cause.thorns:
    ko: 길 위의 붉은 것을 밟았다. 뛰어넘었어야 했다.
    en: You trod on something red in the path. It wanted jumping.
  night.cause.quit:
    ko: 도중에 산을 내려왔다. 산은 그것도 죽음으로 친다.
    en: You left in the middle of a stage. The mountain counts that as dying.
  night.cause.shoot:
    ko: 겨누고 쏜 {name}의 한 발에 맞았다.
    en: "{name} took aim, and you stayed on the line."
  night.cause.sweep:
    ko: 길을 쓸고 온 {name}의 공격에 휩쓸렸다.
    en: "{name} sent something down the path, and it caught you."
  night.cause.lob:
    ko: 머리 위로 {name}이(가) 던진 것이 떨어졌다.
    en: "{name} threw something, and you were under it."
  night.cause.ring:
    ko: 사방으로 퍼진 {name}의 불에 닿았다.
    en: "{name} filled the air, and you missed the gap."
  night.cause.rain:
    { ko: "하늘에서 {name}이(가) 쏟은 것에 맞았다.", en: "{name} brought the sky down on you." }
  night.cause.erupt:
    { ko: "발밑에서 솟은 {name}의 공격에 당했다.", en: "{name} struck from under your feet." }
  night.cause.march:
    ko: 줄지어 솟은 {name}의 기둥에 걸렸다.
    en: "{name} raised a row of pillars, and one was yours."
  night.cause.beam:
    ko: 길게 뻗은 {name}의 눈빛에 꿰였다.
    en: "{name} glared down the path, and you were in the way."
  night.cause.slash:
    ko: 너무 가까이 있다가 {name}에게 당했다.
    en: "{name} caught you standing too close."
  night.cause.drop:
    ko: 바로 위에서 {name}이(가) 떨군 것에 맞았다.
    en: "{name} was right above you, and let go."
  night.cause.flood:
    ko: "{name}이(가) 불린 물에 잠겼다. 높은 땅은 말라 있었다."
    en: "{name} raised the water. The high ground stayed dry."
  night.tip.touch:
    ko: "몸에 닿아도 끝이다. 구석에 몰리기 전에 대시로 지나간다."
    en: "Its body kills too. Dash past before it corners you."
  night.tip.thorns:
    ko: "가시 바로 앞에서 뛴다. 넓으면 뛰어서 대시한다."
    en: "Jump from close up. If it is wide, jump and then dash."
  night.tip.shoot:
    ko: "조준은 예고할 때 끝난다. 점선에서 비켜선다."
    en: "The aim is fixed when the dots appear. Step off the line."
  night.tip.sweep:
    ko: "낮으면 뛰어넘고, 높으면 마주 보고 대시한다."
    en: "Jump a low one. Face a tall one and dash through."
  night.tip.lob:
    ko: "바닥의 표시가 떨어질 자리다. 한 걸음만 비킨다."
    en: "The mark on the ground is where it lands. One step will do."
  night.tip.ring:
    ko: "멀수록 틈이 넓다. 물러서서 점선 사이에 선다."
    en: "The gaps widen with distance. Back off and stand between the dots."
  night.tip.rain:
    ko: "바닥의 표시 사이에 멈춰 선다. 뛰지 않는다."
    en: "Stop between the marks on the ground, and do not jump."
  night.tip.erupt:
    ko: "발밑에 그물 무늬가 뜨면 한 걸음 비켜서 멈춘다."
    en: "When the mesh appears under you, take one step and stop."
  night.tip.march:
    ko: "기둥은 차례로 솟는다. 이미 꺼진 쪽으로 대시한다."
    en: "The pillars rise in turn. Dash to where they have already been."
  night.tip.beam:
    ko: "낮은 빛은 예고가 밝아질 때 뛰고, 높은 빛은 서서 보낸다."
    en: "Jump a low beam as its warning brightens. Stay down for a high one."
  night.tip.slash:
    ko: "!가 뜨면 물러서거나, 대시로 등 뒤로 간다."
    en: "At the !, back away, or dash through to its back."
  night.tip.drop:
    ko: "바로 밑에 서 있지 않는다."
    en: "Do not stay right under it."
  night.tip.flood:
    ko: "바닥 전체에 그물 무늬가 뜨면 높은 땅에 올라 버틴다."
    en: "When the whole floor turns to mesh, get to high ground and stay."
  night.tip.charge:
    ko: "달려오는 쪽으로 대시해서 뚫고 지나간다."
    en: "Dash towards it, and you pass straight through."
  night.tip.leap:
    ko: "표시만큼 넓게 떨어진다. 배 밑으로 걸어 나간다."
    en: "It lands as wide as its mark. Walk out under its belly."
  night.tip.dive:
    ko: "점선을 따라 곧게 온다. 선에서 비킨다."
    en: "It comes straight down the dotted line. Be off it."
  night.the-mountain: { ko: 산, en: The mountain }
  night.cause.charge: { ko: "달려드는 {name}에게 받혔다.", en: "{name} ran you down." }
  night.cause.leap: { ko: "뛰어든 {name}에게 깔렸다.", en: "{name} landed on you." }
  night.cause.dive: { ko: "내리꽂힌 {name}에게 채였다.", en: "{name} dived on you." }

  night.help.village:
    ko: 산에 올라 적을 쓰러뜨리면 레벨이 오르고 카드를 고릅니다. 혼불은 주머니에 모였다가 마을에 돌아와야 내 것이 됩니다. 죽으면 레벨과 카드, 주머니의 절반 이상을 잃고 장비와 특성, 식구는 남습니다. 고개 하나에 {hours}시간이 흐르고 식구는 그만큼 배가 고파집니다.
    en: On the mountain you beat enemies, gain levels and pick cards. Wisps go in a purse, and are yours once you are back. Death takes your level, your cards and at least half the purse; items, traits and recruits stay. Each stage takes {hours} hours, and your recruits get that much hungrier.
  night.help.fight:
    ko: 걷기({key.night.left} {key.night.right})는 한 번 누르면 그쪽으로 계속 걷고 {key.night.stop} 키로 섭니다. {key.night.jump} 키로 뜁니다. 대시({key.night.dash}, {key.night.dash-too}) 중에는 무엇에도 맞지 않습니다. 한글 입력 중에는 글자 키가 늦게 들어옵니다. 무기는 가까운 적에게 저절로 나갑니다. 적을 쓰러뜨리면 기름이 달아오르고, 다 끓으면 {key.night.boil} 키로 쏟아 적과 날아오는 것을 쓸어 냅니다. 초록 숫자가 붙은 것은 사라지기 전에 달려가 잡습니다. 목숨은 하나입니다. 빨간 테두리는 닿으면 죽는 것, 파란 테두리는 나입니다. 모든 공격은 먼저 예고됩니다. !는 공격 준비, 점선과 그물 무늬는 공격이 올 자리, ?는 아직 해가 없는 그림자입니다. 하트가 붙은 것은 우리 편입니다. {key.night.command} 키는 준비된 식구의 필살기를(숫자가 금빛일 때가 기회), 1·2·3은 그 자리 식구의 필살기를 씁니다. {key.night.supply} 키는 가장 많이 다친 식구에게 보급품을 쓰고, {key.night.bind} 키는 분홍 이름표가 붙은 적이 남긴 넋을 묶습니다.
    en: "Tap {key.night.left} or {key.night.right} and you keep walking that way; {key.night.stop} stops. {key.night.jump} jumps. Nothing can hit you during a dash ({key.night.dash} or {key.night.dash-too}; with a Korean input method on, letters arrive late). Your weapons fire by themselves at the nearest enemy. Kills heat the oil: when it is hot, {key.night.boil} boils it over, which sweeps away foes and missiles. A prize with a green countdown is worth running for. You have one life. You are edged in blue, and whatever kills in red. Every attack is shown first: ! is an enemy winding up, dots and mesh are where it will strike, and ? is a shadow that cannot hurt you yet. Whatever wears a heart is on your side: {key.night.command} orders a move, best while a number is gold, 1, 2 and 3 that of one of them, and {key.night.supply} uses a supply on the worst hurt. {key.night.bind} ties the soul that a foe with a pink name leaves."
  night.help.death:
    ko: 위 그림은 맞은 순간입니다. 죽으면 레벨은 1이 되고 카드는 모두 사라지며 주머니의 혼불은 {percent}%만 남습니다. 마을에서 혼불로 특성을 익히면 다음에는 더 멀리 갑니다.
    en: The picture is the moment that you were hit. Death sets your level to 1, takes every card, and leaves {percent}% of the purse. Spend it on traits in the village, and you will get further next time.

  night.collection.help:
    ko: 밤 산행에서 만난 것들입니다. ←→로 칸을 넘깁니다.
    en: All that you have met on the mountain. ←→ turns to another shelf.
  night.collection.best: { ko: "최고 레벨 {level}", en: "Best level {level}" }
  night.collection.beaten: { ko: 귀신 도감, en: Spirits }
  night.collection.beaten.unknown: { ko: 아직 쓰러뜨린 적이 없습니다., en: You have not beaten one yet. }
  night.collection.recruits: { ko: 식구, en: Recruits }
  night.collection.recruits.unknown: { ko: 아직 따라온 적이 없습니다., en: None has followed you home yet. }
  night.collection.cards: { ko: 카드, en: Cards }
  night.collection.cards.unknown: { ko: 아직 고른 적이 없습니다., en: You have not taken this card yet. }
  night.collection.items: { ko: 장비, en: Items }
  night.collection.items.unknown: { ko: 아직 걸쳐 본 적이 없습니다., en: You have not worn this yet. }
  night.collection.cleared: { ko: 기록, en: Records }
  night.collection.cleared.unknown: { ko: 아직 넘지 못했습니다., en: You have not cleared this stage yet. }

  refusal.night-wisps: { ko: "혼불이 {short} 모자랍니다.", en: "You need {short, plural, one {# more wisp} other {# more wisps}}." }
  refusal.night-unknown: { ko: "없는 id입니다: {id}", en: "There is nothing with the id {id}." }
  refusal.night-locked:
    ko: 바로 아래 단계의 우두머리를 하나 쓰러뜨려야 합니다.
    en: Beat a boss of the step below it first.
  refusal.night-no-guide:
    ko: "나무꾼은 낮은 고개까지만, 레벨이 모자란 사람만 데려다 줍니다."
    en: "The woodcutter only leads to the lower stages, and only a hero who is under their level."
  refusal.night-omen: { ko: 그 흉조는 아직 열리지 않았습니다., en: That omen is not open yet. }
  refusal.night-mastered: { ko: 끝까지 익혔습니다., en: You have mastered this. }
  refusal.night-never-worn:
    ko: 걸쳐 본 적이 있는 것만 다시 구할 수 있습니다.
    en: The pedlar only finds what you have worn before.
  refusal.night-worn: { ko: 이미 걸치고 있습니다., en: You are wearing it. }
  refusal.night-ticks: { ko: "ticks는 1에서 {most} 사이여야 합니다.", en: "ticks must be from 1 to {most}." }
  refusal.night-no-rerolls:
    ko: 이 고개에서는 더 다시 뽑을 수 없습니다.
    en: You have no redraws left in this stage.
  refusal.night-no-place: { ko: 이 카드를 둘 자리가 없습니다., en: You have no place for this card. }
  refusal.night-no-glazing:
    ko: 양념은 자리가 남은 무기 카드에만 바릅니다.
    en: Only a glaze goes on a weapon, and only on a held one that has room.
  refusal.night-top-rank: { ko: 더 올릴 수 없습니다., en: It can go no higher. }
  refusal.night-same-hero: { ko: 이미 이 사람이 오릅니다., en: This is who climbs already. }
  refusal.night-not-met: { ko: 아직 만난 적이 없습니다., en: You have not met it yet. }
  refusal.night-summit: { ko: 여기가 꼭대기입니다., en: This is the top. }
  refusal.night-busy:
    ko: 싸우는 중에는 할 수 없습니다. 구간이 끝나면 됩니다.
    en: Not in the middle of a fight. Wait for the end of the segment.

  problem.night-short-warning:
    ko: 공격은 적어도 400ms 동안 예고해야 합니다
    en: an attack must be shown for at least 400 ms
  problem.night-phase-order:
    ko: 첫 단계의 from은 100이고 그 뒤로는 점점 작아져야 합니다
    en: the first phase is `from` 100, and each later one from less
  problem.night-tile:
    { ko: "지형에는 # = ^ e . 만 쓸 수 있습니다", en: "a map is made of # = ^ e and . only" }
  problem.night-map-size:
    ko: "지형은 가로 20칸, 세로 6칸까지이며 맨 아랫줄은 모두 #입니다"
    en: "a map is 20 tiles wide and at most 6 high, and its last row is all #"
  problem.night-wall:
    ko: 뛰어오를 수 없는 벽이 있습니다. 높이 차는 3칸까지입니다
    en: "this has a wall too high to jump: heights may differ by 3 tiles at most"
  problem.night-glyphs:
    ko: 땅 표면과 흙에 쓸 ASCII 글자 두 개여야 합니다
    en: this must be two ASCII characters, for the surface and the soil
  problem.night-endless-split:
    ko: 쓰러질 때 부르는 적이 끝없이 이어집니다
    en: what it summons as it falls goes on splitting for ever
  problem.night-shared-id: { ko: 같은 id의 적이 있습니다, en: an enemy has the same id }
  problem.night-beside:
    ko: beside에는 그 자신은 beside가 없는 고개를 적어야 합니다
    en: this must name a stage that is not itself beside another
  problem.night-not-pact:
    ko: rarity가 pact인 카드여야 합니다
    en: this must be a card whose rarity is `pact`
  problem.night-transforms:
    ko: 무기를 주는 union 카드만 무기 카드를 변하게 할 수 있습니다
    en: only a union that gives a weapon can transform, and only a weapon card
  problem.night-glaze:
    ko: 양념은 한 단계뿐이고, 무기 하나에 붙는 효과만 줄 수 있습니다. walk처럼 사람에게 붙는 효과는 다른 카드에 쓰세요.
    en: A glaze has one rank, and only effects that one weapon can have. Put those on the hero, such as walk, on another card.
  problem.night-unarmed:
    ko: 무기 부위의 장비에는 weapon 효과가 있어야 합니다
    en: an item for the weapon part needs a `weapon` effect
  noun.nightStages: { ko: 밤 산행 고개, en: Night stage }
  noun.terrains: { ko: 지형, en: terrain }
  noun.looks: { ko: 모양, en: look }
  noun.enemies: { ko: 적, en: enemy }
  noun.bosses: { ko: 우두머리, en: boss }
  noun.weapons: { ko: 무기, en: weapon }
  noun.cards: { ko: 카드, en: card }
  noun.items: { ko: 장비, en: item }
  noun.traits: { ko: 특성, en: trait }
  noun.heroes: { ko: 주인공, en: hero }
  noun.elites: { ko: 정예, en: elite }
  noun.omens: { ko: 흉조, en: omen }
  noun.villagers: { ko: 마을 사람, en: villager }
  noun.night-formation: { ko: 대형, en: formation }
  noun.night-outcome: { ko: 산행 결과, en: outcome of a climb }
  noun.night-cause: { ko: 사인, en: cause of death }
  noun.night-move: { ko: 움직임, en: way of moving }
  noun.night-form: { ko: 무기 형태, en: weapon form }
  noun.night-trigger: { ko: 발동 조건, en: trigger }
  noun.night-rarity: { ko: 희귀도, en: rarity }
  noun.night-part: { ko: 부위, en: part }
  noun.night-family:
    ko: "무기 갈래"
    en: "sort of weapon"
