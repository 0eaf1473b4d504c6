import { draftOf, withNewText, withSheet } from "./draft.js";
import type { Draft } from "./draft.js";
import { blankSheet } from "./sheet.js";

interface Example {
  name: string;
  rows: string;
  diagonals?: true;
}

export const EXAMPLES: Example[] = [
  {
    name: "Solved",
    rows: "921763548 647985123 538412976 462857391 819236457 753194862 385629714 294371685 176548239",
  },
  {
    name: "One typo",
    rows: "921763548 647985123 538412976 462857391 819276457 753194862 385629714 294371685 176548239",
  },
  {
    name: "Unfinished",
    rows: ".2...35.. ..7.85... 5.841.... 46......1 81..3..57 7......62 ....297.4 ...37.6.. ..65...3.",
  },
  {
    name: "Several solutions",
    rows: ".2...35.. ..7.85... 5.8.1.... 46......1 81..3..57 7......62 ....297.4 ...37.6.. ..65...3.",
  },
  {
    name: "Sudoku X",
    rows: "423795168 986421753 517863429 794582316 865317294 231649587 149238675 672954831 358176942",
    diagonals: true,
  },
  {
    name: "16×16",
    rows: `6.C....5G..F8B.3 .92...8F.A3E..76 8.FBA3C.4.69D.25 3.4.1....52.9.GA
           4.39C6.D5.7....G 1...5.42..BA7... .6578B3.9FG..D.. AC..7.G....4.3.2
           E.6.3....C.D..97 ..G..7A1.3E2F5C. ...265..F8.7...4 C....9.8A.4G62.D
           72.C.FD....3.1.B FD.6BC.E.G1534.9 G4..2A1.7D...68. B.A19..GE....7.F`,
  },
];

export function draftOfExample({ rows, diagonals }: Example): Draft {
  const read = withNewText(draftOf(blankSheet()), rows.replace(/\s+/g, "\n"));
  const draft = withSheet(read, { ...read.sheet, diagonals: diagonals ?? false });
  return { ...draft, borrowed: diagonals ? "rules" : null };
}
