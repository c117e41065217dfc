# The collection's hub, and the records.
messages:
  collection.found: { ko: "{found}/{all} · {percent}%", en: "{found}/{all} · {percent}%" }
  collection.hub-help:
    ko: 어느 저장 슬롯에서 찾았든 모두 여기에 모입니다. 칸을 고르고 Enter를 누르면 하나씩 살펴볼 수 있습니다.
    en: "Whatever you find, in any save, is gathered here. Choose a shelf and press Enter to look through it."
  collection.codex: { ko: 실험실 도감, en: Lab codex }
  collection.codex.about:
    { ko: "일으켜 본 반응, 가져 본 촉매, 이룬 업적.", en: "Reactions you have caused, catalysts you have owned, and achievements." }
  collection.fridge: { ko: 냉장고, en: The fridge }
  collection.fridge.about:
    { ko: 여행지마다 자석이 둘. 문이 점점 무거워진다., en: Two magnets from each city. The door is getting heavy. }
  collection.recruits: { ko: 식구, en: Recruits }
  collection.recruits.about:
    { ko: 산에서 집까지 따라온 것들., en: Those who have followed you home from the mountain. }
  collection.mountain: { ko: 산에서 본 것, en: The mountain }
  collection.mountain.about:
    { ko: "쓰러뜨린 귀신, 골라 본 카드, 걸쳐 본 장비.", en: "Spirits you have beaten, cards you have taken, and items you have worn." }
  collection.recipes.about:
    { ko: "연구하고, 베끼고, 여행에서 배워 온 닭.", en: "Chicken that you worked out, copied, or brought home from abroad." }
  collection.events.about: { ko: 가게에서 있었던 일., en: What has happened in the shop. }
  collection.endings.about: { ko: 한 해가 끝나는 여러 가지 모습., en: The ways in which a year can end. }
  collection.records: { ko: 기록, en: Records }

  records.runs: { ko: 실험, en: Runs }
  records.won: { ko: "{runs}번 중 {wins}번 승리", en: "{wins} won of {runs}" }
  records.ante: { ko: 최고 실험, en: Best ante }
  records.stake: { ko: 넘은 맵기, en: Best stake }
  records.level: { ko: 최고 레벨, en: Best level }
  records.none.campaign: { ko: 아직 한 해를 마친 적이 없습니다., en: No year has been finished yet. }
  records.none.lab: { ko: 아직 끝낸 실험이 없습니다., en: No run has been finished yet. }
  records.none.travel: { ko: 아직 제시간에 닿은 도시가 없습니다., en: No city has been reached in time yet. }
  records.none.night: { ko: 아직 산에 오른 적이 없습니다., en: The mountain has not been climbed yet. }

art:
  cabinet:
    palette:
      w: "#7c5638"
      d: "#2a1c24"
      g: "#ffc24b"
      o: "#b86a24"
      s: "#79c0ff"
      r: "#d8443c"
      p: "#c9a2ff"
      e: "#f2e6d0"
      l: "#7ddc9a"
    pixels: |
      .wwwwwwwwwwwwwwwwwwwwwwwwwwwww.
      .wdddddddddddddddddddddddddddw.
      .wdgggggdddedddddeddddddsddddw.
      .wdgdgdgdddeddddeeeddddssddddw.
      .wddgggdddlllddddrddddssessddw.
      .wdddgdddllllldrrrrrddseeesddw.
      .wddooodddlllddrrrrrdddsssdddw.
      .wwwwwwwwwwwwwwwwwwwwwwwwwwwww.
      .wdddddddddddddddddddddddddddw.
      .wdrdddddddddooodddddddppppddw.
      .wdrsdlddddoogooodddddpdppdpdw.
      .wdrsglddddoooooodedddppppppdw.
      .wdrsgldddddooooeeedddppppppdw.
      .wdrsglddddeeeeeeeddddpdppdpdw.
      .wwwwwwwwwwwwwwwwwwwwwwwwwwwww.
      ..ww.......................ww..
    ascii: |2
       .---------------------------.
       | \_/     ||    _n_     )   |
       | _|_    /__\  (___)   (o)  |
       |===========================|
       | _ _       ,--.      .--.  |
       || | ||    (    )=3   |oo|  |
       ||_|_||   '------'    |/\|  |
       '==========================='
    tint: |
      .wwwwwwwwwwwwwwwwwwwwwwwwwwwww.
      .w.ggg.....ee....eee.....s...w.
      .w.ggg....llll..rrrrr...ses..w.
      .wwwwwwwwwwwwwwwwwwwwwwwwwwwww.
      .w.r.s.......oooo......pppp..w.
      .wr.s.gl....o....oee...peep..w.
      .wrrssgl...eeeeeeee....pppp..w.
      .wwwwwwwwwwwwwwwwwwwwwwwwwwwww.
