# The screens of outings. A message under `away.` replaces the arcade's own while the owner is out there.
messages:
  kind.out: { ko: 외출, en: Go out }
  kind.out.about:
    ko: "가게 밖에서만 얻는 것들. 직접 해도 되고 주사위에 맡겨도 된다."
    en: "What the shop cannot make for itself. Play it, or roll for it."
  desk.recruits: { ko: 식구, en: Recruits }
  desk.recruits.about:
    ko: 산에서 따라온 것들. 낮에 일을 시키거나 밤에 데려간다. 하루 한 마리씩 먹는다.
    en: "What followed you home. Each works by day or fights by night, for a chicken a day."
  campaign.shop.wild: { ko: 산닭, en: mountain birds }
  campaign.shop.recruits: { ko: 식구, en: Recruits }
  campaign.shop.household:
    ko: "{count} · 근무 {working}{hungry, plural, =0 {} other { · 굶음 #}}"
    en: "{count} · {working} at work{hungry, plural, =0 {} other { · # unfed}}"

  outing.ready: { ko: 가능, en: ready }
  outing.tonight: { ko: 오늘 밤, en: tonight }
  outing.in-days: { ko: "{days, plural, =1 {내일} other {#일 뒤}}", en: "{days, plural, =1 {tomorrow} other {in # days}}" }
  outing.cost: { ko: 비용, en: Costs }
  outing.reward: { ko: 보상, en: Brings }
  outing.failure: { ko: 실패, en: Failing }
  outing.settle: { ko: 주사위에 맡긴다, en: Settle it with the dice }
  outing.settle-share:
    ko: "보상 {percent}%"
    en: "{percent}% of the reward"
  outing.where: { ko: 갈 곳, en: Where }
  outing.line: { ko: 연구 분야, en: Research }
  outing.vial: { ko: 덱에 넣을 병, en: Add a vial to the deck }
  outing.no-vial: { ko: 없음, en: none }
  outing.fare-paid: { ko: 표는 이미 있음, en: Ticket already paid }
  outing.day-shut:
    ko: "오늘 {branches, plural, =0 {} other {본점 }}휴업"
    en: "The {branches, plural, =0 {} other {first }}shop is shut today"
  outing.closes-day: { ko: 지금 마감, en: Closes up now }
  outing.routine-first: { ko: 일과대로 하고 마감, en: "Your routine, then closing" }
  outing.wakes: { ko: "깨면 {fatigue}/{stamina} {tiredness}", en: "You wake at {fatigue}/{stamina}: {tiredness}" }
  outing.leaves:
    ko: "끝나면 {tiredness}"
    en: "It leaves you {tiredness}"
  outing.got-away:
    ko: "놓친 것: {names}. 확률은 기껏해야 {chance}%였다."
    en: "{names} got away. The best chance was {chance}%."
  outing.lab.varies:
    ko: "(예시. 붓기에 따라 달라진다)"
    en: "(a sample: your pours decide)"
  outing.next-morning: { ko: 내일 아침, en: Tomorrow }
  outing.this-morning: { ko: 그리고 오늘, en: And today }
  outing.captures: { ko: 쓰러뜨린 것들의 영입 판정, en: Capture rolls for what you beat }
  outing.some-sauce: { ko: 주 반응을 닮은 양념 레시피, en: "A sauce recipe, from your main reaction" }
  outing.and-more: { ko: 그 밖의 것, en: and more }
  outing.empty-handed: { ko: 빈손이다., en: You come home empty-handed. }
  outing.go-home: { ko: 가게로 돌아간다, en: Back to the shop }
  outing.help:
    ko: "주사위에 맡기면 판정 한 번으로 끝납니다. 성공하면 한 칸 나아가고 보상의 {settled}%를 받지만 기록은 남지 않습니다. 실패하면 {failed}%, 이미 끝낸 곳은 {again}%입니다."
    en: "The dice settle an outing in one check. Passing moves it on a step for {settled}% of the reward, and sets no record. Failing brings {failed}%, and what was finished before {again}%."

  outing.lab.about:
    ko: "비커에 재료를 부어 점수를 낸다. 잘 부을수록 가게로 가져가는 것이 많다."
    en: "Pour things into a beaker. The better you score, the more you bring to the shop."
  outing.lab.play: { ko: 직접 붓는다, en: Pour it yourself }
  outing.lab.takes: { ko: 세 판 · 턴제, en: "three rounds, at your own pace" }
  outing.lab.failure:
    ko: "그때까지의 연구만 남고, 다음에는 실험 1부터 다시 한다."
    en: "Only the research so far, and the next visit starts a new run."
  outing.lab.home: { ko: 뒷방에서 나오며, en: Out of the back room }
  outing.lab.go-home:
    ko: 비커는 그대로 두고 나옵니다. 다음에 이어서 할 수 있지만 오늘 쓴 시간은 돌아오지 않습니다.
    en: "The beaker will keep until next time, but today's hours are spent."
  outing.lab.help:
    ko: 한 번 들를 때마다 실험 하나(세 판)를 합니다. 덱과 촉매는 다음에 올 때까지 그대로 있습니다. 판마다 목표를 많이 넘길수록 연구가 더 진행됩니다. 보스를 넘으면 가장 많이 쓴 반응의 계열에 따라 양념을 배우고, 이미 아는 양념이면 연구도가 오릅니다. 여행에서 가져온 병은 덱에 넣을 수 있습니다.
    en: Each visit plays one ante, of three rounds. Your deck and catalysts wait for the next. The further a round passes its target, the more research it gives. Beating the boss teaches the sauce of your main reaction's family, or improves it. Vials from abroad can be added to the deck.

  outing.travel.about:
    ko: 약속 시간까지 달린다. 도시마다 그곳의 닭 요리를 배워 온다.
    en: Run to keep your appointment. Every city has a chicken dish to bring home.
  outing.travel.play: { ko: 직접 달린다, en: Run it yourself }
  outing.travel.takes: { ko: 실시간 · 점프와 슬라이딩, en: "real time: jump and slide" }
  outing.travel.failure:
    ko: 조금 쉬고 온다. 표는 남아서 하루를 더 쓰면 다시 갈 수 있다.
    en: "A little rest. The ticket keeps, so another try costs only a day."
  outing.travel.home: { ko: 여행에서 돌아와, en: Home from the trip }
  outing.travel.go-home:
    ko: 오늘 하루는 이미 썼습니다. 표는 남겨 둡니다.
    en: The day is spent already. Your ticket will keep.
  outing.travel.help:
    ko: 도시 하나에 하루가 듭니다. 본점은 문을 닫고, 점장이 있는 지점은 장사합니다. 도시는 차례로 열리며 마일리지와 가방은 다음 여행까지 이어집니다. 한 나라를 다 돌면 실험실에서 쓸 병을 하나 얻습니다. 다녀온 도시에 다시 가면 그 요리의 연구도가 오릅니다.
    en: A city takes a day. The first shop is shut; branches with a manager trade. Cities open in order, and your miles and bag carry on to the next trip. Finishing a country brings a vial for the Lab. Going back to a city improves its recipe.

  outing.night.about:
    ko: 마감하고 산에 오른다. 돈으로 못 사는 닭이 있고, 무언가 따라온다.
    en: "Climb after closing, for birds no money buys. Things follow you home."
  outing.night.play: { ko: 직접 오른다, en: Climb it yourself }
  outing.night.takes: { ko: 실시간 · 목숨 하나, en: "real time: one life" }
  outing.night.failure:
    ko: 그 밤은 끝난다. 산닭만 몇 마리 건진다.
    en: "The night is over, with only a few birds."
  outing.night.home: { ko: 산에서 내려온 아침, en: The morning after }
  outing.night.go-home:
    ko: 오르지 않고 내려가도 내일은 피곤합니다. 산길은 다음 주에 다시 열립니다.
    en: "You will be tired tomorrow even so, and the path is shut until next week."
  outing.night.help:
    ko: 산길은 일주일에 하룻밤 열립니다. 낮의 일을 먼저 하고 가세요. 산닭은 어떤 닭보다 품질이 높고 가장 먼저 튀겨집니다. 쓰러뜨린 것은 따라올 수 있습니다. 식구는 하루 한 마리씩 먹고, 밤에 같이 싸우거나 낮에 {shifts}명까지 일합니다. 같은 날 둘 다는 못 합니다. 파티는 주사위의 확률도 올립니다. 싸우는 도중에 게임을 끄면 쓰러진 것으로 칩니다.
    en: The path opens one night a week; do the day's work first. Mountain birds are better than any on sale, and are fried first. What you beat may follow you. A recruit eats a chicken a day, and either fights by night or works one of {shifts} shifts by day. A party also improves the dice. Closing the game inside a stage counts as a death.

  deed.none: { ko: 오늘은 여기까지., en: That will do for today. }
  deed.labCleared:
    ko: "비커가 조용해졌다. {reaction} 냄새가 앞치마에 뱄다."
    en: "The beaker settles. Your apron will smell of {reaction} for days."
  deed.labLost:
    ko: 비커가 식었다. 씻어 엎어 두고, 다음에는 처음부터다.
    en: The beaker has gone cold. You rinse it out; next time you start afresh.
  deed.labWon:
    ko: 전 주인의 노트가 끝난 곳까지 왔다. 이제부터는 빈 종이다.
    en: You have reached the end of the last owner's notes. The rest is blank paper.
  deed.cityCleared:
    ko: "{city}에서 약속을 지켰다. 냉장고에 기념품이 붙는다."
    en: "You kept your appointment in {city}. A souvenir goes on the fridge."
  deed.cityMissed:
    ko: "{city}의 약속에는 늦었다. 그래도 바람은 쐬었다."
    en: "You were late in {city}. Still, it was a day out."
  deed.stageCleared:
    ko: "{stage} 너머까지 갔다. 자루가 꿈틀거린다."
    en: "You got through {stage}. The sack is moving."
  deed.nightDied:
    ko: "{stage}에서 쓰러졌고, 눈을 뜨니 가게 바닥이었다."
    en: "You fell at {stage}, and woke on the shop floor."

  recruits.key.shift: { ko: 근무, en: shift }
  recruits.at-work: { ko: 근무 중, en: At work }
  recruits.shifts: { ko: "근무 {working}/{most}", en: "Shift {working}/{most}" }

  away.lab.leave: { ko: 가게로 돌아간다, en: Back to the shop }
  away.travel.retry: { ko: 하루 더 묵고 다시 달리기, en: Stay another day and run again }
  away.travel.key.retry: { ko: 하루 더, en: stay a day }
  away.travel.to-map: { ko: 가게로 돌아간다, en: Back to the shop }
  away.night.village.leave: { ko: 가게로 내려간다, en: Back to the shop }
  away.night.village.leave.about:
    ko: 오늘 밤은 여기까지. 혼불과 장비는 다음 주에도 그대로 있습니다.
    en: Call it a night. Your wisps and gear will be here next week.
  away.night.death.return: { ko: 가게에서 눈을 뜬다, en: Wake in the shop }
  away.night.cross.return: { ko: 가게로 내려간다, en: Go down to the shop }
  away.night.help.village:
    ko: 산에 올라 적을 쓰러뜨리면 레벨이 오르고 카드를 고릅니다. 보스를 넘을 때마다 산닭을 얻습니다. 내려오거나 쓰러지면 그 밤은 끝납니다. 쓰러지면 레벨과 카드, 주머니의 절반을 잃고 장비와 특성, 식구는 남습니다. 혼불은 오르기 전에 여기서 씁니다.
    en: On the mountain you beat enemies, gain levels and pick cards. Each boss brings mountain birds for the shop. Coming down ends the night, and so does a death, which takes your level, your cards and half the purse; items, traits and recruits stay. Spend your wisps here before you climb.
  away.travel.help.result:
    ko: 점수는 클리어, 남은 시간, 마일리지, 퍼펙트 수집으로만 매깁니다. 늦었다면 하루를 더 묵고 같은 길을 다시 달릴 수 있습니다. 그날도 본점은 문을 닫습니다.
    en: Score comes from the clear, the time left, mileage and a perfect collection. If you were late, you can stay another day and run the same road again. The first shop is shut that day too.
  away.lab.research: { ko: 실험 노트, en: Lab notebook }
