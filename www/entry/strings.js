// The words of embed.html itself.

/** @satisfies {import("../runtime/i18n.js").Table} */
export const strings = {
  noLink: {
    en: "This frame's link is missing. Its address must end with # and the link's code.",
    ja: "このフレームにはリンクがありません。アドレスの最後に # とリンクのコードが必要です。",
    ko: "이 프레임에 링크가 없습니다. 주소 끝에 #과 링크 코드가 있어야 합니다.",
    zh: "此框架缺少链接。地址必须以 # 和链接代码结尾。",
  },
};
