import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface Titled {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}

export function Page({ title, note, children }: Titled): ReactNode {
  return (
    <article className={styles.page}>
      <h1>{title}</h1>
      <p>{note}</p>
      {children}
    </article>
  );
}

export function Section({ title, note, children }: Titled): ReactNode {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      <p>{note}</p>
      <div>{children}</div>
    </section>
  );
}

export function Specimen({ title, note, children }: Titled): ReactNode {
  return (
    <figure className={styles.specimen}>
      {children}
      <figcaption>
        <strong>{title}</strong> {note}
      </figcaption>
    </figure>
  );
}
