import { useState, type ReactNode } from 'react';
import { ITEMS } from '../../content/items';
import { curvesOf, FLOWS, production, ratesOf } from '../../sim/queries';
import { capitalised } from '../../text/names';
import { itemArt } from '../art/items';
import { useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import { Tabs } from '../parts/Tabs';
import { shortNumber } from '../parts/wording';
import './books.css';
import { Chart } from './Chart';

const SPANS = [
  { id: 120, name: '2 minutes' },
  { id: 600, name: '10 minutes' },
  { id: 3600, name: 'An hour' },
  { id: 36_000, name: '10 hours' },
];

export function ChartsBook(): ReactNode {
  const [spanSeconds, setSpanSeconds] = useState(120);
  const [item, setItem] = useState('stone');
  const curves = useGameState((state) => curvesOf(state, item, spanSeconds));
  const rows = useGameState((state) => {
    const seen = new Set([
      ...Object.keys(state.stock),
      ...production(state).map((row) => row.item),
    ]);
    return ITEMS.all
      .filter(({ id }) => seen.has(id))
      .map(({ id, name }) => ({
        id,
        name,
        rates: ratesOf(state, id, spanSeconds),
        stock: state.stock[id] ?? 0,
      }));
  });
  const heading = `${ITEMS.get(item).name}, each minute`;

  return (
    <Book title="The Book of Production" className="tall">
      <div className="book-head">
        <h3>{heading}</h3>
        <Tabs label="Span" tabs={SPANS} chosen={spanSeconds} onChoose={setSpanSeconds} />
      </div>
      {curves[0].length > 1 ? (
        <Chart curves={curves} label={heading} />
      ) : (
        <p className="chart chart-empty">
          The chart begins once the factory has run for a few seconds.
        </p>
      )}
      <p className="aside">Rates are by the minute. </p>
      <div className="ledger">
        <table>
          <thead>
            <tr className="rubric">
              {['Item', ...FLOWS.map(capitalised), 'In stock'].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, name, rates, stock }) => (
              <tr key={id}>
                <th scope="row">
                  <PlainButton aria-pressed={id === item} onClick={() => setItem(id)}>
                    <Picture art={itemArt(id)} size={24} /> {name}
                  </PlainButton>
                </th>
                {rates.map((rate, flow) => (
                  <td key={FLOWS[flow]}>{rate > 0 ? rate.toFixed(rate < 10 ? 1 : 0) : '–'}</td>
                ))}
                <td>{shortNumber(stock)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Book>
  );
}
