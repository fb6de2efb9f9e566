//! Why source text was refused.

crate::messages! {
    pub(crate) enum SourceError {
        Place { key_line: usize, key: String } = "source-place": "Line {key_line}, {key}: ",
        NearMiss { line: usize, word: String, known: String } = "source-near-miss": "Line {line}: “{word}” is not a key. Did you mean “{known}:”?",
        Unindented { line: usize, key: String } = "source-unindented": "Line {line} is no key and no row. If it goes on with “{key}:”, indent it.",
        Repeated = "source-repeated": "This key is given twice. A line of --- starts the next page.",
        OtherTools { tool: String } = "source-other-tools-key": "This key does not go with “tool: {tool}”.",
        LateTitle = "source-late-title": "Only the first page has the title. Use “caption:” for a page's own words.",
        Value { value: String, example: String } = "source-value": "“{value}” does not fit here. Write it like this: {example}",
        Move { word: String } = "source-move": "“{word}” is not a move. Write the column and N or S for an upright pair, as in 3N, or two columns, as in 34.",
        MoveOutside { word: String, width: usize } = "source-move-outside": "The move {word} is outside the board's {width} columns.",
        NoPair { word: String } = "source-no-pair": "The queue has no pair left for the move {word}.",
        Unclosed { sign: String } = "source-unclosed": "A “{sign}” is never closed.",
        Astray { sign: String } = "source-astray": "A “{sign}” must follow a move.",
        CellOutside { cell: String } = "source-cell-outside": "The cell {cell} is outside the board.",
        WrongTool { tool: String } = "source-wrong-tool": "This text is for another of Popomino's tools: {tool}.",
    }
}
