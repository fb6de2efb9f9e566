//! A shapes document as a CODE. docs/link-format.md describes each part.

use super::document::cropped;
use super::facet::{Conditions, Facet};
use super::filter::LARGEST_NUMBER;
use super::{Bounds, Document, Filter, Holes, Kind, Shape, Symmetry};
use crate::Error;
use crate::link::{Envelope, LinkError, Reader, Tool};

const SYMMETRIES: char = 'Y';
const HOLES: char = 'H';
const BOUNDS: char = 'B';
const FACETS: char = 'F';
const DRAWING: char = 'D';
const PICKED: char = 'p';
const PLAIN: char = 'o';

impl Document {
    /// The document's CODE: letters and digits that hold all of it.
    pub fn to_code(&self) -> String {
        let mut link = Envelope::new(Tool::Shapes, |writer| {
            writer.number(self.n);
            writer.digit(self.kind as usize);
        });
        write_filter(&mut link, &self.filter);
        if let Some(drawing) = &self.drawing {
            link.write(DRAWING, |writer| writer.bitmap(drawing));
        }
        link.write_list(PICKED, &self.picked, |writer, shape| writer.bitmap(shape.grid()));
        link.write_flag(PLAIN, self.plain);
        link.seal(&self.caption)
    }

    /// The document that `code` holds. A cut or altered CODE is refused.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut link = Envelope::open(code, Tool::Shapes)?;
        let (n, kind) =
            link.read_main(|reader| Ok((reader.number(Self::MAX_N)?, reader.choice(&Kind::ALL)?)))?;
        let drawing = link.read(DRAWING, |reader| reader.bitmap(Self::MAX_SIDE))?;
        let document = Self {
            n,
            kind,
            drawing: drawing.as_ref().and_then(cropped),
            filter: read_filter(&mut link)?,
            picked: link.read_list(PICKED, Self::MAX_PICKED, read_shape)?,
            plain: link.read_flag(PLAIN)?,
            caption: link.close()?,
        };
        document.validate()?;
        Ok(document)
    }
}

fn write_filter(link: &mut Envelope, filter: &Filter) {
    if !filter.symmetries.is_empty() {
        link.write(SYMMETRIES, |writer| {
            filter.symmetries.iter().for_each(|&class| writer.digit(class as usize));
        });
    }
    match filter.holes {
        Some(Holes::Exactly(holes)) => link.write(HOLES, |writer| writer.number(holes)),
        Some(Holes::AtLeastOne) => link.write(HOLES, |_| {}),
        None => {}
    }
    if let Some(bounds) = filter.bounds {
        link.write(BOUNDS, |writer| {
            writer.number(bounds.width);
            writer.number(bounds.height);
        });
    }
    let conditions: Vec<_> = filter.facets.iter().collect();
    link.write_list(FACETS, &conditions, |writer, &(facet, wanted)| {
        writer.number(facet as usize);
        writer.digit(wanted.into());
    });
}

fn read_filter(link: &mut Envelope) -> Result<Filter, LinkError> {
    let symmetries = link.read(SYMMETRIES, |reader| {
        reader.list(Symmetry::ALL.len(), |reader| reader.choice(&Symmetry::ALL))
    })?;
    let holes = link.read(HOLES, |reader| {
        if reader.is_empty() {
            return Ok(Holes::AtLeastOne);
        }
        reader.number(LARGEST_NUMBER).map(Holes::Exactly)
    })?;
    let bounds = link.read(BOUNDS, |reader| {
        let bounds = Bounds::new(reader.number(LARGEST_NUMBER)?, reader.number(LARGEST_NUMBER)?);
        (bounds.height > 0).then_some(bounds).ok_or(LinkError::Unsupported)
    })?;
    let facets = read_conditions(link)?;
    Ok(Filter { symmetries: symmetries.unwrap_or_default(), holes, bounds, facets })
}

fn read_conditions(link: &mut Envelope) -> Result<Conditions, LinkError> {
    let conditions = link.read_list(FACETS, Facet::COUNT, |reader| {
        Ok((Facet::ALL[reader.number(Facet::COUNT - 1)?], reader.choice(&[false, true])?))
    })?;
    let add = |all: Conditions, (facet, wanted)| all.and(facet, wanted);
    conditions.into_iter().try_fold(Conditions::default(), add).or(Err(LinkError::Unsupported))
}

