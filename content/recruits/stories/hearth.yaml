recruitStories:
  - id: ghost-fire
    greeting:
      ko: "\"나 안 뜨거워. 그래도 돼?\" 소매 속으로 들어와 조그맣게 켜져 있다."
      en: "\"I'm not very hot. Is that all right?\" It gets into your sleeve and glows there."
    cry: { ko: "\"나도 불이야!\"", en: "\"I AM a fire!\"" }
    talks:
      - text:
          ko: 도깨비불이 손바닥에 내려앉는다. 뜨겁지 않다. 그게 부끄러운 모양이다. "불인데, 라면 하나 못 끓여."
          en: The ghost fire settles on your palm. It is not hot, and it is ashamed of this. "A fire, and I can't boil an egg."
        choices:
          - label: { ko: 입김을 불어 준다, en: Blow on it }
            text:
              ko: 화르륵 커졌다가 제풀에 놀란다. 눈썹이 조금 탔다. 둘 다 기뻐한다.
              en: It flares up and frightens itself. You lose part of an eyebrow. You are both delighted.
            teaches: damage
          - label: { ko: 그래서 만질 수 있다고 한다, en: Say that is why you can hold it }
            text:
              ko: 한참 말이 없다. 그날부터 주머니에서 잔다.
              en: It says nothing for a while. From that night on it sleeps in your pocket.
            teaches: guard
      - text:
          ko: "\"옛날엔 사람들 길 잃게 하는 게 일이었어. 사실 나도 길을 몰랐어. 다들 그냥 따라온 거야.\""
          en: "\"They say I used to lead travellers astray. I didn't know the way either. They just kept following.\""
        choices:
          - label: { ko: 동네 길을 가르친다, en: Teach it the lanes }
            text:
              ko: 사흘 만에 지름길을 찾았다. 남의 집 굴뚝을 지나는 길이다.
              en: In three days it has found a short cut. It goes through other people's chimneys.
            teaches: haste
          - label: { ko: 같이 헤매 준다, en: Get lost with it }
            text:
              ko: 새벽에야 돌아왔다. 누구랑 같이 잃어버리니까 산책이더란다.
              en: You get home at dawn. With company, it says, being lost is just a walk.
            teaches: guard
      - text:
          ko: "\"한 번만, 누굴 제대로 집까지 데려다주고 싶어. 바람에 안 꺼지게 옷 같은 게 있으면.\""
          en: "\"Just once I'd like to see somebody all the way home. If only I had something to keep the wind off.\""
        choices:
          - label: { ko: 붉은 비단을 끊어 온다, en: Buy red silk }
            text:
              ko: 비단 속에서 처음으로 똑바로 탄다. "따라와. 이번엔 알아."
              en: Inside the silk it burns straight for the first time. "Follow me. I know this one."
            teaches: damage
          - label: { ko: 내 앞치마를 잘라 준다, en: Cut up your apron }
            text:
              ko: 기름 냄새 나는 초롱이 되었다. 어디서든 집 냄새가 난다고 좋아한다.
              en: The lantern smells of frying. Now, it says, it can always tell which way is home.
            teaches: guard
    farewell:
      ko: "\"배웅은 내가 할게.\" 도깨비불이 앞장서서 산으로 간다. 반대쪽이다. 돌아와서 다시 간다."
      en: "\"I'll see myself out.\" It sets off for the mountain, the wrong way, comes back, and sets off again."
    epilogue:
      distant:
        ko: 도깨비불은 튀김기 밑에서 겨울을 났다. 가스 검침원이 고개를 갸웃한다.
        en: The ghost fire wintered under the fryer. The man who reads the gas meter is puzzled.
      close:
        ko: 도깨비불은 막차에서 내린 사람들을 집까지 바래다준다. 올해 산밑동에서 길 잃은 사람은 없다.
        en: The ghost fire meets the last bus and walks people home. Nobody in Foothill has been lost all year.
  - id: fire-dog
    greeting:
      ko: "불개가 손을 핥는다. 소매가 조금 탄다. 꼬리가 불똥을 튀긴다."
      en: "It licks your hand, and your cuff smoulders. Its tail is throwing sparks."
    cry: { ko: "\"멍!\"", en: "\"Woof!\"" }
    talks:
      - text:
          ko: 불개가 공을 물어 와 발치에 놓는다. 공이 녹는다. 불개가 공이 있던 자리와 나를 번갈아 본다.
          en: The fire dog drops a ball at your feet. The ball melts. It looks at the puddle, and then at you.
        choices:
          - label: { ko: 연탄을 던진다, en: Throw a coal briquette }
            text:
              ko: 물고 돌아올 때쯤엔 잘 붙어 있다. 꼬리에서 불티가 난다.
              en: By the time it is fetched it has caught nicely. Sparks fly off the tail.
            teaches: damage
          - label: { ko: 던지는 시늉만 한다, en: Only pretend to throw }
            text:
              ko: 옆 동네까지 갔다 왔다. 그래도 나를 믿는 눈이다. 미안해진다.
              en: It goes as far as the next town. It comes back still believing in you, which is awful.
            teaches: haste
      - text:
          ko: 불개가 자면서 낑낑댄다. 깜깜한 나라의 임금이 해를 물어 오라고 보냈단다. 빈 입으로는 못 돌아간다.
          en: The fire dog whimpers in its sleep. The king of the dark country sent it to fetch the sun, and it cannot go home without.
        choices:
          - label: { ko: 덴 입에 치킨무를 물린다, en: Give it cold radish to hold }
            text:
              ko: 치이익 소리가 난다. 천 년 만에 입을 다물고 잔다.
              en: There is a long hiss. It sleeps with its mouth shut for the first time in a thousand years.
            teaches: guard
          - label: { ko: 임금 욕을 해 준다, en: Be rude about the king }
            text:
              ko: 개한테 그런 걸 시키는 놈이 어디 있나. 불개가 작게, 처음으로 으르렁 맞장구를 친다.
              en: What sort of man asks that of a dog? Very quietly, for the first time, it growls in agreement.
            teaches: damage
      - text:
          ko: 일식이 있던 날 저녁, 불개가 뭔가를 물고 돌아왔다. 달걀만 한 해 조각이다. 임금 쪽을 한 번 보고, 내 발치에 놓는다.
          en: On the evening of the eclipse it comes back with a piece of sun the size of an egg. It glances towards the dark country, then drops it at your feet.
        choices:
          - label: { ko: 네가 가지라고 한다, en: Tell it to keep it }
            text:
              ko: 조각을 도로 문다. 이제는 뜨겁지 않은 모양이다.
              en: It picks the piece up again. It does not seem to burn any more.
            teaches: damage
          - label: { ko: 착하다고 말한다, en: Say "good dog" }
            text:
              ko: 그 말을 들으러 해까지 간 거였다. 온몸이 아침처럼 밝아진다.
              en: That is all it ever went to the sun for. It lights up like morning.
            teaches: haste
    farewell:
      ko: 불개가 목줄을 물어다 놓고 하늘을 본다. 몇 걸음 가다 돌아보고, 또 돌아본다. 발자국이 한동안 따뜻하다.
      en: It brings you its lead, and looks at the sky. It keeps stopping to look back. The pawprints stay warm for hours.
    epilogue:
      distant:
        ko: 불개는 아직 낮달만 보면 짖는다. 개집은 네 번째 새로 지었다.
        en: The fire dog still barks at the daytime moon. This is its fourth kennel.
      close:
        ko: 불개는 깜깜한 나라에 사표를 냈다. 가게 앞만 눈이 쌓이지 않는다.
        en: The fire dog has resigned from the dark country. Snow never settles outside your door.
  - id: crow
    greeting:
      ko: "\"무슨 가게라고요? …아. 저는 다리가 질겨요. 미리 말씀드려요.\""
      en: "\"A what shop? …Oh. My legs are very tough. I thought you should know.\""
    cry: { ko: "\"꽉 잡아요!\"", en: "\"Hold tight!\"" }
    talks:
      - text:
          ko: 까마귀가 다리 하나를 깃털 속에 숨기고 서 있다. "둘이에요. 원래 둘이었어요. 세트 메뉴 같은 건 생각도 마세요."
          en: The crow stands with one leg tucked out of sight. "Two. It has always been two. Don't go thinking about a family bucket."
        choices:
          - label: { ko: 직원은 안 튀긴다고 써 준다, en: "Put it in writing: staff are not fried" }
            text:
              ko: 각서를 둥지에 깐다. 세 번째 다리가 슬그머니 내려온다.
              en: It lines its nest with the document. The third leg comes slowly down.
            teaches: guard
          - label: { ko: 말없이 입맛을 다신다, en: Lick your lips }
            text:
              ko: 그렇게 빨리 나는 새는 처음 본다. 농담인 걸 알리는 데 이틀 걸렸다.
              en: You have never seen a bird move so fast. It takes two days to explain that it was a joke.
            teaches: haste
      - text:
          ko: "\"할머니는 고구려 벽화에 나왔어요. 해 한가운데요. 저는 어제 음식물 쓰레기통에 끼었고요.\""
          en: "\"My grandmother is on the wall of a royal tomb, in the middle of the sun. Yesterday I got stuck in a bin.\""
        choices:
          - label: { ko: 전단지에 그려 준다, en: Put it on the flyers }
            text:
              ko: 삼천 장을 찍었다. 할머니는 한 장뿐이라고, 하루 종일 말하고 다닌다.
              en: You print three thousand. Grandmother, it tells everybody, only got the one.
            teaches: damage
          - label: { ko: 할머니도 끼어 봤을 거라 한다, en: Say she got stuck in things too }
            text:
              ko: "\"그러고 보니 해에서 못 나오신 걸 수도 있겠네요.\" 표정이 밝아진다."
              en: "\"Come to think of it, she may not have been able to get out of the sun.\" It cheers up."
            teaches: guard
      - text:
          ko: "\"다리가 셋인 건 아침, 낮, 저녁을 딛으라고 그렇대요. 저는 밤에만 일하는데, 그럼 전 뭐죠?\""
          en: "\"The three legs are for morning, noon and evening. I only work nights. So what does that make me?\""
        choices:
          - label: { ko: 밤에 뜨는 해라고 한다, en: The sun that works nights }
            text:
              ko: 깃털 끝이 금빛으로 달아오른다. 간판보다 밝다.
              en: The tips of its feathers begin to glow. It is brighter than the sign.
            teaches: damage
          - label: { ko: "1차, 2차, 3차라고 한다", en: "First, second and last orders" }
            text:
              ko: "\"그것도 하루네요.\" 세 다리로 당당히 서자 등 뒤에 해가 걸린다."
              en: "\"That is a kind of day.\" It stands square on all three, and a sun rises behind it."
            teaches: haste
    farewell:
      ko: "\"끝까지 안 튀기셨네요.\" 까마귀가 다리 셋으로 차례차례 악수하고 날아간다."
      en: "\"You never did fry me.\" It shakes hands three times and flies off."
    epilogue:
      distant:
        ko: 세발까마귀는 지금도 주문서에 '다리 추가'가 뜨면 지붕으로 올라간다.
        en: The three-legged crow still goes up on the roof whenever someone orders an extra leg.
      close:
        ko: 세발까마귀는 가게 상표가 되었다. 다리가 왜 셋이냐고 물으면 직접 나와 설명한다.
        en: The three-legged crow is now the shop's trademark. Anyone who asks about the legs gets the full lecture.
  - id: iron-cub
    greeting:
      ko: "새끼 불가사리가 허리띠 버클을 한입 먹고, 이 사람이다 하는 얼굴로 올려다본다."
      en: "It takes a bite of your belt buckle and looks up as if it had found its mother."
    cry: { ko: "오도독!", en: "Crunch!" }
    talks:
      - text:
          ko: 새끼 불가사리가 입을 꼭 다물고 있다. 입가에 열쇠고리가 달랑거린다. 가게 열쇠다.
          en: The iron cub is keeping its mouth firmly shut. A key ring dangles from one corner. It is yours.
        choices:
          - label: { ko: 병뚜껑과 바꾸자고 한다, en: Offer bottle tops in exchange }
            text:
              ko: 협상은 마흔 개에 끝났다. 열쇠는 조금 짧아졌는데 더 잘 열린다.
              en: You settle at forty. The key is a little shorter, and works better.
            teaches: haste
          - label: { ko: 문을 열어 두고 살기로 한다, en: Stop locking the door }
            text:
              ko: 미안했는지 밤새 문 앞에 엎드려 있다. 자물쇠보다 낫다.
              en: It feels so bad that it lies across the doorway all night, which beats a lock.
            teaches: guard
      - text:
          ko: 새끼 불가사리가 밥을 굶는다. 먹으면 크고, 크면 엄마처럼 나라를 삼키고, 그러면 다들 불을 들고 온단다.
          en: The cub has stopped eating. If it eats it grows, and if it grows it swallows a kingdom like its mother, and then people come with torches.
        choices:
          - label: { ko: 문틀에 키를 재 준다, en: Mark its height on the door }
            text:
              ko: 여기까지는 커도 된다고 금을 그었다. 천장이다. 못 한 통을 비운다.
              en: You draw a line to show how big it may get. The line is on the ceiling. It finishes a box of nails.
            teaches: guard
          - label: { ko: 불 들고 오면 내가 막겠다고 한다, en: Promise to deal with the torches }
            text:
              ko: 집게를 들어 보였다. 감동해서 집게를 먹는다.
              en: You brandish the tongs. It is so moved that it eats them.
            teaches: damage
      - text:
          ko: 원래는 밥풀로 빚은 인형이었단다. 누가 심심해서 만들었다고. 처음으로 되고 싶은 것이 생겼다며 부엌을 본다.
          en: It began, it says, as a doll that somebody made out of cooked rice. Now at last it knows what it wants to be. It looks towards the kitchen.
        choices:
          - label: { ko: 깨진 가마솥을 내준다, en: Give it the cracked cauldron }
            text:
              ko: 사흘을 씹더니 등에서 김이 난다. 밥에서 나서 밥을 짓게 되었다.
              en: After three days' chewing, steam rises from its back. Made of rice, it now makes rice.
            teaches: guard
          - label: { ko: 아궁이에 불을 지펴 준다, en: Light the stove for it }
            text:
              ko: 그렇게 무섭다던 불 위에 제 발로 올라앉는다. 따뜻하단다.
              en: It climbs on to the fire that it has always dreaded. It turns out to be warm.
            teaches: damage
    farewell:
      ko: 새끼 불가사리가 그동안 먹은 것 중 제일 아끼던 것을 뱉어 놓고 간다. 내 숟가락이다.
      en: Before it goes, the cub coughs up the best thing it ever ate, for you to keep. It is your spoon.
    epilogue:
      distant:
        ko: 새끼 불가사리가 온 뒤로 가게는 나무젓가락만 쓴다.
        en: Since the iron cub came, the shop has used wooden chopsticks.
      close:
        ko: 새끼 불가사리는 송아지만 해지고는 그만 크기로 했다. 문을 지나다닐 수 있는 크기가 좋단다.
        en: The iron cub reached the size of a calf and decided to stop. It likes being able to get through your door.
  - id: haetae
    greeting:
      ko: "\"정정당당하였다. 가게 원산지 표시도 그러한지 보러 가겠다.\""
      en: "\"That was fairly won. I shall come and see whether your menu is as honest.\""
    cry: { ko: "\"유죄.\"", en: "\"Guilty.\"" }
    talks:
      - text:
          ko: 해태가 메뉴판 앞에 앉아 있다. "'둘이 먹다 하나가 죽어도 모를 맛.' 시험해 보았는가."
          en: The haetae is sitting in front of the menu. "'To die for.' Has this been tested?"
        choices:
          - label: { ko: "'꽤 맛있음'으로 고친다", en: Change it to "rather good" }
            text:
              ko: 뿔을 거둔다. 그 문구 때문에 왔다는 손님이 뜻밖에 많다.
              en: It lowers its horn. A surprising number of customers come in because of the wording.
            teaches: guard
          - label: { ko: 죽은 손님들을 증인으로 부른다, en: Call the dead as witnesses }
            text:
              ko: 처녀귀신과 강시가 증언했다. 해태가 육백 년 만에 처음 패소한다.
              en: Several are happy to testify. It is the first case the haetae has lost in six hundred years.
            teaches: damage
      - text:
          ko: "\"궁궐 앞에 육백 년을 앉아 불을 막았다. 궁궐은 세 번 탔다. 아무도 나를 탓하지 않더군. 돌인 줄 알고.\""
          en: "\"Six hundred years I sat at the palace gate to keep off fire. It burned three times. Nobody blamed me. They thought I was a statue.\""
        choices:
          - label: { ko: 네 탓이라고 말해 준다, en: Tell it that it was to blame }
            text:
              ko: "\"고맙다.\" 누가 그 말을 해 주어야 다음으로 넘어갈 수 있었단다."
              en: "\"Thank you.\" It has needed somebody to say so before it could move on."
            teaches: damage
          - label: { ko: 안 탄 날을 세어 준다, en: Count the days it did not burn }
            text:
              ko: 이십일만 구천 일쯤 된다. 검산을 하고는 오래 코를 훌쩍인다.
              en: About two hundred and nineteen thousand. It checks the sum, and sniffs for a long time.
            teaches: guard
      - text:
          ko: "\"어제 손님이 이 집 사장 어떠냐고 묻기에 별로라고 했다. 단골이 늘면 네가 못 쉬니까. 거짓말이었다. 나를 받아라.\""
          en: "\"A customer asked what you were like. I said not much, because you need a rest. It was a lie. You must butt me.\""
        choices:
          - label: { ko: 이마를 콩 맞댄다, en: "Bump foreheads, gently" }
            text:
              ko: 형 집행이 끝났다. 해태가 한 번 더 죄를 지을까 고민한다.
              en: Sentence has been carried out. The haetae considers reoffending.
            teaches: haste
          - label: { ko: 집행을 유예한다, en: Suspend the sentence }
            text:
              ko: 기간은 평생, 조건은 가게를 떠나지 않는 것. 항소하지 않는다.
              en: The term is life, and the condition is that it stays. It does not appeal.
            teaches: guard
    farewell:
      ko: "\"서운하지 않다.\" 해태가 말하고, 제 머리로 기둥을 한 번 받고 떠난다."
      en: "\"I shall not miss you,\" says the haetae. It butts its own head against the doorpost, and leaves."
    epilogue:
      distant:
        ko: 해태는 문 앞에 앉아 있다. 손님들은 석상인 줄 알고 우산을 건다.
        en: The haetae sits by the door. Customers take it for a statue and hang umbrellas on it.
      close:
        ko: 동네 다툼은 이제 해태 앞에서 끝난다. 진 쪽이 치킨을 산다. 판결이 늘 길다.
        en: Neighbours now bring their quarrels to the haetae, and the loser buys the chicken. Its judgements run long.
