messages:
  recruits.title: { ko: 식구, en: Recruits }
  recruits.subtitle:
    ko: 영입한 적 · 누구든 파티에 합류할 수 있다
    en: Captured enemies · any of them can join the party
  recruits.empty: { ko: 아직 식구가 없다, en: No recruits captured yet }
  recruits.footer: { ko: "영입: {captured} · 파티: {party}", en: "Captured: {captured} · Party: {party}" }
  recruits.add: { ko: 파티에 추가, en: Add to party }
  recruits.remove: { ko: 파티에서 제외, en: Remove from party }
  recruits.hp: { ko: 생명력, en: HP }
  recruits.level: { ko: "Lv {level}", en: "Lv {level}" }
  recruits.exp: { ko: "경험치 {exp}/{needed}", en: "EXP {exp}/{needed}" }
  recruits.down: { ko: 기절, en: down }
  recruits.down.long: { ko: 0 · 먹어야 일어납니다, en: 0 · out until fed }
  recruits.hunger.fed: { ko: "{hours}시간 뒤 배고픔", en: "hungry in {hours} h" }
  recruits.hunger.starving: { ko: "굶는 중 · {hours}시간 뒤 떠남", en: "Starving · gone in {hours} h" }
  recruits.action.later: { ko: "{name}(Lv {level}부터)", en: "{name} (from Lv {level})" }
  recruits.auto.on: { ko: 자동 급식 켬, en: Auto meals on }
  recruits.auto.off: { ko: 자동 급식 끔, en: Auto meals off }
  recruits.key.party: { ko: 파티, en: party }
  recruits.key.care: { ko: 먹이기, en: feed }
  recruits.key.auto: { ko: 자동 급식, en: auto meals }
  recruits.key.captures: { ko: 지난 영입, en: last captures }
  recruits.captures: { ko: 영입, en: Captures }
  recruits.rename: { ko: 이름 지어 주기, en: Give it a name }
  recruits.rename.about: { ko: 비워 두면 제 이름으로 돌아갑니다., en: Leave it empty for its own. }
  recruits.release: { ko: 놓아주기, en: Let go }
  recruits.release.text:
    ko: 산으로 돌아간 {name}은(는) 레벨을 잊지만 사장은 잊지 않습니다. 다시 영입하면 유대는 그대로입니다.
    en: "{name} goes back up the mountain and forgets its level, but not you. Capture it again and the bond is as it was."
  recruits.supply.meal: { ko: 끼니, en: a meal }
  recruits.supply.heals: { ko: "생명력 {percent}% 회복", en: "heals {percent}%" }
  recruits.supply.exp: { ko: "경험치 +{exp}", en: "+{exp} EXP" }

  recruits.failed: { ko: "놓친 {name}: {reason}", en: "Missed {name}: {reason}" }
  recruits.capture.roll: { ko: "넋 묶기: {name}", en: "Spirit binder: {name}" }
  recruits.capture.joined:
    ko: 따라옵니다! {roll} {sign} {chance} ({rolls}번째)
    en: Follows you! {roll} {sign} {chance} (roll {rolls})
  recruits.capture.missed:
    ko: 놓침 {roll} > {chance} ({rolls}번 중 최선)
    en: missed, {roll} > {chance} (best of {rolls})
  recruits.capture.untameable: { ko: 영입할 수 없는 종류, en: this kind cannot be captured }
  recruits.capture.have-one: { ko: 같은 종류가 이미 있음, en: you have one already }
  recruits.capture.forbidden: { ko: "조건 `{condition}`이(가) 막음", en: "forbidden by `{condition}`" }
  recruits.condition.skill: { ko: 넋 묶기 기술이 없음, en: you lack the Spirit binder skill }

  recruits.left: { ko: "그새 {name}이(가) 떠났다.", en: "{name} has left." }
  recruits.left.hunger:
    ko: 굶다 못한 {name}이(가) 빈 접시를 두고 떠났다.
    en: "{name} has gone, and left an empty plate where you would see it."
  recruits.notice.hungry:
    ko: 굶은 {name}이(가) 쳐다본다. {hours}시간 안에 먹이지 않으면 떠난다.
    en: "{name} is starving, and will leave in {hours, plural, one {an hour} other {# hours}}."
  recruits.notice.bought:
    ko: 국밥 할머니가 닭 {count}마리를 올려 보내고 혼불 {cost}을(를) 달아 두었다.
    en: "Granny sent up {count, plural, one {a chicken} other {# chickens}} for the household: wisps -{cost}."
  recruits.notice.reunion:
    ko: "{name}까지 와서 무리 {count}명이 다 모였다. 밤새 시끄럽고, 모두와 가까워진다."
    en: "With {name}, all {count} of its kindred are home. Nobody sleeps; all grow closer."
  recruits.levelled: { ko: "싸우며 자란 {name}, 이제 레벨 {level}.", en: "{name} has reached level {level}." }
  recruits.fed:
    ko: 식구들이 {count}끼를 챙겨 먹었다.
    en: The recruits helped themselves to {count, plural, one {a meal} other {# meals}}.

  refusal.recruits-unknown: { ko: 그런 식구는 없습니다., en: There is no such recruit. }
  refusal.recruits-party-full:
    ko: 파티는 {size}명까지입니다. 먼저 한 명을 빼 주세요.
    en: The party holds {size}. Remove someone first.
  refusal.recruits-no-supply: { ko: 남은 것이 없습니다., en: You have none left. }
  refusal.recruits-needs-meal:
    ko: 기절한 식구는 끼니부터 먹여야 합니다.
    en: A recruit who is down needs a meal first.
  refusal.recruits-nickname:
    ko: 이름은 보통 글자로 {most}자까지입니다.
    en: A name is at most {most} ordinary letters.
  refusal.recruits-no-need: { ko: 지금은 써도 달라질 것이 없습니다., en: It would do nothing for them now. }
  problem.recruits-frail:
    ko: 생명력이 합류할 때의 생명력(joinHp)보다 낮습니다
    en: its HP is less than what a recruit joins with (joinHp)
  problem.recruits-portrait:
    ko: 초상화는 가로 10, 세로 8픽셀(글자로는 4줄)까지입니다
    en: a portrait is at most 10 wide and 8 pixels, or 4 lines of letters, high
  noun.recruitable: { ko: 영입 대상, en: recruitable type }
  noun.supplies: { ko: 보급품, en: supply }

  recruits.condition.terms: { ko: 제 조건이 맞아야만 따라옴, en: it comes only on its own terms }
  recruits.condition.cord: { ko: 이번 산행에는 더 묶을 수 없음, en: no more can be caught on this climb }
  recruits.modifier.bait: { ko: +미끼, en: +bait }
  recruits.modifier.condition: { ko: +마음 얻음, en: +won over }
  recruits.key.talk: { ko: 대화, en: talk }
  recruits.key.errand: { ko: 심부름, en: errand }
  recruits.key.bait: { ko: 미끼, en: bait }
  recruits.in-party: { ko: 파티원, en: In the party }
  recruits.at-home: { ko: 집에서 쉬는 중, en: Resting }
  recruits.rare-name: { ko: "별빛 {name}", en: "{name} (rare)" }
  recruits.rare:
    ko: 이번 {name}은(는) 빛깔이 다르다. 드문 일이다!
    en: This {name} is a colour you have never seen!
  recruits.dish: { ko: "좋아하는 요리: {dish}", en: "Loves: {dish}" }
  recruits.appetite: { ko: "하루 {appetite}마리", en: "eats {appetite} a day" }
  recruits.eats: { ko: "식구들 하루치: 닭 {appetite}마리", en: "The household eats {appetite} a day" }
  recruits.post: { ko: "자리: {post}", en: "Post: {post}" }
  recruits.treat: { ko: "특식: {dish}", en: "Treat: {dish}" }
  recruits.treat.gives: { ko: "끼니, 유대 +{bond}", en: "a meal, bond +{bond}" }
  recruits.farewell: { ko: "{name}이(가) 문 앞에서 한 번 돌아본다.", en: "{name} looks back once, from the door." }
  recruits.farewell.wave: { ko: 손을 흔든다, en: Wave goodbye }
  recruits.farewell.stay: { ko: 역시 붙잡는다, en: Ask it to stay after all }

  recruits.bond: { ko: 유대, en: Bond }
  recruits.hearts: { ko: "하트 {hearts}개", en: "{hearts, plural, one {# heart} other {# hearts}}" }
  recruits.bonded: { ko: "{name}이(가) 할 말이 있는 눈치다.", en: "{name} has something to tell you." }
  recruits.wants-word: { ko: 할 말 있음, en: has something to say }
  recruits.talk: { ko: 이야기를 듣는다, en: Have a talk }
  recruits.transformed:
    ko: 빛이 한 번 지나간다. {old}이(가) 있던 자리에 {name}이(가) 서 있다.
    en: A light passes over. Where you knew {old}, there stands {name}.
  recruits.form.shadow:
    ko: 벽에 비친 그림자가 잠깐 다른 모양이다. 하트가 다 차면 알게 될 것이다.
    en: For a moment its shadow on the wall is another shape. You will see it at the last heart.
  recruits.next.talk: { ko: 할 말이 있는 눈치입니다., en: It has something to tell you. }
  recruits.next.heart: { ko: "유대 {more} 뒤에 다음 이야기", en: "Next: a talk, at {more} more bond" }
  recruits.next.form:
    ko: 유대 {more} 뒤에 마지막 이야기와 새 모습
    en: "Next: a new form, at {more} more bond"
  recruits.next.transformed: { ko: 제 모습을 찾았습니다., en: It has come into its own. }
  recruits.next.none: { ko: 이제 한 식구입니다., en: One of the family. }
  recruits.home: { ko: "고향 {stage}: {perks}", en: "Home, {stage}: {perks}" }
  recruits.locals: { ko: "여기가 고향: {names}", en: "At home here: {names}" }
  recruits.locals.ahead: { ko: 앞길이 고향인 식구가 있음, en: some are at home ahead }
  recruits.learned: { ko: "유대로 얻은 것: {perks}", en: "From the bond: {perks}" }
  recruits.kindred.without:
    ko: 파티에 {name} 무리 없음(한 명마다 {perks})
    en: No {name} kindred in the party ({perks} each)
  recruits.kindred.none: { ko: 무리 효과 없음, en: No kindred bonus }
  recruits.perk.damage: { ko: "피해 +{amount}%", en: "+{amount}% damage" }
  recruits.perk.guard: { ko: "방어 +{amount}%", en: "+{amount}% defence" }
  recruits.perk.haste: { ko: "필살기 충전 +{amount}%", en: "+{amount}% recharge" }
  recruits.perk.burn: { ko: "화상 +{amount}%", en: "+{amount}% burn" }
  recruits.perk.chill: { ko: "냉기 +{amount}%", en: "+{amount}% chill" }
  recruits.perk.execute: { ko: "생명력 {amount}% 아래 마무리", en: "finishes foes under {amount}%" }
  recruits.perk.wisps: { ko: "혼불 +{amount}%", en: "+{amount}% wisps" }

  recruits.role.guard: { ko: 지킴이, en: Guard }
  recruits.role.guard.about: { ko: 앞에 서서 날아오는 것을 막습니다, en: "stands before you, stops missiles" }
  recruits.role.striker: { ko: 돌격꾼, en: Striker }
  recruits.role.striker.about: { ko: 가까운 적에게 달려듭니다, en: runs at the nearest foe }
  recruits.role.hexer: { ko: 주술사, en: Hexer }
  recruits.role.hexer.about: { ko: "맞힌 적에게 내 피해 +{hex}%", en: "you deal +{hex}% to what it hits" }
  recruits.role.gatherer: { ko: 수집꾼, en: Gatherer }
  recruits.role.gatherer.about:
    ko: 혼불을 {wisps}% 불려 주워 옵니다
    en: fetches wisps, {wisps}% more of them

  recruits.move.action: { ko: "{blow} / {seconds}초", en: "{blow} / {seconds}s" }
  recruits.move.signature:
    ko: "필살기 {name}({seconds}초): {effects}"
    en: "{name} (on command, {seconds}s): {effects}"
  recruits.move.close: { ko: 가까운 곳만, en: Short range }
  recruits.move.wide: { ko: 중간 거리까지, en: Medium range }
  recruits.move.mend: { ko: "동료 생명력 +{amount}", en: "heals an ally by {amount}" }
  recruits.move.smite: { ko: "모든 적에게 피해 {amount}", en: "{amount} damage to every foe" }
  recruits.move.counter: { ko: "공격하려는 적에게 피해 {amount}", en: "{amount} damage to foes in mid-attack" }
  recruits.move.reflect:
    ko: 날아오는 것을 되받아 피해 {amount}씩
    en: Sends missiles back for {amount} each
  recruits.move.burn: { ko: "불을 붙여 3초 동안 피해 {amount}씩 여섯 번", en: "Sets foes alight for {amount}×6" }
  recruits.move.hex: { ko: "{seconds}초 동안 주술", en: "Hexes foes for {seconds} s" }
  recruits.move.stun: { ko: "보스 아닌 적을 {seconds}초 기절", en: "Stuns all but bosses for {seconds} s" }
  recruits.move.ward: { ko: "{seconds}초 동안 무적", en: "Nothing can hit you for {seconds} s" }
  recruits.move.rally:
    ko: 동료의 필살기를 {seconds}초 앞당김
    en: The others' moves come {seconds} s sooner
  recruits.move.chill: { ko: "적을 {amount}% 느리게", en: "Slows foes by {amount}%" }
  recruits.move.execute: { ko: "생명력 {amount}% 이하의 적을 데려감", en: "Takes foes at {amount}% HP or less" }
  recruits.move.devour: { ko: "작은 적 {amount}명을 삼킴", en: "Swallows {amount} small foes" }
  recruits.move.heal: { ko: "파티 생명력 {amount}% 회복", en: "Heals the party by {amount}%" }
  recruits.move.fetch: { ko: "떨어진 것을 {amount}% 불려 가져옴", en: "Brings in all drops, +{amount}%" }
  recruits.move.rob: { ko: "적 {amount}명에게서 혼불을 털어 냄", en: "Shakes a wisp out of {amount} foes" }
  recruits.move.push: { ko: 적을 밀어냄, en: Throws foes back }
  recruits.move.gather: { ko: 적을 먼 쪽 한곳에 모음, en: Drags foes into one far heap }
  recruits.move.strip: { ko: 정예의 힘과 생명력 절반을 빼앗음, en: An elite loses its twist and half its HP }
  recruits.move.clear: { ko: 날아오는 것을 없앰, en: Destroys missiles }
  recruits.move.hush: { ko: 예고된 공격을 취소, en: Cancels attacks being wound up }
  recruits.move.lift: { ko: 나를 높이 들어 올림, en: Lifts you high }
  recruits.move.dash: { ko: 대시 즉시 충전, en: Refills your dash }
  recruits.move.reload: { ko: 내 무기 즉시 발사, en: Your weapons all fire now }

  recruits.bait: { ko: 미끼, en: Bait }
  recruits.bait.is: { ko: "미끼: {dish}", en: "Bait: {dish}" }
  recruits.bait.none: { ko: 미끼 없음, en: No bait }
  recruits.bait.packed: { ko: 챙김, en: packed }
  recruits.bait.new: { ko: "{count}종이 노림", en: "draws {count}" }
  recruits.bait.draws: { ko: "노리는 것: {names}.", en: "Draws: {names}." }
  recruits.bait.pleases: { ko: "좋아하는 식구: {names}.", en: "It also pleases: {names}." }
  recruits.moon.waxing-moon: { ko: 상현달, en: Waxing moon }
  recruits.moon.full-moon: { ko: 보름달, en: Full moon }
  recruits.moon.waning-moon: { ko: 하현달, en: Waning moon }
  recruits.moon.new-moon: { ko: 그믐, en: New moon }

  recruits.errand: { ko: 심부름, en: Errands }
  recruits.errand.about:
    ko: 불러들일 때까지 밤마다 다녀옵니다. 실패하면 다쳐서 돌아옵니다.
    en: It goes every night until you call it back. A failure wounds it.
  recruits.errand.suits: { ko: "{role}에게 맞는 일입니다.", en: "Suits a {role}." }
  recruits.errand.favour: { ko: "{name} 영입 기회", en: "a roll for {name}" }
  recruits.errand.recall: { ko: 불러들인다, en: Call it back }
  recruits.errand.went-well: { ko: "(성공)", en: "(went well)" }
  recruits.errand.went-badly: { ko: "(실패)", en: "(failed)" }
  recruits.returned: { ko: "심부름 {count}건 가운데 {well}건 성공.", en: "Errands: {well} of {count} went well." }

  night.key.command: { ko: 필살기, en: command }
  night.key.supply: { ko: 보급, en: heal }
  night.say.aid: { ko: "{name}에게 {supply}", en: "{supply} for {name}" }
  night.say.no-aid:
    ko: 쓸 보급품이 없거나 다친 식구가 없습니다
    en: Nobody is hurt, or there is nothing to give
  night.food.day: { ko: "{name} 하루치({count})", en: "A day's {name} ({count})" }
  control.night.command: { ko: 필살기, en: Command }
  control.night.supply: { ko: 보급품 쓰기, en: Use a supply }
  control.recruits.talk: { ko: 대화, en: Talk }
  control.recruits.errand: { ko: 심부름, en: Errand }
  control.recruits.bait: { ko: 미끼, en: Bait }

  refusal.recruits-portion:
    ko: 한 끼에 {portion}마리를 먹습니다.
    en: It takes {portion} to make it a meal.
  refusal.recruits-on-trip: { ko: 산에 오르기 전에만 할 수 있습니다., en: That is done before a climb. }
  refusal.recruits-no-bait:
    ko: 그 요리를 좋아하는 종류는 없습니다.
    en: Nobody on the mountain loves that dish.
  refusal.recruits-off-menu:
    ko: 매장 메뉴에 있는 요리만 가져갈 수 있습니다.
    en: It must be on the shop's menu.
  refusal.recruits-treated: { ko: 특식은 하루에 한 번입니다., en: It has had its favourite today. }
  refusal.recruits-nothing-to-say: { ko: 아직 할 이야기가 없습니다., en: It has nothing to say yet. }
  refusal.recruits-no-errand: { ko: 그런 심부름은 없습니다., en: There is no such errand. }
  refusal.recruits-errand-taken: { ko: 이미 누가 맡고 있습니다., en: Somebody has that errand already. }
  refusal.recruits-favour-done: { ko: 그 부탁은 이미 들어주었습니다., en: That favour has been done. }
  refusal.recruits-hearts:
    ko: 유대 하트가 {hearts}개 필요합니다.
    en: It needs a bond of {hearts, plural, one {# heart} other {# hearts}}.
  refusal.recruits-count: { ko: "한 번에 1개부터 {most}개까지 삽니다.", en: "Buy from 1 to {most} at a time." }
  problem.recruits-figure:
    ko: 모습은 가로 12, 세로 10픽셀(글자로는 5줄)까지입니다
    en: a figure is at most 12 wide and 10 pixels, or 5 lines of letters, high
  problem.recruits-hearts:
    ko: 하트마다 앞의 것보다 큰 유대가 필요합니다
    en: each heart must need more bond than the one before
  problem.recruits-no-condition:
    ko: "`comes: condition`에는 `condition`이 필요합니다"
    en: "`comes: condition` needs a `condition`"
  problem.recruits-nobody: { ko: 이 id의 영입 대상이 없습니다, en: no recruitable type has this id }
  noun.kindreds: { ko: 무리, en: kindred }
  noun.signatures: { ko: 필살기, en: signature move }
  noun.recruitStories: { ko: 식구 이야기, en: recruit's story }
  noun.recruitForms: { ko: 식구의 새 모습, en: recruit's form }
  noun.errands: { ko: 심부름, en: errand }
  noun.posts: { ko: 자리, en: post }
  noun.shop-area: { ko: 매장 구역, en: part of the shop }
  noun.recruit-perk: { ko: 식구 강화, en: perk }
  noun.recruit-role: { ko: 역할, en: role }
  noun.recruit-willingness: { ko: 따라오는 방식, en: way of coming }
  noun.recruit-condition: { ko: 영입 조건, en: capture condition }

  recruits.move.wait: { ko: "{seconds}초", en: "{seconds}s" }
  recruits.mastery: { ko: "필살기에 더해짐: {effects}", en: "Its move gains: {effects}" }
  recruits.swap: { ko: "{name}, 누구 자리에?", en: "{name} takes whose place?" }
  recruits.swap.now: { ko: "파티는 {size}명까지입니다.", en: "The party holds {size}." }
  recruits.swap.in: { ko: "들어옴", en: "In" }
  recruits.swap.out: { ko: "나감", en: "Out" }
  recruits.swap.then: { ko: "그러면", en: "Then" }
  control.recruits.party: { ko: 이곳에 데려갈 파티, en: Party for this stage }
  recruits.key.bait-here: { ko: 여기 맞는 미끼, en: bait for here }
  recruits.bait.useless: { ko: "{outlook} (여기서는 안 통함)", en: "{outlook} (no use here)" }
  night.say.held: { ko: "{name}: 닿는 적이 없어 기다립니다", en: "{name} waits: nothing is in reach" }
  recruits.help:
    ko: "영입: 싸움마다 적 하나에 분홍 이름표가 붙습니다. 쓰러뜨리고 {key.night.bind} 키로 넋을 묶은 뒤 곁에 머무르면 확률이 오릅니다. 조건을 맞추면 {condition}배, 미끼는 {bait}배입니다. 산행 한 번에 {knots}명까지입니다.\n\n파티: {partySize}명입니다. 숫자가 금빛일 때 {key.night.command} 키나 1·2·3으로 필살기를 쓰면 훨씬 세고, 바로 이어 쓰면 더 세집니다. 결계는 그 무리의 필살기로만 깨지고, 달마다 바뀝니다.\n\n유대: 좋아하는 끼니 +{meal}, 승리 +{victory}, 기회에 쓴 필살기 +{teamwork}, 근무 +{shift}, 심부름 +{errand}.\n\n끼니: 생명력 {joinHp}(으)로 들어옵니다. {hungryAfter}시간을 굶으면 약해지고 {leavesAfter}시간이면 떠납니다.\n\n★ 파티, ◆ 근무, → 심부름, ! 할 말 있음. 끝의 숫자는 생명력이고, 매장에서는 근무의 하루 값어치입니다."
    en: "Capture: one foe in a fight has a pink name. Beat it, tie its soul with {key.night.bind}, and stay near as the odds rise. Its condition is ×{condition}, and its bait ×{bait}. A climb holds {knots}.\n\nParty: {partySize} fight. {key.night.command}, or 1, 2 and 3, order their moves. One made while its number is gold is far bigger, and those that follow it at once are bigger still. A barrier breaks only to its own kindred's move, and they change with the moon.\n\nBond: a favourite meal +{meal}, a victory +{victory}, a well-timed move +{teamwork}, a shift +{shift}, an errand +{errand}.\n\nMeals: one joins with {joinHp} HP, weakens after {hungryAfter} hours unfed, and leaves after {leavesAfter}.\n\n★ party, ◆ at work, → errand, ! has something to say. The last number is HP, or in the shop what its shift adds to a day."
  recruits.role:
    ko: "{role}: {about}. 내 피해의 {share}%를 보탭니다."
    en: "{role}: {about}. Adds {share}% to your damage."
  recruits.kindred.with:
    ko: "{name} 무리 {others}명과 함께: {perks}"
    en: "With {others} of its kindred, {name}: {perks}"
  recruits.party.empty: { ko: "파티가 비어 있습니다", en: "Nobody is in the party" }
  recruits.party.share: { ko: "내 피해 +{share}%", en: "adds {share}%" }
  recruits.perk.timing: { ko: "기회 필살기 +{amount}%", en: "+{amount}% when timed" }
  recruits.shift-worth: { ko: "근무하면 하루에 약", en: "On shift, a day: about" }
  recruits.shift-cost:
    ko: "근무한 날은 파티에도 심부름에도 못 나갑니다."
    en: "A shift costs its night: no climb, no errand."
  recruits.talk-with: { ko: "♥ {name}의 이야기를 듣는다", en: "♥ Hear what {name} has to say" }
  recruits.wild: { ko: "아직 산에 있는 {count}종", en: "{count} still wild" }
  recruits.wild.about: { ko: 하나를 고르면 그 미끼를 챙깁니다., en: Choose one to pack its bait. }
  recruits.wild.pack: { ko: 그 미끼 챙기기, en: pack its bait }
  recruits.wild.count: { ko: "영입 {count}", en: "{count} to catch" }
  recruits.key.wild: { ko: 찾기, en: seek }
  control.recruits.wild: { ko: 남은 영입 찾기, en: Seek the uncaught }
  recruits.strangers: { ko: "남은 영입 {count}: {names}", en: "{count} to catch: {names}" }
