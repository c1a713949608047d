import type { HudSkin } from '../view/Hud';

function picture(shapes: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function lanterns(hp: number): string {
  const lantern = (index: number): string =>
    `<rect x="${86 + index * 27}" y="24" width="22" height="30" rx="10" stroke="#14122b" stroke-width="3" fill="${index < hp ? '#ffd98a' : '#7a4a9c'}"/>`;
  return picture([0, 1, 2, 3, 4].map(lantern).join(''));
}

function moon(fill: string): string {
  return picture(
    `<circle cx="42" cy="46" r="33" stroke="#3cc8b4" stroke-width="3" fill="${fill}"/>`,
  );
}

/** Lanterns for HP, and a moon that darkens with cover. */
export const SAMPLE_SKIN: HudSkin = {
  hp: [lanterns(0), lanterns(1), lanterns(2), lanterns(3), lanterns(4), lanterns(5)],
  cover: [moon('#fff6e5'), moon('#7a4a9c'), moon('#14122b')],
};
