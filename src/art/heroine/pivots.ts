// Joints that the puppet parts rotate about, in the coordinates of a 320x320 cell.
export const rinPivots = {
  tail: [134, 203],
  plume: [121, 122],
  neck: [153, 195],
  shoulder: [138, 216],
} as const;
