/** @type {import("./index.js").Messages} */
export const count = {
  "count-size": {
    ja: "数えられるのは、マスの数が 1 から {limit} までの整数のときです。",
    ko: "칸 수가 1부터 {limit}까지의 정수일 때만 셀 수 있습니다.",
    zh: "格数必须是 1 到 {limit} 之间的整数才能计数。",
  },
};
