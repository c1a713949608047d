import type { ReactNode } from 'react';
import type { OptionsProps } from '../../../../launcher/roomScreen';
import { Button } from '../../../../ui/Button';
import { BOT_CHOICES, type RaceOptions } from '../../model/roomOptions';
import { DEFAULT_SEATS } from '../../model/seats';
import { PARTY } from '../../model/tuning';
import { RangeButton } from '../Lobby';
import styles from './RoomOptions.module.css';
import { BOT_LABELS } from '../SeatCard';
import { useChoice } from './useChoice';

/** The range, and a button for each seat that no person has. Guests read the same in words. */
export function RoomOptions(props: OptionsProps<RaceOptions>): ReactNode {
  const { people, onChange } = props;
  const [options, choose] = useChoice(props.options, (next) => onChange?.(next));
  const { range } = options;
  const bots = DEFAULT_SEATS.slice(1).map((_, index) => options.bots[index] ?? 'nobody');
  const free = bots.map((by, index) => ({ by, index })).slice(Math.max(0, people - 1));

  if (!onChange) {
    const { least, most } = PARTY.ranges[range];
    const wanted = free.flatMap(({ by }) => (by === 'nobody' ? [] : [by]));
    return (
      <p className={styles.summary}>
        Range: {range}, {least}-{most} blocks. Bots: {wanted.join(', ') || 'none'}.
      </p>
    );
  }

  return (
    <div className={styles.options}>
      <RangeButton range={range} onChange={(to) => choose({ ...options, range: to })} />
      {free.map(({ by, index }) => {
        const words = by === 'nobody' ? 'Add bot' : BOT_LABELS[by];
        const next = BOT_CHOICES[BOT_CHOICES.indexOf(by) + 1] ?? 'nobody';
        return (
          <Button
            key={index}
            label={`Player ${index + 2}: ${words}`}
            onPress={() => choose({ ...options, bots: bots.with(index, next) })}
          >
            {words}
          </Button>
        );
      })}
    </div>
  );
}
