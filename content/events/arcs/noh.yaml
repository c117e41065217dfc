# Mr Noh takes correction for love and praise for inattention, as he says in noh-red-pen.
# His novel is in cast-lane.yaml.
counters:
  - id: trust-noh
    max: 6
    face: noh
    name: { ko: 노 선생의 평점, en: Mr Noh's regard }
    met: noh-red-pen
    about:
      ko: '고쳐 주는 것은 정이고, 칭찬은 안 읽었다는 뜻이다.'
      en: 'To correct is to care. Praise means that you did not read it.'
keepsakes:
  - id: noh-pen
    face: noh
    name: { ko: 노 선생의 빨간 펜, en: Mr Noh's red pen }
    about:
      ko: 청구서의 틀린 데가 보인다. 영업일마다 하루 매상의 1%를 되찾는다.
      en: "You catch the errors in your invoices: 1% of a day's takings back, each open day."
    daily: { takings: 1 }
events:
  - id: noh-gives-a-scroll
    kind: choice
    story: true
    face: noh
    when: { day: { min: 92, max: 132 }, seen: noh-red-pen }
    once: true
    chance: 40
    title: { ko: 선생의 휘호, en: A piece of calligraphy }
    text:
      ko: 노 선생이 옛 제자들을 거느리고 와서 족자를 편다. 가게에 주는 글이다. '어서 오십시요.' 제자들이 박수를 친다. 선생은 이쪽을 보고 있다.
      en: Mr Noh, attended by old pupils, unrolls a scroll that he has brushed for the shop. It reads YOUR ALWAYS WELCOME. The pupils applaud. He is watching you.
    choices:
      - label: { ko: 그 자리에서 양념으로 고친다, en: "Correct it now, in chilli sauce" }
        text:
          ko: 제자 둘이 무례하다며 나가 버렸다. 선생은 빨간 동그라미 앞에 오래 서 있다. "세 집에 써 드렸는데 다 그냥 걸려 있습니다."
          en: Two of the pupils walk out. Mr Noh stands a long time before the red ring. "I have given that to three shops," he says. "In the others it is still hanging."
        effects: { regulars: -1, awareness: 600, add: { trust-noh: 2 } }
      - label: { ko: 명필이라며 제일 좋은 데 건다, en: "Admire it, and hang it up" }
        text:
          ko: '"마음에 드신다니 다행입니다." 선생은 그 밑을 지날 때마다 눈을 내리깐다.'
          en: '"I am glad that it pleases you." He lowers his eyes whenever he passes under it.'
        effects: { takings: -20, regulars: 2 }
      - label: { ko: 나중에 조용히 귀띔한다, en: Have a quiet word afterwards }
        text:
          ko: '"보셨군요. 보시고도 한 시간을 참으셨고요. 70점입니다."'
          en: '"So you saw. And sat on it for an hour. Seven out of ten."'
        effects: { add: { trust-noh: 1 } }

  - id: noh-bad-chapter
    kind: choice
    story: true
    face: noh
    when: { day: { min: 128 }, seen: noh-gives-a-scroll }
    once: true
    chance: 40
    title: { ko: 추도문, en: A few words for his wife }
    text:
      ko: '"집사람 십 주기에 읽을 글입니다." 노 선생이 원고지를 내민다. 현숙하고 자애로운 부인이 나온다. 틀린 글자는 하나도 없고, 누구 이야기인지는 모르겠다.'
      en: '"It is ten years since my wife died. I am to read this at the grave." It describes a virtuous and devoted helpmeet. There is not one error in it, and it could be about anyone.'
    choices:
      - label: { ko: 사모님이 기뻐하시겠다고 한다, en: Say that she would be touched }
        text:
          ko: '"그 사람을 모르시니까요." 선생이 원고를 반듯하게 접는다.'
          en: '"You did not know her, of course." He folds it exactly in half.'
      - label: { ko: "빵점이라고, 다시 쓰라고 한다", en: Give it nought. Do it again }
        text:
          ko: 네 번을 돌려보냈다. 다섯 번째는 세 줄이다. '코를 골았다. 내 닭 껍질을 뺏어 먹었다. 요즘은 껍질이 남는다.' 고칠 데가 없었다.
          en: You send it back four times. The fifth is three lines long. "She snored. She stole the skin off my chicken. These days there is skin left over." You can find nothing to correct.
        effects: { happiness: -4, add: { trust-noh: 2 } }
      - label: { ko: 조금 긴 것 같다고 한다, en: Suggest that it is a little long }
        text:
          ko: 형용사 열한 개가 빠졌다. 부인의 윤곽이 조금 보인다.
          en: Eleven adjectives come out. You can very nearly see her.
        effects: { hours: -2, add: { trust-noh: 1 } }

  - id: noh-old-pupil
    kind: choice
    story: true
    face: noh
    when: { day: { min: 174 }, seen: noh-bad-chapter }
    once: true
    chance: 40
    title: { ko: 3학년 4반 17번, en: A boy in the third row }
    text:
      ko: 닭 배송 기사가 노 선생을 보더니 상자를 놓고 그냥 나간다. "제자입니다. 어머니께 쓴 편지를 제가 교실에서 읽으며 고쳤습니다. 서른두 군데를. 그 뒤로 글을 안 씁니다. 송장에도 동그라미만 칩니다."
      en: The man who brings your chickens sees Mr Noh, drops the crate and leaves. "I taught him. He wrote a letter to his mother, and I corrected it aloud to the class. Thirty-two errors. You will have noticed that he signs with a circle."
    choices:
      - label: { ko: 다 잘되라고 하신 일이라고 한다, en: Say that he meant well }
        text:
          ko: '"저도 삼십 년 동안 그렇게 채점해 왔습니다." 그날은 닭을 남긴다.'
          en: '"That is the mark that I have been giving myself for thirty years." He leaves his chicken.'
        effects: { add: { trust-noh: -1 } }
      - label: { ko: 사과 편지를 전해 주겠다고 한다, en: Offer to pass on a letter }
        text:
          ko: 흠잡을 데 없는 넉 장이었다. 기사는 받아서 조수석에 놓았다. 아직 거기 있다.
          en: It is four faultless pages. The driver puts it on the passenger seat, where it still is.
        effects: { hours: -2, takings: -35 }
      - label: { ko: 틀리셨으니 가서 말로 하라고 한다, en: Tell him he was wrong. Take him there }
        text:
          ko: 새벽 물류 창고까지 모시고 갔다. 선생은 준비한 말을 다 잊고 "내가, 그게, 미안허다" 했다. 비문이었다. 다음 날 송장에 이름 석 자가 있다.
          en: You take him to the depot at dawn. He forgets his speech, and says, "I never should of." Next morning there is a name on the delivery note.
        effects: { hours: -4, fatigue: 15, add: { trust-noh: 2 } }

  - id: noh-school-report
    kind: choice
    story: true
    face: noh
    when: { day: { min: 207 }, seen: noh-old-pupil }
    once: true
    chance: 40
    title: { ko: 생활 통지표, en: Your report }
    text:
      ko: 노 선생이 누런 봉투를 내민다. 어디서 구했는지 옛날 통지표 용지다. "한 학기를 지켜보았습니다. 보호자 확인은 생략합니다."
      en: Mr Noh hands you a brown envelope. He has found an old school report form somewhere. "I have had you under observation for a term. It need not be signed by a parent."
    then:
      - when: { counter: { trust-noh: 3 } } # A near miss has one more chance.
        text:
          ko: "봉투에 '생활 통지포'라고 적혀 있다. 선생은 창밖을 본다."
          en: 'The envelope is marked END OF TERM REPROT. He is looking out of the window.'
        choices:
          - label: { ko: '두 손으로 받는다', en: 'Take it with both hands' }
            text:
              ko: '선생이 작게 한숨을 쉰다.'
              en: 'He gives a very small sigh.'
          - label: { ko: '다시 써 오시라고 한다', en: 'Hand it back' }
            text:
              ko: '선생이 안주머니에서 다른 봉투를 꺼낸다. 이쪽이 더 두껍다.'
              en: 'He takes a second envelope from his coat. This one is thicker.'
            effects: { add: { trust-noh: 1 } }
      - when: { counter: { trust-noh: { min: 4 } } }
        text:
          ko: '''버릇이 없고 어른을 어려워하지 않음. 남의 글을 끝까지 읽음.'' 봉투에 빨간 펜이 같이 들어 있다. "저는 이제 틀리는 쪽을 해 보려고 합니다. 늦었지만 재미있습니다."'
          en: '"Insolent. No respect for age. Reads to the end." The red pen is in the envelope too. "I mean to take up making mistakes. I have left it late, but I find that I enjoy it."'
        effects: { keepsake: noh-pen, add: { hands: 1 } }
        then: end
      - text:
          ko: '''예의 바르고 원만함.'' 고맙다고 하자 선생이 모자를 쓴다. "기억이 잘 안 나는 학생에게 쓰던 말입니다."'
          en: '"A pleasant and courteous member of the class." You thank him, and he puts on his hat. "It is what I used to write when I could not picture the child."'
        effects: { happiness: -6 }
