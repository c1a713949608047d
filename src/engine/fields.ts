import * as v from 'valibot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const randomState = v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4));
