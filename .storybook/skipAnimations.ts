import { MotionGlobalConfig } from 'framer-motion';

// Contrast must be judged on the finished picture, not halfway through a fade.
MotionGlobalConfig.skipAnimations = true;
