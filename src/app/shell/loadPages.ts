export const loadPages = (): Promise<typeof import('../scenes/pages')> => import('../scenes/pages');
