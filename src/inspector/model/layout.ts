import type {
  ELK,
  ElkExtendedEdge,
  ElkLabel,
  ElkNode,
  ElkPoint,
  ElkShape,
} from 'elkjs/lib/elk-api';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { arrowsOf, childrenOf, nameOfState, statesIn, type Arrow } from './chart';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface DrawnState extends Box {
  /** As `nameOfState` gives it. */
  id: string;
  name: string;
  /** A `group` holds other states, and a `region` is one of those that run side by side. */
  kind: 'plain' | 'final' | 'group' | 'region' | 'any';
}

export interface DrawnArrow {
  id: string;
  /** The state that it leaves. An arrow from a starting dot has none. */
  source: string | undefined;
  points: ElkPoint[];
  label: (Box & { lines: string[] }) | undefined;
}

/** A chart with a place for each part, in pixels. A state comes before those inside it. */
export interface Drawing {
  width: number;
  height: number;
  states: DrawnState[];
  /** The dots that point to initial states. */
  starts: Box[];
  arrows: DrawnArrow[];
}

/** Text is measured by a generous average width of a letter, so that a layout needs no DOM. */
const NAME = { letter: 7.4, margin: 36, height: 30 };
export const LABEL = { letter: 6.1, margin: 8, height: 14 };
const START = { width: 10, height: 10 };

/** ELK reads these from each state that holds others. */
const SPACING = {
  'elk.padding': '[top=30,left=10,bottom=10,right=10]',
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.nodeSelfLoop': '16',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  // The search begins at the starting dot, so a chart reads from the top down.
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

const WHOLE_CHART = {
  ...SPACING,
  'elk.padding': '[top=8,left=8,bottom=8,right=8]',
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

const startOf = (state: AnyStateNode): string => `start of ${nameOfState(state)}`;
const titleOf = (state: AnyStateNode): string => (state.parent ? state.key : nameOfState(state));

function kindOf(state: AnyStateNode): DrawnState['kind'] {
  if (!state.parent) return 'any';
  if (state.parent.type === 'parallel') return 'region';
  if (state.type === 'final') return 'final';
  return childrenOf(state).length > 0 ? 'group' : 'plain';
}

function boxFor(state: AnyStateNode): ElkNode {
  const width = titleOf(state).length * NAME.letter + NAME.margin;
  return { id: nameOfState(state), width, height: NAME.height };
}

function nodesInside(state: AnyStateNode): ElkNode[] {
  const nodes = childrenOf(state).map((child) => ({
    ...boxFor(child),
    children: nodesInside(child),
    layoutOptions: SPACING,
  }));
  return state.type === 'compound' ? [{ id: startOf(state), ...START }, ...nodes] : nodes;
}

/** A condition goes under its event, a word to a line, since charts run out of width first. */
function labelFor({ labels }: Arrow): ElkLabel {
  const text = labels.join(',\n').replaceAll(/ ?\[.*]/g, (part) => part.replaceAll(' ', '\n'));
  const lines = text.split('\n');
  return {
    text,
    width: Math.max(...lines.map(({ length }) => length)) * LABEL.letter + LABEL.margin,
    height: lines.length * LABEL.height + 2,
    layoutOptions: { 'elk.edgeLabels.inline': 'true' },
  };
}

function graphOf(root: AnyStateNode, arrows: Arrow[]): ElkNode {
  const initials = statesIn(root)
    .filter(({ type }) => type === 'compound')
    .map((state) => ({
      id: `${startOf(state)} >`,
      sources: [startOf(state)],
      targets: state.initial.target.map(nameOfState),
    }));
  const edges = arrows.map((arrow) => ({
    id: arrow.id,
    sources: [nameOfState(arrow.source)],
    targets: [nameOfState(arrow.target)],
    labels: arrow.labels.length > 0 ? [labelFor(arrow)] : [],
  }));
  const anyState = arrows.some(({ source }) => source === root) ? [boxFor(root)] : [];
  return {
    id: 'the chart',
    layoutOptions: WHOLE_CHART,
    children: [...nodesInside(root), ...anyState],
    edges: [...initials, ...edges],
  };
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box => ({ x, y, width, height });

function nodesIn({ children = [] }: ElkNode): ElkNode[] {
  return children.flatMap((child) => [child, ...nodesIn(child)]);
}

function pointsOf({ sections = [] }: ElkExtendedEdge): ElkPoint[] {
  return sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
}

export async function layOut(machine: AnyStateMachine, elk: Pick<ELK, 'layout'>): Promise<Drawing> {
  const graph: ElkNode = await elk.layout(graphOf(machine.root, arrowsOf(machine)));
  const byName = new Map(statesIn(machine.root).map((state) => [nameOfState(state), state]));
  const nodes = nodesIn(graph);
  const { width, height } = boxOf(graph);
  return {
    width,
    height,
    states: nodes.flatMap((node) => {
      const state = byName.get(node.id);
      return state
        ? { ...boxOf(node), id: node.id, name: titleOf(state), kind: kindOf(state) }
        : [];
    }),
    starts: nodes.filter(({ id }) => !byName.has(id)).map(boxOf),
    arrows: (graph.edges ?? []).map((edge) => {
      const [label] = edge.labels ?? [];
      return {
        id: edge.id,
        source: edge.sources.find((id) => byName.has(id)),
        points: pointsOf(edge),
        label: label && { ...boxOf(label), lines: label.text?.split('\n') ?? [] },
      };
    }),
  };
}
