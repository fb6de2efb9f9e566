/** @type {import("./index.js").Messages} */
export const picture = {
  "picture-failed": {
    ja: "画像を作れませんでした。メモリ不足かもしれません。",
    ko: "이미지를 만들지 못했습니다. 메모리가 부족할 수 있습니다.",
    zh: "无法生成图片，可能是内存不足。",
  },
};
