//! Reads a heading such as "after pop 2" or "터진 후" above a printed board.

use super::Phase;

// Parts of words, so that `afterPop` and `popped` are read too.
const POP: &str = "pop remov clear eras delet destroy boom bomb burst explo \
    터진 터짐 터지 터뜨 터트 폭발 제거 삭제 消 削除 删除 爆";
const FALL: &str = "fall fell drop gravity down settle 떨어 중력 낙하 내리 내린 내려 落 重力";
const BEFORE: &str = "before 前";
const START: &str =
    "start begin input init origin 입력 초기 시작 처음 入力 初期 最初 開始 输入 初始 开始";

/// A line with more is a remark, such as "popped 4 cells at 11, 0", and says nothing of a board.
const MOST_WORDS: usize = 5;
const MOST_NUMBERS: usize = 1;

/// When a board under `line` was printed, if it says.
pub(super) fn phase(line: &str) -> Option<Phase> {
    // 当前 is "current", and has nothing to do with 前.
    let line = line.to_lowercase().replace("当前", "");
    let runs_of = |is_part: fn(char) -> bool| {
        line.split(move |sign| !is_part(sign)).filter(|run| !run.is_empty())
    };
    let mut words = runs_of(char::is_alphabetic);
    if words.clone().count() > MOST_WORDS || runs_of(char::is_numeric).count() > MOST_NUMBERS {
        return None;
    }
    let has = |parts: &str| parts.split(' ').any(|part| line.contains(part));
    // 전 is "before" only at the end of a word.
    let is_before = has(BEFORE) || words.any(|word| word.trim_end_matches('에').ends_with('전'));
    match (has(POP), has(FALL), is_before || has(START)) {
        (false, false, _) => has(START).then_some(Phase::Start),
        (true, false, true) => Some(Phase::Start),
        (true, false, false) | (false, true, true) => Some(Phase::Pop),
        (_, true, false) => Some(Phase::Fall),
        // "Before pop and fall", or "after pop, before fall".
        (true, true, true) => None,
    }
}
