recruitStories:
  - id: maiden
    greeting:
      ko: "\"비명 안 지르시네요.\" 머리카락 사이로 한쪽 눈이 한참 나를 본다."
      en: "\"You didn't scream.\" One eye looks at you through the hair for a long time."
    cry: { ko: "\"춥죠?\"", en: "\"Chilly, isn't it?\"" }
    talks:
      - text:
          ko: "\"제가 거울에 나타나면 다들 비명만 질러요. 저는 그냥 앞머리 좀 보려던 건데.\""
          en: "\"Whenever I appear in a mirror, people scream. I'm only trying to check my fringe.\""
        choices:
          - label: { ko: 전용 거울을 달아 준다, en: Put up a mirror just for her }
            text:
              ko: 사백 년 만에 제 얼굴을 찬찬히 본다. "어머, 나 괜찮네."
              en: She has her first proper look in four hundred years. "Oh," she says. "I'm quite nice."
            teaches: guard
          - label: { ko: 비명도 인사라고 한다, en: Say a scream is a kind of hello }
            text:
              ko: 다음 손님에게 마주 비명을 질러 준다. 뜻밖에 친해졌다.
              en: She screams back at the next one. They have since become friends.
            teaches: damage
      - text:
          ko: "\"사또를 일곱 명 찾아갔는데 말 꺼내기도 전에 다 죽었어요. 그래서 제 사연을 끝까지 해 본 적이 없어요.\""
          en: "\"I went to seven magistrates, and each died of fright before I'd begun. I have never once got to the end of my story.\""
        choices:
          - label: { ko: 닭을 튀겨 놓고 듣는다, en: Fry a chicken and listen }
            text:
              ko: 동틀 때 끝났다. 범인은 삼백 년 전에 죽었다. 그래도 속이 시원하단다.
              en: It ends at dawn. The culprit has been dead for three centuries. She feels much better.
            teaches: guard
          - label: { ko: 민원 서류로 써 준다, en: Help her fill in a complaint }
            text:
              ko: 구청에서 '담당 부서가 아님'이라고 답이 왔다. 산 사람 대접은 처음이라며 웃는다.
              en: "The council replies that it is another department. She laughs: it is just how they treat the living."
            teaches: haste
      - text:
          ko: "\"머리는 시집가야 올리는 거래서 여태 풀고 다녔어요. 근데 국에 자꾸 빠져요. 그냥, 제가 묶어도 되는 거죠?\""
          en: "\"A girl puts her hair up when she marries, so mine's stayed down. But it gets in the soup. I could just tie it. Couldn't I?\""
        choices:
          - label: { ko: 치킨 상자 고무줄을 건넨다, en: Hand her a rubber band }
            text:
              ko: 질끈 묶는다. 아무 일도 안 일어난다. 그게 분해서 웃다가 운다. 옷에 색이 돈다.
              en: She ties it. Nothing happens, and she laughs until she cries. Colour creeps into her dress.
            teaches: damage
          - label: { ko: 붉은 댕기를 사 온다, en: Buy her a red ribbon }
            text:
              ko: 이마가 시원하단다. 내친김에 소복도 벗어 던졌다. 노랑을 좋아했단다.
              en: Her forehead feels wonderful. While she is at it she gives up white. She always liked yellow.
            teaches: guard
    farewell:
      ko: "\"한 맺혀서 가는 거 아니에요. 그냥 가는 거예요. 이런 건 처음이네요.\" 수챗구멍에 머리카락이 한 올도 없다."
      en: "\"I'm not leaving with a grudge. I'm just leaving. How novel.\" There is not one hair in the plughole."
    epilogue:
      distant:
        ko: 처녀귀신은 화장실 거울을 맡고 있다. 손님들이 손을 아주 빨리 씻는다.
        en: The maiden ghost has taken over the washroom mirror. Customers wash their hands very quickly.
      close:
        ko: 처녀귀신은 목요일마다 구석 자리에서 남의 사연을 듣는다. 반드시 끝까지 듣는다.
        en: On Thursdays the maiden ghost hears people's troubles at the corner table. She always lets them finish.
  - id: bachelor
    greeting:
      ko: "\"붉은 실이 아니오? 아, 그냥 끈. 그렇소. 그래도 가겠소.\""
      en: "\"Is this the red thread of fate? Ah. String. I shall come all the same.\""
    cry: { ko: "\"추신!\"", en: "\"Postscript!\"" }
    talks:
      - text:
          ko: 몽달귀신이 편지를 내민다. "좀 봐 주시오. 첫 줄만 이백 년 고쳤소." '날씨가 좋소'라고 적혀 있다.
          en: The bachelor ghost holds out a letter. "Your opinion, please. I have spent two centuries on the first line." It says, "Fine weather."
        choices:
          - label: { ko: 본론부터 쓰라고 한다, en: Tell him to get to the point }
            text:
              ko: "'좋소'만 남았다. 얼굴이 파래졌다 빨개진다. 명문이다."
              en: He crosses out "weather". He goes from blue to red. It is a masterpiece.
            teaches: damage
          - label: { ko: 좋은 첫 줄이라고 한다, en: Say it is a good line }
            text:
              ko: 그날 정말 날씨가 좋았단다. 그 사람이 빨래를 널고 있었단다.
              en: It really was fine that day, he says. She was hanging out the washing.
            teaches: guard
      - text:
          ko: "\"고백할 것이 있소. 답장이 안 오는 것은, 부친 적이 없어서요. 안 부치면 아직 거절도 아니잖소.\""
          en: "\"I have a confession. There has been no reply because I never sent it. Until I do, she has not said no.\""
        choices:
          - label: { ko: 무덤까지 같이 가 준다, en: Walk him to her grave }
            text:
              ko: 증손이 스물둘이다. 잘 살았구려, 하고 편지를 놓는다. 돌아오는 걸음이 가볍다.
              en: She had twenty-two great-grandchildren. "Well done," he says, and leaves the letter. He floats higher on the way home.
            teaches: damage
          - label: { ko: 다른 것도 써 보라고 한다, en: Suggest he write something else }
            text:
              ko: 가게 리뷰를 썼다. 열네 장이다. 읽은 사람마다 울면서 주문한다.
              en: He reviews the shop, in fourteen pages. People ring up to order in tears.
            teaches: haste
      - text:
          ko: 우편함 앞에서 몽달귀신이 굳어 있다. 제 앞으로 온 것이 있단다. 내가 어제 넣은 것이다. 차마 못 뜯는다.
          en: He is standing rigid at the letter box. There is one for him. You posted it yesterday. He cannot bring himself to open it.
        choices:
          - label: { ko: 소리 내어 읽어 준다, en: Read it aloud }
            text:
              ko: "'날씨가 좋소. 와 줘서 고맙소.' 연애편지가 아니어도 되는 줄은 몰랐단다."
              en: "\"Fine weather. Glad you are here.\" He had not known that other kinds of letter would do."
            teaches: guard
          - label: { ko: 모르는 척한다, en: Pretend to know nothing }
            text:
              ko: 사흘 뒤 답장이 왔다. 첫 줄을 사흘 만에 쓴 것이다.
              en: The reply comes in three days. For him, that is by return of post.
            teaches: haste
    farewell:
      ko: "\"편지하겠소.\" 몽달귀신이 말한다. 이백 년쯤 걸릴 것이다. 우편함은 그대로 두기로 한다."
      en: "\"I shall write,\" he says. It will take about two hundred years. You decide to keep the letter box."
    epilogue:
      distant:
        ko: 몽달귀신은 두 번째 줄을 쓰기 시작했다.
        en: The bachelor ghost has made a start on the second line.
      close:
        ko: 몽달귀신은 동네 연애편지를 대필한다. 올해 세 쌍이 혼인했고, 청첩장은 꼬박꼬박 그에게도 온다.
        en: The bachelor ghost writes the neighbourhood's love letters. There have been three weddings, and he was asked to them all.
  - id: gangsi
    greeting:
      ko: "콩. 강시가 한 걸음 다가온다. 팔을 뻗고 있어서 악수는 이미 시작되었다."
      en: "Hop. His arms are out already, so you shake one."
    cry: { ko: "콩!", en: "Hop!" }
    talks:
      - text:
          ko: 강시가 문턱 앞에서 콩, 콩, 제자리 뛰기를 한다. 한 시간째다. 도와 달라는 말은 죽어도 안 한다.
          en: The hopping corpse has been bouncing at the doorstep for an hour. He would die before he asked for help, and has.
        choices:
          - label: { ko: 경사로를 놓는다, en: Put in a ramp }
            text:
              ko: 유모차 손님도 늘었다. 강시가 괜히 하루에 열 번씩 드나든다.
              en: It brings in people with prams, too. He goes in and out ten times a day for the pleasure of it.
            teaches: guard
          - label: { ko: 구령을 붙여 준다, en: Count him in }
            text:
              ko: 셋에 넘었다. 천장에 모자 자국이 났다. 자랑스러워한다.
              en: On three he clears it. He is proud of the dent in the ceiling.
            teaches: damage
      - text:
          ko: 이마의 부적을 읽어 보니 주문이 아니라 송장이다. '고향으로. 취급 주의.' 주소는 비에 번졌다.
          en: "You read the charm on his forehead. It is not a spell but a shipping label: HOME. THIS WAY UP. The rain has had the address."
        choices:
          - label: { ko: 지도를 펴고 하나씩 짚는다, en: Go through the atlas with him }
            text:
              ko: 바닷가 어디쯤에서 콩, 뛴다. 지금은 공항이다. 엽서를 한 장 구해 줬다.
              en: Somewhere on the coast he gives a hop. It is an airport now. You find him a postcard of it.
            teaches: haste
          - label: { ko: 가게 주소를 적어 넣는다, en: Write in the shop's address }
            text:
              ko: 눈을 모아 한참 읽는다. 배송이 끝난 짐처럼 조용해진다.
              en: He reads it, cross-eyed, for a long time. He goes quiet, like a parcel that has arrived.
            teaches: guard
      - text:
          ko: 강시가 바닥에 쓴다. 팔을 뻗고 다니는 건 덮치려는 게 아니란다. 떠나던 날 아이를 안으려다 굳었단다.
          en: He scratches words on the floor. His arms are not out to seize anyone. He was reaching for his daughter, the day he left, and they set.
        choices:
          - label: { ko: 그 팔 사이로 들어간다, en: Step in between them }
            text:
              ko: 삐걱, 하고 팔꿈치가 굽는다. 무릎도. 차갑고, 오래 걸린다.
              en: With a creak, the elbows bend. Then the knees. It is very cold, and goes on for some time.
            teaches: guard
          - label: { ko: 따뜻한 기름으로 주물러 준다, en: Rub in warm frying oil }
            text:
              ko: 관절이 하나씩 풀린다. 제일 먼저 한 일은 쪼그려 앉아 우는 것이었다. 다음은 춤.
              en: One by one the joints give. The first thing he does is crouch down and cry. The second is dance.
            teaches: damage
    farewell:
      ko: 강시가 손을 흔들고 싶어서 온몸을 좌우로 흔든다. 콩, 콩, 소리가 고개 너머까지 들린다.
      en: He cannot wave, so he rocks from side to side. You can hear the hops all the way up the pass.
    epilogue:
      distant:
        ko: 강시는 쉬는 날이면 빨래 건조대 노릇을 한다. 불만은 없어 보인다.
        en: On his days off the hopping corpse serves as a clothes horse. He has not complained.
      close:
        ko: 강시는 아침마다 약수터 체조에 나간다. 어르신들 사이에서 유연한 편이다.
        en: The hopping corpse goes to morning exercises in the park. Among the pensioners he is considered supple.
  - id: hungry-ghost
    greeting:
      ko: "\"치킨집이요? 치킨, 집? 집이 치킨이에요?\" 끈은 벌써 반쯤 먹었다."
      en: "\"A chicken shop? A whole shop, of chicken?\" It has eaten half the cord."
    cry: { ko: "\"잘 먹겠습니다!\"", en: "\"Is anyone having that?\"" }
    talks:
      - text:
          ko: 아귀가 빈 접시를 핥고, 접시 밑을 핥고, 내 눈치를 본다. "맛은 몰라요. 너무 빨리 지나가서."
          en: The hungry ghost licks the plate, then under the plate, then looks guilty. "I don't know how it tastes. It goes by too fast."
        choices:
          - label: { ko: 한 점을 백 번 씹게 한다, en: Make it chew a hundred times }
            text:
              ko: 예순 번째에 눈이 커진다. "짜요!" 처음 안 맛이다.
              en: At sixty its eyes widen. "Salty!" It is the first flavour it has ever met.
            teaches: guard
          - label: { ko: 더 빨리 튀겨 본다, en: Try to fry faster than it eats }
            text:
              ko: 스물세 마리에서 내가 졌다. 누가 끝까지 해 준 건 처음이란다.
              en: You give out at twenty-three birds. Nobody has ever tried before, it says.
            teaches: damage
      - text:
          ko: "\"살아서는 곳간이 아홉 개였어요. 흉년에 문을 잠갔죠. 밖에서 나던 소리가, 지금 제 배에서 나는 소리예요.\""
          en: "\"I had nine granaries. In the famine I locked them. The noise they made outside is the noise my stomach makes now.\""
        choices:
          - label: { ko: 말없이 한 마리 더 준다, en: "Give it another, in silence" }
            text:
              ko: 받을 자격이 없다고 한다. 자격 보고 주는 집이 아니라고 했다.
              en: It says that it does not deserve it. You say it is not that kind of shop.
            teaches: guard
          - label: { ko: 가게 열쇠를 맡긴다, en: Put it in charge of the door }
            text:
              ko: 밤새 열쇠를 쥐고 떨더니, 아침에 문을 활짝 열어 놓았다.
              en: It shakes all night with the key in its fist. In the morning the door is wide open.
            teaches: haste
      - text:
          ko: 문밖에 배고파 보이는 아이가 서 있다. 아귀가 제 몫의 닭다리를 든 채 굳었다. 손이 덜덜 떨린다.
          en: There is a hungry-looking child outside. The ghost has frozen, with its own drumstick halfway to its mouth.
        choices:
          - label: { ko: 아무 말 않고 기다린다, en: "Say nothing, and wait" }
            text:
              ko: 다리가 문밖으로 나간다. 돌아온 아귀가 배를 만진다. "이상해요. 소리가 안 나요."
              en: The drumstick goes out of the door. The ghost comes back feeling its belly. "That's odd. It's stopped."
            teaches: guard
          - label: { ko: 등을 살짝 민다, en: Give it a small push }
            text:
              ko: 엎어지면서 건넸다. 아이가 고맙다고 한다. 아귀가 난생처음 트림을 한다.
              en: It hands the thing over while falling flat. The child says thank you. For the first time ever, the ghost burps.
            teaches: damage
    farewell:
      ko: "\"도시락은 됐어요.\" 아귀가 말하고, 스스로 놀란다. 그래도 싸 준다. 대문 앞에서 다 먹는다."
      en: "\"No need for a packed lunch,\" it says, astonishing itself. You pack one anyway. It lasts as far as the gate."
    epilogue:
      distant:
        ko: 아귀가 온 뒤로 음식물 쓰레기 봉투를 산 적이 없다. 장부에서는 그게 유일한 위안이다.
        en: Since the hungry ghost came you have thrown nothing away. It is the only comfort in the accounts.
      close:
        ko: 아귀는 마감 뒤 남은 닭을 들고 골목을 돈다. 돌아올 때는 빈손이고, 배가 부르다고 한다.
        en: After closing, the hungry ghost takes the leftovers round the lane. It comes back empty-handed, and says it is full.
  - id: reaper
    greeting:
      ko: "\"모시러 왔다가 모셔지는 경우는 서식이 없습니다. 일단 동행하겠습니다.\""
      en: "\"There is no form for being collected by the client. I had better come along.\""
    cry: { ko: "\"다음 분.\"", en: "\"Next, please.\"" }
    talks:
      - text:
          ko: "\"출장비 정산이 안 됩니다. 사장님을 모셔 가야 출장이 끝나는데, 영수증이 전부 치킨입니다.\""
          en: "\"I cannot claim my expenses. The trip does not end until I bring you in, and all the receipts are for chicken.\""
        choices:
          - label: { ko: "'잠복근무'라고 써 준다", en: Write "surveillance" on them }
            text:
              ko: 결재가 났다. 위에서 다음엔 양념으로 잠복해 보라고 한다.
              en: They are approved. Head office suggests that he next observe the spicy one.
            teaches: haste
          - label: { ko: 천천히 하시라고 한다, en: Tell him to take his time }
            text:
              ko: "\"오십 년쯤 걸릴 수도 있겠습니다.\" 수첩에 적고 밑줄을 긋는다."
              en: "\"It could take fifty years.\" He writes that down, and underlines it."
            teaches: guard
      - text:
          ko: "\"삼백 년 동안 어느 집에서도 어서 오라는 말을 못 들었습니다. 여기서는 문만 열면 하시더군요. 아무한테나 하시는 겁니까.\""
          en: "\"In three hundred years, no house has told me to come in. You say it whenever the door opens. Do you say it to just anyone?\""
        choices:
          - label: { ko: 아무한테나 한다고 한다, en: "Yes, to anyone" }
            text:
              ko: "\"저도 아무한테나 갑니다.\" 동종 업계였다며 악수를 청한다."
              en: "\"I too come to anyone.\" He shakes your hand, as one in the same trade."
            teaches: damage
          - label: { ko: 나갔다 다시 들어와 보라고 한다, en: Have him come in again }
            text:
              ko: 어서 오세요. 열한 번 했다. 갓 아래가 좀 젖었다.
              en: "\"Come in,\" you say, eleven times. It is a little damp under the hat."
            teaches: guard
      - text:
          ko: "\"승진 통보가 왔습니다. 미결 한 건만 처리하면 됩니다.\" 명부를 편다. 내 이름 위에 양념이 묻어 있다. \"읽을 수가 없군요.\""
          en: "\"I am to be promoted, once I close one last case.\" He opens the register. There is sauce on your name. \"Illegible,\" he says."
        choices:
          - label: { ko: 물티슈를 내민다, en: Offer him a wet wipe }
            text:
              ko: 받아서 손만 닦는다. 판독 불가로 종결. 융통성을 인정받아 승진했다.
              en: He uses it on his fingers. Case closed as unreadable. He is promoted for showing initiative.
            teaches: guard
          - label: { ko: 양념을 한 방울 더 떨군다, en: Add another drop }
            text:
              ko: "\"저런.\" 도장을 찍는다. 새 관복이 내려온다. 근무지는 여기로 적어 냈단다."
              en: "\"Dear me.\" He stamps it. New robes descend. He has put this down as his office."
            teaches: damage
    farewell:
      ko: "\"또 뵙겠습니다.\" 저승사자가 말하고 얼른 덧붙인다. \"아주 나중에 말입니다.\""
      en: "\"I shall see you again,\" he says, and adds quickly, \"Not for a good while.\""
    epilogue:
      distant:
        ko: 저승사자의 서류는 아직 밀려 있다. 산밑동 어르신들이 유난히 정정하다.
        en: Death's clerk is still behind with his paperwork. The old people of Foothill are remarkably well.
      close:
        ko: 저승사자는 이제 모시러 갈 때 닭을 한 마리 들고 간다. 어서 오라는 집이 생겼다고 한다.
        en: Death's clerk now takes a chicken along when he calls. At some houses, he says, they ask him in.
