//! Files and text as people really write and save them.

pub const FILES: [(&str, &str); 6] = [
    ("site.toml", SETTINGS),
    (
        "locations/a.toml",
        "# Pasted\nname = “St Mary’s”\u{a0}# saint\n\n[[suburb]]\nname\u{a0}= “A”\n[[suburb]]\nname = “B”\ntags = [“x”, ‘y’]",
    ),
    ("blog/a.md", YAML),
    (
        "blog/b.md",
        "\n+++\n# Top\ntitle = “A”  # why\ntags = []\n\n[[faq]]\nquestion = 'Q'\n+++\nOne\u{a0}two\n\n+++\n\n# Three\n\n\n",
    ),
    (
        "reviews.csv",
        "Our reviews\n\nDate;Paid;Name:;Rating;Text\n1/2/25;£80;\"Ann\";5;\"a;\"\"b\"\"\nc\"\n;;;;\n2/2/25;£90; Bob ;4\nDate;Paid;Name:;Rating;Text\n3/2/25;;Cy;3;'=1\n\n",
    ),
    ("redirects.csv", "from,to,why\n/a,/b,old\n/c,/d,\"x, y\"\n/e,/f"),
];

const SETTINGS: &str = r#"# About the file

format   =   1 # aligned
firm.name = 'C:\Locks'
mode = "sample"
firm.logo.file = "a.svg" # apart from its table
phones = { emergency = "0113", more = { text = "07" }, list = [1, 2] } # inline
dotted = { a.b = 1, c = 2 }
"odd key" = '''
# not a comment
[nor.a.table]'''
list = [
  # About the list
  "a", # first
  # About b
  "b" ,

  "c" # no comma
]
wrapped = [1, 2, # two
  3, 4,
  5]
rows = [{ a = 1, b = "£" }, { a = 2 }]

# About jobs
[[prices.job]]
  id = "a"
  amount = 75.50

[hours]
night = 21.30
from = 2027-03-04
# day = "off"

# About b
[[ prices . job ]] # second
id = "b"
# Its price
amount = "80"
[prices.job.extra]
note = """
long \
  text"""
[empty]
[only.child]
x = true
# The end
"#;

const YAML: &str = r#"---
# About the file
title: Café £5   # why
excerpt: >
  Folded
  # not a comment
date: 2027-03-04
image:
author: "A # B" # quoted
tags: [a, "b, c"]
list:
- one # first
# About two
- 'two'
faq:
  - question: Q
    answer: |-
      A

      B
  - question: R
    answer: S
more:
  draft: true
# The end
---

Body
---
"#;

pub const TEXTS: [&str; 22] = [
    "plain words",
    "",
    "80",
    "21.30",
    "007",
    "2027-03-04",
    "true",
    " spaced ",
    "\"\"\" ''' \\ \\n \"",
    "a\n+++\nb\n---\nc",
    "ends in a line\n",
    "\n  starts with one \n\n",
    "tab\tbell\u{7}nul\0del\u{7f}\u{85}\u{fffd}\u{feff}",
    "a\r\nb\rc",
    "=SUM(A1), \"x\"; y",
    "'+44",
    "# no: comment #1 {{town}} [x]",
    "£5 “café” ”””",
    "CAFÉ”",
    "🔑 ŵ e\u{301}\u{a0}\u{2028}",
    "- item",
    "A long sentence that goes on and on,  well past the edge of any window, with \"quotes\" and a \\ in it, and then on for a good while longer still.",
];

/// `text` with the line endings and encoding that `way` picks.
pub fn saved(text: &str, way: usize) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][way % 3]);
    let marked = format!("\u{feff}{text}");
    match (way / 3 % 5, encoding_rs::WINDOWS_1252.encode(&text)) {
        (1, _) => marked.into(),
        (2, (bytes, _, false)) => bytes.into(),
        (3, _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (4, _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.as_bytes().into(),
    }
}
