# What a newcomer is told of each of the Lab's ideas. A note in a round has three lines of 29 cells.
messages:
  idea.lab.runs:
    ko: 끝까지 한 번 하고 나면 여기서 고를 것이 늘어납니다.
    en: There is more to choose here once you have finished a run.
  idea.lab.decks:
    ko: "덱은 처음 들고 가는 병과 비커입니다. 덱 줄에서 ←→로 고릅니다."
    en: "A deck is the vials and the beaker that you start with. On its row, ← and → choose one."
  idea.lab.points:
    ko: "지든 이기든 연구 점수가 쌓이고, 그것이 새 덱과 촉매를 엽니다."
    en: "Every run earns research points, won or lost, and they open new decks and catalysts."
  idea.lab.stakes:
    ko: 이기면 다음 맵기가 열립니다. 맵기마다 규칙이 하나씩 더 붙습니다.
    en: A win opens a harder stake. Each adds a rule to those before it.
  idea.lab.extras:
    ko: "지금까지 찾은 것은 도감에 남습니다."
    en: "What you have found is kept in the Codex."
  idea.lab.sandbox:
    ko: "모래놀이에서는 찾은 재료를 마음대로 섞어 볼 수 있습니다."
    en: "In the Sandbox, you can mix what you have found as you like."

  idea.lab.vials:
    ko: "이제 병이 여럿입니다. 보석을 겨누고 ↑↓로 맞는 병을 찾으세요."
    en: "You hold several vials. Aim at a gem, and try each (↑↓) for its sign."
  idea.lab.guards:
    ko: 속이 빈 보석은 가려져 있습니다. 겨누면 방법이 나옵니다.
    en: A hollow gem is guarded. Aim at it to learn the way in.
  idea.lab.seals:
    ko: "봉인된 보석은 그것을 겨냥해 부은 병으로만 캡니다."
    en: "A sealed gem is freed only by a vial that is aimed at it."
  idea.lab.loose:
    ko: "헐거운 보석은 아무 반응에나 빠지지만, 기호가 다르면 값이 떨어집니다."
    en: "Any reaction frees a loose gem, but only its own sign pays in full."
  idea.lab.chains:
    ko: 반응의 종류가 많고 연쇄가 길수록 점수의 배수가 커집니다.
    en: More kinds of reaction, and longer chains, multiply a pour.
  idea.lab.families:
    ko: "반응은 계열로 나뉩니다. 보석 옆의 말이 그 보석을 캐는 계열입니다."
    en: "Reactions come in families. A gem names the one that frees it."
  idea.lab.burying:
    ko: 엉뚱한 것을 부으면 보석이 묻힙니다. ✗가 미리 알려 줍니다.
    en: The wrong vial can bury a gem. An ✗ warns you before you pour.
  idea.lab.sweeps:
    ko: "맨 나중 보석은 싹쓸이입니다. 옆의 숫자만큼 또 곱합니다."
    en: "The last gem is a sweep: it also multiplies by its figure."
  idea.lab.finds:
    ko: "비커에는 보석보다 작은 보물도 있습니다. 아무 반응이나 닿으면 얻습니다."
    en: "Small finds lie among the gems. Any reaction frees one."
  idea.lab.swaps:
    ko: "판 중에 {key.lab.swap} 키로 쓸 데 없는 병을 버리고 다음 병을 뽑습니다."
    en: "In a round, {key.lab.swap} swaps a useless vial for the next in the deck."
  idea.lab.tilt:
    ko: "{key.lab.tilt-left}, {key.lab.tilt-right} 키로 병을 기울이면 비스듬히 붓습니다."
    en: "{key.lab.tilt-left} and {key.lab.tilt-right} tilt the vial, to pour at a slant."
  idea.lab.inspect:
    ko: "{key.lab.inspect} 키로 비커 속 재료가 무엇과 반응하는지 봅니다."
    en: "Press {key.lab.inspect} to see what anything in the beaker reacts with."
  idea.lab.pay.spare:
    ko: "쓰지 않은 붓기도 돈이 됩니다."
    en: "A pour that you did not need pays too."
  idea.lab.pay.overkill:
    ko: "목표를 크게 넘기면 돈을 더 받습니다."
    en: "Beat the target by far, and it pays more."
  idea.lab.pay.sweep:
    ko: "보석을 모두 캐면 돈을 더 받습니다."
    en: "Free every gem, and it pays more."

  idea.lab.catalysts:
    ko: "판을 넘기면 돈을 받습니다. 그 돈으로 산 촉매는 이번 실험이 끝날 때까지 점수를 보탭니다."
    en: "Each round pays. A catalyst that you buy with that helps your pours for the rest of the run."
  lab.browse:
    ko: "←→ 키로 물건을 살펴보세요."
    en: "Press ← or → to look at the goods."
  lab.read-first:
    ko: "이 물건의 설명에는 처음 보는 말이 나옵니다. 아래 안내를 읽고 Enter를 누르세요."
    en: "This one relies on something new. Read the note below, then press Enter."
  idea.lab.placing:
    ko: "어떤 촉매는 장치입니다. 판마다 {key.lab.gear} 키로 비커 안의 원하는 곳에 놓아야 움직입니다."
    en: "Some catalysts are devices. In each round, press {key.lab.gear} to choose where in the beaker one goes."
  idea.lab.boss:
    ko: "셋째 판마다 보스가 나와 규칙을 하나 더합니다. 상점에서 미리 알려 줍니다."
    en: "Every third round has a boss, who adds a rule. The shop tells you which beforehand."
  idea.lab.toys:
    ko: "'장난감' 표시가 붙은 촉매는 점수만이 아니라 비커 속에서 벌어지는 일을 바꿉니다."
    en: "A catalyst that is tagged as a toy changes what happens in the beaker, and not just the score."
  idea.lab.tags:
    ko: "촉매의 첫 줄은 어느 계열인지 알려 줍니다. 같은 계열끼리 서로 힘을 보탭니다."
    en: "A catalyst's first line says what kind it is. Those that share a theme feed each other."
  idea.lab.rack:
    ko: "장치는 장치 걸이에 걸립니다. 그래서 촉매 칸이 하나 늘었습니다."
    en: "A device hangs on your rack, which is why you have gained a slot."
  idea.lab.packs:
    ko: 꾸러미를 사면 안에 든 몇 가지 가운데 하나를 고릅니다.
    en: Buy a pack, and you choose one of the few things in it.
  idea.lab.reroll:
    ko: "살 것이 없으면 돈을 내고 진열을 바꿀 수 있습니다."
    en: "If nothing here is any use, you can pay to reroll the shelf."
  idea.lab.interest:
    ko: "쓰지 않고 남긴 돈에는 판이 끝날 때마다 이자가 붙습니다."
    en: "Money that you do not spend earns interest at the end of each round."
  idea.lab.ahead:
    ko: "다음 판의 비커를 미리 볼 수 있습니다. 보고 나서 사세요."
    en: "You can see the next round's beaker from here. Look at it before you buy."
  idea.lab.watch:
    ko: "{key.lab.watch} 키를 누르면, 고른 촉매를 지난 판에 넣어 보여 줍니다."
    en: "Press {key.lab.watch} to watch your last round again, with the chosen catalyst in it."
  idea.lab.selling:
    ko: 쓸모가 다한 촉매는 반값에 팔아 칸을 비울 수 있습니다.
    en: A catalyst that has had its day can be sold for half its price, to free its slot.
  idea.lab.levels:
    ko: "반응에는 레벨이 있습니다. 레벨이 오른 반응은 일어날 때마다 칩을 더 줍니다."
    en: "Reactions have levels. One of a higher level gives more chips every time."
  idea.lab.treatments:
    ko: 가공은 덱의 병 하나에 붙어, 그 병을 부을 때마다 힘을 냅니다.
    en: A treatment goes on one vial of your deck, and works whenever that vial is poured.
  idea.lab.tools:
    ko: "도구는 판 중에 {key.lab.gear} 키로 한 번 씁니다. 붓기는 들지 않습니다."
    en: "A tool is used once, with {key.lab.gear} in a round, and costs no pour."
  idea.lab.vouchers:
    ko: 설비는 칸을 차지하지 않고 끝까지 갑니다.
    en: A voucher takes no slot, and lasts the whole run.
  idea.lab.beakers:
    ko: 비커를 사면 실험마다 둘째 판을 그 비커에서 합니다.
    en: Buy a beaker, and the second round of each ante is played in it.
  idea.lab.discard:
    ko: 안 쓰는 병을 덱에서 빼면 좋은 병이 더 자주 옵니다.
    en: Discard a vial that you never use, and the good ones come round sooner.
  idea.lab.order:
    ko: 촉매는 왼쪽부터 작동합니다. 순서를 바꿀 수 있습니다.
    en: Catalysts fire from the left, and you can change their order.
  idea.lab.skip:
    ko: 한 판을 건너뛰고 그 판의 돈 대신 보상을 받을 수 있습니다.
    en: You can skip a round, and take a reward in place of its pay.
  idea.lab.cut:
    ko: 다음 판의 보석 하나를 세공하면, 그것을 맨 나중에 캘 때 더 크게 곱합니다.
    en: Cut one of the next board's gems, and it multiplies more if you free it last.
