//! The refusals of the Shapes tool.

crate::messages! {
    /// Why a list of shapes, a filter or a drawing was refused.
    pub enum ShapeError {
        Size { limit: usize } = "shapes-size": "Shapes are listed for a whole number of cells from 1 to {limit}.",
        UnknownKind { kind: String } = "shapes-kind": "“{kind}” is not a kind of shape. Use one-sided, free or fixed.",
        UnknownSymmetry { name: String, known: String } = "shapes-symmetry": "“{name}” is not a symmetry class. Use {known}.",
        UnknownFormat { format: String } = "shapes-format": "“{format}” is not a format. Use text, json or svg.",
        BadHoles { text: String } = "shapes-holes": "“{text}” is not a number of holes. Use a number, such as 0, or “some”.",
        BadBox { text: String } = "shapes-box": "“{text}” is not a box. Give its two sides, such as 4x3.",
        UnknownFacet { name: String, known: String } = "shapes-facet": "“{name}” is not a facet. Use {known}.",
        FacetBothWays { facet: String } = "shapes-facet-both": "“{facet}” is under both “only” and “not”. Take it out of one.",
        FacetLimit { facet: String, limit: usize } = "shapes-facet-limit": "“{facet}” is worked out for shapes of up to {limit} cells.",
        FacetDropped { n: usize } = "shapes-facet-dropped": "A filter that does not apply to n = {n} has been switched off.",
        SquareNeedsJson = "shapes-square": "Only JSON has rotations to put in a square. Add --format json.",
        DrawingTooLarge { width: usize, height: usize, limit: usize } = "shapes-drawing-size": "The drawing is {width} × {height}; the limit is {limit} × {limit}.",
        TooManyPicked { limit: usize } = "shapes-picked": "At most {limit} shapes can be picked.",
    }
}

impl ShapeError {
    /// Refuses a number of cells that is not from 1 to `limit`.
    pub fn check_size(n: usize, limit: usize) -> Result<(), Self> {
        if (1..=limit).contains(&n) { Ok(()) } else { Err(Self::Size { limit }) }
    }
}
