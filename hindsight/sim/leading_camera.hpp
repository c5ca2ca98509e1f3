// A camera that looks ahead of its subject, toward the aim, and keeps inside the level.
//
//     s.camera.follow(t.content.lead, {s.hero.pos, t.input.aim, screen_size, grid.bounds()});
//     c.camera({.at = s.camera.at});
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct CameraLead {
    float distance = 90;  // from the subject to the middle of the view, at the most
    // How far off the aim must be for all of that. A pointer moves with the camera, so a lead that
    // grew as fast as the aim would run away.
    float reach = 240;
    float ease = 0.1F;  // the share of the way that it goes in a tick
    float margin = 0;   // how far the view may go beyond the bounds
};
HS_FIELDS(CameraLead, distance, reach, ease, margin);

void validate(const CameraLead& lead, Validation& v);

struct Framing {
    Vec2 subject;
    Vec2 aim;   // a point; for a stick, `subject + stick * reach`
    Vec2 view;  // the screen's size over the zoom
    Rect bounds;
};

struct LeadingCamera {
    Vec2 at;
    bool placed = false;  // until it is, `follow` cuts straight to its place

    // One tick. Where the bounds are narrower than the view, it is centred on them.
    void follow(const CameraLead& lead, const Framing& framing);
};
HS_FIELDS(LeadingCamera, at, placed);

}  // namespace hs
