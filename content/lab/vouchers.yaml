# One is on offer in each ante, and lasts for the run.
vouchers:
  - { id: overtime, name: { ko: 야근, en: Overtime }, changes: { pours: 1 } }
  - { id: all-nighter, name: { ko: 밤샘, en: All-nighter }, needs: overtime, changes: { pours: 1, swaps: 1 } }
  - { id: apron, name: { ko: 주머니 앞치마, en: Deep Apron }, changes: { hand: 2, peek: true } }
  - { id: bin, name: { ko: 폐기물 통, en: Slop Bucket }, changes: { swaps: 2 } }
  - { id: shelf, name: { ko: 벽 선반, en: Wall Shelf }, changes: { slots: 1 } }
  - { id: wholesale, name: { ko: 도매상 명함, en: Wholesaler }, changes: { shelf: 1 } }
  - { id: member, name: { ko: 회원 카드, en: Loyalty Card }, changes: { discount: 25 } }
  - id: partner
    name: { ko: 동업 계약, en: Partnership }
    needs: member
    changes: { discount: 15, refund: true }
  - { id: catalogue, name: { ko: 카탈로그, en: Catalogue }, changes: { rerollCost: -2 } }
  - { id: savings, name: { ko: 적금 통장, en: Savings Book }, changes: { interestCap: 5, wage: 1 } }
  - { id: grant, name: { ko: 연구비, en: Small Grant }, changes: { wage: 2 } }
  - { id: deposit, name: { ko: 빈 병 보증금, en: Bottle Deposit }, changes: { sparePay: 2 } }
  - { id: crate, name: { ko: 큰 상자, en: Big Crates }, changes: { packSize: 3 } }
  - { id: back-door, name: { ko: 뒷문 거래, en: Back Door }, changes: { rareOdds: 400 } }
  - { id: magnum, name: { ko: 됫병, en: Magnums }, changes: { amount: 30, nozzle: 2, baseMult: 4 } }
  - { id: dominoes, name: { ko: 도미노, en: Dominoes }, changes: { depthMult: 2 } }
  - { id: fine-scale, name: { ko: 정밀 저울, en: Fine Scales }, changes: { reactionChips: 30 } }
  - { id: soft-marker, name: { ko: 후한 심사, en: Kind Examiner }, changes: { target: -15 } }
