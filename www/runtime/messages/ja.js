/** The errors and notes of the Rust crates, by code. Their English is in the Rust source. */
export const strings = {
  "link-damaged":
    "このリンクは壊れています。途中で切れたか、書き換わったようです。リンク全体をもう一度コピーしてください。",
  "link-version":
    "このリンクの形式（{version}）は、この Popomino より新しいものです。再読み込みか更新をしてから開いてください。",
  "link-unsupported":
    "このリンクには、新しい Popomino でしか表示できない内容があります。再読み込みか更新をしてから開いてください。",
  "link-wrong-tool": "このリンクは Popomino の別のツールのものです。",
  "link-several": "リンクが {count} 個あります。1 個ずつ入れてください。",
  "caption-too-long": "キャプションが {length} 文字あります。上限は {limit} 文字です。",
  "judge-input": "ジャッジの盤面には . R G B Y P だけが使え、浮いているぷよはありません。",
  "judge-no-boards":
    "この出力には盤面がありません。6 マスの段を 12 段、. R G B Y P か 0〜5 で出力してください。",
  "judge-rows": "{line} 行目から 6 マスの段が {rows} 段あります。1 つの盤面には 12 段が必要です。",
  "picture-too-large":
    "画像は {width} × {height} ピクセルです。上限は {limit} メガピクセルです。切り抜くか縮小してください。",
  "picture-file-too-large":
    "画像のファイルが {limit} MB を超えています。切り抜くか JPEG で保存してください。",
  "picture-broken": "画像が壊れているか、読み込めない形式です。PNG か JPEG で保存してください。",
  "picture-no-board": "この画像に盤面は見つかりませんでした。",
  "picture-frame": "枠は画像の上にあり、12 × 24 ピクセル以上である必要があります。",
  "board-width": "盤面が {width} 列あります。1〜{limit} 列にしてください。",
  "board-height":
    "盤面が {height} 段あります。隠し段を含めて 1〜{limit} 段で、見える段が 1 つ以上必要です。",
  "board-does-not-fit": "ぷよが {width} 列 × {height} 段に収まりません。",
  "pop-size": "消える数は {least}〜{most} にしてください。",
  "target-points": "おじゃまレートは 1〜{limit} にしてください。",
  "chain-powers":
    "連鎖ボーナスは 0〜{limit} の整数を {count} 個まで、「0 8 16 32」のように入力してください。",
  "queue-too-long": "ツモとおじゃまは合わせて {limit} 手までです。",
  "queue-word": "「{word}」は、RG のようなツモでも (1,0,0,0,0,2) のようなおじゃまでもありません。",
  "goal-zero": "この目標では、0 は課題になりません。1 以上の数を入れてください。",
  "queue-misplaced": "{number} 手目が盤面の列に収まりません。",
  "count-size": "数えられるのは、マスの数が 1 から {limit} までの整数のときです。",
  "text-too-large": "テキストが {limit} MB を超えています。",
  "text-binary":
    "このファイルは UTF-8 のテキストではありません。UTF-8 のテキストか CSV で保存するか、セルをコピーして貼り付けてください。",
  "text-encoding": "{line} 行目に読めない文字があります。ファイルを UTF-8 で保存してください。",
  "text-empty":
    "読み込むものがありません。リンク、マスの並び、ソーステキストのどれかを指定してください。",
  "cells-in-source":
    "ソーステキストでは、マスは常に # です。記号を入れ替えるか、キーを付けずに図だけを渡してください。",
  "reader-missing": "これは Popomino の別のツール用です。",
  "text-no-board":
    "このテキストには盤面がありません。1 行に 1 段ずつ、空きは .、色は R G B Y P で書いてください。",
  "text-no-cells":
    "このテキストにはマスがありません。1 行に 1 段ずつ、マスは #、空きは . で書いてください。",
  "text-no-sign": "「{sign}」をマスの記号としましたが、どこにもありません。",
  "text-which-cells":
    "ふつうは「{cell}」が埋めるマスですが、ここでは「{gap}」のことかもしれません。どちらの記号がマスかを指定してください。",
  "text-digits":
    "{line} 行目は数字ですが、数字と色の対応はサイトごとに違います。数字の意味を指定するか、. R G B Y P で書くか、リンク全体を入れてください。",
  "text-digit-letters":
    "「{letters}」では数字の意味が決まりません。.RGBYP のように、0 から順に各数字のマスを書いてください。",
  "text-unknown-cell": "{line} 行目の {cell} マス目が「{character}」です。使える文字：{known}",
  "text-ragged": "{line} 行目の段は {cells} マスですが、全体の幅は {width} マスです。",
  "text-gap": "{line} 行目の段の途中に空白があります。1 行に 1 段ずつ、空きは . で書いてください。",
  "text-rival":
    "{grid} 行目から始まるマス目のほかに、{line} 行目にもマスがあるようです。マス目を 1 つだけ入れてください。",
  "text-computed":
    "{line} 行目のコードはマスの並びを変えるかもしれませんが、コードは実行されません。すべての段を 1 行ずつ書いてください。",
  "text-mixed-signs":
    "「{first}」を使ったマス目の {line} 行目に「{second}」があります。マスと空きには、それぞれ 1 種類の記号を使ってください。",
  "text-several-boards": "盤面が {count} 個あります。1 個ずつ入れてください。",
  "text-grid-too-large": "{width} 列 × {height} 行あります。縦横とも {limit} までです。",
  "text-coordinates": "{line} 行目に、(2, 0) のような座標ではないものがあります。",
  "text-point-twice": "{line} 行目に同じ座標がもう一度出てきます。1 マスとして数えました。",
  "text-ambiguous":
    "この 0 と 1 の組は、行とも座標とも読めます。行なら # と . で、座標なら (0, 1) のように書いてください。",
  "text-skipped-line": "{line} 行目はマスの並びではないため、読み飛ばしました：「{text}」",
  "text-skipped-lines": "マスの並びではない {count} 行を読み飛ばしました。最初は {line} 行目です。",
  "text-skipped-remark": "{line} 行目のマスの後ろは読み飛ばしました：「{text}」",
  "text-as-written": "マスの並びは書かれたとおりに読みました。前後のコードは実行していません。",
  "text-joined": "{line} 行目からは間が空いていますが、続きとして読みました。",
  "text-letter-cells":
    "「{letter}」をマス、点を空きとして読みました。「{letter}」が使えないマスの印なら、使えるマスを #、使えないマスを . で書いてください。",
  "text-cells-taken": "「{cell}」を埋めるマス、「{gap}」を領域の外として読みました。",
  "text-as-coordinates":
    "0 と 1 の組を座標として読みました。段のつもりなら、# と . で書いてください。",
  "text-clues-added": "盤面の文字が表すピースのうち、一覧になかった {count} 個を一覧に加えました。",
  "text-floating": "浮いているぷよがあります。先に落ちますが、連鎖数には入りません。",
  "text-block":
    "# は、落ちることも消えることもないブロックとして読みました。おじゃまぷよなら O と書いてください。",
  "text-fourteen-rows":
    "14 段目にぷよがあるため、標準の盤面ではなく、見えない段のない 14 段の盤面として読みました。",
  "source-goal-zero": "この目標では 0 は課題にならないため、除きました。",
  "text-last-comma":
    "各行の最後のカンマやタブは、7 列目としては読みませんでした。7 列目があるなら、空きマスをドットで書いてください。",
  "site-unknown":
    "このアドレスは読み込めません。Popomino、ishikawapuyo、IPS、Pon!通、Puyo Nexus、puyop、rens.im、pndsng、inosendo のリンクに対応しています。",
  "site-no-board":
    "このアドレスには盤面が入っていません。そのサイトの共有用リンクをコピーしてください。",
  "site-stored":
    "この Puyo Nexus のリンクは、サーバー上の盤面を指す ID だけです。Puyo Nexus で開き、Share タブの wiki タグをコピーして貼り付けてください。",
  "site-rules":
    "このリンクは Pon!通の回転ルールか水中ルールを使っており、Popomino は対応していません。Pon!通で通ルールに切り替えてから、リンクをコピーし直してください。",
  "site-branches":
    "このリンクには複数の手順が入っています。元のサイトで 1 つだけ残して、リンクをコピーし直してください。",
  "site-cell":
    "このリンクの盤面に、そのサイトでは使わない文字「{text}」があります。リンク全体をコピーし直してください。",
  "site-too-many-cells": "このリンクには、盤面の {limit} マスより多くのマスがあります。",
  "site-too-few-cells":
    "このリンクには、{expected} マスのうち {count} マスしかありません。リンク全体をコピーし直してください。",
  "site-step": "このリンクの {number} 手目を読めません。リンク全体をコピーし直してください。",
  "site-goal": "このリンクのクリア条件を読めません。リンク全体をコピーし直してください。",
  "site-repeated": "このリンクには「{name}」が 2 回あります。",
  "site-does-not-fit": "この盤面は {site} に入りません。{width} 列 × {height} 段までです。",
  "loss-size": "盤面は {width} × {visible} になり、その上に見えない段が {hidden} 段付きます。",
  "loss-pieces": "そのサイトにないぷよ（{letters}）は、おじゃまぷよになります。",
  "loss-rules": "ルールは入らず、消える個数と得点計算はそのサイトの設定になります。",
  "loss-queue": "ツモと手順は入りません。",
  "loss-drops": "そのサイトで表せないおじゃまぷよの落下（{count} 回）は入りません。",
  "loss-goal": "クリア条件は入りません。",
  "loss-clear": "クリア条件から「全て消す」がなくなります。",
  "loss-start": "最初のツモの前に盤面が落ちて消えるかどうかが、そのサイトでは異なります。",
  "loss-answer": "作者の解答は入りません。",
  "loss-caption": "キャプションは入りません。",
  "loss-marks": "丸印と、暗くしたマスは入りません。",
  "loss-cut":
    "このリンクは途中で切れているかもしれません。サイトが書くはずの末尾がありません。盤面や手順がおかしいときは、リンク全体をコピーし直してください。",
  "loss-old-puzzle":
    "Pon!通 0.27 より前のリンクで、ツモかクリア条件を読み取れません。盤面だけを読み込みました。",
  "picture-failed": "画像を作れませんでした。メモリ不足かもしれません。",
  "puzzle-no-goal":
    "クリア条件がありません。「なぞぷよ」タブで条件を決めて、そのリンクを渡してください。",
  "puzzle-too-many-pairs": "この問題は{pairs}手あります。解を探せるのは{limit}手までです。",
  "coach-size": "コーチが扱えるのは標準の盤面（6列・12段と、見えない1段）だけです。",
  "coach-rules": "コーチが扱えるのは、4個で消え、見えない段のおじゃまが残るルールだけです。",
  "coach-pieces":
    "コーチが扱えるのは色ぷよ・おじゃま・固ぷよだけです。この盤面にはそれ以外のものがあります。",
  "coach-puzzle": "これはなぞぷよです。コーチは大連鎖を組むもので、クリア条件は目指しません。",
  "coach-restless":
    "コーチには静止した盤面が必要です。この盤面には、これから落ちるか消えるぷよがあります。",
  "coach-game-over": "ゲームオーバーなので、すすめられる手はありません。",
  "coach-no-pair": "置くツモが残っていません。ツモを追加してください。",
  "coach-target": "目標は1〜{limit}連鎖で指定してください。",
  "coach-no-moves": "まだ1手も置いていないので、振り返るものがありません。",
  "compose-no-shapes": "形を1つ以上選んでください。",
  "compose-unknown-shape":
    "「{name}」という形はありません。T4 や F5 のような名前か、011_110 のような行で指定してください。",
  "compose-too-small": "{name} は消えません。消すには{least}個つながる必要があります。",
  "compose-too-large": "{name} は、どう回しても6列×12段に入りません。",
  "compose-too-many-cells": "形は合わせて{cells}マスです。盤面には{limit}マスしか入りません。",
  "compose-gave-up":
    "{number}番目の形 {name} を連鎖に入れる場所が見つかりませんでした。すべての盤面を調べるわけではないので、不可能とは限りません。",
  "shapes-size": "一覧にできるのは 1〜{limit} マス（整数）の形です。",
  "shapes-kind":
    "「{kind}」という数え方はありません。one-sided、free、fixed のどれかを指定してください。",
  "shapes-symmetry": "「{name}」という対称性はありません。{known} から選んでください。",
  "shapes-format":
    "「{format}」という形式はありません。text、json、svg のどれかを指定してください。",
  "shapes-holes": "「{text}」は穴の数ではありません。0 などの数か some を指定してください。",
  "shapes-box": "「{text}」は外枠ではありません。4x3 のように 2 辺を指定してください。",
  "shapes-facet": "「{name}」という性質はありません。{known} のいずれかを指定してください。",
  "shapes-facet-both": "「{facet}」が only と not の両方にあります。どちらかから外してください。",
  "shapes-facet-limit": "「{facet}」を調べられるのは {limit} マスまでの形です。",
  "shapes-facet-dropped": "n = {n} では使えない絞り込みを解除しました。",
  "shapes-square": "正方形に収める回転があるのは JSON だけです。--format json を付けてください。",
  "worksheet-cell": "どの形も用紙に収まるよう、マスの大きさは {least}〜{limit} mm にしてください。",
  "worksheet-pages":
    "ワークシートが {count} ページになります。上限は {limit} ページです。形を減らすか、マスを小さくしてください。",
  "shapes-drawing-size": "図の大きさは {width} × {height} です。上限は {limit} × {limit} です。",
  "shape-ambiguous": "「{letter}」は {names} のどれとも取れます。マスの数を付けてください。",
  "shape-other-size": "「{name}」という形はありません。この文字の形は {names} だけです。",
  "shape-unknown":
    "「{name}」という形はありません。T4 や F5 などの名前を指定するか、# と . で描いてください。",
  "shapes-picked": "選べる形は {limit} 個までです。",
  "region-size": "領域が {width} × {height} です。各辺は 1 から {limit} までにしてください。",
  "pieces-too-many": "ピースの種類が多すぎます。上限は {limit} 種類です。",
  "pieces-too-large": "各種類のピースのマス数の合計が多すぎます。上限は {limit} マスです。",
  "piece-size": "ピースの幅と高さは {limit} マスまでです。",
  "piece-count":
    "「{count}」は個数として使えません。1 から {limit} までの数か「any」を指定してください。",
  "piece-unknown":
    "「{name}」というピースはありません。T4 や F5 などの名前、011_110 や ##/#. のような行、free5 や one-sided4 などのセットを指定してください。",
  "pieces-missing": "使うピースを free5 や I2:any のように指定してください。",
  "fit-and-use-all":
    "「できるだけ詰める」と「すべてのピースを使う」は、どちらか一方だけ指定してください。",
  "label-unfit": "「{label}」はラベルにできません。ラベルは空白なしの 1〜{limit} 文字です。",
  "calendar-missing":
    "日付を調べられるのは、日付を 1 つだけ空けたカレンダーです。ソーステキストでは「calendar: today」と書きます。",
  "calendar-grid":
    "盤は今日の日付で決まります。グリッドやサイズを消すか、「calendar: yes」と書いてください。",
  "cut-cell": "マスの幅は {least}〜{most} mm にしてください。",
  "cut-kerf": "このマスの大きさでは、切りしろは 0〜{most} mm にしてください。",
  "cut-clearance": "このマスの大きさでは、すき間は 0〜{most} mm にしてください。",
  "cut-too-many": "切り出すものが多すぎます。ピースは {pieces} 個、合計 {cells} マスまでです。",
  "cut-no-tiling": "このピースではこの領域を埋められないため、解のないパズルになります。",
  "cut-text":
    "次のラベルにはフォントが必要です: {labels}。加工ソフトで消える場合は、パスに変換してください。",
  "label-outside": "{row} 行 {column} 列のラベルは盤の外にあります。",
  "drawing-apart":
    "{line} 行目から始まる図は、辺でつながった 1 個のピースではありません。ピースの間には空行を入れてください。",
  "drawing-missing":
    "{line} 行目の名前や個数に対応する図がありません。図のすぐ上に書いてください。",
  "drawing-count":
    "{line} 行目の数は個数かもしれません。個数は x2 のように書くか、その数を消してください。",
  "drawing-count-or-value":
    "{line} 行目の {number} は個数とも価値とも読めます。個数なら「x{number}」、価値なら「= {number}」と書いてください。",
  "piece-value":
    "「{value}」は価値として使えません。0 から {limit} までの整数にしてください。小数があるときは、すべての価値を小さい単位で数えてください。",
  "piece-name": "「{name}」はピースの名前にできません。名前は 1 行で {limit} 文字までです。",
  "piece-misplaced":
    "置かれたピースが領域の外にあるか、重なっているか、許されていない向きか、ピースの中にありません。",
  "piece-apart": "ピースは、辺でつながった 1 個以上のマスにしてください。",
  "print-cell":
    "盤とピースがページに収まるよう、マスの大きさは {least}〜{limit} mm にしてください。",
  "make-packing": "パズルは敷き詰めから作ります。詰め込みではなく、別の目標を選んでください。",
  "make-no-tiling": "このピースではこの領域を敷き詰められないため、パズルは作れません。",
  "make-no-puzzle": "答えが 1 つで、置くピースが 2 個以上のパズルは見つかりませんでした。",
  "make-too-hard":
    "この領域とピースでは、レベル {level} のパズルは見つかりませんでした。見つかった最高はレベル {hardest} です。",
  "make-too-few":
    "レベル {level} の異なるパズルは {wanted} 問中 {found} 問しか見つかりませんでした。数を減らすか、レベルを変えてください。",
  "print-too-many": "切り抜くピースが {count} 個あります。印刷できるのは {limit} 個までです。",
  "tiling-empty": "領域にマスがありません。",
  "tiling-excess":
    "ピースが大きすぎて、すべては入りません。ピースは {pieces} マス分あり、領域は {region} マスしかありません。",
  "tiling-short": "領域は {region} マスですが、ピースは {pieces} マス分しかありません。",
  "tiling-area": "どのピースを選んでも、埋める {area} マスちょうどになりません。",
  "tiling-part":
    "{row} 行 {column} 列の離れた部分は {area} マスで、どのピースを選んでもその面積になりません。",
  "tiling-piece": "ピース {name} が必要ですが、どこにも入りません。",
  "tiling-cell": "{row} 行 {column} 列のマスを覆えるピースがありません。",
  "tiling-checkerboard":
    "市松模様に塗ると、埋めるマスは一方の色が {more} 個、もう一方が {fewer} 個です。ピースをどこに置いても、その下の 2 色の差はピースごとに決まっていて（{leads}）、これらのピースでは差を {difference} にできません。",
  "tiling-no-gaps":
    "ピース {name} は個数が無制限なので空きマスを残せませんが、これらのピースではすべてのマスを覆えません。個数を決めるか、できるだけ詰める（--fit）を選んでください。",
  "tiling-checkerboard-odd":
    "市松模様に塗ると、埋めるマスのうち {total} 個が 1 です。どう置いても、{odd} 個のピースはそのマスを奇数個ずつ覆い、ほかのピースは偶数個ずつ覆います。これらを足しても {total} にはなりません。",
  "tiling-colors-exactly":
    "ピースをどこに置いても、その下の数の合計は {each} です。ピース {pieces} 個では合計 {needed} が必要ですが、盤の数を全部足しても {total} しかありません。",
  "tiling-colors-at-least":
    "ピースをどこに置いても、その下の数の合計は {each} 以上です。ピース {pieces} 個では合計 {needed} 以上が必要ですが、盤の数を全部足しても {total} しかありません。",
  "tiling-colors-together":
    "どのピースも、下の数の合計がいちばん小さくなる場所に置くとします。それでも合計 {needed} 以上が必要ですが、盤の数を全部足しても {total} しかありません。",
  "tiling-colors-multiple":
    "ピースをどこに置いても、その下の数の合計は {modulus} の倍数です。ところが盤の数を全部足すと {total} で、{modulus} の倍数ではありません。",
  "tiling-colors-odd":
    "ピースをどこに置いても、その下の数の合計は奇数です。ピースは {pieces} 個必要ですが、奇数を {pieces} 個足しても、盤の合計の {total} にはなりません。",
  "tiling-colors-remainders":
    "ピースの下の数の合計を {modulus} で割った余りは、どこに置いてもピースごとに決まっています。全部のピースでは余りが {left} になりますが、盤の合計 {total} の余りはそうなりません。",
  "tiling-exhausted": "すべての置き方を試しました。",
  "lesson-no-pages": "レッスンには少なくとも 1 ページ必要です。",
  "lesson-too-many-pages": "レッスンは {limit} ページまでです。",
  "lesson-too-long": "レッスンのリンクは {limit} 文字までです。二つのレッスンに分けてください。",
  "lesson-nested": "レッスンを別のレッスンのページにはできません。",
  "lesson-not-one-page":
    "これは {count} ページのレッスンですが、ここで使えるのは 1 ページだけです。",
  "source-place": "{key_line} 行目の {key}: ",
  "source-near-miss": "{line} 行目: 「{word}」というキーはありません。「{known}:」のことですか？",
  "source-unindented":
    "{line} 行目はキーでもマスの並びでもありません。「{key}:」の続きなら、字下げしてください。",
  "source-repeated": "このキーが二度あります。次のページは --- の行で始めます。",
  "source-other-tools-key": "このキーは「tool: {tool}」では使えません。",
  "source-late-title":
    "題名は最初のページにだけ書けます。各ページの説明には「caption:」を使います。",
  "source-value": "「{value}」はここでは使えません。書き方の例: {example}",
  "source-move":
    "「{word}」は手として読めません。縦置きは 3N のように列と N か S を、横置きは 34 のように二つの列を書きます。",
  "source-move-outside": "{word} は盤面の {width} 列の外です。",
  "source-no-pair": "{word} に使う組ぷよがツモに残っていません。",
  "source-unclosed": "「{sign}」が閉じられていません。",
  "source-astray": "「{sign}」は手の後に書いてください。",
  "source-cell-outside": "マス {cell} は盤面の外です。",
  "source-wrong-tool": "このテキストは Popomino の別のツール（{tool}）用です。",
  "note-too-long": "メモが {length} 文字あります。上限は {limit} 文字です。",
  "opens-past-end": "本筋は {moves} 手目までなので、{at} 手目からは開けません。",
  "moves-too-many":
    "1つの棋譜に入るのは、変化も合わせて {limit} 手までです。変化を削除して空けてください。",
  "painted-on": "連鎖のこの場面から続けて編集しています。「元に戻す」で前の盤面に戻ります。",
  "removed-pages": "{count} ページを削除しました。",
  "removed-moves": "{count} 手を削除しました。",
  "removed-variations": "変化を {count} 個削除しました。",
  "removed-notes": "注釈を {count} 個削除しました。",
  "removed-pairs": "ツモを {count} 組削除しました。",
  "removed-goal": "目標を削除しました。",
  "removed-answer": "作者の答えを削除しました。",
  "removed-cells": "{count} マスを消しました。",
  "removed-marks": "マークを {count} 個消しました。",
  "removed-pieces": "ピースを {count} 種類削除しました。",
  "removed-clues": "手がかりを {count} 個外しました。",
  "removed-placed": "置いたピースを {count} 個外しました。",
  "removed-labels": "ラベルを {count} 個削除しました。",
  "removed-picks": "選んだ形を {count} 個外しました。",
  "removed-caption": "キャプションを削除しました。",
  "clues-flipped": "裏返しの手がかりがあります。先に外すか、裏返しを許可したままにしてください。",
  "clues-turned": "回転した手がかりがあります。先に外すか、回転を許可したままにしてください。",
  "piece-names-left-out":
    "一部の語句を省きました。ピースに残る名前は 1 つで、{limit} 文字までです。",
  "pasted-as-item": "図に個数か価値が付いているので、領域ではなくピースとして読み込みました。",
  "piece-number-in-name":
    "「{name}」の数は名前の一部として読みました。個数は「x2」、価値は「= 500」のように書いてください。",
  "piece-values-missing": "「{name}」など価値のないピースは、面積を価値として数えます。",
  "piece-values-unused":
    "価値が使われるのは詰め込みのときだけです。「tile --fit」、JavaScript では「fit: true」を指定してください。",
  "pasted-as-pieces": "図が {count} 個あるので、領域ではなくピースとして読み込みました。",
  "loss-edited-boards":
    "この棋譜は途中で盤面が編集されています。表示中の盤面から続く手だけを残します。",
  "loss-notes": "手に付けたメモは省かれます。",
  "loss-variations": "変化は省かれ、本筋だけが入ります。",
};
