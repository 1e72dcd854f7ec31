"use strict";

/**
 * A node to be placed: a circle with a label under it, which together fill a box.
 * @typedef {{width: number, height: number, x?: number, y?: number}} Box
 * @typedef {{from: number, to: number, length: number}} Spring its ends are indices of boxes
 */

/** @param {number} size @param {Spring[]} springs @returns {number[][]} the length of the shortest path between each two */
function distances(size, springs) {
  const far = Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => (i === j ? 0 : Infinity)));
  for (const { from, to, length } of springs) far[from][to] = far[to][from] = length;
  for (let via = 0; via < size; via++) {
    for (const row of far) for (let j = 0; j < size; j++) row[j] = Math.min(row[j], row[via] + far[via][j]);
  }
  const farthest = far.flat().reduce((most, length) => (length < Infinity ? Math.max(most, length) : most), 1);
  return far.map((row) => row.map((length) => Math.min(length, farthest)));
}

/** Stress majorisation: each box in turn goes to where the others, weighted by 1/d², would have it. It starts from a spiral. */
function relax(boxes, far) {
  boxes.forEach((box, i) => Object.assign(box, { x: Math.sqrt(i) * Math.cos(2.4 * i), y: Math.sqrt(i) * Math.sin(2.4 * i) }));
  for (let round = 0; round < 200 && boxes.length > 1; round++) {
    boxes.forEach((box, i) => {
      let [x, y, total] = [0, 0, 0];
      boxes.forEach((other, j) => {
        if (i === j) return;
        const stretch = far[i][j] / (Math.hypot(box.x - other.x, box.y - other.y) || 1);
        const weight = far[i][j] ** -2;
        x += weight * (other.x + stretch * (box.x - other.x));
        y += weight * (other.y + stretch * (box.y - other.y));
        total += weight;
      });
      Object.assign(box, { x: x / total, y: y / total });
    });
  }
}

/** Fills the frame. Each coordinate is half its own value and half its rank, which opens up the crowded middle. */
function spread(boxes, axis, extent, room) {
  const sorted = [...boxes].sort((a, b) => a[axis] - b[axis]);
  const [least, range] = [sorted[0][axis], sorted.at(-1)[axis] - sorted[0][axis]];
  const margin = room * (boxes.length < 6 ? 0.15 : 0.03);
  sorted.forEach((box, rank) => {
    const share = range > 1e-6 ? ((box[axis] - least) / range + rank / (boxes.length - 1)) / 2 : 0.5;
    box[axis] = margin + box[extent] / 2 + share * (room - 2 * margin - box[extent]);
  });
}

/** Each box, the first ones first, takes the nearest free place on a spiral around the one that it wants. */
function separate(boxes, width, height) {
  boxes.forEach((box, i) => {
    const isFree = (x, y) =>
      Math.abs(x - width / 2) <= (width - box.width) / 2 && Math.abs(y - height / 2) <= (height - box.height) / 2 &&
      boxes.every((other, j) => j >= i ||
        Math.abs(x - other.x) >= (box.width + other.width) / 2 || Math.abs(y - other.y) >= (box.height + other.height) / 2);
    for (let step = 0; 4 * Math.sqrt(step) < width + height; step++) {
      const [x, y] = [box.x + 4 * Math.sqrt(step) * Math.cos(2.4 * step), box.y + 4 * Math.sqrt(step) * Math.sin(2.4 * step)];
      if (isFree(x, y)) return Object.assign(box, { x, y });
    }
  });
}

/**
 * Sets the middle of each box, so that joined boxes lie near each other and none overlap. The same input gives the same picture.
 * @param {Box[]} boxes @param {Spring[]} springs @param {number} width @param {number} height
 */
function layOut(boxes, springs, width, height) {
  relax(boxes, distances(boxes.length, springs));
  spread(boxes, "x", "width", width);
  spread(boxes, "y", "height", height);
  separate(boxes, width, height);
}

