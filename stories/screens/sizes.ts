/** The windows that the game is laid out for. */
export const SIZES = {
  desktop: { name: 'Desktop', type: 'desktop', styles: { width: '1280px', height: '720px' } },
  phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '640px' } },
  sideways: {
    name: 'Phone, sideways',
    type: 'mobile',
    styles: { width: '640px', height: '360px' },
  },
} as const;
