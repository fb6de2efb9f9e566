//! Other sites' links. Those spelled out here were worked out from each format's description.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Import, Loss, Site, export};
use crate::chain::testing::{self, line, seeded};
use crate::chain::{
    Board, Cell, Comparison, Document, Entry, Goal, Measure, Pieces, Placement, Rules, Scoring,
    Study, Target,
};
use crate::link::Caption;
use crate::{Error, Message};

/// What GitHub's Markdown leaves out of a bare link that ends in it.
const CUT_BY_MARKDOWN: [char; 12] = ['?', '!', '.', ',', ':', ';', '*', '_', '~', ')', '\'', '"'];

fn import(link: &str) -> Result<Document, Error> {
    Ok(super::import(link)?.document)
}

fn losses(link: &str) -> Vec<Loss> {
    super::import(link).unwrap().losses
}

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

fn queue(document: &Document) -> Vec<String> {
    let spell = |entry: &Entry| match entry {
        Entry::Pair(pair, Some(placement)) => format!("{pair} {placement}"),
        _ => entry.to_string(),
    };
    document.queue.iter().map(spell).collect()
}

#[test]
fn every_site_spells_the_same_board() {
    let links = [
        "https://ishikawapuyo.net/simu/pe.html?500asK",
        "ips.karou.jp/simu/ps.html?%7E05.123456",
        "HTTP://WWW.ISHIKAWAPUYO.NET/simu/pv.html?‾0p.RGBYPJ&fbclid=x",
        "https://24ik.github.io/pon2/stable/studio/?utm_source=x&amp;field=0_p....rgbypo",
        "https://izumiya-keisuke.github.io/pon2/?field=t-p....rgbypo&pairs=rg&req-kind=5",
        "https://puyonexus.com/chainsim/?w=99&chain=80000475681#top",
        "https://puyonexus.com/chainsim/??(6,12)80000475681",
        "https://puyonexus.com/chainsim/chainimage.php?chain=%286,12,1%2980000475681",
        "See <puyochain h=\"12\">80000\n475681</puyochain>.",
        "http://www.inosendo.com/puyo/rensim/??80000475681",
        "https://web.archive.org/web/2012/http://inosendo.com/puyo/rensim/?80000475681",
        "Look at https://www.puyop.com/s/500asK.",
        "puyop.com/s/=50000123456",
        "https://pndsng.com/puyo/index.html?a67fa4becdfg",
        "http://1st.geocities.jp/mattulwan/puyo_simulator/?a67fa4becdfg",
        "Try https://ishikawapuyo.net/simu/pe.html?500asK.",
    ];
    for link in links {
        assert_eq!(import(link), Ok(Document::new(board(".P..../RGBYPO"))), "{link}");
    }
}

#[test]
fn special_pieces_keep_their_kind() {
    let cases = [
        ("ishikawapuyo.net/simu/pe.html?~789", "#IH..."),
        ("puyop.com/s/=789000", "HI#..."),
        ("puyonexus.com/chainsim/?chain=23ABC0", "#IHQS."),
        ("pndsng.com/puyo/index.html?a72hijka2", "I#QH.."),
    ];
    for (link, row) in cases {
        assert_eq!(import(link).unwrap().board, board(row), "{link}");
    }
    let wide = import("<puyochain w=8 h=7 hr=2>4</puyochain>").unwrap().board;
    assert_eq!((wide.size(), wide.rows()[8].as_str()), ((8, 7, 2), ".......R"));
}

#[test]
fn a_puzzle_keeps_its_queue_and_goal_and_waits() {
    let ishikawa = import("https://ishikawapuyo.net/simu/pn.html?100_csmx81__x63junk").unwrap();
    let pon2 = "https://24ik.github.io/pon2/stable/studio/?field=0_r....&steps=rg3So2_1_1_1_1_2opr&goal=0_0_3_1_1&mode=0";
    assert_eq!(queue(&ishikawa), ["RG 3S", "(2,1,1,1,1,2)", "PR"]);
    let target = Target::new(Measure::Chain, Comparison::AtLeast, 3, Pieces::All);
    assert_eq!(ishikawa.goal, Goal::new(Some(target), Some(Pieces::Nuisance)));
    assert!(ishikawa.waits);
    assert_eq!(export(&ishikawa, Site::Pon2).unwrap().url, pon2);
    assert_eq!(queue(&import("puyop.com/s/_1s7Sk0").unwrap()), ["RG 3S", "GB 65", "PR"]);
}

