/** Links, boards and rules. @type {import("./index.js").Messages} */
export const core = {
  "link-damaged": {
    ja: "このリンクは壊れています。途中で切れたか、書き換わったようです。リンク全体をもう一度コピーしてください。",
    ko: "링크가 손상되었습니다. 중간에 잘리거나 바뀐 것 같습니다. 링크 전체를 다시 복사하세요.",
    zh: "链接已损坏：它被截断或改动过。请重新复制完整的链接。",
  },
  "link-version": {
    ja: "このリンクの形式（{version}）は、この Popomino より新しいものです。再読み込みか更新をしてから開いてください。",
    ko: "이 링크의 형식({version})은 지금의 Popomino보다 새롭습니다. 새로 고치거나 업데이트한 뒤 다시 여세요.",
    zh: "此链接的格式（{version}）比当前的 Popomino 更新。请刷新或升级后再打开。",
  },
  "link-unsupported": {
    ja: "このリンクには、新しい Popomino でしか表示できない内容があります。再読み込みか更新をしてから開いてください。",
    ko: "이 링크에는 새 버전의 Popomino에서만 볼 수 있는 내용이 있습니다. 새로 고치거나 업데이트한 뒤 다시 여세요.",
    zh: "此链接包含只有新版 Popomino 才能显示的内容。请刷新或升级后再打开。",
  },
  "link-wrong-tool": {
    ja: "このリンクは Popomino の別のツールのものです。",
    ko: "이 링크는 Popomino의 다른 도구용입니다.",
    zh: "此链接属于 Popomino 的另一个工具。",
  },
  "link-several": {
    ja: "リンクが {count} 個あります。1 個ずつ入れてください。",
    ko: "텍스트에 링크가 {count}개 있습니다. 하나씩 넣으세요.",
    zh: "文本中有 {count} 个链接，请一次提供一个。",
  },
  "caption-too-long": {
    ja: "キャプションが {length} 文字あります。上限は {limit} 文字です。",
    ko: "설명이 {length}자입니다. 최대 {limit}자까지 쓸 수 있습니다.",
    zh: "说明文字有 {length} 个字符，上限是 {limit} 个。",
  },
  "board-width": {
    ja: "盤面が {width} 列あります。1〜{limit} 列にしてください。",
    ko: "필드가 {width}열입니다. 1~{limit}열이어야 합니다.",
    zh: "盘面有 {width} 列，只能是 1 到 {limit} 列。",
  },
  "board-height": {
    ja: "盤面が {height} 段あります。隠し段を含めて 1〜{limit} 段で、見える段が 1 つ以上必要です。",
    ko: "필드가 {height}단입니다. 숨은 단을 포함해 1~{limit}단이어야 하고, 보이는 단이 하나는 있어야 합니다.",
    zh: "盘面有 {height} 行。连同隐藏行只能是 1 到 {limit} 行，且至少要有一行可见。",
  },
  "board-does-not-fit": {
    ja: "ぷよが {width} 列 × {height} 段に収まりません。",
    ko: "뿌요가 {width}열 × {height}단에 들어가지 않습니다.",
    zh: "{width} 列 × {height} 行放不下现有的气泡。",
  },
  "pop-size": {
    ja: "消える数は {least}〜{most} にしてください。",
    ko: "터지는 개수는 {least}~{most} 사이여야 합니다.",
    zh: "消除个数必须在 {least} 到 {most} 之间。",
  },
  "target-points": {
    ja: "おじゃまレートは 1〜{limit} にしてください。",
    ko: "방해뿌요 레이트는 1~{limit} 사이여야 합니다.",
    zh: "干扰倍率必须在 1 到 {limit} 之间。",
  },
  "chain-powers": {
    ja: "連鎖ボーナスは 0〜{limit} の整数を {count} 個まで、「0 8 16 32」のように入力してください。",
    ko: "연쇄 보너스는 0~{limit}의 정수를 {count}개까지 “0 8 16 32”처럼 입력하세요.",
    zh: "连锁倍率最多 {count} 个 0 到 {limit} 的整数，例如“0 8 16 32”。",
  },
  "queue-too-long": {
    ja: "ツモとおじゃまは合わせて {limit} 手までです。",
    ko: "배패와 방해뿌요는 합쳐서 {limit}수까지입니다.",
    zh: "队列最多容纳 {limit} 组气泡和干扰。",
  },
  "queue-word": {
    ja: "「{word}」は、RG のようなツモでも (1,0,0,0,0,2) のようなおじゃまでもありません。",
    ko: "“{word}”은(는) RG 같은 뿌요 쌍도, (1,0,0,0,0,2) 같은 방해뿌요도 아닙니다.",
    zh: "“{word}”既不是 RG 这样的一组气泡，也不是 (1,0,0,0,0,2) 这样的干扰。",
  },
  "queue-misplaced": {
    ja: "{number} 手目が盤面の列に収まりません。",
    ko: "{number}번째 수가 필드의 열에 맞지 않습니다.",
    zh: "队列的第 {number} 项与盘面的列数不符。",
  },
};
