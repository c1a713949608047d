import { COSTUMES, type Costume } from '../../../rules/costumes';

/** One line of a trigger's script. Scripts are data: nothing in them is ever run as code. */
export type Instruction =
  | { do: 'hud'; shown: boolean }
  | { do: 'set'; variable: number; value: number }
  | { do: 'costume'; costume: Costume }
  | { do: 'heal' | 'hurt'; amount: number }
  | { do: 'say'; speaker: string; line: string }
  | { do: 'teleport'; x: number; y: number }
  | { do: 'gambler' };

interface Syntax {
  usage: string;
  read: (rest: string) => Instruction | null | undefined;
}

const amount = (kind: 'heal' | 'hurt'): Syntax => ({
  usage: `${kind} <amount>`,
  read: (rest) => (/^\d{1,9}$/.test(rest) ? { do: kind, amount: Number(rest) } : null),
});

const SYNTAX: Record<Instruction['do'], Syntax> = {
  hud: {
    usage: 'hud show, or hud hide',
    read: (rest) => (/^(show|hide)$/i.test(rest) ? { do: 'hud', shown: /^s/i.test(rest) } : null),
  },
  set: {
    usage: 'set <variable> <whole number>',
    read(rest) {
      const match = /^(\d{1,9})\s+(-?\d{1,9})$/.exec(rest);
      return match && { do: 'set', variable: Number(match[1]), value: Number(match[2]) };
    },
  },
  costume: {
    usage: `costume ${COSTUMES.join('|')}`,
    read(rest) {
      const costume = COSTUMES.find((name) => name === rest.toLowerCase());
      return costume && { do: 'costume', costume };
    },
  },
  heal: amount('heal'),
  hurt: amount('hurt'),
  say: {
    usage: 'say <speaker>: <line>',
    read(rest) {
      const [, speaker, line] = /^([^:]+):(.+)$/.exec(rest) ?? [];
      return speaker && line ? { do: 'say', speaker: speaker.trim(), line: line.trim() } : null;
    },
  },
  teleport: {
    usage: 'teleport <column> <row>',
    read(rest) {
      const match = /^(-?\d{1,9})\s+(-?\d{1,9})$/.exec(rest);
      return match && { do: 'teleport', x: Number(match[1]), y: Number(match[2]) };
    },
  },
  gambler: { usage: 'gambler', read: (rest) => (rest === '' ? { do: 'gambler' } : null) },
};

export function parseScript(script: string, where: string): Instruction[] {
  return script.split(/\r\n|\r|\n/).flatMap((text, index) => {
    const [, word, rest = ''] = /^(\S+)\s*(.*)$/s.exec(text.trim()) ?? [];
    if (!word) return [];
    const syntax = Object.entries(SYNTAX).find(([name]) => name === word.toLowerCase())?.[1];
    const instruction = syntax?.read(rest);
    if (instruction) return [instruction];
    const help = syntax ? `write ${syntax.usage}` : `use one of ${Object.keys(SYNTAX).join(', ')}`;
    throw new Error(`${where}, line ${index + 1}: cannot read "${text.trim()}"; ${help}`);
  });
}
