#include "hindsight/sim/leading_camera.hpp"

namespace hs {

void validate(const CameraLead& lead, Validation& v) {
    v.require(lead.distance >= 0, "distance", "must not be below 0");
    v.require(lead.reach > lead.distance, "reach", "must be above 'distance'");
    v.require(lead.ease > 0 && lead.ease <= 1, "ease", "must be above 0, and at most 1");
}

void LeadingCamera::follow(const CameraLead& lead, const Framing& framing) {
    const Vec2 spare = framing.bounds.grown(lead.margin).size() - framing.view;
    const Rect allowed =
        Rect::around(framing.bounds.center(), {max(spare.x, 0.0F), max(spare.y, 0.0F)});
    const Vec2 ahead = limit((framing.aim - framing.subject) / lead.reach, 1) * lead.distance;

    // Holding the goal as well lets the camera slow down before an edge, not stop dead at it.
    const Vec2 goal = clamp(framing.subject + ahead, allowed);
    at = placed ? clamp(lerp(at, goal, lead.ease), allowed) : goal;
    placed = true;
}

}  // namespace hs
