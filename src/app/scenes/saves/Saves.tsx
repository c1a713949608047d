import { useState, type ReactNode } from 'react';
import { download } from '../../../browser/download';
import type { SaveSet } from '../../../saves/portable';
import { openSavesFile, writeSavesFile } from '../../../saves/savesFile';
import { currentSaves, importSaves, previousSaves, wasInterrupted } from '../../../saves/transfer';
import { Button } from '../../../ui/Button';
import { FileButton } from '../../../ui/FileButton';
import { useApp } from '../../appContext';
import { MenuPage } from '../MenuPage';
import { ImportQuestion, type ImportQuestionProps } from './ImportQuestion';
import { portablesOf } from './portables';
import {
  INTERRUPTED,
  reportExport,
  reportImport,
  reportRefusal,
  shorten,
  type Report,
} from './reports';
import styles from './Saves.module.css';

const INTRODUCTION: Report = {
  text: 'Your saves live in this browser. Export them as one file, to keep or to import elsewhere.',
};

type Question = Pick<ImportQuestionProps, 'source' | 'rows'> & { saves: SaveSet };

function fileNameFor(day: Date): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return `hexhand-saves-${parts.map((part) => String(part).padStart(2, '0')).join('-')}.json`;
}

export function Saves(): ReactNode {
  const app = useApp();
  const { store, playCue } = app;
  const portables = portablesOf(app);
  const [report, setReport] = useState(() => (wasInterrupted(store) ? INTERRUPTED : INTRODUCTION));
  const [previous, setPrevious] = useState(() => previousSaves(portables, store));
  const [question, setQuestion] = useState<Question>();
  const isNews = report !== INTRODUCTION && !report.isProblem;

  function tell(next: Report): void {
    setReport(next);
    if (next.isProblem) playCue('dud');
  }

  function exportFile(): void {
    const saves = currentSaves(portables, store);
    const name = fileNameFor(new Date());
    download(name, writeSavesFile(portables, saves));
    tell(reportExport(name, portables, saves));
  }

  function ask(source: string, saves: SaveSet): void {
    const current = currentSaves(portables, store);
    const rows = portables.map(({ kind: { key, label }, describe }) => ({
      label,
      now: current.has(key) ? describe(current.get(key)) : 'Unreadable',
      after: saves.has(key) ? describe(saves.get(key)) : 'Kept',
    }));
    setReport(INTRODUCTION);
    setQuestion({ source, rows, saves });
  }

  async function openFile(file: File): Promise<void> {
    const opened = await openSavesFile(portables, file);
    if ('saves' in opened) ask(shorten(file.name), opened.saves);
    else tell(reportRefusal(file.name, opened.cause));
  }

  function replace(saves: SaveSet): void {
    tell(reportImport(importSaves(portables, store, saves)));
    setPrevious(previousSaves(portables, store));
    setQuestion(undefined);
  }

  return (
    <>
      <div inert={question !== undefined}>
        <MenuPage title="Saves">
          <div className={styles.report}>
            {report.isProblem && <p role="alert">{report.text}</p>}
            {!report.isProblem && <p aria-hidden={isNews}>{report.text}</p>}
          </div>
          <div className={styles.row}>
            <Button takesFocus onPress={exportFile}>
              Export
            </Button>
            <FileButton onChoose={(file) => void openFile(file)}>Import</FileButton>
            {previous && (
              <Button onPress={() => ask('before the last import', previous)}>Undo</Button>
            )}
          </div>
        </MenuPage>
      </div>
      {/* Outside the page, which is still inert when the news of an import arrives. */}
      <p role="status" className="visually-hidden">
        {isNews && report.text}
      </p>
      {question && (
        <ImportQuestion
          source={question.source}
          rows={question.rows}
          onReplace={() => replace(question.saves)}
          onCancel={() => setQuestion(undefined)}
        />
      )}
    </>
  );
}
