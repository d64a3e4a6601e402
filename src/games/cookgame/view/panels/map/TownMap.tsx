import { Coffee, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { DISTRICT_TERMS } from '../../../content/career/estate';
import { CUSTOMERS } from '../../../content/people/customers';
import { DEALERS } from '../../../content/people/staff';
import { RING } from '../../../content/town/plans';
import type { Box, District, PlaceKind, Point } from '../../../content/town/shapes';
import { BUILDINGS, DISTRICTS, OBSTACLES, PLACES } from '../../../content/town/town';
import { OFFICERS } from '../../../content/trouble/officers';
import { districtOpen } from '../../../sim/career/ranks';
import { customerIsOut } from '../../../sim/people/customers';
import type { ReadonlyState } from '../../../sim/state/state';
import { placeOf } from '../../../sim/town/places';
import { nodesBetween } from '../../../sim/town/routes';
import { Portrait } from '../../art/Portrait';
import { INK, lighter, pick } from '../../meshes/paint';
import { destinationOf } from '../../scene/destination';
import { PASTELS } from '../../scenery/palette';
import { useGame, useView } from '../../store';

const GROUNDS = { suburb: '#b5e8a3', wharf: '#ecd0a8', downtown: '#e4d6fa' };
const ROOFS: Partial<Record<PlaceKind, string>> = {
  shop: '#ffdf7e',
  property: '#6fdccf',
  police: '#8fb4ff',
  rival: '#ff9a94',
};
const LABELS: Partial<Record<PlaceKind, string>> = {
  shop: 'Shop',
  police: 'Police',
  rival: 'Rival',
};
const ROAD = { x: RING.x - 3.5, z: RING.z - 3.5 };

function rectangle({
  minX,
  maxX,
  minZ,
  maxZ,
}: Box): Record<'x' | 'y' | 'width' | 'height', number> {
  return { x: minX, y: minZ, width: maxX - minX, height: maxZ - minZ };
}

function pinsOf(state: ReadonlyState): (Point & { id: string })[] {
  const known = state.customers.filter(
    (each) => each.standing !== 'stranger' && customerIsOut(state, each),
  );
  return [
    ...known,
    ...state.dealers,
    ...state.police.officers,
    { id: 'player', walker: state.player },
  ].map(({ id, walker }) => ({ id, x: Math.round(walker.x), z: Math.round(walker.z) }));
}

function Closed({ district: { id, bounds, centre } }: { district: District }): ReactNode {
  return (
    <>
      <rect {...rectangle(bounds)} fill={INK} opacity={0.66} />
      <text x={centre.x} y={1} fontSize={3.6} fill="#fff">
        Opens at rank {DISTRICT_TERMS[id].rank + 1}
      </text>
    </>
  );
}

function Streets(): ReactNode {
  return (
    <>
      <rect x={-92} y={-36} width={184} height={66} fill="#a6e6f0" />
      {DISTRICTS.map(({ id, name, bounds, centre }) => (
        <g key={id}>
          <rect
            {...rectangle(bounds)}
            rx={1.5}
            fill={GROUNDS[id]}
            stroke={INK}
            strokeWidth={0.45}
          />
          <rect
            x={centre.x - ROAD.x}
            y={-ROAD.z}
            width={2 * ROAD.x}
            height={2 * ROAD.z}
            rx={2}
            fill="none"
            stroke="#a79fcb"
            strokeWidth={4}
          />
          <text x={centre.x} y={-30.4} fontSize={4.2}>
            {name}
          </text>
        </g>
      ))}
      <path d="M-44 0H-16M16 0H44" stroke="#a79fcb" strokeWidth={4} />
      {OBSTACLES.map(({ id, box }) => (
        <rect key={id} {...rectangle(box)} rx={1} fill={INK} opacity={0.25} />
      ))}
      {BUILDINGS.map(({ id, name, kind, box }) => (
        <g key={id}>
          <rect
            {...rectangle(box)}
            rx={1}
            fill={ROOFS[kind] ?? lighter(pick(PASTELS, id), 0.55)}
            stroke={INK}
            strokeWidth={0.35}
          >
            <title>{name}</title>
          </rect>
          <text x={(box.minX + box.maxX) / 2} y={(box.minZ + box.maxZ) / 2 + 0.8} fontSize={2.4}>
            {kind === 'property' ? id[0]!.toUpperCase() + id.slice(1) : LABELS[kind]}
          </text>
        </g>
      ))}
      {BUILDINGS.filter(({ kind }) => kind === 'home' || kind === 'haunt').map(
        ({ id, kind, box }) => {
          const Icon = kind === 'home' ? House : Coffee;
          return (
            <Icon
              key={id}
              x={(box.minX + box.maxX) / 2 - 1.7}
              y={(box.minZ + box.maxZ) / 2 - 1.7}
              size={3.4}
              color="#85769e"
            />
          );
        },
      )}
      {PLACES.filter(({ kind }) => kind === 'hide').map(({ id, x, z }) => (
        <circle key={id} cx={x} cy={z} r={0.9} fill="#2f9e6b" stroke={INK} strokeWidth={0.3} />
      ))}
    </>
  );
}

/** The specials' beats, the padlocked hiding places, and both ends of tonight's run. */
function NightRunPlan(): ReactNode {
  const run = useGame(({ nightRun }) => nightRun && { ...nightRun, carried: null });
  return (
    run && (
      <g fill="none" stroke="#d81e3f" strokeWidth={1.1} strokeLinecap="round">
        {run.beats.map((beat, index) => (
          <polyline
            key={index}
            strokeDasharray="1.4 1.8"
            points={nodesBetween(beat[0]!, beat.at(-1)!)
              .map(({ x, z }) => `${x},${z}`)
              .join(' ')}
          />
        ))}
        {run.lockedHideIds.map(placeOf).map(({ id, x, z }) => (
          <path key={id} d={`M${x - 1} ${z - 1}l2 2m0-2l-2 2`} strokeWidth={0.6} />
        ))}
        {[run.fromId, run.toId].map(placeOf).map(({ id, x, z }, index) => (
          <text
            key={id}
            x={x}
            y={z + (z < 0 ? -2.6 : 4.6)}
            fontSize={3.4}
            fill={INK}
            stroke="#fff"
            strokeWidth={0.9}
            paintOrder="stroke"
          >
            {index === 0 ? 'Crate' : 'Drop'}
          </text>
        ))}
      </g>
    )
  );
}

export function TownMap(): ReactNode {
  const waypointId = useView((view) => view.waypointId);
  const pins = useGame(pinsOf);
  const target = useGame((state) => destinationOf(state, waypointId));
  const closed = useGame((state) => DISTRICTS.filter(({ id }) => !districtOpen(state, id)));
  return (
    <svg
      className="town-map"
      viewBox="-92 -36 184 66"
      role="img"
      aria-label="A map of the town"
      fill={INK}
      textAnchor="middle"
    >
      <Streets />
      {closed.map((district) => (
        <Closed key={district.id} district={district} />
      ))}
      <NightRunPlan />
      {target && (
        <circle
          cx={target.x}
          cy={target.z}
          r={3.2}
          fill="none"
          stroke="#ff2fae"
          strokeWidth={0.9}
        />
      )}
      {pins.map(({ id, x, z }) => {
        const officer = OFFICERS.find(id);
        const size = id === 'player' ? 6 : 4.4;
        return (
          <g
            key={id}
            className={id === 'player' ? 'map-you' : undefined}
            transform={`translate(${x - size / 2} ${z - size / 2})`}
          >
            <rect
              width={size}
              height={size}
              rx={1}
              fill={id === 'player' ? '#ffdf7e' : officer ? '#a9c4ff' : '#fff'}
              stroke={officer ? '#1f3fd8' : INK}
              strokeWidth={officer ? 1.1 : 0.35}
            />
            <title>
              {id === 'player'
                ? 'You'
                : (CUSTOMERS.find(id) ?? DEALERS.find(id) ?? OFFICERS.get(id)).name}
            </title>
            <Portrait id={id} size={size} />
          </g>
        );
      })}
    </svg>
  );
}