#[test]
fn an_old_pon2_link_is_the_same_puzzle() {
    let read = |query| import(&format!("24ik.github.io/pon2/?{query}")).unwrap();
    let today = read("field=0_r&steps=rg3Sby&goal=0_0_3_1_4");
    for query in [
        "field=t-r&pairs=rgby&positions=3F..&req-kind=8&req-color=2&req-number=3",
        "field=t-r&pairs=rg3Fby&req-kind=8&req-color=2&req-number=3",
        "field=t_r&steps=rg3Sby&goal=8_2_3",
        "field=t_r&steps=rg3Sby&goal=0_0_3_1_2",
    ] {
        assert_eq!(read(query), today, "{query}");
    }
    assert_eq!(read("field=t-r&req-kind=0&req-color=7"), read("field=0_r&goal=_2"));
    assert_eq!(read("field=t_r&goal=16_1_6"), read("field=0_r&goal=4_3_6_1_"));
}

#[test]
fn a_link_says_when_it_seems_cut_or_only_its_board_was_read() {
    let old = ["field=t-r&pairs=r", "field=t-r&req-kind=5", "field=t_r&goal=17_0_1"];
    let whole = ["field=t-r", "field=t_r&steps", "field=t-r&pairs=", "field=t-r&pairs=rg"];
    let cases: [(&str, &[&str], &[Loss]); 6] = [
        ("24ik.github.io/pon2/?", &old, &[Loss::OldPuzzle]),
        ("24ik.github.io/pon2/?", &whole, &[]),
        ("24ik.github.io/pon2/?", &["field=0_r.."], &[Loss::Cut]),
        ("24ik.github.io/pon2/?", &["field=0_r&goal=_3"], &[]),
        ("rens.im/", &["v?q=iii&h=ab", "v?q=i&h=a9"], &[Loss::Cut]),
        ("rens.im/", &["v?q=iii", "link/?link=rens.im%2Fv%3Fq%3Di&apn=app"], &[]),
    ];
    for (site, rests, expected) in cases {
        for rest in rests {
            assert_eq!(losses(&format!("{site}{rest}")), expected, "{rest}");
        }
    }
}

#[test]
fn a_plain_board_opens_where_pon2_lets_it_pop() {
    assert!(export(&Document::new(board("RRRR..")), Site::Pon2).unwrap().url.ends_with("&mode=2"));
}

#[test]
fn ishikawa_tells_a_digit_from_a_full_stop_and_skips_an_empty_step() {
    let steps = |query| queue(&import(&format!("ishikawapuyo.net/simu/ps.html?{query}")).unwrap());
    assert_eq!(steps("_c1."), ["RG"]);
    assert_eq!(steps("_c1a."), ["RG", "(1,1,1,1,1,0)"]);
    assert_eq!(steps("_c1.081"), ["RG", "PR"]);
}

#[test]
fn a_goal_that_lost_its_underscore_is_the_same_goal() {
    for query in [
        "0_r&goal=0_0_2_0_",
        "0_r&goal=4_3_16_1_",
        "0_r&goal=_",
        "t_r&goal=2_1_6_1_",
        "t_r&goal=0_7_",
    ] {
        let link = format!("https://24ik.github.io/pon2/?field={query}");
        let whole = super::import(&link).unwrap();
        assert_eq!(whole.losses, [], "{link}");
        assert_eq!(super::import(link.trim_end_matches('_')), Ok(whole), "{link}");
    }
}

#[test]
fn a_link_without_the_end_that_its_site_writes_is_refused_or_noted() {
    // A cut shows anywhere in the middle part.
    let links = [
        ("https://24ik.github.io/pon2/?mode=0&field=0_", "r.....rr....&step", "s=rg&goal=_"),
        ("https://ishikawapuyo.net/simu/pn.html?M", "p6j92mS_o1q1__u0", "3"),
        ("https://rens.im/v?q=iii&h", "=a8ebc9de9&i=", "4"),
        ("https://rens.im/link/?link=https%3A%2F%2Frens.im%2Fv%3Fq%3Di", "k%26h%3Dab9%26i%3D", "1"),
    ];
    for (start, middle, end) in links {
        assert_eq!(losses(&format!("{start}{middle}{end}")), []);
        for length in 0..=middle.len() {
            let link = format!("{start}{}", &middle[..length]);
            if let Ok(import) = super::import(&link) {
                assert_eq!(import.losses, [Loss::Cut], "{link}");
            }
        }
    }
}

#[test]
fn moves_that_solve_a_puzzle_are_its_answer() {
    for (link, answer) in [
        ("ishikawapuyo.net/simu/pn.html?198_00__u01", "1N"),
        ("24ik.github.io/pon2/?field=0_rr..gg&steps=rr1Ngg6N&goal=_0", "1N 6N"),
        ("24ik.github.io/pon2/?field=0_rr....&steps=rr1Ngg&goal=0_0_1_0_", "1N"),
        ("24ik.github.io/pon2/?field=0_rr....&steps=o0_0_0_0_0_1orr1N&goal=_3", "1N"),
        ("24ik.github.io/pon2/?field=t-rr....&pairs=rr1N&req-kind=5&req-number=1", "1N"),
    ] {
        let import = super::import(link).unwrap();
        assert_eq!(import.document.answer, line(answer), "{link}");
        assert_eq!(import.document.moves().flatten().count(), 0, "{link}");
        assert_eq!(import.study.main_line(), import.document, "{link}");
    }
}