pub(crate) fn read_shape(reader: &mut Reader) -> Result<Shape, LinkError> {
    Shape::from_grid(&reader.bitmap(Document::MAX_SIDE)?).ok_or(LinkError::Unsupported)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{select, subsequence};

    use super::*;
    use crate::chain::testing::seeded;
    use crate::link::Caption;
    use crate::{Grid, Message};

    fn filters() -> impl Strategy<Value = Filter> {
        let holes = prop_oneof![Just(Holes::AtLeastOne), (0..=64_usize).prop_map(Holes::Exactly)];
        let bounds = (1..=64_usize, 1..=64_usize).prop_map(|(a, b)| Bounds::new(a, b));
        let symmetries = subsequence(Symmetry::ALL.to_vec(), 0..=8);
        let facets = any::<[Option<bool>; Facet::COUNT]>().prop_map(|wanted| {
            let add = |all: Conditions, (facet, wanted)| all.with(facet, wanted);
            Facet::ALL.into_iter().zip(wanted).fold(Conditions::default(), add)
        });
        (symmetries, prop::option::of(holes), prop::option::of(bounds), facets).prop_map(
            |(symmetries, holes, bounds, facets)| Filter { symmetries, holes, bounds, facets },
        )
    }

    prop_compose! {
        fn documents()(
            n in 1..=Document::MAX_N,
            kind in select(&Kind::ALL),
            filter in filters(),
            bits: u64,
            names in subsequence(vec!["I1", "T4", "F5'", "111_101_111"], 0..=4),
            plain: bool,
            caption in ".{0,9}",
        ) -> Document {
            let drawing = cropped(&Grid::from_fn(8, 8, |at| bits >> (at.y * 8 + at.x) & 1 == 1));
            let picked = names.into_iter().filter_map(Shape::from_name).collect();
            let caption = Caption::new(&caption).unwrap();
            let filter = Filter { facets: filter.facets.applying_to(n), ..filter };
            Document { n, kind, drawing, caption, filter, picked, plain }
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_link_gives_back_its_document(document in documents()) {
            prop_assert_eq!(Document::from_code(&document.to_code()), Ok(document));
        }
    }

    #[test]
    fn frozen_links_open() {
        assert_eq!(Document::from_code("1s2502MOFbh"), Ok(Document::default()));
        let document = Document {
            drawing: Some(Shape::from_name("111_101_110").unwrap().grid().clone()),
            filter: Filter::parse("diagonal,full", "some", "3x3").unwrap(),
            picked: ["T4", "X5"].into_iter().filter_map(Shape::from_name).collect(),
            plain: true,
            caption: Caption::new("a hole").unwrap(),
            ..Document::new(7, Kind::Free).unwrap()
        };
        assert_eq!(
            Document::from_code("1s271Y227H0B233D433F7p832N033Q5o0c6108FC54LntsW"),
            Ok(document)
        );
    }

    #[test]
    fn a_frozen_link_with_facets_opens() {
        let mut document = Document::new(6, Kind::Free).unwrap();
        document.filter.facets =
            Conditions::parse("tree,cube-net,tiles-plane", "convex,tiles-by-shifts").unwrap();
        assert_eq!(
            Document::from_code("1s261F221369bEr").unwrap().filter.facets.names(true),
            ["cube-net"]
        );
        assert_eq!(Document::from_code("1s261FA00112130411gY3Vg"), Ok(document));
    }

    #[test]
    fn facets_that_are_unknown_at_odds_or_past_their_limit_are_refused() {
        let refusal = |n, digits: &[usize]| {
            let mut link = Envelope::new(Tool::Shapes, |writer| {
                writer.number(n);
                writer.digit(0);
            });
            link.write_list(FACETS, digits, |writer, &digit| writer.digit(digit));
            Document::from_code(&link.seal(&Caption::default())).unwrap_err().code()
        };
        assert_eq!(refusal(6, &[Facet::COUNT, 1]), "link-unsupported");
        assert_eq!(refusal(6, &[0, 1, 0, 0]), "link-unsupported");
        assert_eq!(refusal(11, &[Facet::TilesPlane as usize, 1]), "shapes-facet-limit");
    }

    #[test]
    fn a_size_out_of_range_is_refused() {
        let opened = |n| Document::from_code(&Document { n, ..Document::default() }.to_code());
        assert_eq!(opened(0).unwrap_err().code(), "shapes-size");
        assert_eq!(opened(17).unwrap_err().code(), "link-unsupported");
    }
}
