// Content that only the picture reads.
#pragma once

#include <hindsight/sim/leading_camera.hpp>

namespace nexus {

struct Style {
    hs::CameraLead lead;  // its `reach` is in units flown in a second
    float rest_zoom = 1;
    float cruise_zoom = 0.9F;
    float turbo_zoom = 0.6F;
    float battle_zoom = 0.75F;
    float cruise_speed = 4;
    float turbo_speed = 10;
    float crowd = 8;  // so many enemies make a battle
    float zoom_ease = 0.03F;
    float radar_reach = 1500;
    std::vector<hs::Name> sitters;  // characters with a portrait of their own
};
HS_FIELDS(Style, lead, rest_zoom, cruise_zoom, turbo_zoom, battle_zoom, cruise_speed, turbo_speed,
          crowd, zoom_ease, radar_reach, sitters);

inline void validate(const Style& style, hs::Validation& v) {
    v.require(hs::min(style.rest_zoom, style.cruise_zoom) > 0 &&
                  hs::min(style.turbo_zoom, style.battle_zoom) > 0,
              "rest_zoom", "and the other zooms must be above 0");
    v.require(style.cruise_speed > 0 && style.turbo_speed > style.cruise_speed, "turbo_speed",
              "must be above 'cruise_speed', and that above 0");
    v.require(style.crowd > 0, "crowd", "must be above 0");
    v.require(style.radar_reach > 0, "radar_reach", "must be above 0");
}

}  // namespace nexus
