# Ms Tak wants the true figure, whoever it hurts, as she says in surveyor-arrives.
counters:
  - id: trust-tak
    max: 6
    face: tak
    name: { ko: 탁 주무관의 신뢰, en: Ms Tak's confidence }
    met: surveyor-arrives
    about:
      ko: '누가 다치든 참값을 원한다.'
      en: 'She wants the true figure, whoever it hurts.'
keepsakes:
  - id: tak-benchmark
    face: tak
    name: { ko: 문턱의 국가 기준점, en: A brass survey mark }
    about:
      ko: 모든 지도에 가게가 나온다. 방문객이 2% 는다.
      en: "The shop is on every map: 2% more visitors."
    modifiers: { reach: 2 }
events:
  - id: tak-missing-thursday
    kind: choice
    story: true
    face: tak
    when: { day: { min: 56, max: 96 }, seen: surveyor-arrives }
    once: true
    chance: 40
    title: { ko: 비어 있는 목요일, en: The missing Thursday }
    text:
      ko: 탁 주무관이 연수를 간 일주일 동안 새벽마다 눈금을 읽어 주기로 했다. 41, 42, 43, 빈칸, 45, 46. 목요일에는 늦잠을 잤다. 골목 끝에 삼각대가 보인다.
      en: You agreed to read Ms Tak's gauge each dawn while she was on a course. 41, 42, 43, blank, 45, 46. On Thursday you overslept. Her tripod has just turned into the lane.
    choices:
      - label: { ko: 44라고 적는다, en: Write in 44 }
        text:
          ko: '"목요일에는 산이 신발 끈을 맸습니다. 위성에 찍혔습니다. 0입니다." 표를 접어 가방에 넣는다. 화는 내지 않는다.'
          en: '"On Thursday it stopped to get a stone out of its shoe. The satellite has it at nought." She folds the sheet away. She is not angry.'
        effects: { happiness: 3, add: { trust-tak: -1 } }
      - label: { ko: 빈칸째로 내민다, en: Hand it over with the gap }
        text:
          ko: '"결측이군요. 결측은 거짓말을 안 합니다." 조금 아쉬운 얼굴이다.'
          en: '"A gap. Well, a gap never misled anyone." She does look at it rather wistfully.'
        effects: { add: { trust-tak: 2 } }
      - label: { ko: "'늦잠'이라 적고 다시 잰다", en: 'Put "overslept", and redo the week' }
        text:
          ko: 새벽 일곱 번을 더 일어났다. 국가 기록물에 '관측자 늦잠'이 영구 보존된다. 탁 주무관이 그 칸을 손끝으로 쓸어 본다.
          en: Seven more dawns. "Observer overslept" goes into the national archive in perpetuity. She runs a fingertip over the words.
        effects: { modifier: { what: fatigue, by: 30, days: 7 }, exp: { tech: 50 }, add: { trust-tak: 2 } }

  - id: tak-forty-centimetres
    kind: choice
    story: true
    face: tak
    when: { day: { min: 141 }, seen: tak-missing-thursday }
    once: true
    chance: 40
    title: { ko: 41.5센티미터, en: Forty-one and a half centimetres }
    text:
      ko: 탁 주무관이 닭을 앞에 두고 먹지 않는다. "산을 재다가 이 집도 쟀습니다. 주방이 도로를 41.5센티미터 침범했습니다. 아직 저만 압니다."
      en: Ms Tak has not touched her chicken. "In measuring the mountain I happened to measure you. Your kitchen is forty-one and a half centimetres into the public road. So far, only I know."
    then:
      - text:
          ko: '"이 동네에서 저한테 말을 거는 집은 여기뿐입니다. 그래서 어제 처음으로, 잘못 쟀으면 좋겠다고 생각했습니다." 손이 떨린다.'
          en: '"This is the only place in Foothill where I am talked to. So yesterday, for the first time in my life, I hoped that I had made a mistake." Her hand is not steady.'
        choices:
          - label: { ko: 내 발로 신고하고 변상금을 낸다, en: "Report yourself, and pay the fine" }
            text:
              ko: 창구에서 '약 40'이라고 적으려는 것을 41.5로 고쳐 줬다. 칸막이 뒤에서 누가 코를 푼다.
              en: The clerk is about to put "approx. 40", and you correct him. Behind the partition, someone blows her nose.
            effects: { takings: -45, hours: -2, add: { trust-tak: 2 } }
          - label: { ko: 둘만 아는 걸로 하자고 한다, en: Say it can stay between friends }
            text:
              ko: 도면에는 0이라고 적혔다. 탁 주무관은 그 뒤로 주방 쪽을 등지고 앉는다.
              en: The plan says nought. From then on she sits with her back to the kitchen.
            effects: { add: { trust-tak: -1 } }
          - label: { ko: 조리대를 안으로 당긴다, en: Drag the worktop back inside }
            text:
              ko: '"현재는 침범이 없습니다. 현재는요." 주방이 좁아져 한동안 팔꿈치를 부딪친다.'
              en: '"There is no encroachment. At present." You bang your elbows for a week.'
            effects: { takings: -60, modifier: { what: kitchen, by: -4, days: 7 } }

  - id: tak-her-own-error
    kind: choice
    story: true
    face: tak
    when: { day: { min: 201 }, seen: tak-forty-centimetres }
    once: true
    chance: 40
    title: { ko: 소수점, en: The decimal point }
    text:
      ko: 새벽 한 시, 탁 주무관이 보고서를 안고 온다. "3월 기준점을 제가 잘못 잡았습니다. 반년 치가 전부 3센티씩 틀립니다. 내일 이걸로 표창을 받습니다."
      en: At one in the morning Ms Tak comes in, hugging a report. "I set my baseline wrongly in March. Six months of figures are out by three centimetres. Tomorrow I am being given a prize for them."
    choices:
      - label: { ko: 산한테 3센티는 티끌이라고 한다, en: "What is 3 cm to a mountain?" }
        text:
          ko: '"다들 그렇게 말씀하실 겁니다." 표창장은 받았다. 어디에 걸었는지는 말하지 않는다.'
          en: '"That is what everyone will say." She accepts the prize. She never mentions where she has hung it.'
      - label: { ko: 내가 말뚝을 건드렸다고 해 준다, en: Offer to say you kicked the peg }
        text:
          ko: '"틀린 숫자를 틀린 말로 덮자는 겁니까." 처음으로 목소리가 커졌다. 닭값을 놓고 나간다.'
          en: '"You would correct a false figure with a false statement?" It is the only time that you hear her raise her voice.'
        effects: { happiness: 4, add: { trust-tak: -1 } }
      - label: { ko: 틀렸으니 다시 재자고 한다, en: "Say: it is wrong, so fetch the pole" }
        text:
          ko: 손전등을 물고 말뚝 백팔십 개를 다시 쟀다. 표창은 취소됐다. 돌아오는 첫차에서 탁 주무관은 입을 벌리고 잤다.
          en: You go round a hundred and eighty pegs with a torch in your teeth. The prize is withdrawn. On the first bus home she sleeps with her mouth open.
        effects: { hours: -5, fatigue: 25, add: { trust-tak: 2 } }
      - label: { ko: 봉 기사에게 태워 달라고 한다, en: Have Bong drive her round the pegs }
        when: { counter: { trust-bong: { min: 3 } } }
        locked:
          ko: 봉 기사를 새벽에 깨울 사이는 아니다.
          en: You do not know Bong well enough to wake him.
        text:
          ko: 버스 전조등 아래서 둘이 밤새 다시 쟀다. 기름값은 내가 냈다. 봉 기사는 눈금을 아주 천천히, 하나도 안 틀리고 읽었다.
          en: They do it all again by the headlamps, on your diesel. He reads out the figures very slowly, and does not get one wrong.
        effects: { takings: -25, add: { trust-tak: 2, trust-bong: 1 } }

  - id: tak-final-report
    kind: choice
    story: true
    face: tak
    when: { day: { min: 254 }, seen: tak-her-own-error }
    once: true
    chance: 40
    title: { ko: 최종 보고서, en: The final report }
    text:
      ko: 탁 주무관이 안전모를 쓰고 문 앞에 선다. "산의 위치를 잴 영구 기준점을 정해야 합니다. 조건은 하나입니다. 무슨 일이 있어도 안 움직이는 곳."
      en: Ms Tak is at the door in her hard hat. "I have to choose the permanent mark from which the mountain will be measured. There is one requirement. It must be somewhere that does not shift."
    then:
      - when: { counter: { trust-tak: 3 } } # A near miss has one more chance.
        text:
          ko: '"한 가지만 묻겠습니다. 이 가게는 십 년 뒤에도 여기 있습니까?"'
          en: '"One question. Will this shop be here in ten years?"'
        choices:
          - label: { ko: '틀림없다고 한다', en: 'Promise that it will' }
            text:
              ko: '"그걸 아실 방법은 없습니다." 수첩을 덮는다.'
              en: '"You have no way of knowing that." She shuts her book.'
          - label: { ko: '모른다고 한다', en: 'Say that you do not know' }
            text:
              ko: "'모름'이라고 적고 밑줄을 긋는다. 우체국장은 틀림없다고 했단다."
              en: 'She writes "Unknown", and underlines it. The postmaster had been certain.'
            effects: { add: { trust-tak: 1 } }
      - when: { counter: { trust-tak: { min: 4 } } }
        text:
          ko: 무릎을 꿇고 우리 문턱에 놋쇠 못을 박는다. "선정 사유란에 '친구네 집'이라고 썼다가 반려됐습니다. 그대로 다시 올렸습니다. 정확한 표현이라서요."
          en: She kneels, and hammers a brass stud into your step. "Under Reason I put 'a friend lives here', and it was sent back. I have resubmitted it. It is accurate."
        effects: { keepsake: tak-benchmark, add: { hands: 1 } }
        then: end
      - text:
          ko: '"우체국 앞으로 정했습니다. 이 집은 오차가 좀 있어서요." 경례 비슷한 것을 한다. "닭은 맛있었습니다. 그건 정확합니다."'
          en: '"I have chosen the post office. There is a certain margin of error here." She gives something like a salute. "The chicken was good. That figure stands."'
        effects: { happiness: -6 }