#[test]
fn other_moves_stay_as_they_are() {
    for (query, moves) in [
        ("steps=rr1Ngg&goal=_0", ["RR 1N", "GG"]),
        ("steps=rr1Ngg3N&goal=_0", ["RR 1N", "GG 3N"]),
        ("steps=rrgg6N&goal=_4", ["RR", "GG 6N"]),
        ("steps=rr1Ngg6N", ["RR 1N", "GG 6N"]),
    ] {
        let document = import(&format!("24ik.github.io/pon2/?field=0_rr..gg&{query}")).unwrap();
        assert_eq!(queue(&document), moves, "{query}");
        assert_eq!(document.answer, [], "{query}");
    }
}

#[test]
fn an_empty_board_or_a_last_digit_that_is_a_dot_survives_markdown() {
    let drop = Entry::Drop { counts: vec![1, 1, 1, 1, 1, 0], hard: false };
    let target = Target::new(Measure::Count, Comparison::Exact, 62, Pieces::All);
    for site in [Site::Ishikawa, Site::Pon2] {
        assert_survives(Board::standard(), vec![drop.clone()], None, site);
        assert_survives(Board::standard(), Vec::new(), Goal::new(Some(target), None), site);
    }
    for &site in Site::ALL {
        assert_survives(Board::standard(), Vec::new(), None, site);
    }
}

#[test]
fn refusals_name_their_cause() {
    let long_game = format!("puyop.com/s/_{}", "10".repeat(257));
    let cases = [
        ("https://example.org/?chain=4", "site-unknown"),
        ("https://puyop.com.example.org/s/1", "site-unknown"),
        ("https://puyonexus.com/wiki/Main_Page", "site-no-board"),
        ("<puyochain>4444", "site-no-board"),
        ("https://puyonexus.com/chainsim/chain/Ab3dE", "site-stored"),
        ("https://puyonexus.com/chainsim/?chain=49", "site-cell"),
        ("https://puyonexus.com/chainsim/?chain=4&chain=5", "site-repeated"),
        ("https://puyonexus.com/chainsim/??(3,6)4444444444444444444444", "site-too-many-cells"),
        ("24ik.github.io/pon2/?field=3_r~g", "site-rules"),
        ("24ik.github.io/pon2/?steps=rgR", "site-rules"),
        ("24ik.github.io/pon2/?steps=rg67", "site-step"),
        ("24ik.github.io/pon2/?steps=o1_2o", "site-step"),
        ("24ik.github.io/pon2/?goal=0_0_3", "site-goal"),
        ("ishikawapuyo.net/simu/ps.html?7", "site-cell"),
        ("ishikawapuyo.net/simu/ps.html?500a…", "site-cell"),
        ("ishikawapuyo.net/simu/ps.html?~..............", "site-too-many-cells"),
        ("ishikawapuyo.net/simu/ps.html?_c1d1", "site-branches"),
        ("ishikawapuyo.net/simu/ps.html?_c1c", "site-step"),
        ("ishikawapuyo.net/simu/pn.html?___u0", "site-goal"),
        ("puyop.com/s/_1e", "site-step"),
        ("puyop.com/s/_p8", "site-step"),
        (&long_game, "queue-too-long"),
        ("pndsng.com/puyo/index.html?a70b", "site-too-few-cells"),
        ("pndsng.com/puyo/index.html?b18446744073709551615a", "site-too-many-cells"),
    ];
    for (link, code) in cases {
        assert_eq!(import(link).unwrap_err().code(), code, "{link}");
    }
}

#[test]
fn an_export_says_what_it_loses() {
    let mut document = import("24ik.github.io/pon2/?steps=rgh1_0_0_0_0_0h&goal=2_0_8_0_0").unwrap();
    document.board = board("S...../....../IQ....");
    document.rules = Rules::new(Scoring::Fever);
    document.caption = Caption::new("Mine").unwrap();
    let codes = |site| -> Vec<_> {
        export(&document, site).unwrap().losses.iter().map(|loss| &loss.code()[5..]).collect()
    };
    assert_eq!(codes(Site::Pon2), ["pieces", "rules", "caption"]);
    assert_eq!(codes(Site::Ishikawa), ["pieces", "rules", "drops", "clear", "caption"]);
    assert_eq!(codes(Site::Puyop), ["pieces", "rules", "drops", "goal", "start", "caption"]);
    assert_eq!(codes(Site::Nexus), ["rules", "queue", "drops", "goal", "caption"]);
    let lacking = Loss::Pieces { letters: "S Q".to_owned() };
    assert_eq!(export(&document, Site::Puyop).unwrap().losses[0], lacking);
}

