// What a good programmer would write in plain JavaScript. Each checks ranges, as the package does.

const BOX_OF = Uint8Array.from({ length: 81 }, (_, cell) => {
  return 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
});
/** The values seen in each column, then in each box. */
const seen = new Int32Array(18);

// The three loops are written out, since a shared one would need a call for each cell.

export function bitmaskOnString(text, start = 0) {
  seen.fill(0);
  for (let row = 0, cell = 0; row < 9; row++) {
    for (let column = 0, inRow = 0; column < 9; column++, cell++) {
      const value = text.charCodeAt(start + cell) - 48;
      const bit = 1 << value;
      const box = 9 + BOX_OF[cell];
      if (!(value >= 1 && value <= 9) || (inRow | seen[column] | seen[box]) & bit) return false;
      inRow |= bit;
      seen[column] |= bit;
      seen[box] |= bit;
    }
  }
  return true;
}

export function bitmaskOnBytes(bytes, start = 0) {
  seen.fill(0);
  for (let row = 0, cell = 0; row < 9; row++) {
    for (let column = 0, inRow = 0; column < 9; column++, cell++) {
      const value = bytes[start + cell];
      const bit = 1 << value;
      const box = 9 + BOX_OF[cell];
      if (!(value >= 1 && value <= 9) || (inRow | seen[column] | seen[box]) & bit) return false;
      inRow |= bit;
      seen[column] |= bit;
      seen[box] |= bit;
    }
  }
  return true;
}

export function bitmaskOnRows(rows) {
  seen.fill(0);
  for (let row = 0, cell = 0; row < 9; row++) {
    const values = rows[row];
    for (let column = 0, inRow = 0; column < 9; column++, cell++) {
      const value = values[column];
      const bit = 1 << value;
      const box = 9 + BOX_OF[cell];
      if (!(value >= 1 && value <= 9) || (inRow | seen[column] | seen[box]) & bit) return false;
      inRow |= bit;
      seen[column] |= bit;
      seen[box] |= bit;
    }
  }
  return true;
}

export function setForEachHouse(rows) {
  const holdsAll = (values) => new Set(values).size === 9 && values.every((v) => v >= 1 && v <= 9);
  return rows.every((row, i) => {
    const column = rows.map((other) => other[i]);
    const box = row.map((_, j) => rows[i - (i % 3) + Math.floor(j / 3)][3 * (i % 3) + (j % 3)]);
    return holdsAll(row) && holdsAll(column) && holdsAll(box);
  });
}
