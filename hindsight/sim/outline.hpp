// The edges of a grid's solid cells, as closed loops of corners: walls to draw as lines.
//
//     for (const Outline& wall : trace_outlines(grid)) c.stroke(wall);
#pragma once

#include "hindsight/sim/tile_grid.hpp"

namespace hs {

// The last corner joins the first. The solid is on the right, so a loop runs clockwise round an
// island and the other way round a hole.
using Outline = std::vector<Vec2>;

// What lies beyond the grid: rock round a level, or nothing round a figure.
enum class Outside : u8 { solid, open };

// Every edge between a solid cell and an open one is in exactly one loop. Solid cells that meet
// at a corner are joined, as they are for `cast`. Loops come in reading order.
std::vector<Outline> trace_outlines(const TileGrid& grid, Outside outside = Outside::solid);

// Cuts off each corner `cut` along its sides, or half a side if that is less. Half a tile turns
// stairs into straight slopes.
Outline bevelled(const Outline& outline, float cut);

}  // namespace hs
