/** A number for each shape. Shapes are 0, 1 and 2 here, and each is beaten by the next. */
export type Trio = readonly [number, number, number];

export function trio(valueOf: (shape: number) => number): Trio {
  return [valueOf(0), valueOf(1), valueOf(2)];
}

/** Goes round the circle of rock, paper and scissors, from at most one lap behind. */
export function wrap(shape: number): number {
  return (shape + 3) % 3;
}

export function at(values: Trio, shape: number): number {
  return values[wrap(shape)] ?? 0;
}

export function dot(left: Trio, right: Trio): number {
  return left[0] * right[0] + left[1] * right[1] + left[2] * right[2];
}

export function shares(amounts: Trio): Trio {
  const total = amounts[0] + amounts[1] + amounts[2];
  return trio((shape) => at(amounts, shape) / total);
}
