// Joints that the puppet parts rotate about, in the coordinates of a 320x320 cell.
export const foxPivots = {
  tail: [130, 260],
  plume: [152, 126],
  neck: [154, 184],
  shoulder: [134, 203],
} as const;
export const cranePivots = {
  tail: [138, 226],
  plume: [150, 76],
  neck: [160, 96],
  shoulder: [143, 178],
} as const;
export const ogrePivots = {
  tail: [108, 200],
  plume: [162, 104],
  neck: [166, 142],
  shoulder: [106, 165],
} as const;
export const gamblerPivots = {
  tail: [108, 240],
  plume: [96, 146],
  neck: [156, 200],
  shoulder: [124, 222],
} as const;
export const millPivots = {
  tail: [102, 198],
  plume: [179, 96],
  neck: [172, 184],
  shoulder: [140, 212],
} as const;
export const grudgePivots = {
  tail: [140, 208],
  plume: [160, 116],
  neck: [160, 190],
  shoulder: [138, 212],
} as const;