#[test]
fn a_board_of_another_size_is_refitted_or_refused() {
    let wide = Document::new(board("R.......G"));
    assert_eq!(export(&wide, Site::Puyop).unwrap_err().code(), "site-does-not-fit");
    let losses = export(&wide, Site::Nexus).unwrap().losses;
    assert_eq!(losses, [Loss::Size { width: 9, visible: 12, hidden: 1 }]);
    let tall = Document::new(board(&"RGRGRG\n".repeat(28)));
    assert!(Site::ALL.iter().all(|&site| export(&tall, site).is_err()));
}

fn boards(letters: &str, (width, visible, hidden): (usize, usize, usize)) -> BoxedStrategy<Board> {
    let kinds: Vec<Cell> = letters.chars().filter_map(Cell::from_letter).collect();
    let empty = Board::empty(width, visible, hidden).unwrap();
    let cells = prop::collection::vec(select(kinds), 0..=width * empty.height());
    cells.prop_map(move |cells| empty.clone().ending_in(&cells).unwrap()).boxed()
}

fn pairs() -> impl Strategy<Value = Entry> {
    let placement = prop::option::of(select(Placement::all(6).collect::<Vec<_>>()));
    (testing::pairs(5), placement).prop_map(|(pair, placement)| Entry::Pair(pair, placement))
}

fn goals(most: u16) -> impl Strategy<Value = Option<Goal>> {
    let target = (select(Measure::ALL), select(Comparison::ALL), 0..=most, select(Pieces::ALL))
        .prop_map(|(measure, comparison, n, pieces)| Target::new(measure, comparison, n, pieces));
    (prop::option::of(target), prop::option::of(select(Pieces::ALL)))
        .prop_map(|(target, clear)| Goal::new(target, clear))
}

fn assert_survives(board: Board, queue: Vec<Entry>, goal: Option<Goal>, site: Site) {
    let mut document = Document::new(board);
    document.waits = goal.is_some() || (site == Site::Pon2 && !queue.is_empty());
    (document.queue, document.goal) = (queue, goal);
    let link = export(&document, site).unwrap();
    assert!(!link.url.ends_with(CUT_BY_MARKDOWN), "{}", link.url);
    let back = super::import(&link.url).unwrap();
    // Random moves may happen to meet the goal.
    let expected = Import::new(Study::new(document), Vec::new());
    assert_eq!((back, link.losses), (expected, vec![]), "{}", link.url);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn ishikawa_round_trips(
        board in prop_oneof![boards(".RGBYPO", (6, 12, 1)), boards(".RGBYPOHI#", (6, 12, 1))],
        mut queue in prop::collection::vec(pairs(), 0..8),
        drop in prop::option::of((0..=4_u8, prop::collection::vec(0..=1_u8, 6))),
        mut goal in goals(63),
    ) {
        if let Some((rows, extras)) = drop {
            let counts = extras.iter().map(|extra| rows + extra).collect();
            queue.insert(queue.len() / 2, Entry::Drop { counts, hard: false });
        }
        if let Some(goal) = &mut goal && goal.target.is_some_and(|it| it.measure != Measure::Chain) {
            goal.clear = None;
        }
        assert_survives(board, queue, goal, Site::Ishikawa);
    }

    #[test]
    fn pon2_round_trips(
        board in boards(".RGBYPOH", (6, 12, 1)),
        mut queue in prop::collection::vec(pairs(), 0..8),
        drop in prop::option::of((prop::collection::vec(any::<u8>(), 6), any::<bool>())),
        goal in goals(999),
    ) {
        if let Some((counts, hard)) = drop {
            queue.insert(queue.len() / 2, Entry::Drop { counts, hard });
        }
        assert_survives(board, queue, goal, Site::Pon2);
    }

    #[test]
    fn puyop_round_trips(
        board in prop_oneof![boards(".RGBYPO", (6, 12, 1)), boards(".RGBYPOHI#", (6, 12, 1))],
        queue in prop::collection::vec(pairs(), 0..8),
    ) {
        assert_survives(board, queue, None, Site::Puyop);
    }

    #[test]
    fn nexus_round_trips(
        board in (3..=16_usize, 6..=26_usize, 1..=2_usize).prop_flat_map(|size| boards(".RGBYPOHQSI#", size)),
    ) {
        assert_survives(board, Vec::new(), None, Site::Nexus);
    }
}
