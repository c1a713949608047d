import type { PuppetFrame } from '../../art/puppet';

type Box = readonly [left: number, top: number, right: number, bottom: number];

const HEAD: Box = [64, 18, 248, 218];
const THROWN_ARM: Box = [78, 138, 310, 280];

/**
 * The part of its cell that each frame inks, in any puppet. Only this much is drawn: without a GPU,
 * turning whole cells takes a core, and three quarters of their pixels are clear.
 */
export const CROPS: Record<PuppetFrame, Box> = {
  tail: [16, 60, 152, 288],
  body: [78, 86, 230, 308],
  'head-calm': HEAD,
  'head-focus': HEAD,
  'head-happy': HEAD,
  'head-sad': HEAD,
  eyelids: [128, 66, 220, 174],
  'arm-rest': [58, 138, 174, 278],
  'arm-fist': [76, 138, 222, 278],
  'arm-rock': THROWN_ARM,
  'arm-paper': THROWN_ARM,
  'arm-scissors': THROWN_ARM,
  'arm-cheer': [26, 58, 156, 250],
  'arm-sulk': [74, 138, 160, 292],
  plume: [54, 32, 234, 198],
  'far-arm-rest': [154, 140, 246, 278],
  'far-arm-cheer': [152, 68, 290, 250],
};
