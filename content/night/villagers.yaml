# Each says the first line whose `when` fits the last climb. Failing that, those without one take turns.
villagers:
  - id: granny
    name: { ko: 국밥집 할매, en: Granny Gukbap }
    lines:
      - when: { outcome: summit }
        text:
          ko: 꼭대기까지 갔다며? 그 양반 아직도 떡 타령이던가.
          en: All the way up, I hear. Is he still on about rice cakes?
      - when: { cause: quit }
        text:
          ko: 도중에 내려왔다고? 국밥도 먹다 남기면 값은 다 받는다.
          en: Walked out halfway? I charge for the whole bowl, too.
      - when: { by: dokkaebi-chief }
        text:
          ko: 그 도깨비는 왼다리가 약해. 힘줄 때 확 파고들어.
          en: That goblin has a bad left leg. Go right through him as he winds up.
      - when: { by: imugi }
        text:
          ko: 물이 차면 높은 데로 가야지. 개미도 그건 안다.
          en: When the water rises you go uphill. Ants know that.
      - when: { by: centipede-queen }
        text:
          ko: 지네는 꼬리부터 끊는 거야. 닭도 그렇게 먹더라.
          en: You take a centipede from the tail. Any hen could tell you.
      - when: { by: gumiho }
        text:
          ko: 그림자 있는 쪽이 진짜다. 우리 영감도 그걸 몰랐지.
          en: The real one has a shadow. My husband never learnt that either.
      - when: { by: dragon-king }
        text:
          ko: 물살은 바뀌기 전에 티를 낸다. 사람보다 낫지.
          en: A current tells you before it turns. More than people do.
      - when: { by: bulgasari }
        text:
          ko: 먹는 놈 입에다 자꾸 넣어 주면 어떡하나. 뒤로 돌아.
          en: You kept putting things in its mouth. Go round the back.
      - when: { by: yeomra }
        text:
          ko: 대왕님이 하지 말라면 잠깐 안 하면 되지.
          en: If the King says don't, then for a moment, don't.
      - when: { by: mountain-lord }
        text:
          ko: 떡이 떨어지면 먼저 주워. 호랑이도 허탈하면 주저앉아.
          en: Get to the rice cake first. Even a tiger sits down when he is disappointed.
      - when: { outcome: death, level: { min: 25 } }
        text:
          ko: 레벨 {level}까지 키워 놓고 {killer}한테? 앉아. 고기 더 넣어 줄게.
          en: Level {level}, and then {killer}? Sit down. I'll put extra meat in.
      - when: { cause: thorns }
        text:
          ko: 가만히 있는 가시에 죽는 사람은 처음 본다.
          en: It was a thorn bush, dear. It wasn't even moving.
      - when: { outcome: death }
        text:
          ko: "{killer}한테 당했다며. 뜨거울 때 먹어."
          en: So it was {killer}. Eat up while it's hot.
      - when: { outcome: return }
        text:
          ko: "{stage}에서 제 발로 내려왔어? 오래 살겠네."
          en: Back from {stage} on your own feet? You'll live long.
      - text:
          ko: 산에 가려고? 한 대만 맞아도 끝이다. 밥은 먹고 가.
          en: Going up? One knock and you're done. Eat first.
  - id: pedlar
    name: { ko: 보부상, en: The pedlar }
    lines:
      - when: { outcome: summit }
        text:
          ko: 꼭대기에 길이 났다니 분점을 알아봐야겠소.
          en: A road to the top, is there? I must see about a second pitch.
      - when: { outcome: death, deaths: { min: 10 } }
        text:
          ko: 단골이시구려. 짐은 늘 두던 데 주워다 놓았소.
          en: My best customer. I left your things in the usual place.
      - when: { outcome: death, boss: true }
        text:
          ko: "{killer} 앞에 짐이 널려 있더이다. 연습은 공짜라던데."
          en: Your things were all over the floor in front of {killer}. Practice is free, they say.
      - when: { outcome: death, level: { max: 4 } }
        text:
          ko: "{stage} 초입에서 주웠소. 멀리 안 가 줘서 고맙소."
          en: I found you near the start of {stage}. Thank you for not going far.
      - when: { outcome: death }
        text:
          ko: "{stage}에서 업어 왔소. 흘린 혼불은 품삯으로 치리다."
          en: I carried you down from {stage}. We'll call the spilt wisps my fee.
      - when: { outcome: return }
        text:
          ko: 주머니가 묵직하구려. 한 고개 더 갔으면 더했겠지만.
          en: A heavy purse. One more hill and it would be heavier. Or not.
      - text:
          ko: 산길에서 또 봅시다. 거기서는 값이 좀 다르오.
          en: We shall meet on the path. Prices are different there.
  - id: novice
    name: { ko: 동자승, en: The little monk }
    lines:
      - when: { outcome: summit }
        text:
          ko: 산군님 만져 봤어요? 폭신해요?
          en: Did you get to pat the tiger? Was he soft?
      - when: { cause: [sweep, beam], dashReady: true }
        text:
          ko: 낮은 건 뛰고 높은 건 대시래요. 대시 남아 있었잖아요.
          en: Jump the low ones, dash the tall ones. You still had your dash!
      - when: { cause: [lob, rain, erupt, drop] }
        text:
          ko: 바닥에 표시 뜨면 비키는 거예요. 저도 알아요.
          en: When there's a mark on the ground you move. Even I know that.
      - when: { cause: [charge, leap, dive] }
        text:
          ko: "{killer}이(가) 점선 그리는 거 봤는데. 못 봤어요?"
          en: I saw {killer} draw the dotted line. Didn't you?
      - when: { outcome: death, dashReady: true }
        text:
          ko: 대시 아껴서 뭐 해요? 죽으면 못 가져가는데.
          en: What were you saving the dash for? You can't take it with you.
      - when: { outcome: death, dashReady: false }
        text:
          ko: 대시를 너무 일찍 썼어요. 스님이 조급하면 진대요.
          en: You dashed too soon. The abbot says hurry is a kind of losing.
      - when: { outcome: return }
        text:
          ko: 레벨 {level}이에요? 저는 일곱 살이에요.
          en: You're level {level}? I'm seven.
      - text:
          ko: 스님은 닭 안 드세요. 저는 아직 스님 아니에요.
          en: Monks don't eat chicken. I'm not a proper monk yet.
