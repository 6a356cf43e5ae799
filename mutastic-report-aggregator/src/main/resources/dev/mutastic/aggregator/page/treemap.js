// Lays a tree out as tiles, each with an area in proportion to its node's number of mutants.

const MAP_WIDTH = 400;
const MAP_HEIGHT = 250;
const SMALLEST_TILE = 150;

/** Halves the nodes by weight and the box along its longer side, until each node has a box. */
function divide(nodes, box) {
  if (nodes.length === 1) return [[nodes[0], box]];
  const total = sum(nodes, (node) => node.scored);
  let taken = 1;
  let weight = nodes[0].scored;
  while (taken < nodes.length - 1 && weight + nodes[taken].scored / 2 < total / 2) weight += nodes[taken++].scored;
  const [start, length] = box.width >= box.height ? ['x', 'width'] : ['y', 'height'];
  const cut = box[length] * weight / total;
  return [
    ...divide(nodes.slice(0, taken), {...box, [length]: cut}),
    ...divide(nodes.slice(taken), {...box, [start]: box[start] + cut, [length]: box[length] - cut}),
  ];
}

/** Pairs of a node and its box. A node stays whole where its children would be too small to see. */
function tiles(node, box = {x: 0, y: 0, width: MAP_WIDTH, height: MAP_HEIGHT}, top = true) {
  const children = node.children.filter((child) => child.scored).sort((a, b) => b.scored - a.scored);
  if (!children.length || (!top && box.width * box.height / children.length < SMALLEST_TILE)) return [[node, box]];
  const gap = top ? 0 : Math.min(2, box.width / 8, box.height / 8);
  const inner = {x: box.x + gap, y: box.y + gap, width: box.width - 2 * gap, height: box.height - 2 * gap};
  return divide(children, inner).flatMap(([child, part]) => tiles(child, part, false));
}
