/** The errors and notes of the Rust crates, by code. Their English is in the Rust source. */
export const strings = {
  "link-damaged":
    "링크가 손상되었습니다. 중간에 잘리거나 바뀐 것 같습니다. 링크 전체를 다시 복사하세요.",
  "link-version":
    "이 링크의 형식({version})은 지금의 Popomino보다 새롭습니다. 새로 고치거나 업데이트한 뒤 다시 여세요.",
  "link-unsupported":
    "이 링크에는 새 버전의 Popomino에서만 볼 수 있는 내용이 있습니다. 새로 고치거나 업데이트한 뒤 다시 여세요.",
  "link-wrong-tool": "이 링크는 Popomino의 다른 도구용입니다.",
  "link-several": "텍스트에 링크가 {count}개 있습니다. 하나씩 넣으세요.",
  "caption-too-long": "설명이 {length}자입니다. 최대 {limit}자까지 쓸 수 있습니다.",
  "judge-input": "채점기의 필드에는 . R G B Y P만 있고, 떠 있는 뿌요는 없습니다.",
  "judge-no-boards":
    "이 출력에는 필드가 없습니다. 6칸짜리 행 12개를 . R G B Y P 또는 0~5로 출력하세요.",
  "judge-rows":
    "{line}번째 줄부터 6칸짜리 행이 {rows}개 있습니다. 필드 하나에는 12개가 필요합니다.",
  "picture-too-large":
    "그림이 {width} × {height}픽셀입니다. 한도는 {limit}메가픽셀입니다. 자르거나 줄여 주세요.",
  "picture-file-too-large": "그림 파일이 {limit} MB를 넘습니다. 자르거나 JPEG로 저장해 주세요.",
  "picture-broken": "그림이 손상되었거나 읽을 수 없는 형식입니다. PNG나 JPEG로 저장해 주세요.",
  "picture-no-board": "이 그림에서 필드를 찾지 못했습니다.",
  "picture-frame": "틀은 그림 위에 있어야 하고 12 × 24픽셀 이상이어야 합니다.",
  "board-width": "필드가 {width}열입니다. 1~{limit}열이어야 합니다.",
  "board-height":
    "필드가 {height}단입니다. 숨은 단을 포함해 1~{limit}단이어야 하고, 보이는 단이 하나는 있어야 합니다.",
  "board-does-not-fit": "뿌요가 {width}열 × {height}단에 들어가지 않습니다.",
  "pop-size": "터지는 개수는 {least}~{most} 사이여야 합니다.",
  "target-points": "방해뿌요 레이트는 1~{limit} 사이여야 합니다.",
  "chain-powers": "연쇄 보너스는 0~{limit}의 정수를 {count}개까지 “0 8 16 32”처럼 입력하세요.",
  "queue-too-long": "배패와 방해뿌요는 합쳐서 {limit}수까지입니다.",
  "queue-word": "“{word}”은(는) RG 같은 뿌요 쌍도, (1,0,0,0,0,2) 같은 방해뿌요도 아닙니다.",
  "goal-zero": "이 목표에서 0은 과제가 되지 않습니다. 1 이상의 수를 넣으세요.",
  "queue-misplaced": "{number}번째 수가 필드의 열에 맞지 않습니다.",
  "count-size": "칸 수가 1부터 {limit}까지의 정수일 때만 셀 수 있습니다.",
  "text-too-large": "텍스트가 {limit} MB를 넘습니다.",
  "text-binary":
    "이 파일은 UTF-8 텍스트가 아닙니다. UTF-8 텍스트나 CSV로 저장하거나, 셀을 복사해서 붙여 넣으세요.",
  "text-encoding": "{line}번째 줄에 읽을 수 없는 문자가 있습니다. 파일을 UTF-8로 저장하세요.",
  "text-empty": "읽을 내용이 없습니다. 링크, 격자 또는 소스 텍스트를 넣으세요.",
  "cells-in-source":
    "소스 텍스트에서는 항상 #이 칸입니다. 기호를 서로 바꾸거나, 키 없이 격자만 입력하세요.",
  "reader-missing": "Popomino의 다른 도구를 위한 내용입니다.",
  "text-no-board":
    "텍스트에 필드가 없습니다. 한 줄에 한 단씩, 빈칸은 . 으로, 색은 R G B Y P로 적으세요.",
  "text-no-cells": "텍스트에 칸이 없습니다. 한 줄에 한 행씩, 칸은 # 으로, 빈 곳은 . 으로 적으세요.",
  "text-no-sign": "“{sign}”을(를) 칸의 기호로 정했지만 격자에 하나도 없습니다.",
  "text-which-cells":
    "보통은 “{cell}”이(가) 채울 칸이지만, 이 격자에서는 “{gap}”일 수도 있습니다. 어느 기호가 칸인지 정해 주세요.",
  "text-digits":
    "{line}번째 줄은 숫자인데, 숫자가 뜻하는 색은 사이트마다 다릅니다. 숫자의 뜻을 지정하거나, . R G B Y P로 적거나, 링크 전체를 넣으세요.",
  "text-digit-letters":
    "“{letters}”(으)로는 숫자의 뜻을 알 수 없습니다. .RGBYP처럼 0부터 차례로 각 숫자의 칸을 적으세요.",
  "text-unknown-cell":
    "{line}번째 줄 {cell}번째 칸의 “{character}” 문자는 쓸 수 없습니다. 쓸 수 있는 문자: {known}",
  "text-ragged": "{line}번째 줄은 {cells}칸인데, 전체 너비는 {width}칸입니다.",
  "text-gap": "{line}번째 줄 중간에 공백이 있습니다. 한 줄에 한 단씩, 빈칸은 . 으로 적으세요.",
  "text-rival":
    "{grid}번째 줄에서 시작하는 격자 말고도 {line}번째 줄에 칸이 있는 것 같습니다. 격자 하나만 넣으세요.",
  "text-computed":
    "{line}번째 줄의 코드가 격자를 바꿀 수 있지만 코드는 실행되지 않습니다. 모든 행을 한 줄에 하나씩 적으세요.",
  "text-mixed-signs":
    "“{first}”을(를) 쓴 격자의 {line}번째 줄에 “{second}”이(가) 있습니다. 칸과 빈 곳에 각각 한 가지 기호만 쓰세요.",
  "text-several-boards": "텍스트에 필드가 {count}개 있습니다. 하나씩 넣으세요.",
  "text-grid-too-large": "{width}열 × {height}행입니다. 가로세로 모두 {limit}까지 됩니다.",
  "text-coordinates": "{line}번째 줄에 (2, 0) 같은 좌표가 아닌 것이 있습니다.",
  "text-point-twice": "{line}번째 줄에 같은 좌표가 다시 나옵니다. 한 칸으로 세었습니다.",
  "text-ambiguous":
    "이 0과 1의 쌍은 행으로도 좌표로도 읽힙니다. 행은 # 과 . 으로, 좌표는 (0, 1)처럼 적으세요.",
  "text-skipped-line": "{line}번째 줄은 격자가 아니어서 건너뛰었습니다: “{text}”",
  "text-skipped-lines": "{line}번째 줄을 비롯해 격자가 아닌 {count}줄을 건너뛰었습니다.",
  "text-skipped-remark": "{line}번째 줄에서 행 뒤의 내용은 건너뛰었습니다: “{text}”",
  "text-as-written": "격자는 적힌 그대로 읽었습니다. 주변의 코드는 실행하지 않았습니다.",
  "text-joined": "{line}번째 줄부터는 떨어져 있지만 같은 격자로 읽었습니다.",
  "text-letter-cells":
    "“{letter}”은(는) 칸으로, 점은 빈 곳으로 읽었습니다. “{letter}”이(가) 막힌 칸이라면 쓸 수 있는 칸은 # 으로, 막힌 칸은 . 으로 적으세요.",
  "text-cells-taken": "“{cell}”은(는) 채울 칸으로, “{gap}”은(는) 영역 밖으로 읽었습니다.",
  "text-as-coordinates": "0과 1의 쌍을 좌표로 읽었습니다. 행을 뜻한다면 # 과 . 으로 적으세요.",
  "text-clues-added": "판의 글자가 나타내는 조각 중 목록에 없던 {count}개를 목록에 추가했습니다.",
  "text-floating": "떠 있는 뿌요가 있습니다. 먼저 떨어지며, 연쇄 수에는 들어가지 않습니다.",
  "text-block": "#은 떨어지지도 터지지도 않는 블록으로 읽었습니다. 방해 뿌요라면 O로 적으세요.",
  "text-fourteen-rows":
    "14번째 행에 뿌요가 있어서, 표준 보드가 아니라 숨은 행이 없는 14행 보드로 읽었습니다.",
  "source-goal-zero": "이 목표에서 0은 과제가 되지 않아 뺐습니다.",
  "text-last-comma":
    "각 행 끝의 쉼표나 탭은 일곱 번째 열로 읽지 않았습니다. 그 열이 있다면 빈칸을 점으로 적으세요.",
  "site-unknown":
    "읽을 수 없는 주소입니다. Popomino, ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, rens.im, pndsng, inosendo의 링크를 읽을 수 있습니다.",
  "site-no-board": "이 주소에는 필드가 들어 있지 않습니다. 그 사이트의 공유용 링크를 복사하세요.",
  "site-stored":
    "이 Puyo Nexus 링크는 그 서버에 있는 필드의 ID일 뿐입니다. Puyo Nexus에서 열고 Share 탭의 위키 태그를 복사해서 붙여 넣으세요.",
  "site-rules":
    "이 링크는 Popomino가 지원하지 않는 Pon!通의 회전 또는 수중 규칙을 씁니다. 그곳에서 통 규칙으로 바꾼 뒤 링크를 다시 복사하세요.",
  "site-branches":
    "이 링크에는 수순이 여러 갈래 들어 있습니다. 그 사이트에서 하나만 남기고 링크를 다시 복사하세요.",
  "site-cell":
    "링크의 필드에 그 사이트에서 쓰지 않는 “{text}” 문자가 있습니다. 링크 전체를 다시 복사하세요.",
  "site-too-many-cells": "링크에 필드의 {limit}칸보다 많은 칸이 들어 있습니다.",
  "site-too-few-cells":
    "링크에 {expected}칸 중 {count}칸만 들어 있습니다. 링크 전체를 다시 복사하세요.",
  "site-step": "링크의 {number}번째 수를 읽을 수 없습니다. 링크 전체를 다시 복사하세요.",
  "site-goal": "링크의 클리어 조건을 읽을 수 없습니다. 링크 전체를 다시 복사하세요.",
  "site-repeated": "링크에 “{name}” 항목이 두 번 나옵니다.",
  "site-does-not-fit": "{site}에는 이 필드가 들어가지 않습니다. {width}열 × {height}단까지 됩니다.",
  "loss-size": "필드가 {width} × {visible} 크기가 되고, 위에 숨은 단이 {hidden}개 붙습니다.",
  "loss-pieces": "그 사이트에 없는 뿌요({letters})는 방해뿌요가 됩니다.",
  "loss-rules": "규칙은 빠지고, 터지는 개수와 점수 계산은 그 사이트의 설정을 따릅니다.",
  "loss-queue": "배패와 수순은 빠집니다.",
  "loss-drops": "그 사이트가 담을 수 없는 방해뿌요 낙하({count}회)는 빠집니다.",
  "loss-goal": "클리어 조건은 빠집니다.",
  "loss-clear": "클리어 조건에서 “모두 지우기”가 빠집니다.",
  "loss-start": "첫 수 전에 필드가 떨어지고 터지는지가 그 사이트에서는 다릅니다.",
  "loss-answer": "출제자의 정답은 빠집니다.",
  "loss-caption": "설명은 빠집니다.",
  "loss-marks": "동그라미와 흐리게 한 칸은 빠집니다.",
  "loss-cut":
    "링크가 중간에 잘렸을 수 있습니다. 사이트가 붙이는 끝부분이 없습니다. 필드나 수순이 이상하면 링크 전체를 다시 복사해 주세요.",
  "loss-old-puzzle":
    "Pon!通 0.27 이전의 링크인데 배패나 클리어 조건을 읽을 수 없습니다. 필드만 읽었습니다.",
  "picture-failed": "이미지를 만들지 못했습니다. 메모리가 부족할 수 있습니다.",
  "puzzle-no-goal": "풀어야 할 목표가 없습니다. 퍼즐 탭에서 목표를 정하고 그 링크를 넘겨 주세요.",
  "puzzle-too-many-pairs": "이 퍼즐은 {pairs}수입니다. 풀이 탐색은 {limit}수까지만 됩니다.",
  "coach-size": "코치는 표준 필드(6열, 12단, 숨은 1단)만 다룹니다.",
  "coach-rules": "코치는 4개가 모이면 터지고 숨은 단의 방해뿌요가 남는 규칙만 다룹니다.",
  "coach-pieces": "코치는 색뿌요, 방해뿌요, 단단뿌요만 다룹니다. 이 필드에는 다른 것이 있습니다.",
  "coach-puzzle": "이것은 퍼즐입니다. 코치는 긴 연쇄를 쌓을 뿐, 목표를 풀지는 않습니다.",
  "coach-restless":
    "코치에게는 멈춰 있는 필드가 필요합니다. 이 필드에는 곧 떨어지거나 터질 뿌요가 있습니다.",
  "coach-game-over": "게임이 끝나서 추천할 수가 없습니다.",
  "coach-no-pair": "놓을 뿌요가 남아 있지 않습니다. 배패에 추가해 주세요.",
  "coach-target": "목표는 1~{limit}연쇄여야 합니다.",
  "coach-no-moves": "아직 놓은 수가 없어서 복기할 것이 없습니다.",
  "compose-no-shapes": "모양을 하나 이상 고르세요.",
  "compose-unknown-shape":
    "“{name}”은(는) 모양이 아닙니다. T4, F5 같은 이름이나 011_110 같은 행으로 적어 주세요.",
  "compose-too-small": "{name}은(는) 터지지 않습니다. {least}칸이 이어져야 합니다.",
  "compose-too-large": "{name}은(는) 어떻게 돌려도 6열 12단에 들어가지 않습니다.",
  "compose-too-many-cells": "모양이 모두 {cells}칸입니다. 필드에는 {limit}칸까지만 들어갑니다.",
  "compose-gave-up":
    "{number}번째 모양 {name}을(를) 연쇄에 넣을 자리를 찾지 못했습니다. 모든 필드를 살펴보는 것은 아니므로 불가능하다는 뜻은 아닙니다.",
  "shapes-size": "목록은 1칸부터 {limit}칸까지(정수)의 모양만 만들 수 있습니다.",
  "shapes-kind": "“{kind}”라는 종류는 없습니다. one-sided, free, fixed 중에서 고르세요.",
  "shapes-symmetry": "“{name}”라는 대칭은 없습니다. {known} 중에서 고르세요.",
  "shapes-format": "“{format}”라는 형식은 없습니다. text, json, svg 중에서 고르세요.",
  "shapes-holes": "“{text}”는 구멍 수가 아닙니다. 0 같은 수나 some을 쓰세요.",
  "shapes-box": "“{text}”는 상자 크기가 아닙니다. 4x3처럼 두 변을 쓰세요.",
  "shapes-facet": "“{name}”(이)라는 성질은 없습니다. {known} 중에서 쓰세요.",
  "shapes-facet-both": "“{facet}”이(가) only와 not에 모두 있습니다. 한쪽에서 빼세요.",
  "shapes-facet-limit": "“{facet}”은(는) {limit}칸까지의 모양만 계산합니다.",
  "shapes-facet-dropped": "n = {n}에서는 쓸 수 없는 필터를 껐습니다.",
  "shapes-square": "정사각형에 넣을 회전은 JSON에만 있습니다. --format json을 붙이세요.",
  "worksheet-cell": "모든 모양이 용지에 들어가도록 칸 크기를 {least}~{limit} mm로 하세요.",
  "worksheet-pages":
    "학습지가 {count}쪽이 됩니다. 한도는 {limit}쪽입니다. 모양을 줄이거나 칸을 작게 하세요.",
  "shapes-drawing-size": "그림 크기가 {width} × {height}입니다. 한도는 {limit} × {limit}입니다.",
  "shape-ambiguous": "“{letter}”은(는) {names} 중 어느 것인지 알 수 없습니다. 칸 수를 붙이세요.",
  "shape-other-size": "“{name}”(이)라는 모양은 없습니다. 이 글자의 모양은 {names}뿐입니다.",
  "shape-unknown":
    "“{name}”(이)라는 모양은 없습니다. T4, F5 같은 이름을 쓰거나 # 과 . 으로 그리세요.",
  "shapes-picked": "모양은 {limit}개까지 고를 수 있습니다.",
  "region-size": "영역이 {width} × {height}입니다. 각 변은 1부터 {limit}까지여야 합니다.",
  "pieces-too-many": "조각의 종류가 너무 많습니다. 최대 {limit}종입니다.",
  "pieces-too-large": "조각 종류별 칸 수의 합이 너무 큽니다. 최대 {limit}칸입니다.",
  "piece-size": "조각의 너비와 높이는 최대 {limit}칸입니다.",
  "piece-count": "“{count}”은(는) 개수로 쓸 수 없습니다. 1부터 {limit}까지의 수나 “any”를 쓰세요.",
  "piece-unknown":
    "“{name}”(이)라는 조각은 없습니다. T4, F5 같은 이름이나 011_110, ##/#. 같은 줄, free5, one-sided4 같은 세트를 쓰세요.",
  "pieces-missing": "사용할 조각을 free5나 I2:any처럼 지정하세요.",
  "fit-and-use-all": "‘최대한 채우기’와 ‘모든 조각 쓰기’ 중 하나만 지정하세요.",
  "label-unfit": "“{label}”은(는) 라벨로 쓸 수 없습니다. 라벨은 공백 없이 1~{limit}자여야 합니다.",
  "calendar-missing":
    "날짜 하나만 비운 달력이어야 날짜를 확인할 수 있습니다. 소스 텍스트에는 “calendar: today”라고 쓰세요.",
  "calendar-grid": "판은 오늘 날짜로 정해집니다. 격자나 크기를 빼거나 “calendar: yes”라고 쓰세요.",
  "cut-cell": "칸의 너비는 {least}~{most} mm여야 합니다.",
  "cut-kerf": "이 칸 크기에서는 절단 폭이 0~{most} mm여야 합니다.",
  "cut-clearance": "이 칸 크기에서는 틈이 0~{most} mm여야 합니다.",
  "cut-too-many": "자를 것이 너무 많습니다. 조각은 {pieces}개, 합계 {cells}칸까지 됩니다.",
  "cut-no-tiling": "이 조각들로는 이 영역을 채울 수 없어서 답이 없는 퍼즐이 됩니다.",
  "cut-text":
    "다음 라벨에는 글꼴이 필요합니다: {labels}. 커터 프로그램에서 빠지면 패스로 변환하세요.",
  "label-outside": "{row}행 {column}열의 라벨이 판 밖에 있습니다.",
  "drawing-apart":
    "{line}번째 줄에서 시작하는 그림은 변끼리 이어진 조각 하나가 아닙니다. 조각 사이에는 빈 줄을 넣으세요.",
  "drawing-missing":
    "{line}번째 줄의 이름이나 개수에 해당하는 그림이 없습니다. 그림 바로 위에 쓰세요.",
  "drawing-count":
    "{line}번째 줄의 수는 개수일 수도 있습니다. 개수는 x2처럼 적거나 그 수를 지우세요.",
  "drawing-count-or-value":
    "{line}번째 줄의 수({number})는 개수일 수도, 가치일 수도 있습니다. 개수는 “x{number}”, 가치는 “= {number}”처럼 적으세요.",
  "piece-value":
    "“{value}”은(는) 가치로 쓸 수 없습니다. 0부터 {limit}까지의 정수를 쓰세요. 소수가 있으면 모든 가치를 더 작은 단위로 세세요.",
  "piece-name": "“{name}”은(는) 조각의 이름이 될 수 없습니다. 이름은 한 줄에 {limit}자까지입니다.",
  "piece-misplaced":
    "놓인 조각이 영역 밖에 있거나, 겹치거나, 허용되지 않는 방향이거나, 조각 목록에 없습니다.",
  "piece-apart": "조각은 변끼리 이어진 한 칸 이상이어야 합니다.",
  "print-cell": "판과 조각이 한 쪽에 들어가도록 칸 크기를 {least}~{limit} mm로 정하세요.",
  "make-packing": "퍼즐은 빈틈없이 채운 배치로 만듭니다. 최대한 넣기가 아닌 다른 목표를 고르세요.",
  "make-no-tiling": "이 조각으로는 이 영역을 채울 수 없어서 퍼즐을 만들 수 없습니다.",
  "make-no-puzzle": "답이 하나이고 놓을 조각이 두 개 이상인 퍼즐을 찾지 못했습니다.",
  "make-too-hard":
    "이 영역과 조각으로는 레벨 {level} 퍼즐을 찾지 못했습니다. 찾은 것 중 가장 어려운 것은 레벨 {hardest}입니다.",
  "make-too-few":
    "서로 다른 레벨 {level} 퍼즐을 {wanted}개 중 {found}개만 찾았습니다. 수를 줄이거나 레벨을 바꾸세요.",
  "print-too-many": "오려 낼 조각이 {count}개입니다. 인쇄는 {limit}개까지 됩니다.",
  "tiling-empty": "영역에 칸이 없습니다.",
  "tiling-excess":
    "조각이 너무 커서 다 들어가지 않습니다. 조각은 {pieces}칸인데 영역은 {region}칸뿐입니다.",
  "tiling-short": "영역은 {region}칸인데 조각은 {pieces}칸뿐입니다.",
  "tiling-area": "어떤 조각을 골라도 채울 {area}칸과 넓이가 맞지 않습니다.",
  "tiling-part":
    "{row}행 {column}열의 떨어진 부분은 {area}칸인데, 어떤 조각을 골라도 그 넓이가 되지 않습니다.",
  "tiling-piece": "조각 {name}이(가) 필요하지만 어디에도 들어가지 않습니다.",
  "tiling-cell": "{row}행 {column}열의 칸을 덮을 수 있는 조각이 없습니다.",
  "tiling-checkerboard":
    "체스판처럼 칠하면 채울 칸은 한 색이 {more}칸, 다른 색이 {fewer}칸입니다. 조각을 어디에 놓아도 그 아래 두 색의 차이는 조각마다 정해져 있고({leads}), 이 조각들로는 차이 {difference}을(를) 만들 수 없습니다.",
  "tiling-no-gaps":
    "조각 {name}은(는) 개수가 무제한이라 빈칸을 남길 수 없는데, 이 조각들로는 모든 칸을 덮을 수 없습니다. 개수를 정하거나 최대한 채우기(--fit)를 고르세요.",
  "tiling-checkerboard-odd":
    "체스판처럼 칠하면 채울 칸 중 {total}칸이 1입니다. 어떻게 놓아도 조각 {odd}개는 그 칸을 홀수 개씩 덮고, 나머지 조각은 짝수 개씩 덮습니다. 이런 수를 더해서는 {total}이(가) 될 수 없습니다.",
  "tiling-colors-exactly":
    "조각을 어디에 놓아도 그 아래 수의 합은 {each}입니다. 조각 {pieces}개에는 합이 {needed}만큼 필요하지만, 판의 수를 모두 더해도 {total}뿐입니다.",
  "tiling-colors-at-least":
    "조각을 어디에 놓아도 그 아래 수의 합은 {each} 이상입니다. 조각 {pieces}개에는 합이 {needed} 이상 필요하지만, 판의 수를 모두 더해도 {total}뿐입니다.",
  "tiling-colors-together":
    "조각마다 아래 수의 합이 가장 작은 곳에 놓는다고 해 봅시다. 그래도 합이 {needed} 이상 필요하지만, 판의 수를 모두 더해도 {total}뿐입니다.",
  "tiling-colors-multiple":
    "조각을 어디에 놓아도 그 아래 수의 합은 {modulus}의 배수입니다. 그런데 판의 수를 모두 더하면 {total}이고, 이는 {modulus}의 배수가 아닙니다.",
  "tiling-colors-odd":
    "조각을 어디에 놓아도 그 아래 수의 합은 홀수입니다. 조각은 {pieces}개가 필요한데, 홀수 {pieces}개를 더해서는 판의 합인 {total}이(가) 될 수 없습니다.",
  "tiling-colors-remainders":
    "조각 아래 수의 합을 {modulus}(으)로 나눈 나머지는 어디에 놓든 조각마다 정해져 있습니다. 모든 조각을 합치면 나머지가 {left}이지만, 판의 합 {total}의 나머지는 그렇지 않습니다.",
  "tiling-exhausted": "가능한 모든 배치를 시도했습니다.",
  "lesson-no-pages": "레슨에는 적어도 한 쪽이 있어야 합니다.",
  "lesson-too-many-pages": "레슨은 최대 {limit}쪽입니다.",
  "lesson-too-long": "레슨의 링크는 최대 {limit}자입니다. 두 레슨으로 나누세요.",
  "lesson-nested": "레슨은 다른 레슨의 쪽이 될 수 없습니다.",
  "lesson-not-one-page": "{count}쪽짜리 레슨이지만, 여기에는 한 쪽만 쓸 수 있습니다.",
  "source-place": "{key_line}번째 줄의 {key}: ",
  "source-near-miss": "{line}번째 줄: “{word}”은(는) 키가 아닙니다. “{known}:”을(를) 뜻했나요?",
  "source-unindented":
    "{line}번째 줄은 키도 행도 아닙니다. “{key}:”에 이어지는 내용이라면 들여 쓰세요.",
  "source-repeated": "이 키가 두 번 나옵니다. 다음 쪽은 --- 줄로 시작합니다.",
  "source-other-tools-key": "이 키는 “tool: {tool}”에 쓸 수 없습니다.",
  "source-late-title": "제목은 첫 쪽에만 씁니다. 각 쪽의 설명에는 “caption:”을 쓰세요.",
  "source-value": "“{value}”은(는) 여기에 쓸 수 없습니다. 예: {example}",
  "source-move":
    "“{word}”은(는) 수가 아닙니다. 세워 놓을 때는 3N처럼 열과 N 또는 S를, 눕힐 때는 34처럼 두 열을 쓰세요.",
  "source-move-outside": "{word}은(는) 판의 {width}열을 벗어납니다.",
  "source-no-pair": "{word}에 쓸 짝이 큐에 남아 있지 않습니다.",
  "source-unclosed": "“{sign}”이(가) 닫히지 않았습니다.",
  "source-astray": "“{sign}”은(는) 수 뒤에 와야 합니다.",
  "source-cell-outside": "칸 {cell}은(는) 판 밖입니다.",
  "source-wrong-tool": "이 텍스트는 Popomino의 다른 도구({tool})용입니다.",
  "note-too-long": "메모가 {length}자입니다. 최대 {limit}자까지 쓸 수 있습니다.",
  "opens-past-end": "주 수순이 {moves}수에서 끝나므로 {at}수에서 열 수 없습니다.",
  "moves-too-many":
    "한 기보에는 변화도를 합쳐 {limit}수까지 넣을 수 있습니다. 변화도를 삭제해 자리를 만드세요.",
  "painted-on": "연쇄의 이 장면에서 이어서 편집합니다. 실행 취소하면 이전 필드로 돌아갑니다.",
  "removed-pages": "{count}쪽을 삭제했습니다.",
  "removed-moves": "{count}수를 지웠습니다.",
  "removed-variations": "변화도 {count}개를 지웠습니다.",
  "removed-notes": "주석 {count}개를 지웠습니다.",
  "removed-pairs": "배패에서 {count}쌍을 지웠습니다.",
  "removed-goal": "목표를 지웠습니다.",
  "removed-answer": "출제자의 답을 지웠습니다.",
  "removed-cells": "{count}칸을 지웠습니다.",
  "removed-marks": "표시 {count}개를 지웠습니다.",
  "removed-pieces": "조각 {count}종을 지웠습니다.",
  "removed-clues": "단서 {count}개를 지웠습니다.",
  "removed-placed": "놓은 조각 {count}개를 치웠습니다.",
  "removed-labels": "라벨 {count}개를 지웠습니다.",
  "removed-picks": "고른 모양 {count}개를 뺐습니다.",
  "removed-caption": "설명을 지웠습니다.",
  "clues-flipped": "뒤집힌 단서가 있습니다. 먼저 풀거나 뒤집기를 켜 두세요.",
  "clues-turned": "회전된 단서가 있습니다. 먼저 풀거나 회전을 켜 두세요.",
  "piece-names-left-out": "일부 글은 뺐습니다. 조각에는 {limit}자까지의 이름 하나만 남습니다.",
  "pasted-as-item": "그림에 개수나 가치가 있어서 영역이 아니라 조각으로 읽었습니다.",
  "piece-number-in-name":
    "“{name}”의 수는 이름의 일부로 읽었습니다. 개수는 “x2”, 가치는 “= 500”처럼 적으세요.",
  "piece-values-missing": "“{name}”처럼 가치가 없는 조각은 넓이를 가치로 칩니다.",
  "piece-values-unused":
    "가치는 최대한 채우기에서만 쓰입니다. “tile --fit”을, JavaScript에서는 “fit: true”를 쓰세요.",
  "pasted-as-pieces": "그림이 {count}개 있어서 영역이 아니라 조각으로 읽었습니다.",
  "loss-edited-boards":
    "이 기보는 도중에 필드가 편집되었습니다. 보고 있던 필드에서 이어지는 수만 남깁니다.",
  "loss-notes": "수에 단 메모는 빠집니다.",
  "loss-variations": "변화도는 빠지고 주 수순만 들어갑니다.",
};
