messages:
  control.night.bind: { ko: "넋 묶기", en: "Tie a soul" }
  night.key.bind: { ko: "묶기", en: "tie" }
  night.lesson.bind:
    ko: "분홍 이름표가 붙은 것은 영입할 수 있습니다. 먼저 쓰러뜨리세요."
    en: "One with a pink name can be recruited. Beat it first."
  night.say.quarry: { ko: "사냥감: {name}", en: "Quarry: {name}" }
  night.say.quarry-wish: { ko: "사냥감: {name} · {wish}", en: "Quarry: {name} · {wish}" }
  night.say.beat-first: { ko: "먼저 {name}을(를) 쓰러뜨리세요", en: "Beat {name} first" }
  night.say.no-quarry:
    ko: "분홍 이름표가 붙은 적을 쓰러뜨리면 넋이 남습니다"
    en: "A foe with a pink name leaves a soul to tie"
  night.say.bound:
    ko: "{name}, 묶었습니다! 이 싸움을 이기면 {chance}% 확률로 따라옵니다"
    en: "{name} is bound at {chance}%! Win this fight to roll"
  night.say.fled: { ko: "{name}을(를) 보내 주었다", en: "You let {name} go" }
  recruits.hunt.title: { ko: "넋 묶기", en: "Spirit binder" }
  recruits.hunt.tie:
    ko: "{key.night.bind} 키로 넋을 묶으세요!"
    en: "Press {key.night.bind} to tie its soul!"
  recruits.hunt.nearer: { ko: "{way} 넋이 남았다. 다가가세요", en: "{way} A soul! Get nearer" }
  recruits.hunt.hold: { ko: "곁에 머무르기", en: "Stay near" }
  recruits.hunt.hold.bolt: { ko: "바짝 따라붙기", en: "Keep on its heels" }
  recruits.hunt.hold.charge: { ko: "곁에서 돌진에 대비", en: "Stay near: it charges" }
  recruits.hunt.hold.slip: { ko: "곁에서 끈 살피기", en: "Stay near: it slips" }
  recruits.hunt.drag: { ko: "{way} 버틴다! 끌고 가세요", en: "{way} It digs in: drag it!" }
  recruits.hunt.jump: { ko: "돌진! 뛰어넘으세요!", en: "Jump its charge!" }
  recruits.hunt.again:
    ko: "빠져나갔다! {key.night.bind} 키로 다시!"
    en: "Slipped! {key.night.bind} to tie again"
  recruits.hunt.unmet: { ko: "다음에는: {wish}", en: "Next time: {wish}" }
  recruits.hunt.held: { ko: "단단히 묶음", en: "Held fast" }
  recruits.hunt.odds: { ko: "(확률 {times}배)", en: "(odds ×{times})" }
  recruits.hunt.follow: { ko: "{way} 따라가세요!", en: "{way} Follow!" }
  recruits.hunt.joins: { ko: "{name}, 파티에 합류!", en: "{name} joins your party!" }
  recruits.hunt.joins-bench: { ko: "{name}, 식구가 되었다!", en: "{name} joins the household!" }
  recruits.hunt.slipped:
    ko: "{name}이(가) 끈을 빠져나갔다. 얼굴은 익혔으니 다음에는 {more}%p 높게 묶입니다."
    en: "{name} slips the cord. It knows you now: the next full grip is worth {more} points more."
  recruits.hunt.try-wish: { ko: "확률 {times}배: {wish}", en: "Odds ×{times}: {wish}" }
  recruits.hunt.try-bait: { ko: "확률 {times}배: 미끼로 {dish} 챙기기", en: "Odds ×{times}: Bring {dish} as bait" }
  recruits.hunt.go-on: { ko: "길을 계속 간다", en: "Carry on" }
  recruits.hunt.knots:
    ko: "이번 산행에 {knots}명 더 영입 가능"
    en: "room for {knots} more on this climb"
  recruits.empty.hint:
    ko: "싸움마다 적 하나에 분홍 이름표가 붙는다. 쓰러뜨리고 그 넋을 묶는다."
    en: "One foe in a fight has a pink name. Beat it, and tie its soul."
  recruits.empty.bait:
    ko: "바라는 것을 해 주거나 좋아하는 요리를 가져가면 훨씬 잘 따라온다."
    en: "It follows far more readily if you do as it likes, or bring its dish."
  recruits.condition.wary: { ko: "넋을 묶거나 미끼가 있어야 따라옴", en: "it must be bound, or baited" }
  recruits.modifier.binding: { ko: "+끈으로 붙듦", en: "+held tight" }
  recruits.bait.about:
    ko: "미끼를 좋아하는 종류가 먼저 사냥감이 되고 영입 확률은 {bait}배입니다. 조건까지 맞으면 다시 {condition}배입니다."
    en: "A kind that loves the bait is marked first, and is {bait} times as likely to follow. Its condition is {condition} times that again."
  recruits.comes.freely:
    ko: "끝까지 묶으면 {chance}%. 드물게는 그냥도 따라옵니다."
    en: "{chance}% at a full grip. Now and then one follows unasked."
  recruits.comes.tempted: { ko: "끝까지 묶으면 {chance}%.", en: "{chance}% at a full grip." }
  recruits.comes.condition:
    ko: "기본 확률 {chance}%. 조건이 맞아야만 합니다."
    en: "{chance}% before its condition, which must be met."
  recruits.wish.unknown: { ko: "조건: ? (만나 보면 압니다)", en: "Condition: ? (it shows when you meet it)" }
  recruits.wish: { ko: "조건: {wish}", en: "Condition: {wish}" }
  recruits.how.aloft: { ko: "묶은 채 뛰기", en: "Jump while it is tied" }
  recruits.how.still: { ko: "묶은 채 가만히 서기", en: "Stand still while tied" }
  recruits.how.dashing: { ko: "묶은 채 대시하기", en: "Dash while it is tied" }
  recruits.how.close: { ko: "묶은 뒤 바짝 붙기", en: "Tie it, then get close" }
  recruits.how.far: { ko: "끈을 팽팽히 당기기", en: "Pull the cord taut" }
  recruits.how.behind: { ko: "지나쳐서 뒤 잡기", en: "Run past, to its back" }
  recruits.how.unwatched: { ko: "묶은 채 등 돌리기", en: "Turn your back on it" }
  recruits.how.commanded: { ko: "묶은 채 필살기 쓰기", en: "Order a move while tied" }
  recruits.how.burning: { ko: "불붙은 채 쓰러뜨리기", en: "Beat it while it burns" }
  recruits.how.chilled: { ko: "냉기 걸고 쓰러뜨리기", en: "Beat it while chilled" }
  recruits.how.spared: { ko: "하나 보내고 다음 넋 묶기", en: "Let one go, tie the next" }
  recruits.how.kindred: { ko: "같은 무리와 함께 오기", en: "Bring its kindred" }
  recruits.how.favour: { ko: "심부름 들어주기", en: "Do its errand" }
  recruits.how.waxing-moon: { ko: "상현달 밤", en: "Under a waxing moon" }
  recruits.how.full-moon: { ko: "보름달 밤", en: "Under a full moon" }
  recruits.how.waning-moon: { ko: "하현달 밤", en: "Under a waning moon" }
  recruits.how.new-moon: { ko: "그믐밤", en: "Under a new moon" }
  recruits.how.alone: { ko: "파티 없이 오기", en: "Come with no party" }
  recruits.how.hard: { ko: "험한 길에서 만나기", en: "Meet it on a hard road" }
  recruits.how.omen: { ko: "흉조가 든 밤", en: "Under an omen" }
  recruits.how.bout: { ko: "중간 보스나 씨름으로", en: "As a miniboss, or in a bout" }

  night.say.command:
    ko: "동료 머리 위에 숫자가 뜨면 기회입니다. {key.night.command} 키로 필살기!"
    en: "A number over a member is an opening: press {key.night.command} for a far bigger move"
  night.say.early: { ko: "{move}… 싱겁다. 기회는 {opening}", en: "{move}… a weak one. Wait for {opening}" }
  night.say.timed: { ko: "{move} ×{times}!", en: "{move} ×{times}!" }
  night.say.chain: { ko: "{link}연계! {move} ×{times}!", en: "Chain {link}! {move} ×{times}!" }
  recruits.move.now: { ko: "지금!", en: "NOW!" }
  recruits.move.timed:
    ko: "기회는 {opening}: 피해 {times}배, 더 넓고 길며 충전도 빠릅니다."
    en: "Time it to {opening}: ×{times} damage, wider, longer, and back sooner."
  recruits.move.timed-gentle:
    ko: "기회는 {opening}: 더 넓고 길며 충전도 빠르고, 가까운 적 {foes}명에게 피해 {blow}."
    en: "Time it to {opening}: wider, longer, back sooner, and {blow} damage to the nearest {foes}."
  recruits.opening.wind-up: { ko: "적이 !일 때", en: "a foe's !" }
  recruits.opening.crowd: { ko: "적이 몰려들 때", en: "a crowd near you" }
  recruits.opening.missile: { ko: "무언가 날아올 때", en: "a missile near you" }
  recruits.opening.close: { ko: "적이 코앞일 때", en: "a foe at arm's length" }
  recruits.opening.wind-up.short: { ko: "(적의 !)", en: "(on a !)" }
  recruits.opening.crowd.short: { ko: "(적 떼)", en: "(crowd)" }
  recruits.opening.missile.short: { ko: "(날아올 때)", en: "(missile)" }
  recruits.opening.close.short: { ko: "(코앞)", en: "(up close)" }
  recruits.barriers: { ko: "결계:", en: "Barriers:" }
  recruits.barrier.label: { ko: "{kindred} 결계 {seconds}", en: "{kindred} barrier {seconds}" }
  recruits.barrier.break: { ko: "{member}번으로 깨기!", en: "{member} breaks it!" }
  recruits.barrier.bring:
    ko: "{name} 데려가기: {kindred} 결계를 깬다"
    en: "Bring {name}, to break the {kindred} barriers"
  night.say.barrier:
    ko: "결계다! 무기는 안 통한다. {name}의 필살기로 깰 수 있다"
    en: "A barrier! Weapons pass it by. {name}'s move will break it"
  night.say.barrier-holds:
    ko: "결계다! {kindred} 무리만 깰 수 있다. 풀릴 때까지 피하자"
    en: "A barrier! Only {kindred} kindred break it. Keep clear until it fades"
  night.say.barrier-broken:
    ko: "{name}, 결계를 깼다! 적이 기절하고 혼불 +{wisps}"
    en: "{name} shatters it! Foes stunned, wisps +{wisps}"
  recruits.tally.dealt: { ko: "피해 {percent}%", en: "dealt {percent}%" }
  recruits.tally.stopped: { ko: "{count}발 막음", en: "stopped {count}" }
  recruits.tally.fetched: { ko: "혼불 {count}", en: "fetched {count}" }
  recruits.tally.broke: { ko: "결계 {count}", en: "broke {count}" }
  noun.recruit-trick: { ko: "넋의 수법", en: "trick" }
  noun.recruit-opening: { ko: "필살기의 기회", en: "opening" }
  noun.recruit-struggle: { ko: "넋이 달아나는 쪽", en: "way of struggling" }
