/** Seven bits a byte, lowest first; the eighth says that more follow. */
export function toVarints(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export function fromVarints(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  let [value, weight] = [0, 1];
  for (const byte of bytes) {
    value += (byte & 0x7f) * weight;
    weight *= 0x80;
    if (byte > 0x7f) continue;
    numbers.push(value);
    [value, weight] = [0, 1];
  }
  return numbers;
}
