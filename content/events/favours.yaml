# Favours: errands in the other systems. The events that start and end them are in the outings files beside this one.
favours:
  - id: flavour-for-the-ward
    goal: { ko: 병동 아이를 위해 뒷방 실험을 하나 통과한다, en: "Clear a Lab ante, for the boy on the ward" }
    trigger: labCleared
    days: 18
    done: errand-he-tasted-it
    missed: errand-he-went-home
  - id: something-for-heaven
    goal: { ko: 조왕신이 보고하도록 뒷방 실험을 하나 통과한다, en: Clear a Lab ante for the stove god's report }
    trigger: labCleared
    days: 10
    done: errand-heaven-replies
    missed: errand-heaven-silent
  - id: sauce-for-the-fair
    goal: { ko: 박람회 전에 뒷방 실험을 완주한다, en: Win a Lab run in time for the Sauce Fair }
    trigger: labWon
    days: 60
    done: errand-fair-won
  - id: letter-to-osaka
    goal: { ko: 마 영감의 편지를 오사카에 전한다, en: Take Mr Ma's letter to Osaka }
    trigger: cityCleared
    when: { city: osaka }
    days: 50
    done: errand-sister-answers
    missed: errand-letter-back
  - id: pebble-abroad
    goal: { ko: 조약돌을 데리고 여행을 다녀온다, en: Take the pebble to any city }
    trigger: cityCleared
    days: 45
    done: errand-pebble-home
  - id: pepper-from-sichuan
    goal: { ko: 사천에서 산초를 사 온다, en: Fetch peppercorns from Sichuan }
    trigger: cityCleared
    when: { city: sichuan }
    days: 60
    done: errand-pepper-home
  - id: the-yellow-jacket
    goal: { ko: 밤 산행에서 고개를 하나 넘고 노란 잠바를 찾는다, en: Clear a Night stage to find the lost hiker }
    trigger: stageCleared
    days: 16
    done: errand-found-him
    missed: errand-came-down-alone
  - id: hairpin-in-the-mere
    goal: { ko: 밤 산행에서 물안개 못을 넘고 비녀를 찾는다, en: Clear Misty Mere to find the hairpin }
    trigger: stageCleared
    when: { stage: misty-mere }
    days: 35
    done: errand-hairpin-back
  - id: take-one-on
    goal: { ko: 산에서 하나를 새로 영입한다, en: Recruit a new spirit from the mountain }
    trigger: recruitJoined
    days: 45
    done: errand-mum-says-thanks
