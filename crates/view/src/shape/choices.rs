//! What each choice of the filter would leave of a list.

use popomino_core::internal::facet::Facet;
use popomino_core::internal::listing::{HOLE_COUNTS, Index, Query, boxes};
use popomino_core::internal::shape::{Filter, Holes};
use popomino_core::shape::{Document, Symmetry};
use serde::Serialize;
use ts_rs::TS;

use super::look::ink_in;
use crate::Theme;

/// Each count is with the rest of the filter as it stands.
#[derive(Debug, Serialize, TS)]
pub struct Choices {
    /// The length of the list with no filter at all.
    pub unfiltered: usize,
    pub symmetries: Vec<Class>,
    pub holes: Vec<Choice>,
    pub boxes: Vec<Choice>,
    pub facets: Vec<FacetChoice>,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct Choice {
    /// As the command line has it. The empty word asks for nothing.
    pub word: String,
    pub count: usize,
    pub chosen: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Class {
    #[ts(as = "Symmetry")]
    pub symmetry: &'static str,
    pub choice: Choice,
    pub color: &'static str,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FacetChoice {
    pub facet: Facet,
    /// The answer that the filter asks for.
    pub wanted: Option<bool>,
    /// Whether it is offered for the list's size.
    pub applies: bool,
    /// The most cells that it is worked out for.
    pub limit: usize,
    /// The one number of cells that it is meant for, if there is one.
    pub only_size: Option<usize>,
    pub is_costly: bool,
    /// What "only" and "not" would leave, once the list has been sorted by it.
    pub counts: Option<(usize, usize)>,
}

impl FacetChoice {
    fn new(index: &Index, query @ Query { n, filter, .. }: &Query, facet: Facet) -> Self {
        let count = |wanted| {
            let facets = filter.facets.with(facet, Some(wanted));
            index.count(&query.with(Filter { facets, ..filter.clone() }))
        };
        Self {
            facet,
            wanted: filter.facets.wanted(facet),
            applies: facet.applies_to(*n),
            limit: facet.limit(),
            only_size: facet.only_size(),
            is_costly: facet.is_costly(),
            counts: index.unsorted(facet).is_empty().then(|| (count(true), count(false))),
        }
    }
}

impl Choices {
    pub fn new(index: &Index, document: &Document) -> Self {
        let (query, filter) = (Query::of(document), &document.filter);
        let count = |filter: Filter| index.count(&query.with(filter));
        let class = |class: Symmetry| {
            let count = count(Filter { symmetries: vec![class], ..filter.clone() });
            let chosen = filter.symmetries.contains(&class);
            let choice = Choice { word: class.name().to_owned(), count, chosen };
            let color = ink_in(document, class).hex(Theme::Light);
            Class { symmetry: class.name(), choice, color }
        };
        let mut holes: Vec<Holes> = (0..HOLE_COUNTS).map(Holes::Exactly).collect();
        holes.insert(1, Holes::AtLeastOne);
        Self {
            unfiltered: count(Filter::default()),
            symmetries: Symmetry::ALL.map(class).into(),
            holes: choices(holes, filter.holes, |holes| count(Filter { holes, ..filter.clone() })),
            boxes: choices(boxes(document.n).collect(), filter.bounds, |bounds| {
                count(Filter { bounds, ..filter.clone() })
            }),
            facets: Facet::ALL.map(|facet| FacetChoice::new(index, &query, facet)).into(),
        }
    }
}

/// "Any", then `options`, then `chosen` if a link has brought one that is not among them.
fn choices<T: Copy + PartialEq + ToString>(
    mut options: Vec<T>,
    chosen: Option<T>,
    count: impl Fn(Option<T>) -> usize,
) -> Vec<Choice> {
    options.extend(chosen.filter(|chosen| !options.contains(chosen)));
    let choice = |option: Option<T>| Choice {
        word: option.map(|option| option.to_string()).unwrap_or_default(),
        count: count(option),
        chosen: option == chosen,
    };
    [None].into_iter().chain(options.into_iter().map(Some)).map(choice).collect()
}

#[cfg(test)]
mod tests {
    use popomino_core::internal::facet::Conditions;
    use popomino_core::shape::Kind;

    use super::*;

    #[test]
    fn each_choice_is_counted_under_the_others() {
        let mut document = Document::new(8, Kind::Free).unwrap();
        document.filter = Filter::parse("", "some", "9x9").unwrap();
        let choices = Choices::new(&Index::complete(8, &[]).unwrap(), &document);
        assert_eq!((choices.unfiltered, choices.boxes[0].count), (369, 6));
        let brought = Choice { word: "9x9".into(), count: 0, chosen: true };
        assert_eq!(choices.boxes.last(), Some(&brought));
        assert!(choices.symmetries.iter().all(|class| class.choice.count == 0));
    }

    #[test]
    fn a_facet_is_counted_once_it_is_sorted_and_without_its_own_condition() {
        let mut document = Document::new(6, Kind::Free).unwrap();
        document.filter.facets = Conditions::parse("tree", "cube-net").unwrap();
        let index = Index::complete(6, &[Facet::Tree, Facet::CubeNet]).unwrap();
        let counts: Vec<_> =
            Choices::new(&index, &document).facets.iter().map(|it| it.counts).collect();
        assert_eq!(counts[..3], [None, Some((16, 8)), Some((11, 16))]);
    }
}
